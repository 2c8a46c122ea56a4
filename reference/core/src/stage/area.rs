//! The pixels on which the pet's feet may be, and the ways across them (`spec/paths.md`).
//!
//! The area is kept as horizontal spans, so a concave or self-crossing floor, a desk and a round
//! edge all come to the same thing. Each span knows the next one on the way home, which makes
//! planning a walk a handful of straight-line tests.

use alloc::vec::Vec;
use core::ops::Range;

use super::Point;
use crate::crc::crc32;

/// How many gates ahead a walk looks for one in plain sight.
const LOOKAHEAD: usize = 128;
const UNREACHED: u32 = u32::MAX;

/// The pixels `left..right` of row `y`, with no walkable pixel next to either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    y: i16,
    left: i16,
    right: i16,
    /// The column in which the way home enters `parent`.
    gate: i16,
    /// The next span on the way home; home's own span is its own parent.
    parent: u32,
}

impl Span {
    fn columns(self) -> Range<i32> {
        self.left.into()..self.right.into()
    }

    fn nearest(self, point: Point) -> Point {
        Point::new(
            point.x.clamp(self.left.into(), (self.right - 1).into()),
            self.y.into(),
        )
    }
}

/// Which of the spans of one `row` holds column `x`.
fn place_of(row: &[Span], x: i32) -> Option<usize> {
    let place = row.partition_point(|span| i32::from(span.right) <= x);
    (i32::from(row.get(place)?.left) <= x).then_some(place)
}

/// Collects walkable pixels in reading order.
#[derive(Default)]
pub(super) struct Spans(Vec<Span>);

