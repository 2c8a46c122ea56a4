//! Where the scene's pictures lie on the screen.

use super::{Point, Screen};
use crate::egg::Scene;

/// The screen position of the pictures' top left corner.
pub(super) fn origin(scene: &Scene<'_>, screen: Screen) -> Point {
    Point::new(along(0, scene, screen), along(1, scene, screen))
}

/// STAGE-3: along an axis on which the pictures fit the screen, they are centred.
///
/// STAGE-6: otherwise they are cut around `keep`, or else around home, or else evenly.
#[inline(never)]
fn along(axis: usize, scene: &Scene<'_>, screen: Screen) -> i32 {
    let scaled = |value: i16| i32::from(value) * i32::from(scene.scale);
    let side = i32::from([screen.width(), screen.height()][axis]);
    let excess = scaled([scene.w, scene.h][axis] as i16) - side;
    if excess <= 0 {
        return -excess / 2;
    }
    let cut = match (&scene.keep, &scene.home) {
        (Some(keep), _) => {
            let (a, b) = (scaled(keep[axis]), scaled(keep[axis + 2]));
            cut_to_keep(a.min(b), a.max(b), excess / 2, side, margin(screen, side))
        }
        (None, Some(home)) => scaled(home[axis]) - side / 2,
        (None, None) => excess / 2,
    };
    -cut.max(0).min(excess)
}

/// STAGE-4: the cut nearest to `centred` that shows `low..high`, or the one that centres it.
fn cut_to_keep(low: i32, high: i32, centred: i32, side: i32, margin: i32) -> i32 {
    let (least, most) = (high - side + margin, low - margin);
    if least <= most {
        centred.max(least).min(most)
    } else {
        (least + most).div_euclid(2)
    }
}

/// STAGE-5: on a round screen, the gap between an edge and the largest square in the circle.
fn margin(screen: Screen, side: i32) -> i32 {
    if !screen.is_round() {
        return 0;
    }
    let diameter = i32::from(screen.width().min(screen.height()));
    (side - diameter * 181 / 256) / 2
}
