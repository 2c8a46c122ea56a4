//! The surface of many pixels: the tuned form of [`Drawing::color_at`], to which `tests.rs` holds it.
//!
//! A picture pixel covers a *cell* of screen pixels: a square, unless the canvas's edge cuts it. The
//! canvas splits a drawing into at most nine [`Patch`]es, each with cells of one size. A
//! computer gives a patch to [`vectors`]; what they leave, and all on a microcontroller, goes to [`words`].

mod cells;
mod extended;
mod looked_up;
mod mixed;
mod patch;
#[cfg(test)]
mod tests;
mod vectors;
mod words;

use core::ops::Range;

use super::drawing::{Drawing, Ink, Surface};
use super::format::Format;
use crate::stage::{Point, Rect};
use crate::target::HAS_VECTORS;
use cells::unrolled;
use patch::{Patch, Span};

/// The pixels of `rect`, which is not empty, row by row.
pub(super) struct Canvas<'p, F: Format, const VECTORS: bool = HAS_VECTORS> {
    rect: Rect,
    /// Starts at the top left pixel of `rect`.
    pixels: &'p mut [F::Pixel],
    stride: usize,
}

impl<F: Format, const VECTORS: bool> Surface for Canvas<'_, F, VECTORS> {
    fn draw(&mut self, drawing: &Drawing<'_>) {
        let (mut placed, rect) = (drawing.rect(), self.rect);
        let mut visible = placed.intersection(rect);
        let has_edges = matches!(drawing.ink, Ink::Scene { .. }) && visible != rect;
        if has_edges {
            // A canvas beside the scene shows its nearest edge: slide the picture until they touch.
            let dx = (rect.left + 1 - placed.right).max(0) + (rect.right - 1 - placed.left).min(0);
            let dy = (rect.top + 1 - placed.bottom).max(0) + (rect.bottom - 1 - placed.top).min(0);
            placed = placed.placed(Point::new(dx, dy), 1);
            visible = placed.intersection(rect);
        }
        if !visible.is_empty() {
            self.cover(&visible, placed.corner(), drawing);
        }
        if has_edges {
            self.carry_edges_on(visible);
        }
    }

    fn fill(&mut self, y: i32, columns: Range<i32>, color: u16) {
        let rect = self.rect;
        let (left, right) = (columns.start.max(rect.left), columns.end.min(rect.right));
        if left < right && (rect.top..rect.bottom).contains(&y) {
            let row = self.offset(left, y)..self.offset(right, y);
            fill::<_, VECTORS>(&mut self.pixels[row], F::pixel(color));
        }
    }
}

impl<'p, F: Format, const VECTORS: bool> Canvas<'p, F, VECTORS> {
    pub fn new(rect: Rect, pixels: &'p mut [F::Pixel], stride: usize) -> Self {
        Self {
            rect,
            pixels,
            stride,
        }
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        (y - self.rect.top) as usize * self.stride + (x - self.rect.left) as usize
    }

    /// Paints `part` of a drawing that has its corner at `corner`, patch by patch.
    #[inline(always)]
    fn cover(&mut self, part: &Rect, corner: Point, drawing: &Drawing<'_>) {
        let mut rest = *part;
        while rest.top < rest.bottom {
            let end = self.first_patch(&rest, corner, drawing);
            (rest.left, rest.top) = if end.x < part.right {
                (end.x, rest.top)
            } else {
                (part.left, end.y)
            };
        }
    }

    /// Paints the patch at the top left of `part`, and tells where it ends.
    #[inline(never)]
    fn first_patch(&mut self, part: &Rect, corner: Point, drawing: &Drawing<'_>) -> Point {
        let columns = Span::first_of(part.left - corner.x, part.right - part.left, drawing.scale);
        let lines = Span::first_of(part.top - corner.y, part.bottom - part.top, drawing.scale);
        let patch = &Patch::new(columns, lines, drawing.picture.w, self.stride);
        let (start, end) = (
            self.offset(part.left, part.top),
            part.corner().offset(columns.pixels(), lines.pixels()),
        );
        let out = &mut self.pixels[start..];
        let has_vectors = VECTORS && F::IS_NATIVE;
        if !has_vectors || vectors::paint(bytemuck::cast_slice_mut(out), patch, drawing).is_none() {
            words::paint::<F>(out, patch, drawing);
        }
        end
    }

    /// Gives each pixel outside `painted` the colour of the nearest one inside it.
    #[inline(never)]
    fn carry_edges_on(&mut self, painted: Rect) {
        let rect = self.rect;
        let (first, last) = (
            (painted.left - rect.left) as usize,
            (painted.right - 1 - rect.left) as usize,
        );
        let width = (rect.right - rect.left) as usize;
        for y in rect.top..rect.bottom {
            let nearest = y.max(painted.top).min(painted.bottom - 1);
            let (from, to) = (self.offset(rect.left, nearest), self.offset(rect.left, y));
            let edges = (self.pixels[from + first], self.pixels[from + last]);
            if from != to && first < last {
                // `copy_within` would bring a firmware all of `memmove`.
                let (upper, lower) = self.pixels.split_at_mut(from.max(to));
                let (upper, lower) = (&mut upper[from.min(to)..], &mut lower[..last]);
                let (source, row) = if from < to {
                    (upper, lower)
                } else {
                    (lower, upper)
                };
                row[first..last].copy_from_slice(&source[first..last]);
            }
            let row = &mut self.pixels[to..to + width];
            if first != 0 {
                fill::<_, VECTORS>(&mut row[..first], edges.0);
            }
            fill::<_, VECTORS>(&mut row[last..], edges.1);
        }
    }
}

/// `slice::fill`, which a build for size does one pixel at a time.
#[inline(never)]
fn fill<P: Copy, const VECTORS: bool>(row: &mut [P], pixel: P) {
    if VECTORS {
        return row.fill(pixel);
    }
    let (eights, rest) = row.as_chunks_mut::<8>();
    for eight in eights {
        unrolled!(x in [0, 1, 2, 3, 4, 5, 6, 7] => { eight[x] = pixel });
    }
    rest.fill(pixel);
}
