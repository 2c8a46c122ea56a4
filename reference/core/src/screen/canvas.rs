//! The buffer being painted, and how a scaled picture with transparency gets onto it.

use core::ops::Range;

use crate::stage::Rect;

/// The pixels of `rect`, which is not empty, row by row.
pub(super) struct Canvas<'p> {
    pub rect: Rect,
    /// Starts at the top left pixel of `rect`.
    pub pixels: &'p mut [u16],
    pub stride: usize,
}

/// The part of a scaled picture that falls on the canvas.
pub(super) struct Clip {
    /// The screen pixels covered.
    visible: Rect,
    /// The screen row of the picture's first line.
    top: i32,
    scale: usize,
    /// The screen pixels of the first visible column that are cut off.
    cut: usize,
    pub columns: Range<usize>,
    pub lines: Range<u16>,
}

impl Canvas<'_> {
    /// The screen pixels `columns` of row `y`.
    pub(super) fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [u16] {
        let start = self.offset(columns.start, y);
        &mut self.pixels[start..start + (columns.end - columns.start) as usize]
    }

    /// Makes row `y` the same as the row above it.
    pub(super) fn repeat_row(&mut self, y: i32) {
        let start = self.offset(self.rect.left, y);
        let (above, here) = self.pixels.split_at_mut(start);
        let width = (self.rect.right - self.rect.left) as usize;
        here[..width].copy_from_slice(&above[start - self.stride..][..width]);
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        (y - self.rect.top) as usize * self.stride + (x - self.rect.left) as usize
    }

    /// What shows of a picture that covers `placed` at `scale`.
    pub(super) fn clip(&self, placed: Rect, scale: i32) -> Option<Clip> {
        let visible = placed.intersection(self.rect);
        if visible.is_empty() {
            return None;
        }
        let source = |start: i32, end: i32| start / scale..(end + scale - 1) / scale;
        let columns = source(visible.left - placed.left, visible.right - placed.left);
        let lines = source(visible.top - placed.top, visible.bottom - placed.top);
        Some(Clip {
            visible,
            top: placed.top,
            scale: scale as usize,
            cut: ((visible.left - placed.left) % scale) as usize,
            columns: columns.start as usize..columns.end as usize,
            lines: lines.start as u16..lines.end as u16,
        })
    }

    /// Draws one line of a picture: `indexes` are its visible columns, and 0 is transparent.
    ///
    /// `color` gets each opaque pixel's place in `indexes`, and its index.
    #[inline]
    pub(super) fn draw_line(
        &mut self,
        clip: &Clip,
        line: u16,
        indexes: &[u8],
        color: impl Fn(usize, u8) -> u16,
    ) {
        let Clip {
            visible,
            scale,
            cut,
            ..
        } = *clip;
        let top = clip.top + i32::from(line) * scale as i32;
        for y in top.max(visible.top)..visible.bottom.min(top + scale as i32) {
            let row = self.row(y, visible.left..visible.right);
            match scale {
                1 => stamp::<1>(row, cut, indexes, &color),
                2 => stamp::<2>(row, cut, indexes, &color),
                3 => stamp::<3>(row, cut, indexes, &color),
                _ => stamp::<4>(row, cut, indexes, &color),
            }
        }
    }
}

/// Writes each opaque pixel `SCALE` times, less the `cut` that the left edge takes from the first.
#[inline]
fn stamp<const SCALE: usize>(
    row: &mut [u16],
    cut: usize,
    indexes: &[u8],
    color: impl Fn(usize, u8) -> u16,
) {
    let (head, rest) = row.split_at_mut(((SCALE - cut) % SCALE).min(row.len()));
    let (whole, tail) = rest.as_chunks_mut::<SCALE>();
    let first = usize::from(!head.is_empty());
    for (at, (pixels, &index)) in whole.iter_mut().zip(&indexes[first..]).enumerate() {
        if index != 0 {
            *pixels = [color(first + at, index); SCALE];
        }
    }
    for (at, part) in [(0, head), (first + whole.len(), tail)] {
        if !part.is_empty() && indexes[at] != 0 {
            part.fill(color(at, indexes[at]));
        }
    }
}
