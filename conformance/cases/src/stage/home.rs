//! The free pixel that becomes home, and the area that is joined to it.

use negg_vectors::Level;
use serde_json::json;

use super::{SCREEN, fits, floored};
use crate::Topic;
use crate::model::Point;
use crate::pet::{Pet, patchwork};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "home");
    let mut case = |name: &str, purpose: &str, rects: &[[i32; 4]], own: Point, home: Point| {
        let pet = Pet::field(SCREEN, own).set("scene.floor", patchwork(rects));
        cases.add(
            name,
            "STAGE-18 STAGE-9",
            purpose,
            fits(pet, SCREEN, json!({"home": home})),
        );
    };
    let floor = [10, 10, 30, 20];
    table! { case =>
        /// An own home that is free is home.
        "free": &[floor], [17, 13], [17, 13];
        /// An own home on (0, 0) is not a missing one.
        "zero": &[[0, 0, 40, 32]], [0, 0], [0, 0];
        /// A home left of the floor moves to its first column.
        "left": &[floor], [2, 13], [10, 13];
        /// A home on the floor's right edge moves one to the left.
        "right": &[floor], [30, 13], [29, 13];
        /// A home above the floor moves to its first row.
        "above": &[floor], [17, 2], [17, 10];
        /// A home on the floor's bottom edge moves one up.
        "below": &[floor], [17, 20], [17, 19];
        /// A home far off the screen moves to the nearest corner.
        "far": &[floor], [1024, -1024], [29, 10];
        /// Of four pixels that are as near, the one above wins.
        "tie-least-y": &[floor, [17, 13, 18, 14]], [17, 13], [17, 12];
        /// Of two in one row that are as near, the left one wins.
        "tie-least-x": &[floor, [16, 10, 19, 20]], [17, 13], [15, 13];
        /// A pixel up and right wins over one down and left.
        "tie-y-before-x": &[[23, 10, 26, 13], [14, 18, 18, 22]], [20, 15], [23, 12];
        /// Near is by squares: (3, 3) is nearer than (5, 0).
        "not-by-rows-and-columns": &[[23, 18, 26, 22], [12, 14, 16, 17]], [20, 15], [23, 18];
        /// Near is by squares: (5, 0) is nearer than (4, 4).
        "not-by-steps": &[[13, 8, 17, 12], [25, 14, 28, 17]], [20, 15], [25, 15];
        /// Distances of 25 and 26 are not a tie.
        "not-by-rounded-roots": &[[25, 14, 26, 15], [15, 15, 16, 16]], [20, 15], [15, 15];
    }

    let mut case = |name: &str, purpose: &str, rects: &[[i32; 4]], own: Point| {
        cases.add(
            name,
            "STAGE-19 STAGE-18",
            purpose,
            floored(&patchwork(rects), own),
        );
    };
    table! { case =>
        /// Floor in the same rows that home cannot reach is left out.
        "islands-side-by-side": &[[2, 4, 12, 20], [13, 4, 20, 20], [21, 4, 38, 20]], [15, 9];
        /// One row without floor parts two islands.
        "islands-above-and-below": &[[4, 2, 30, 8], [4, 9, 30, 14], [4, 15, 30, 30]], [15, 10];
        /// Home's island is the area, even when it is one pixel.
        "smallest-island": &[[2, 2, 38, 20], [9, 25, 10, 26]], [9, 28];
        /// Pixels that touch by a corner are not joined.
        "touching-corners":
            &[[14, 12, 24, 18], [4, 4, 14, 12], [24, 18, 30, 24], [24, 4, 30, 12], [4, 18, 14, 24]],
            [18, 14];
        /// One shared column joins two parts.
        "joined-by-one-pixel": &[[14, 12, 24, 18], [4, 4, 15, 12], [23, 18, 30, 24]], [18, 14];
        /// The area may go down from home and up again.
        "down-and-up-again": &[[4, 4, 36, 28], [10, 4, 14, 24], [20, 8, 24, 28]], [6, 6];
        /// Parts that are joined only off the screen are not joined.
        "joined-off-screen": &[[4, 4, 36, 60], [18, 4, 22, 40]], [6, 6];
        /// An island inside a hole is left out.
        "island-in-a-hole": &[[4, 4, 36, 28], [10, 10, 30, 22], [14, 14, 26, 18]], [6, 6];
    }
    cases
}
