//! An egg's file in its parts, and together again with its offsets in step.

use std::ops::Range;

use negg::egg::MAGIC;
use serde_json::Value;

use crate::choices::Choose;
use crate::json::nodes;

pub const HEADER_BYTES: usize = 8;

/// The description and what follows it, if the header is right.
pub fn split(file: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = file.strip_prefix(&MAGIC)?.split_first_chunk()?;
    rest.split_at_checked(u32::from_le_bytes(*length) as usize)
}

/// A file, and where its `body` starts. `describe` gives the description for a body that starts there.
pub fn join(mut describe: impl FnMut(usize) -> Vec<u8>, body: &[u8]) -> (Vec<u8>, usize) {
    // The offsets' digits lengthen the description, which moves the blocks again.
    let mut text = describe(10_000);
    loop {
        let start = HEADER_BYTES + text.len();
        text = describe(start);
        if HEADER_BYTES + text.len() <= start {
            text.resize(start - HEADER_BYTES, b' ');
            let length = (text.len() as u32).to_le_bytes();
            return ([&MAGIC, &length, &text[..], body].concat(), start);
        }
    }
}

/// A file whose description is a JSON object. It need not be a valid egg.
#[derive(Clone)]
pub struct Opened {
    pub description: Value,
    pub body: Vec<u8>,
    /// Where the description's offsets take the body to start.
    pub start: usize,
}

impl Opened {
    pub fn new(file: &[u8]) -> Option<Self> {
        let (text, body) = split(file)?;
        Some(Self {
            description: serde_json::from_slice(text).ok().filter(Value::is_object)?,
            body: body.into(),
            start: HEADER_BYTES + text.len(),
        })
    }

    /// The place in the body that `offset` points to.
    pub fn in_body(&self, offset: &Value) -> Option<usize> {
        let at = usize::try_from(offset.as_u64()?).ok()?;
        at.checked_sub(self.start)
            .filter(|&at| at < self.body.len())
    }

    /// A JSON Pointer to each offset that points into the body, and that place.
    fn offsets(&self) -> Vec<(String, usize)> {
        let pointers = nodes(&self.description).into_iter().map(|it| it.pointer);
        let offsets = pointers.filter(|it| it.ends_with("/at") || it.contains("/pictures/"));
        let placed = |it: String| Some((it.clone(), self.in_body(self.description.pointer(&it)?)?));
        offsets.filter_map(placed).collect()
    }

    /// A JSON Pointer to an offset, and the body from there to the next block.
    pub fn some_block(&self, choices: &mut impl Choose) -> Option<(String, Range<usize>)> {
        let offsets = self.offsets();
        let (pointer, start) = offsets.get(choices.index(offsets.len().max(1)))?.clone();
        let end = offsets.iter().map(|it| it.1).filter(|&at| at > start).min();
        Some((pointer, start..end.unwrap_or(self.body.len())))
    }

    /// Puts `bytes` at the start of the body, with the offsets in step.
    pub fn prepend(&mut self, bytes: &[u8]) {
        for (pointer, at) in self.offsets() {
            if let Some(offset) = self.description.pointer_mut(&pointer) {
                *offset = (self.start + bytes.len() + at).into();
            }
        }
        self.body.splice(..0, bytes.iter().copied());
    }

    /// The file, with its description as `spell` writes it.
    pub fn close(mut self, spell: impl Fn(&Value) -> Vec<u8>) -> Vec<u8> {
        let offsets = self.offsets();
        let describe = |start: usize| {
            for (pointer, at) in &offsets {
                if let Some(offset) = self.description.pointer_mut(pointer) {
                    *offset = (start + at).into();
                }
            }
            spell(&self.description)
        };
        join(describe, &self.body).0
    }
}
