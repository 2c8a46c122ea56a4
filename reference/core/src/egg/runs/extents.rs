//! The grammar's [`Head::extent`] as a table, so that stepping over a code takes no branch.

use crate::egg::grammar::Head;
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

/// The same in whole words, which a computer adds straight from memory.
static WIDE: [[usize; 256]; 2] = {
    let (narrow, mut wide, mut head) = (extents(), [[0; _]; _], 0);
    while head < narrow.len() {
        (wide[0][head], wide[1][head]) = (narrow[head][0] as usize, narrow[head][1] as usize);
        head += 1;
    }
    wide
};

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
