//! The workspot as it stands on the screen.

use super::fit::{pet_scale, scene_scale};
use super::{Point, Rect, room};
use crate::egg::{Egg, Picture};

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
    /// STAGE-11: the scene's workspot at the scene's scale, with its top left corner on `corner`.
    ///
    /// STAGE-12: without one, the plain desk at the pet's scale.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn new(egg: &Egg<'a>, corner: Point) -> Self {
        let workspot = egg.scene().and_then(|scene| scene.workspot.as_ref());
        let (on, off, scale) = match workspot {
            Some(own) => (own.on, own.off.unwrap_or(own.on), scene_scale(egg)),
            None => (room::DESK_ON, room::DESK_OFF, pet_scale(egg)),
        };
        Self {
            rect: Rect::new(0, 0, on.w.into(), on.h.into()).placed(corner, scale),
            solid: opaque_bounds(on).placed(corner, scale),
            scale,
            on,
            off,
            night: workspot.and_then(|own| own.night),
            built_in: workspot.is_none(),
        }
    }

    /// STAGE-13: where the feet of a pet with this `body` may not be.
    pub fn foot(&self, body: Rect) -> Rect {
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
