//! The workspot as it stands on the screen.

use super::{Point, Rect, room};
use crate::egg::{Picture, Workspot};

/// The egg's workspot or the plain desk, placed.
#[derive(Clone, Copy, Debug)]
pub struct Desk<'a> {
    /// Where its pictures lie.
    pub rect: Rect,
    /// The smallest rectangle around the opaque pixels of `on`; empty when there are none.
    pub solid: Rect,
    pub(crate) scale: i32,
    pub(crate) on: Picture<'a>,
    pub(crate) off: Picture<'a>,
    pub(crate) night: Option<Picture<'a>>,
    /// Whether its indexes are into the built-in palette.
    pub(crate) built_in: bool,
}

impl<'a> Desk<'a> {
    pub(super) fn of_egg(spot: &Workspot<'a>, at: Point, scale: i32) -> Self {
        let off = spot.off.unwrap_or(spot.on);
        Self {
            night: spot.night,
            built_in: false,
            ..Self::placed(spot.on, off, at, scale)
        }
    }

    pub(super) fn plain(at: Point, scale: i32) -> Self {
        Self::placed(room::DESK_ON, room::DESK_OFF, at, scale)
    }

    fn placed(on: Picture<'a>, off: Picture<'a>, at: Point, scale: i32) -> Self {
        let rect = Rect::new(0, 0, on.w.into(), on.h.into()).placed(at, scale);
        let solid = opaque_bounds(on).placed(at, scale);
        Self {
            rect,
            solid,
            scale,
            on,
            off,
            night: None,
            built_in: true,
        }
    }

    /// Where the feet of a pet with this `body` may not be.
    pub(super) fn foot(&self, body: Rect) -> Rect {
        if self.solid.is_empty() {
            return Rect::default();
        }
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.solid;
        let margin = (body.right - body.left) / 4;
        Rect {
            left: left - margin,
            top: bottom - (bottom - top) / 4,
            right: right + margin,
            bottom: bottom + 2,
        }
    }

    /// The point that a pet looks at when it faces its screen.
    pub(crate) fn monitor(&self) -> Point {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.rect;
        Point::new(left + (right - left) / 2, top + (bottom - top) * 35 / 100)
    }

    /// Whether it is drawn over a pet whose feet are in row `y`.
    pub(crate) fn hides(&self, y: i32) -> bool {
        !self.solid.is_empty() && y < self.solid.bottom
    }
}

fn opaque_bounds(picture: Picture<'_>) -> Rect {
    let lines = picture.pixels.chunks_exact(picture.w.into()).zip(0..);
    let bounds = lines.filter_map(|(line, y)| {
        let left = line.iter().position(|&index| index != 0)? as i32;
        let last = line.iter().rposition(|&index| index != 0)? as i32;
        Some(Rect {
            left,
            top: y,
            right: last + 1,
            bottom: y + 1,
        })
    });
    bounds.fold(Rect::default(), Rect::union)
}
