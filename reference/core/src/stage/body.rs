//! The room that the pet takes up.

use super::{Point, Rect};
use crate::egg::{Anim, Egg};

/// The box of one of `anim`'s frames, counted from the frame's centre.
pub(crate) fn centred_box(anim: &Anim<'_>, row: usize, index: usize) -> Rect {
    let [x, y, w, h] = anim.frame_box(row, index).map(i32::from);
    let (left, top) = (x - i32::from(anim.w / 2), y - i32::from(anim.h / 2));
    Rect {
        left,
        top,
        right: left + w,
        bottom: top + h,
    }
}

/// What any frame of Idle or Walk may cover at `scale`, with the feet at (0, 0).
pub(super) fn body(egg: &Egg<'_>, scale: i32) -> Rect {
    let mut bounds = Rect::new(0, 0, 1, 1);
    for anim in [egg.idle(), egg.walk()] {
        for (row, index) in
            (0..anim.rows.into()).flat_map(|row| (0..anim.frames()).map(move |index| (row, index)))
        {
            bounds = bounds.union(centred_box(anim, row, index));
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
