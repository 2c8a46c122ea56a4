//! Following an offset from the description to its block (`spec/egg.md`).

use super::grammar::HEADER_BYTES;
use super::{Code, Error, input::Input};
use crate::json::Node;

/// The part of the file where blocks may lie.
#[derive(Clone, Copy)]
pub(super) struct Blocks<'a> {
    pub file: &'a [u8],
    start: usize,
}

impl<'a> Blocks<'a> {
    pub fn after(description: &str, file: &'a [u8]) -> Self {
        let start = HEADER_BYTES + description.len();
        Self { file, start }
    }

    /// The block that `offset` points at, which must have room for `length` bytes.
    ///
    /// EGG-5, EGG-6: an offset is any u32, and its block lies between the description and the end.
    pub fn follow(self, offset: Node<'_>, length: usize) -> Result<Input<'a>, Error> {
        let at = offset.u32()? as usize;
        match self.file.get(at..) {
            Some(bytes) if at >= self.start && bytes.len() >= length => Ok(Input { at, bytes }),
            _ => {
                let (start, end) = (self.start, self.file.len());
                let expected = format_args!(
                    "the offset of {length} bytes between the description's end ({start}) and the file's ({end})"
                );
                Err(offset.fault(Code::Block, expected, format_args!("{at}")))
            }
        }
    }
}
