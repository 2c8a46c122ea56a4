//! The verdict of [`grammar::codes`](crate::egg::grammar::codes) in far fewer instructions: most
//! of loading a `runs` egg.

use super::extents::{bytes_of, pixels_in_first, pixels_of};
use crate::egg::grammar::InRow;
use crate::egg::indexes::count_above;

/// Whether the codes at the start of `bytes` fill a box of `area` pixels and break no rule.
///
/// It never looks at an index. Every index is in the palette exactly when all the bytes above the
/// last index are first bytes of codes, so it counts those, and then all such bytes in bulk.
#[inline(never)]
pub fn is_sound(bytes: &[u8], area: usize, in_row: InRow, colors: usize) -> bool {
    let last = (colors - 1) as u8;
    let walked = match in_row {
        InRow::First => walk(bytes, area, last, pixels_in_first),
        InRow::Later => walk(bytes, area, last, pixels_of),
    };
    walked.is_some_and(|(codes, high_heads)| count_above(codes, last) == high_heads)
}

/// The codes that give exactly `area` pixels, and how many of their first bytes are above `last`.
#[inline(always)]
fn walk(
    bytes: &[u8],
    area: usize,
    last: u8,
    pixels_of: impl Fn(u8) -> usize,
) -> Option<(&[u8], usize)> {
    let (mut end, mut high_heads) = (0, 0);
    // One less than the pixels that are left, so that the last run makes it wrap.
    let (mut left, mut is_full) = area.overflowing_sub(1);
    while !is_full {
        let &head = bytes.get(end)?;
        high_heads += usize::from(head > last);
        end += bytes_of(head);
        (left, is_full) = left.overflowing_sub(pixels_of(head));
    }
    Some((bytes.get(..end).filter(|_| left == usize::MAX)?, high_heads))
}
