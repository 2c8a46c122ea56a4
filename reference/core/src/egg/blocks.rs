//! Following an offset from the description to its block (`spec/egg.md`).

use super::{Code, Error, input::Input};
use crate::json::Node;

/// The part of the file where blocks may lie.
#[derive(Clone, Copy)]
pub(super) struct Blocks<'a> {
    file: &'a [u8],
    start: usize,
}

impl<'a> Blocks<'a> {
    pub fn new(file: &'a [u8], start: usize) -> Self {
        Self { file, start }
    }

    /// The block that `offset` points at, which must have room for `length` bytes.
    pub fn follow(self, offset: Node<'_>, length: usize) -> Result<Input<'a>, Error> {
        let at = offset.integer(0, u32::MAX.into())? as usize;
        match self.file.get(at..) {
            Some(bytes) if at >= self.start && bytes.len() >= length => Ok(Input { at, bytes }),
            _ => {
                let (start, end) = (self.start, self.file.len());
                let expected = format_args!(
                    "the offset of {length} bytes between the description's end ({start}) and the file's ({end})"
                );
                Err(Code::Block.at(offset.fault(expected, format_args!("{at}"))))
            }
        }
    }
}
