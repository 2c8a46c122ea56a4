//! The buffer being painted, and how a scaled picture gets onto it.

use core::ops::Range;

use super::lanes::{CHUNK, Indexes, Planes, Shaded, magnify, to_array};
use crate::stage::Rect;

/// The pixels of `rect`, which is not empty, row by row.
pub(super) struct Canvas<'p> {
    pub rect: Rect,
    /// Starts at the top left pixel of `rect`.
    pub pixels: &'p mut [u16],
    pub stride: usize,
}

impl Canvas<'_> {
    /// The screen pixels `columns` of row `y`.
    pub(super) fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [u16] {
        let start = self.offset(columns.start, y);
        &mut self.pixels[start..start + (columns.end - columns.start) as usize]
    }

    /// Makes each of `rows` the same as row `y`.
    pub(super) fn repeat_row(&mut self, y: i32, rows: Range<i32>) {
        let source = self.offset(self.rect.left, y)..self.offset(self.rect.right, y);
        rows.for_each(|y| {
            self.pixels
                .copy_within(source.clone(), self.offset(self.rect.left, y))
        });
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        (y - self.rect.top) as usize * self.stride + (x - self.rect.left) as usize
    }

    /// Draws the pictures of `planes` over `placed`, which is their size times `scale`.
    pub(super) fn draw<const K: usize>(
        &mut self,
        planes: Planes<'_, K>,
        placed: Rect,
        scale: i32,
        shade: impl Fn([Indexes<'_>; K]) -> Shaded,
    ) {
        let visible = placed.intersection(self.rect);
        if visible.is_empty() {
            return;
        }
        // The picture pixels that no edge of the canvas cuts through are drawn in whole chunks.
        let [left, top] = [visible.left - placed.left, visible.top - placed.top]
            .map(|inset| (inset + scale - 1) / scale);
        let uncut = Rect {
            left,
            top,
            right: (visible.right - placed.left) / scale,
            bottom: (visible.bottom - placed.top) / scale,
        };
        let mut done = Rect {
            right: visible.left,
            ..visible
        };
        if uncut.width() >= CHUNK && !uncut.is_empty() {
            done = uncut.placed(placed.corner(), scale);
            let (start, first) = (
                self.offset(done.left, done.top),
                top as usize * planes.w + left as usize,
            );
            let magnify = match scale {
                1 => magnify::<1, K>,
                2 => magnify::<2, K>,
                3 => magnify::<3, K>,
                _ => magnify::<4, K>,
            };
            magnify(
                &mut self.pixels[start..],
                self.stride,
                planes,
                first,
                (uncut.width(), uncut.height()),
                &shade,
            );
        }
        if done != visible {
            let shade_at = |at: usize| {
                let chunks = planes.indexes.map(|plane| padded_chunk(&plane[at..]));
                shade(chunks.each_ref())
            };
            visible
                .around(done)
                .for_each(|part| self.draw_sliver(part, placed, scale, planes.w, &shade_at));
        }
    }

    /// Draws any `part` of a picture that is `w` wide, one screen pixel at a time.
    fn draw_sliver(
        &mut self,
        part: Rect,
        placed: Rect,
        scale: i32,
        w: usize,
        shade_at: &dyn Fn(usize) -> Shaded,
    ) {
        let cells = |start: i32, end: i32, origin: i32| {
            (start - origin) / scale..=(end - 1 - origin) / scale
        };
        for line in cells(part.top, part.bottom, placed.top) {
            for column in cells(part.left, part.right, placed.left).step_by(CHUNK) {
                let (colors, clear) = shade_at(line as usize * w + column as usize);
                let (colors, clear) = (to_array(colors), to_array(clear));
                let chunk = Rect::new(column, line, CHUNK as i32, 1).placed(placed.corner(), scale);
                let shown = chunk.intersection(part);
                for y in shown.top..shown.bottom {
                    for (pixel, x) in self
                        .row(y, shown.left..shown.right)
                        .iter_mut()
                        .zip(shown.left - chunk.left..)
                    {
                        let n = (x / scale) as usize % CHUNK;
                        if clear[n] == 0 {
                            *pixel = colors[n];
                        }
                    }
                }
            }
        }
    }
}

/// The first chunk of `indexes`, which may end before it does.
fn padded_chunk(indexes: &[u8]) -> [u8; CHUNK] {
    let padded = || core::array::from_fn(|n| indexes.get(n).copied().unwrap_or(0));
    indexes.first_chunk().copied().unwrap_or_else(padded)
}
