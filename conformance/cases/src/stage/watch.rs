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
    let floor = |rects: &[[i32; 4]]| field().set("scene.floor", patchwork(rects));
    table! { case =>
        /// The pet watches from the side away from its desk.
        "desk-on-the-left": desk(2, 6), right;
        /// A desk on the right sends the pet to the left.
        "desk-on-the-right": desk(40, 6), left;
        /// A monitor in home's own column counts as on the right.
        "monitor-over-home": desk(20, 8), left;
        /// The middle of a desk of odd width is rounded down.
        "monitor-rounded": desk(20, 7), right;
        /// The monitor goes by the desk's rectangle, not by `solid`.
        "monitor-of-the-rectangle": field().desk([18, 2], "r.............."), left;
        /// 14 and 6 are screen pixels at every scale.
        "not-scaled":
            field().scene(Art::filled(12, 10, 'k'), 4).set("scene.home", [6, 7]).set("scale", 3),
            [38, 34];
        /// The spot is counted from home, not from the own home.
        "from-home": field().set("scene.home", [20, -9]), [34, 6];
        /// The spot may be the floor's last pixel.
        "last-pixel": field().set("scene.floor", corners([0, 0, 39, 37])), right;
        /// A spot off the floor gives way to home, and not to the other side.
        "off-the-floor": field().set("scene.floor", corners([0, 0, 38, 40])), HOME;
        /// A spot that is not in sight of home gives way to home.
        "hole-on-the-way": floor(&[[0, 0, 48, 40], [31, 33, 32, 34]]), HOME;
        /// A hole next to the line does not matter.
        "hole-beside-the-way": floor(&[[0, 0, 48, 40], [31, 32, 32, 33]]), right;
    }
    cases
}