impl Spans {
    pub(super) fn push(&mut self, y: i32, columns: Range<i32>) {
        if columns.is_empty() {
            return;
        }
        let (y, left, right) = (y as i16, columns.start as i16, columns.end as i16);
        match self.0.last_mut() {
            Some(last) if last.y == y && last.right == left => last.right = right,
            _ => self.0.push(Span {
                y,
                left,
                right,
                gate: 0,
                parent: UNREACHED,
            }),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The walkable area: never empty, and all of it connected to home.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    spans: Vec<Span>,
    /// For each row from `top`, the index of its first span; then the number of spans.
    row_starts: Vec<u32>,
    top: i32,
    home: Point,
    spans_found: usize,
}

impl Area {
    /// The part of `spans`, which is not empty, around the pixel nearest to `wanted_home`.
    pub(super) fn around(Spans(spans): Spans, wanted_home: Point) -> Self {
        let mut area = Self {
            spans_found: spans.len(),
            spans,
            row_starts: Vec::new(),
            top: 0,
            home: wanted_home,
        };
        area.home = area.nearest(wanted_home);
        area.link();
        if area.spans.iter().any(|span| span.parent == UNREACHED) {
            area.spans
                .retain_mut(|span| core::mem::replace(&mut span.parent, UNREACHED) != UNREACHED);
            area.link();
        }
        area.spans.shrink_to_fit();
        area
    }

    /// Indexes the rows, then gives each span that home reaches its parent and gate.
    fn link(&mut self) {
        self.top = self.spans[0].y.into();
        let below = i32::from(self.spans[self.spans.len() - 1].y) + 1;
        let first_of = |y| self.spans.partition_point(|span| i32::from(span.y) < y) as u32;
        self.row_starts = (self.top..=below).map(first_of).collect();

        let root = self.span_at(self.home).expect("home is a pixel of a span");
        (self.spans[root].parent, self.spans[root].gate) = (root as u32, self.home.x as i16);
        let mut queue = alloc::collections::VecDeque::from([root]);
        while let Some(index) = queue.pop_front() {
            let parent = self.spans[index];
            let y = i32::from(parent.y);
            for next in self
                .touching(parent, y + 1)
                .chain(self.touching(parent, y - 1))
            {
                let span = &mut self.spans[next];
                let (left, right) = (span.left.max(parent.left), span.right.min(parent.right));
                if span.parent == UNREACHED {
                    (span.parent, span.gate) = (index as u32, parent.gate.clamp(left, right - 1));
                    queue.push_back(next);
                }
            }
        }
    }

    /// The indexes of the spans of row `y`.
    fn row(&self, y: i32) -> Range<usize> {
        let row = usize::try_from(y.saturating_sub(self.top)).ok();
        match row.and_then(|row| self.row_starts.get(row..row + 2)) {
            Some(&[start, end]) => start as usize..end as usize,
            _ => 0..0,
        }
    }

    fn span_at(&self, point: Point) -> Option<usize> {
        let row = self.row(point.y);
        place_of(&self.spans[row.clone()], point.x).map(|place| row.start + place)
    }

    /// The indexes of the spans of row `y` that share a column with `span`.
    fn touching(&self, span: Span, y: i32) -> Range<usize> {
        let row = self.row(y);
        let spans = &self.spans[row.clone()];
        let first = spans.partition_point(|other| other.right <= span.left);
        row.start + first..row.start + spans.partition_point(|other| other.left < span.right)
    }

    /// Where the pet works and sleeps.
    pub fn home(&self) -> Point {
        self.home
    }

    /// Whether the feet may be on `point`.
    pub fn contains(&self, point: Point) -> bool {
        self.span_at(point).is_some()
    }

    /// The row and the columns of each span, in reading order.
    pub fn spans(&self) -> impl ExactSizeIterator<Item = (i32, Range<i32>)> {
        self.spans
            .iter()
            .map(|span| (span.y.into(), span.columns()))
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

    /// The walkable pixel nearest to `point`; of equals, the first in reading order.
    pub(crate) fn nearest(&self, point: Point) -> Point {
        let candidates = self.spans.iter().map(|span| span.nearest(point));
        candidates
            .min_by_key(|pixel| pixel.distance_squared(point))
            .unwrap_or(self.home)
    }

    /// The pixel that two random numbers choose: a span, then a column of it.
    pub(crate) fn pick(&self, span: u32, column: u32) -> Point {
        let span = self.spans[span as usize % self.spans.len()];
        let offset = column % span.columns().len() as u32;
        Point::new(i32::from(span.left) + offset as i32, span.y.into())
    }

    /// Whether every pixel of the straight line from `from` to `to` is walkable.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        // Spans never touch, so the line's pixels in one row must all be in one of them. That is
        // mostly the one at the same place as in the row before.
        let mut place = 0;
        self.contains(from)
            && self.contains(to)
            && from.rows_to(to).all(|(y, [first, last])| {
                let row = &self.spans[self.row(y)];
                let holds = |place: usize| {
                    let columns = row.get(place).map_or(0..0, |span| span.columns());
                    columns.contains(&first) && columns.contains(&last)
                };
                holds(place) || {
                    place = place_of(row, first).unwrap_or(place);
                    holds(place)
                }
            })
    }

    /// Where the next straight leg from `from` to `spot` ends. `spot` is in plain sight of home.
    pub(crate) fn next_leg(&self, from: Point, spot: Point) -> Point {
        if self.is_clear(from, spot) {
            return spot;
        }
        let Some(own) = self.span_at(from) else {
            return self.home;
        };
        let chain = core::iter::successors(Some(own), |&index| {
            Some(self.spans[index].parent as usize).filter(|&parent| parent != index)
        });
        // Bisection: the gates before `seen` count as in sight, those from `hidden` on do not.
        let (mut seen, mut hidden) = (0, chain.clone().take(LOOKAHEAD).count());
        let mut best = Point::new(self.spans[own].gate.into(), from.y);
        while seen < hidden {
            let middle = (seen + hidden) / 2;
            let span = self.spans[chain.clone().nth(middle).unwrap_or(own)];
            let gate = Point::new(span.gate.into(), self.spans[span.parent as usize].y.into());
            if self.is_clear(from, gate) {
                (best, seen) = (gate, middle + 1);
            } else {
                hidden = middle;
            }
        }
        best
    }
}
