//! From a floor polygon to walkable pixels: on the floor, in view, and off the desk's foot.

use alloc::vec::Vec;
use core::ops::Range;

use super::area::{Area, Spans};
use super::{Point, Rect, Screen};

/// What limits the pet's feet, in screen pixels.
pub(super) struct Limits<'a> {
    pub screen: Screen,
    pub polygon: &'a [Point],
    /// The pixels that the pet may cover, with its feet at (0, 0).
    pub body: Rect,
    pub desk_foot: Rect,
}

impl Limits<'_> {
    pub(super) fn area(&self, wanted_home: Point) -> Area {
        let mut spans = self.walkable();
        if spans.is_empty() {
            let perch = self.perch(wanted_home);
            spans.push(perch.y, perch.x..perch.x + 1);
        }
        Area::around(spans, wanted_home)
    }

    fn walkable(&self) -> Spans {
        let mut spans = Spans::default();
        let mut crossings = Vec::new();
        let rows = || self.polygon.iter().map(|corner| corner.y);
        for y in rows().min().unwrap_or(0).max(0)..rows().max().unwrap_or(0) {
            let in_view = self.in_view(y);
            if in_view.is_empty() {
                continue;
            }
            crossings.clear();
            // A row has few, and the library's sort would take kilobytes of flash.
            for x in self.crossings(y) {
                crossings.insert(crossings.partition_point(|&other| other <= x), x);
            }
            for pair in crossings.chunks_exact(2) {
                let (left, right) = (pair[0].max(in_view.start), pair[1].min(in_view.end));
                if (self.desk_foot.top..self.desk_foot.bottom).contains(&y) {
                    spans.push(y, left..right.min(self.desk_foot.left));
                    spans.push(y, left.max(self.desk_foot.right)..right);
                } else {
                    spans.push(y, left..right);
                }
            }
        }
        spans
    }

    /// For each edge that crosses row `y`, the first column at or after the crossing.
    fn crossings(&self, y: i32) -> impl Iterator<Item = i32> {
        let edges = self.polygon.iter().zip(self.polygon.iter().cycle().skip(1));
        edges
            .filter(move |(a, b)| (a.y <= y) != (b.y <= y))
            .map(move |(a, b)| {
                let (upper, lower) = if a.y < b.y { (a, b) } else { (b, a) };
                upper.x - ((y - upper.y) * (upper.x - lower.x)).div_euclid(lower.y - upper.y)
            })
    }

    /// The columns of row `y` from which the whole body shows.
    fn in_view(&self, y: i32) -> Range<i32> {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.body;
        if !(0..self.screen.height().into()).contains(&y) {
            return 0..0;
        }
        let (first, last) = (
            self.screen.visible(y + top),
            self.screen.visible(y + bottom - 1),
        );
        first.start.max(last.start) - left..first.end.min(last.end) - right + 1
    }

    /// Where the pet stands when it has nowhere to walk.
    fn perch(&self, wanted_home: Point) -> Point {
        if self.in_view(wanted_home.y).contains(&wanted_home.x) {
            return wanted_home;
        }
        let (screen, body) = (self.screen.rect(), self.body);
        Point::new(
            (screen.right - body.left - body.right).div_euclid(2),
            (screen.bottom - body.top - body.bottom).div_euclid(2),
        )
    }
}
