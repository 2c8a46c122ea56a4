//! Which way the pet faces.

use negg_vectors::Level;

use super::{facing_desk, lab, world};
use crate::Topic;
use crate::model::{DIRECTIONS, STEPS};
use crate::pet::{Anim, Art, Pet};
use crate::script::Script;

#[track_caller]
fn faces(pet: Pet, state: &str, direction: &str) -> Script {
    world(pet)
        .state(state)
        .has(&format!("epoch.facing={direction}"))
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "facing");
    let kick = |rows| lab().anim(Anim::new("Kick", rows, &[3, 4]));
    table! { cases.add =>
        /// A pet turns right through one row of Walk, and then its animation starts.
        "right" ["WORLD-21 WORLD-28 WORLD-22"]:
            world(kick(8))
                .state("fighting")
                .has("epoch.faced=down epoch.facing=right pose.facing=down-right pose.anim=Walk")
                .at(7, "pose.facing=down-right")
                .at(8, "pose.facing=right pose.anim=Kick pose.frame=0")
                .at(11, "pose.frame=1");
        /// From down to up-left the pet turns by the left.
        "the-short-way" ["WORLD-23 WORLD-21 WORLD-16"]:
            world(facing_desk([-20, -20]))
                .state("working")
                .has("epoch.facing=up-left pose.facing=down-left")
                .at(8, "pose.facing=left");
        /// From down to up the pet turns by the left.
        "half-turn" ["WORLD-23"]:
            world(facing_desk([0, -20]))
                .state("working")
                .has("epoch.facing=up pose.facing=down-left")
                .at(16, "pose.facing=up-left");
        /// An animation of one row faces down, whatever its entry says.
        "one-row" ["WORLD-21"]: faces(kick(1), "fighting", "down");
        /// `front` is down.
        "front" ["WORLD-21"]: faces(facing_desk([20, 0]), "party", "down");
    }
    for (name, [x, y]) in DIRECTIONS.into_iter().zip(STEPS) {
        cases.add(
            &format!("screen-{name}"),
            "WORLD-16 WORLD-21",
            "A working pet faces its monitor.",
            faces(facing_desk([9 * x, 9 * y]), "working", name),
        );
    }
    cases.add(
        "screen-on-the-eyes",
        "WORLD-16",
        "The direction to the same pixel is down.",
        faces(facing_desk([0, 0]), "working", "down"),
    );
    for (offset, direction) in [
        ([29, 70], "down-right"),
        ([29, 71], "down"),
        ([70, -29], "up-right"),
        ([71, -29], "right"),
        ([-29, -70], "up-left"),
        ([-29, -71], "up"),
        ([-70, 29], "down-left"),
        ([-71, 29], "left"),
        ([12, -29], "up"),
        ([5, -12], "up-right"),
        ([-29, -12], "left"),
        ([-12, -5], "up-left"),
        ([900, 373], "down-right"),
        ([900, 372], "right"),
    ] {
        let name = format!("slope-{}-by-{}", offset[0], offset[1]).replace("--", "-minus-");
        let purpose = format!(
            "({}, {}), next to the slope of 29 in 70, is {direction}.",
            offset[0], offset[1]
        );
        cases.add(
            &name,
            "WORLD-16",
            &purpose,
            faces(facing_desk(offset), "working", direction),
        );
    }
    let mut case = |name: &str, rules: &str, purpose: &str, pet: Pet, direction: &str| {
        cases.add(name, rules, purpose, faces(pet, "working", direction))
    };
    // One pixel to the right, only the eyes' own row is `right`.
    table! { case =>
        /// The eyes are three fifths of `tall` above the feet.
        "eyes" ["WORLD-21"]: facing_desk([1, -12]).set("tall", 20), "right";
        /// The eyes' height is rounded down before it is taken from the feet.
        "eyes-rounded" ["WORLD-21"]: facing_desk([1, -7]).set("tall", 13), "right";
        /// `tall` is scaled before it is rounded.
        "eyes-scaled" ["WORLD-21"]: facing_desk([1, -23]).set("tall", 13).set("scale", 3), "right";
        /// `feet` has no part in the eyes.
        "eyes-not-feet" ["WORLD-21"]: facing_desk([1, 0]).set("feet", 9), "right";
        /// The monitor is half-way across the desk, and 35% down.
        "monitor" ["STAGE-21 WORLD-21"]: lab().desk([37, 33], Art::filled(9, 22, '.')), "right";
    }
    cases
}
