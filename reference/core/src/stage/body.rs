//! The room that the pet takes up.

use super::{Point, Rect};
use crate::egg::{Clip, Egg};
use crate::states::{Cast, Role};

/// The box of one of `clip`'s frames, counted from the frame's centre.
pub(crate) fn centred_box(egg: &Egg<'_>, clip: &Clip, row: usize, index: usize) -> Rect {
    let bounds = egg.frames_of(clip).bounds(row, index);
    let left = i32::from(bounds.x) - i32::from(clip.w / 2);
    let top = i32::from(bounds.y) - i32::from(clip.h / 2);
    Rect {
        left,
        top,
        right: left + i32::from(bounds.w),
        bottom: top + i32::from(bounds.h),
    }
}

/// STAGE-14: what any frame of Idle or Walk may cover at `scale`, with the feet at (0, 0).
pub(super) fn body(egg: &Egg<'_>, cast: &Cast, scale: i32) -> Rect {
    let mut bounds = Rect::new(0, 0, 1, 1);
    for clip in [cast.clip(Role::IDLE), cast.clip(Role::WALK)] {
        for row in 0..clip.rows.into() {
            for index in 0..clip.frames.into() {
                bounds = bounds.union(centred_box(egg, clip, row, index));
            }
        }
    }
    let body = bounds.placed(Point::new(0, -i32::from(egg.feet()) * scale), scale);
    // Snapping to the pet's pixel grid moves it up and left by less than one of its pixels.
    Rect {
        left: body.left - (scale - 1),
        top: body.top - (scale - 1),
        ..body
    }
}
