//! The pixels on which the pet may stand: on the floor, in view, and off the desk's foot.
//!
//! This is the definition, pixel by pixel. [`rows`] finds the same pixels a row at a time.

mod blocked;
mod rows;

pub(super) use blocked::Blocked;

use super::{Point, Rect, Screen};
use crate::arith::floor_div;

/// What limits the pet's feet, in screen pixels.
pub(super) struct Floor<'a> {
    pub screen: Screen,
    pub corners: &'a [[i16; 2]],
    /// The pixels that the pet may cover, with its feet at (0, 0).
    pub body: Rect,
    pub desk_foot: Rect,
    /// None for most eggs, and always without the feature `extended`.
    pub blocked: Option<Blocked<'a>>,
}

impl Floor<'_> {
    /// STAGE-17: whether the pet may stand on `pixel`.
    pub fn is_free(&self, pixel: Point) -> bool {
        self.is_on_floor(pixel)
            && self.is_in_view(pixel)
            && !self.desk_foot.contains(pixel)
            && !self.blocked.is_some_and(|it| it.contains(pixel))
    }

    /// STAGE-16: an odd number of edges cross its row at or before it.
    fn is_on_floor(&self, Point { x, y }: Point) -> bool {
        self.crossings(y).filter(|&at| at <= x).count() % 2 == 1
    }

    #[inline(always)]
    fn crossings(&self, y: i32) -> impl Iterator<Item = i32> {
        let point = |&[x, y]: &[i16; 2]| Point::new(x.into(), y.into());
        let mut previous = self.corners.last().map(point).unwrap_or_default();
        self.corners.iter().map(point).filter_map(move |corner| {
            crossing(core::mem::replace(&mut previous, corner), corner, y)
        })
    }

    /// STAGE-15: the feet are in a row of the screen, and all four corners of the body are visible.
    fn is_in_view(&self, Point { x, y }: Point) -> bool {
        let body = self.body;
        let shows = |row| {
            let visible = self.screen.visible(row);
            visible.contains(&(x + body.left)) && visible.contains(&(x + body.right - 1))
        };
        (0..self.screen.rect().bottom).contains(&y)
            && shows(y + body.top)
            && shows(y + body.bottom - 1)
    }

    /// STAGE-20: where the pet stands when no pixel is free.
    pub fn last_resort(&self, own_home: Point) -> Point {
        if self.is_in_view(own_home) {
            return own_home;
        }
        let (screen, body) = (self.screen.rect(), self.body);
        Point::new(
            (screen.right - body.left - body.right).div_euclid(2),
            (screen.bottom - body.top - body.bottom).div_euclid(2),
        )
    }
}

/// If the edge between two corners crosses row `y`, the first column at or after the crossing.
#[inline(always)]
fn crossing(one: Point, other: Point, y: i32) -> Option<i32> {
    let (a, b) = if other.y <= one.y {
        (other, one)
    } else {
        (one, other)
    };
    // Rounding the negated quotient down rounds the quotient up.
    (a.y <= y && y < b.y).then(|| a.x - floor_div((y - a.y) * (a.x - b.x), b.y - a.y))
}
