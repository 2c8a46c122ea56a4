//! The pixels on which the pet's feet may be, and the ways across them (`spec/paths.md`).
//!
//! The area is kept as horizontal spans, so a concave or self-crossing floor, a desk and a round
//! edge all come to the same thing. Each span knows the next one on the way home, which makes
//! planning a walk a handful of straight-line tests.

#[cfg(test)]
mod definition;
mod sight;
mod tree;

use core::ops::Range;

use super::Point;
use super::floor::Floor;
use crate::crc::crc32;
use crate::error::{Code, Error, Result};
use crate::storage::Buffer;

/// One run of walkable pixels in a row: the unit in which storage for a floor is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    y: i16,
    left: i16,
    /// The column after its last.
    right: i16,
    /// Its parent's index less its own. A parent is in the next row or the last, so this is small.
    to_parent: i16,
    /// The column in which the way home enters its parent.
    gate: i32,
}

impl Span {
    /// What storage starts out with.
    pub const EMPTY: Self = Self::new(0, 0..0);

    const fn new(y: i32, columns: Range<i32>) -> Self {
        Self {
            y: y as i16,
            left: columns.start as i16,
            right: columns.end as i16,
            to_parent: 0,
            gate: 0,
        }
    }

    fn columns(&self) -> Range<i32> {
        self.left.into()..self.right.into()
    }

    fn contains(&self, pixel: Point) -> bool {
        pixel.y == i32::from(self.y) && self.columns().contains(&pixel.x)
    }

    fn nearest(&self, pixel: Point) -> Point {
        let x = pixel.x.max(self.left.into()).min((self.right - 1).into());
        Point::new(x, self.y.into())
    }
}

/// The index of the first of `spans` that does not end before `pixel` in reading order.
///
/// It takes no search when that is `guess`.
#[cfg_attr(target_os = "none", inline(never))]
fn first_from(spans: &[Span], pixel: Point, guess: usize) -> usize {
    let is_before = |span: &Span| (span.y.into(), span.right.into()) <= (pixel.y, pixel.x);
    match spans.get(guess.wrapping_sub(1)..guess.wrapping_add(1)) {
        Some([previous, span]) if is_before(previous) && !is_before(span) => guess,
        _ => spans.partition_point(is_before),
    }
}

/// The walkable area: never empty, and all of it connected to home.
#[derive(Debug)]
pub struct Area<'a> {
    spans: Buffer<'a, Span>,
    home: Point,
    spans_found: usize,
}

impl<'a> Area<'a> {
    /// Room for an area, which is none until it is [found](Self::find).
    pub(super) fn new(spans: Buffer<'a, Span>) -> Self {
        Self {
            spans,
            home: Point::default(),
            spans_found: 0,
        }
    }

