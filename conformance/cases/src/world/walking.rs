//! A walk's length and pixels, its legs, and what breaks it off.

use negg_vectors::Level;

use super::{HOME, lab, new, world};
use crate::Topic;
use crate::model::{self, Point};
use crate::pet::{Anim, Pet, corners, patchwork};
use crate::script::Script;

/// Moves home by this much, which leaves the pet where it is, and sends the pet there to sleep.
fn walk(script: Script, [dx, dy]: Point) -> Script {
    script
        .place("scene:home", [HOME[0] + dx, HOME[1] + dy])
        .state("asleep")
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "walking");
    for (name, purpose, offset, length) in rows![
        /// The shortest walk takes a tick.
        "one-pixel": [0, 1], 1;
        /// 22 pixels at a pace of 200 take 10 ticks.
        "exact": [0, 22], 10;
        /// A walk's length is rounded up.
        "rounded-up": [0, 23], 11;
        /// A walk's length goes by its distance, not by its steps.
        "diagonal": [30, 30], 20;
        /// The distance is rounded down first: the root of 520 is 22.
        "root-rounded-down": [6, 22], 10;
    ] {
        let script = walk(new(), offset)
            .at(length - 1, "epoch.activity=walk")
            .at(length, &format!("epoch.activity=play epoch.start={length}"));
        cases.add(&format!("length-{name}"), "WORLD-25 MUT-3", purpose, script);
    }
    for (name, offset, turn, length) in [
        ("down-right", [13, 31], 0, 15),
        ("right", [37, -9], 8, 18),
        ("up-right", [20, -27], 16, 15),
        ("up", [-3, -36], 24, 17),
        ("up-left", [-31, -22], 16, 18),
        ("down-left", [-24, 17], 0, 14),
    ] {
        let (to, mut script) = (
            [40 + offset[0], 40 + offset[1]],
            walk(new(), offset).has(&format!("epoch.facing={name}")),
        );
        let steps = model::steps(HOME, to);
        for elapsed in [0, 1, 2, length / 2, length - 1] {
            let [x, y] = model::toward(HOME, to, steps * elapsed / length, steps);
            script = script.at(turn + elapsed as u64, &format!("pose.feet={x},{y}"));
        }
        cases.add(
            &format!("feet-{name}"),
            "WORLD-29 PATH-1 WORLD-22",
            "After the turn the feet are on the pixels of the line.",
            script.trail(4),
        );
    }

    table! { cases.add =>
        /// The pet does not turn for a walk of 5 steps.
        "five-steps" ["WORLD-17"]: walk(new(), [-5, -5]).has("epoch.facing=down");
        /// The pet turns for a walk of 6 steps.
        "six-steps" ["WORLD-17"]: walk(new(), [0, -6]).has("epoch.facing=up");
        /// Walk plays at the pace, and counts from tick 0.
        "frames" ["WORLD-29"]:
            walk(new().advance(5), [0, 39])
                .has("pose.frame=1")
                .at(7, "pose.frame=1")
                .at(8, "pose.frame=2")
                .at(16, "pose.frame=0");
        /// A walk to a spot shows Walk, though the egg has Wander.
        "not-wander" ["WORLD-29"]:
            walk(world(lab().anim(Anim::new("Wander", 8, &[3]))), [0, 39]).has("pose.anim=Walk");
        /// The next epoch starts from the walk's facing.
        "faces-on-arrival" ["WORLD-15"]:
            walk(new(), [22, 0]).at(18, "epoch.from=62,40 epoch.faced=right epoch.facing=down");
        /// A walk that is broken off leaves the pet where it was seen.
        "broken-off" ["WORLD-10"]:
            walk(new(), [0, 22]).until(5).state("party").has("epoch.from=40,51 epoch.to=40,51");
        /// Asking again for the mood does not break off the walk.
        "same-mood" ["WORLD-10"]:
            walk(new(), [0, 22]).until(5).state("asleep").has("epoch.start=0 epoch.from=40,40");
        /// Another mood at home starts the walk again from where the pet is.
        "other-mood" ["WORLD-10"]:
            walk(new(), [0, 22])
                .until(5)
                .state("quiet")
                .has("epoch.start=5 epoch.from=40,51 epoch.to=40,62");
        /// After a reaction the pet walks on.
        "reaction-on-the-way" ["WORLD-15 WORLD-18"]:
            walk(new(), [0, 22])
                .until(5)
                .state("dizzy")
                .at(95, "state=asleep epoch.activity=walk epoch.from=40,51");
    }
    // The timer ends on tick 60, and the walk of 10 ticks begins on the tick given.
    let timed = |base, start| {
        new()
            .state(base)
            .timed("asleep", 1)
            .until(start)
            .place("scene:home", [40, 62])
    };
    let corner = lab().set(
        "scene.floor",
        patchwork(&[[10, 40, 41, 41], [10, 41, 11, 70]]),
    );
    let slalom = lab().set(
        "scene.floor",
        patchwork(&[
            [0, 0, 96, 80],
            [0, 46, 80, 49],
            [12, 56, 96, 59],
            [0, 66, 85, 69],
        ]),
    );
    table! { cases.add =>
        /// A timer's end breaks off a walk on its own tick.
        "timer-ends-on-the-way" ["WORLD-14"]:
            timed("party", 55).at(70, "state=party epoch.start=60 epoch.from=40,51");
        /// A timer and a walk that end on one tick leave the pet on `to`.
        "timer-ends-on-arrival" ["WORLD-15"]:
            timed("party", 50).at(60, "state=party epoch.from=40,62");
        /// A changed state begins with a wait, not with the pause that follows a walk.
        "timer-ends-into-wander" ["WORLD-15"]:
            timed("wander", 50).at(60, "state=wander epoch.activity=wait");
        /// Each leg is an epoch, planned when the one before it ends.
        "two-legs" ["WORLD-19 PATH-5"]:
            walk(world(corner), [-30, 22])
                .has("epoch.to=10,40")
                .at(
                    22,
                    "epoch.activity=walk epoch.start=22 epoch.from=10,40 epoch.to=10,62 epoch.faced=left",
                )
                .at(40, "epoch.activity=play epoch.start=40");
        /// A walk of many legs, tick by tick.
        "many-legs" ["WORLD-19 PATH-5"]:
            walk(world(slalom), [-35, 35]).trail(300).has("pose.feet=5,75 epoch.activity=play");
        /// A walk across the largest screen.
        "longest" ["WORLD-25 WORLD-29"]:
            Script::world(
                Pet::field((16, 16, false), [0, 0])
                    .scene("k", 2)
                    .set("scene.home", [-511, -511])
                    .set("scene.floor", corners([-600, -600, 600, 600])),
                (2048, 2048, false), 1,
            )
                .place("scene:home", [511, 511])
                .state("asleep")
                .has("epoch.from=1,1 epoch.to=2045,2045")
                .at(1313, "epoch.activity=walk pose.feet=2043,2043")
                .at(1314, "epoch.activity=play");
    }
    cases
}
