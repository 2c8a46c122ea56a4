//! The pixels that run codes give (`spec/frames.md`).
//!
//! [`index`] and the [grammar](super::grammar) are the definition. Each tuned form has a file of
//! its own, and `tests.rs` holds it equal to them.

mod chunked;
mod cursor;
mod extents;
mod in_place;
#[cfg(feature = "alloc")]
mod pack;
mod sound;
#[cfg(test)]
mod tests;

use core::ops::Range;

#[cfg(feature = "alloc")]
pub(super) use pack::pack;

use super::Error;
use super::grammar::{self, Bounds, InRow, Kind};
use super::input::Input;
use crate::target::HAS_VECTORS;

/// A box, and the file from its first pixel or code on.
#[derive(Clone, Copy, Default)]
pub(super) struct Stored<'a> {
    pub bounds: Bounds,
    pub bytes: &'a [u8],
}

/// The index that the codes of `own` give at (`x`, `y`) in the whole frame.
///
/// A copy gives the pixel that `base`, frame 0 of the row, has at the same place (RUN-5).
pub(super) fn index(own: Stored<'_>, base: Stored<'_>, x: u16, y: u16) -> u8 {
    let Some(mut pixel) = own.bounds.pixel_at(x, y) else {
        return 0;
    };
    for run in nom::combinator::iterator(Input::new(own.bytes, 0), grammar::code) {
        if pixel < run.pixels {
            return match run.kind {
                Kind::Clear => 0,
                Kind::Copy => index(base, Stored::default(), x, y),
                Kind::Fill => run.indexes.bytes[0],
                Kind::Literal => run.indexes.bytes[pixel],
            };
        }
        pixel -= run.pixels;
    }
    unreachable!("checked codes fill their box")
}

/// Gives `visit` the first line and the indexes of each band of `lines`, which `own` has.
pub(super) fn decode(
    own: Stored<'_>,
    base: Stored<'_>,
    lines: Range<u16>,
    visit: &mut dyn FnMut(u16, &[u8]),
) {
    if HAS_VECTORS {
        chunked::decode(own, base, lines, visit);
    } else {
        in_place::decode(own, base, lines, visit);
    }
}

/// Checks the codes of one frame. Only those that break a rule take the slow way, which names it.
pub(super) fn check(
    codes: Input<'_>,
    area: usize,
    in_row: InRow,
    colors: usize,
) -> Result<(), Error> {
    if sound::is_sound(codes.bytes, area, in_row, colors) {
        return Ok(());
    }
    grammar::checked(grammar::codes(codes, area, in_row, colors))
}
