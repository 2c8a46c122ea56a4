//! Painting a patch whose colours are the palette's own: most of every frame.
//!
//! It goes down columns of a fixed width, so that a line costs two bounds checks and no loop of its
//! own. The last column overlaps the one before it, which does no harm and leaves no remainder.

use core::cell::Cell;

use super::cells::{Cells, Row, shared, unrolled};
use super::patch::Patch;
use crate::screen::drawing::Drawing;
use crate::stage::art::ColorTable;

/// The widths of columns, in cells.
pub const NARROW: usize = 4;
pub const WIDE: usize = 16;

/// What index 0 is.
pub const TRANSPARENT: u8 = 0;
pub const OPAQUE: u8 = 1;

/// Paints the cells of each line from `x` on in columns of `N`, and tells where it stopped: at the
/// end, unless what is left goes better in [`NARROW`] ones.
#[inline(always)]
pub fn paint<R: Row<W>, const W: usize, const N: usize, const ZERO: u8>(
    out: &mut [R::Item],
    patch: &Patch,
    drawing: &Drawing<'_>,
    x: usize,
) -> usize {
    let columns = &const {
        Columns {
            paint: column::<R, W, N, ZERO>,
            cells: N as u8,
            items: W as u8,
            most_left: if N == NARROW { 0 } else { N as u8 / 2 },
        }
    };
    if x < patch.w.into() {
        columns.sweep(shared(out), patch, drawing, x)
    } else {
        x
    }
}

/// What all the lines of a column share.
struct Steps<'a> {
    /// From a cell's first row to its last.
    below: u16,
    /// From one line to the next, in the canvas and in the picture.
    step: usize,
    pitch: usize,
    colors: ColorTable<'a>,
}

/// One instance of [`column`].
type Column<P> = fn(&[Cell<P>], &[u8], &Steps<'_>) -> Option<()>;

/// Columns of `cells` cells, each `items` wide, which may leave `most_left` cells of a line.
struct Columns<P> {
    paint: Column<P>,
    cells: u8,
    items: u8,
    most_left: u8,
}

impl<P> Columns<P> {
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn sweep(&self, out: &[Cell<P>], patch: &Patch, drawing: &Drawing<'_>, mut x: usize) -> usize {
        let (w, pitch, below) = (
            usize::from(patch.w),
            usize::from(patch.pitch),
            patch.below(),
        );
        let (cells, items) = (usize::from(self.cells), usize::from(self.items));
        let Some(last) = w.checked_sub(cells) else {
            return x;
        };
        let own = &drawing.picture.pixels[patch.first as usize..];
        let own = &own[..usize::from(patch.h - 1) * pitch + w];
        let down = Steps {
            below: below as u16,
            step: below + usize::from(patch.stride),
            pitch,
            colors: drawing.colors,
        };
        while x + usize::from(self.most_left) < w {
            let left = x.min(last);
            (self.paint)(&out[left * items..], &own[left..], &down);
            x += cells;
        }
        x
    }
}

/// Paints the first `N` cells of each line, until `own` ends.
fn column<R: Row<W>, const W: usize, const N: usize, const ZERO: u8>(
    mut out: &[Cell<R::Item>],
    mut own: &[u8],
    &Steps {
        below,
        step,
        pitch,
        colors,
    }: &Steps<'_>,
) -> Option<()> {
    let length = N * W
        + if R::MOST_ROWS == 1 {
            0
        } else {
            usize::from(below)
        };
    loop {
        let (cells, line) = (Cells::<R, W>::new(out.get(..length)?, N), own.get(..N)?);
        unrolled!(quad in [0, 1, 2, 3] => {
            if 4 * quad < N {
                let (cells, line) = (cells.four(quad), &line[4 * quad..]);
                let twice = |x: usize| colors.twice(line[x]);
                if ZERO == OPAQUE {
                    cells.set_four([twice(0), twice(1), twice(2), twice(3)]);
                } else {
                    unrolled!(x in [0, 1, 2, 3] => { if line[x] != 0 { cells.set(x, twice(x)) } });
                }
            }
        });
        (out, own) = (out.get(step..)?, own.get(pitch..)?);
    }
}
