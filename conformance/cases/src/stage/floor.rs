//! The pixels that a floor's polygon holds.

use negg_vectors::Level;

use super::{SCREEN, fits, floored};
use crate::Topic;
use crate::model::{self, Point};
use crate::pet::{Art, Pet, corners, patchwork};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "floor");
    let pet = Pet::field(SCREEN, [11, 21]).set("scene.floor", corners([10, 20, 30, 23]));
    let area = model::area_of_spans([11, 21], &[[20, 10, 30], [21, 10, 30], [22, 10, 30]]);
    cases.add(
        "rectangle",
        "STAGE-16 STAGE-19 STAGE-17",
        "A rectangle holds neither its right column nor its bottom row.",
        fits(pet, SCREEN, area),
    );
    let pet = Pet::field(SCREEN, [10, 12]).set("scene.floor", [[10, 10], [14, 13], [6, 13]]);
    let area = model::area_of_spans([10, 12], &[[11, 9, 12], [12, 8, 13]]);
    cases.add(
        "small-triangle",
        "STAGE-16",
        "Crossings are rounded up, whichever way the edge leans.",
        fits(pet, SCREEN, area),
    );

    let mut case = |name: &str, purpose: &str, floor: &[Point]| {
        let rules = if model::on_floor(floor, [20, 16]) {
            "STAGE-16 STAGE-19"
        } else {
            "STAGE-16 STAGE-19 STAGE-18"
        };
        cases.add(name, rules, purpose, floored(floor, [20, 16]))
    };
    let teeth = (0..252).map(|at| [4 + at / 8, 4 + at * 7 % 9]);
    let floor: Vec<_> = teeth
        .chain([[36, 20], [36, 28], [4, 28], [2, 18]])
        .collect();
    table! { case =>
        /// The corners may go round either way.
        "anticlockwise": &[[10, 10], [10, 20], [30, 20], [30, 10]];
        /// Edges that lean right are rounded up.
        "leaning-right": &[[5, 5], [20, 5], [33, 26], [16, 26]];
        /// Edges that lean left are rounded up, which is toward zero.
        "leaning-left": &[[19, 5], [36, 5], [23, 26], [3, 26]];
        /// An edge may pass many columns in one row.
        "shallow-edges": &[[1, 14], [38, 11], [39, 19], [2, 22]];
        /// A corner between two edges counts once; a top or a bottom corner holds nothing.
        "diamond": &[[20, 4], [32, 16], [20, 28], [8, 16]];
        /// The last corner is joined to the first.
        "closing-edge": &[[4, 28], [35, 26], [22, 3]];
        /// A last corner that repeats the first changes nothing.
        "closed-by-hand": &[[4, 28], [35, 26], [22, 3], [4, 28]];
        /// Repeated corners, and corners in line, change nothing.
        "repeated-corners":
            &[[8, 8], [8, 8], [20, 8], [30, 8], [30, 16], [30, 16], [30, 24], [8, 24]];
        /// A concave floor has two spans in a row.
        "notch-from-above": &[[4, 4], [20, 14], [36, 4], [36, 28], [4, 28]];
        /// Crossings are taken from left to right, not in the order of the edges.
        "notch-from-below": &[[36, 28], [20, 19], [4, 28], [4, 4], [36, 4]];
        /// Level edges cross no row.
        "steps": &[[4, 4], [14, 4], [14, 12], [24, 12], [24, 20], [34, 20], [34, 28], [4, 28]];
        /// A floor may cross itself.
        "bow-tie": &[[4, 4], [36, 28], [36, 4], [4, 28]];
        /// The middle of a five-pointed star, crossed twice, is not floor.
        "star": &[[20, 1], [30, 31], [3, 12], [37, 12], [10, 31]];
        /// A loop inside the floor is a hole, though it turns the same way.
        "hole": &patchwork(&[[4, 4, 36, 28], [8, 8, 14, 12]]);
        /// Two runs that touch are one span.
        "abutting": &patchwork(&[[4, 10, 20, 20], [20, 12, 30, 24]]);
        /// A slit that holds no pixel does not split a span.
        "slit": &[[4, 4], [20, 4], [20, 20], [20, 4], [36, 4], [36, 28], [4, 28]];
        /// A floor may be one row.
        "one-row": &corners([4, 16, 36, 17]);
        /// A floor may be one column.
        "one-column": &corners([20, 4, 21, 28]);
        /// Crossings are rounded up at negative positions too.
        "negative-corners": &[[-13, -7], [31, -20], [37, 30], [9, 41]];
        /// Corners may lie far off the screen.
        "farthest-corners": &[[-1024, -1001], [1024, 1017], [-1024, 1024]];
        /// All of 256 corners count.
        "256-corners": &floor;
    }

    let floor = [[2, 1], [11, 3], [9, 9], [1, 7]];
    let placed = floor.map(|[x, y]| [2 + 3 * x, 1 + 3 * y]);
    let pet = Pet::field(SCREEN, [6, 5])
        .scene(Art::filled(12, 10, 'k'), 3)
        .set("scene.floor", floor);
    let area = model::area(SCREEN, [20, 16], |pixel| model::on_floor(&placed, pixel));
    cases.add(
        "scaled",
        "STAGE-7 STAGE-16 STAGE-9",
        "The corners are placed first, so the edges are as fine as the screen.",
        fits(pet, SCREEN, area),
    );

    let floor = [[12, 11], [55, 15], [41, 40], [14, 52]];
    let placed = floor.map(|[x, y]| [x - 10, y - 9]);
    let pet = Pet::field((64, 64, false), [30, 25]).set("scene.floor", floor);
    let area = model::area(SCREEN, [20, 16], |pixel| model::on_floor(&placed, pixel));
    cases.add(
        "cropped",
        "STAGE-7 STAGE-16 STAGE-9",
        "The floor and home move with a cropped picture.",
        fits(pet, SCREEN, area),
    );
    cases
}
