//! The spot that the pet watches its desk from.

use negg_vectors::Level;
use serde_json::json;

use super::desk::{HOME, SCREEN, field};
use super::fits;
use crate::Topic;
use crate::model::Point;
use crate::pet::{Art, Pet, corners, patchwork};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "watch");
    let mut case = |name: &str, purpose: &str, pet: Pet, watch: Point| {
        cases.add(
            name,
            "STAGE-21",
            purpose,
            fits(pet, SCREEN, json!({"watch": watch})),
        );
    };
    let desk = |x, w| field().desk([x, 2], Art::filled(w, 4, '.'));
    let (left, right) = ([10, 36], [38, 36]);
    case(
        "desk-on-the-left",
        "The pet watches from the side away from its desk.",
        desk(2, 6),
        right,
    );
    case(
        "desk-on-the-right",
        "A desk on the right sends the pet to the left.",
        desk(40, 6),
        left,
    );
    case(
        "monitor-over-home",
        "A monitor in home's own column counts as on the right.",
        desk(20, 8),
        left,
    );
    case(
        "monitor-rounded",
        "The middle of a desk of odd width is rounded down.",
        desk(20, 7),
        right,
    );
    case(
        "monitor-of-the-rectangle",
        "The monitor goes by the desk's rectangle, not by `solid`.",
        field().desk([18, 2], "r.............."),
        left,
    );
    let scaled = field()
        .scene(Art::filled(12, 10, 'k'), 4)
        .set("scene.home", [6, 7])
        .set("scale", 3);
    case(
        "not-scaled",
        "14 and 6 are screen pixels at every scale.",
        scaled,
        [38, 34],
    );
    case(
        "from-home",
        "The spot is counted from home, not from the own home.",
        field().set("scene.home", [20, -9]),
        [34, 6],
    );
    let floor = |rects: &[[i32; 4]]| field().set("scene.floor", patchwork(rects));
    case(
        "last-pixel",
        "The spot may be the floor's last pixel.",
        field().set("scene.floor", corners([0, 0, 39, 37])),
        right,
    );
    case(
        "off-the-floor",
        "A spot off the floor gives way to home, and not to the other side.",
        field().set("scene.floor", corners([0, 0, 38, 40])),
        HOME,
    );
    case(
        "hole-on-the-way",
        "A spot that is not in sight of home gives way to home.",
        floor(&[[0, 0, 48, 40], [31, 33, 32, 34]]),
        HOME,
    );
    case(
        "hole-beside-the-way",
        "A hole next to the line does not matter.",
        floor(&[[0, 0, 48, 40], [31, 32, 32, 33]]),
        right,
    );
    cases
}
