//! Text for C: names with terminators, and writing into the caller's buffer.

use core::ffi::c_char;
use core::fmt::{self, Write};

use crate::arguments::output;
use crate::result::{NeggResult, Outcome};

/// Names, each with a terminator, in `BYTES` bytes.
pub(crate) struct Names<const BYTES: usize>([u8; BYTES]);

pub(crate) const fn bytes_of(names: &[&str]) -> usize {
    match names {
        [] => 0,
        [first, rest @ ..] => first.len() + 1 + bytes_of(rest),
    }
}

impl<const BYTES: usize> Names<BYTES> {
    pub const fn new(mut names: &[&str]) -> Self {
        let mut bytes = [0; BYTES];
        let mut free = bytes.as_mut_slice();
        while let [name, rest @ ..] = names {
            let (place, after) = free.split_at_mut(name.len());
            place.copy_from_slice(name.as_bytes());
            (names, free) = (rest, after.split_at_mut(1).1);
        }
        Self(bytes)
    }

    pub fn get(&'static self, index: usize) -> *const c_char {
        let name = self.0.split_inclusive(|&byte| byte == 0).nth(index);
        name.unwrap_or(b"\0").as_ptr().cast()
    }
}

/// Writes `text` and a terminator. A buffer that is too short is left as an empty string.
pub(crate) unsafe fn write(text: impl fmt::Display, buffer: *mut c_char, size: usize) -> Outcome {
    // SAFETY: the contract.
    let buffer = unsafe { output(buffer.cast::<u8>(), size) }?;
    let mut cursor = Cursor { buffer, len: 0 };
    // A cursor takes any text.
    let _ = write!(cursor, "{text}\0");
    if cursor.len <= size {
        return Ok(NeggResult::wrote(cursor.len - 1));
    }
    if let Some(first) = cursor.buffer.first_mut() {
        *first = 0;
    }
    Err(NeggResult::short(cursor.len))
}

/// It counts what does not fit.
struct Cursor<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl Write for Cursor<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let start = self.len;
        self.len += text.len();
        if let Some(place) = self.buffer.get_mut(start..self.len) {
            place.copy_from_slice(text.as_bytes());
        }
        Ok(())
    }
}
