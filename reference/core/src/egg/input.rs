//! What the [grammar](super::grammar) reads: bytes that know their place in the file.

use core::iter::{Copied, Enumerate};
use core::slice::Iter;

use nom::Needed;

/// The file from offset `at` on, or a part of it that starts there.
#[derive(Clone, Copy, Default)]
pub(super) struct Input<'a> {
    pub at: usize,
    pub bytes: &'a [u8],
}

impl<'a> Input<'a> {
    pub fn new(file: &'a [u8], at: usize) -> Self {
        let bytes = file.get(at..).unwrap_or_default();
        Self { at, bytes }
    }

    /// What follows the first `count` bytes; nothing, when there are no more.
    #[inline(always)]
    pub fn skip(self, count: usize) -> Self {
        Self {
            at: self.at.wrapping_add(count),
            bytes: self.bytes.get(count..).unwrap_or_default(),
        }
    }
}

impl<'a> nom::Input for Input<'a> {
    type Item = u8;
    type Iter = Copied<Iter<'a, u8>>;
    type IterIndices = Enumerate<Self::Iter>;

    #[inline(always)]
    fn input_len(&self) -> usize {
        self.bytes.len()
    }

    #[inline(always)]
    fn take(&self, count: usize) -> Self {
        let bytes = &self.bytes[..count];
        Self { bytes, ..*self }
    }

    #[inline(always)]
    fn take_from(&self, count: usize) -> Self {
        self.skip(count)
    }

    #[inline(always)]
    fn take_split(&self, count: usize) -> (Self, Self) {
        (self.skip(count), self.take(count))
    }

    fn position<P: Fn(u8) -> bool>(&self, predicate: P) -> Option<usize> {
        self.bytes.position(predicate)
    }

    #[inline(always)]
    fn iter_elements(&self) -> Self::Iter {
        self.bytes.iter().copied()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    #[inline(always)]
    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        self.bytes.slice_index(count)
    }
}

impl core::fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{} bytes at {}", self.bytes.len(), self.at)
    }
}