    #[cfg(feature = "alloc")]
    pub(super) fn copy(&self) -> Area<'static> {
        Area {
            spans: Buffer::growing(&self.spans),
            home: self.home,
            spans_found: self.spans_found,
        }
    }

    /// STAGE-19: the free pixels that can be reached from home.
    ///
    /// After a refusal it is no area until it is found again.
    pub(super) fn find(&mut self, floor: &Floor<'_>, own_home: Point) -> Result<()> {
        self.spans.truncate(0);
        self.spans_found = 0;
        floor.for_each_span(|y, columns| {
            debug_assert!(floor.is_free(Point::new(columns.start, y)));
            self.add(Span::new(y, columns));
        });
        if self.spans_found == 0 {
            let Point { x, y } = floor.last_resort(own_home);
            self.add(Span::new(y, x..x + 1));
        }
        if self.spans_found > self.spans.len() {
            let (needed, capacity) = (self.spans_found, self.spans.capacity());
            return Err(Error::overflow(
                Code::CapacitySpans,
                "spans",
                needed,
                capacity,
            ));
        }
        self.home = self.nearest(own_home);
        let reached = tree::keep_reached(&mut self.spans, self.home);
        self.spans.truncate(reached);
        Ok(())
    }

    /// A span that does not fit is still counted, so that the refusal can say how many would.
    fn add(&mut self, span: Span) {
        self.spans_found += 1;
        if self.spans.reserve(self.spans_found) {
            self.spans.extend(&[span]);
        }
    }

    /// The index of the span that holds `pixel`, which may well be `guess`.
    fn span_at(&self, pixel: Point, guess: usize) -> Option<usize> {
        let index = first_from(&self.spans, pixel, guess);
        self.spans.get(index)?.contains(pixel).then_some(index)
    }

    /// Where the pet works and sleeps.
    pub fn home(&self) -> Point {
        self.home
    }

    /// Whether the feet may be on `pixel`.
    pub fn contains(&self, pixel: Point) -> bool {
        self.span_at(pixel, 0).is_some()
    }

    /// The row and the columns of each span, in reading order.
    pub fn spans(&self) -> impl ExactSizeIterator<Item = (i32, Range<i32>)> {
        (self.spans.iter()).map(|span| (span.y.into(), span.columns()))
    }

    /// How many spans were held in memory before those that home does not reach were dropped.
    pub fn spans_found(&self) -> usize {
        self.spans_found
    }

    /// The CRC-32 of the spans, each as its row, first column and end, in little-endian `i16`s.
    pub fn crc32(&self) -> u32 {
        self.spans.iter().fold(0, |crc, span| {
            let numbers = [span.y, span.left, span.right].map(i16::to_le_bytes);
            crc32(crc, numbers.as_flattened())
        })
    }

    /// STAGE-18: the pixel nearest to `point`; of equals, the first in reading order.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn nearest(&self, point: Point) -> Point {
        let candidates = self.spans.iter().map(|span| span.nearest(point));
        let nearest = candidates.min_by_key(|pixel| pixel.distance_squared(point));
        nearest.unwrap_or(self.home)
    }

    /// The pixel that two random numbers choose: a span, then a column of it.
    pub(crate) fn pick(&self, span: u32, column: u32) -> Point {
        let span = &self.spans[span as usize % self.spans.len()];
        let offset = column % span.columns().len() as u32;
        Point::new(i32::from(span.left) + offset as i32, span.y.into())
    }

    /// Where the next straight leg from `from` to `spot` ends. `spot` is in sight from home.
    ///
    /// PATH-4: on the spot itself, when that is in sight.
    pub(crate) fn next_leg(&self, from: Point, spot: Point) -> Point {
        if self.is_clear(from, spot) {
            return spot;
        }
        let own = self.span_at(from, 0);
        own.map_or(self.home, |own| self.gate_in_sight(from, own))
    }

    /// EXT-6: as [`Self::next_leg`], for a `spot` that may be anywhere in the area.
    ///
    /// The leg ends on the first pixel in sight of those by which the pet would walk home from the spot.
    #[inline(never)]
    pub(crate) fn next_leg_by_approach(&self, from: Point, spot: Point) -> Point {
        let mut on_approach = spot;
        while on_approach != self.home {
            if self.is_clear(from, on_approach) {
                return on_approach;
            }
            on_approach = self.next_leg(on_approach, self.home);
        }
        self.next_leg(from, self.home)
    }

    /// PATH-5: otherwise on a gate, found by bisection along the way home from the span `own`.
    fn gate_in_sight(&self, from: Point, own: usize) -> Point {
        const LONGEST_CHAIN: usize = 128;
        let chain = tree::way_home(&self.spans, own);
        let mut best = Point::new(self.spans[own].gate, from.y);
        let (mut seen, mut hidden) = (0, chain.clone().take(LONGEST_CHAIN).count());
        while seen < hidden {
            let middle = (seen + hidden) / 2;
            let gate = tree::gate(&self.spans, chain.clone().nth(middle).unwrap_or(own));
            if self.is_clear(from, gate) {
                (best, seen) = (gate, middle + 1);
            } else {
                hidden = middle;
            }
        }
        best
    }
}
