//! The grammar's [`Head::extent`] as a table, so that stepping over a code takes no branch.

use crate::egg::grammar::Head;
use crate::target::HAS_VECTORS;

pub const LONGEST_RUN: usize = 65;

/// For each first byte, the pixels that its code gives and the bytes that it takes up.
struct Extents<T> {
    pixels: [T; 256],
    bytes: [T; 256],
}

macro_rules! extents {
    ($number:ty) => {{
        let (mut pixels, mut bytes, mut head) = ([0; _], [0; _], 0);
        while head < 256 {
            let (run, indexes) = Head(head as u8).extent();
            (pixels[head], bytes[head]) = (run as $number, 1 + indexes as $number);
            head += 1;
        }
        Extents { pixels, bytes }
    }};
}

/// A computer adds a whole word straight from memory.
static WIDE: Extents<usize> = extents!(usize);
static NARROW: Extents<u8> = extents!(u8);

#[inline(always)]
pub fn pixels_of(head: u8) -> usize {
    if HAS_VECTORS {
        WIDE.pixels[usize::from(head)]
    } else {
        NARROW.pixels[usize::from(head)].into()
    }
}

#[inline(always)]
pub fn bytes_of(head: u8) -> usize {
    if HAS_VECTORS {
        WIDE.bytes[usize::from(head)]
    } else {
        NARROW.bytes[usize::from(head)].into()
    }
}
