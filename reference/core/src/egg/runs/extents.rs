//! The grammar's [`Head::extent`] as a table, so that stepping over a code takes no branch.

use crate::egg::grammar::{Head, Kind};
use crate::target::HAS_VECTORS;

pub const LONGEST_RUN: usize = 65;

/// For each first byte, the pixels that its code gives and the bytes that it takes up.
const fn extents() -> [[u8; 2]; 256] {
    let (mut extents, mut head) = ([[0; _]; _], 0);
    while head < extents.len() {
        let (pixels, indexes) = Head(head as u8).extent();
        extents[head] = [pixels as u8, 1 + indexes as u8];
        head += 1;
    }
    extents
}

static NARROW: [[u8; 2]; 256] = extents();

/// The same in whole words, which a computer adds straight from memory. The third row is
/// [`pixels_in_first`].
static WIDE: [[usize; 256]; 3] = {
    let (narrow, mut wide, mut head) = (extents(), [[0; _]; _], 0);
    while head < narrow.len() {
        (wide[0][head], wide[1][head]) = (narrow[head][0] as usize, narrow[head][1] as usize);
        wide[2][head] = unless_copy(head as u8, wide[0][head]);
        head += 1;
    }
    wide
};

#[inline(always)]
const fn unless_copy(head: u8, pixels: usize) -> usize {
    match Head(head).kind() {
        Kind::Copy => usize::MAX / 2,
        _ => pixels,
    }
}

/// As [`pixels_of`], in a row's frame 0: a copy gives more than any box holds.
#[inline(always)]
pub fn pixels_in_first(head: u8) -> usize {
    if HAS_VECTORS {
        WIDE[2][usize::from(head)]
    } else {
        unless_copy(head, pixels_of(head))
    }
}

#[inline(always)]
fn extent(head: u8, column: usize) -> usize {
    if HAS_VECTORS {
        WIDE[column][usize::from(head)]
    } else {
        NARROW[usize::from(head)][column].into()
    }
}

#[inline(always)]
pub fn pixels_of(head: u8) -> usize {
    extent(head, 0)
}

#[inline(always)]
pub fn bytes_of(head: u8) -> usize {
    extent(head, 1)
}
