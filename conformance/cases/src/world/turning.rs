//! Which way the pet faces, and how it gets there.

use serde_json::json;

use super::{lab, topic, world};
use crate::Topic;
use crate::model::{DIRECTIONS, Point, STEPS};
use crate::pet::{Anim, Art, Pet};
use crate::script::Script;

/// A pet whose monitor is this far from its feet.
fn facing_desk([dx, dy]: Point) -> Pet {
    lab().desk([40 + dx, 40 + dy], ".")
}

#[track_caller]
fn faces(pet: Pet, state: &str, direction: &str) -> Script {
    world(pet)
        .state(state)
        .has(&format!("epoch.facing={direction}"))
}

pub fn facing() -> Topic {
    let mut t = topic("facing");
    let kick = |rows| lab().anim(Anim::new("Kick", rows, &[3, 4]));
    let script = world(kick(8))
        .state("fighting")
        .has("epoch.faced=down epoch.facing=right pose.facing=down-right pose.anim=Walk");
    let script = script
        .at(7, "pose.facing=down-right")
        .at(8, "pose.facing=right pose.anim=Kick pose.frame=0")
        .at(11, "pose.frame=1");
    t.add(
        "right",
        "WORLD-21 WORLD-28 WORLD-22",
        "A pet turns right through one row of Walk, and then its animation starts.",
        script,
    );
    let script = world(facing_desk([-20, -20]))
        .state("working")
        .has("epoch.facing=up-left pose.facing=down-left")
        .at(8, "pose.facing=left");
    t.add(
        "the-short-way",
        "WORLD-23 WORLD-21 WORLD-16",
        "From down to up-left the pet turns by the left.",
        script,
    );
    let script = world(facing_desk([0, -20]))
        .state("working")
        .has("epoch.facing=up pose.facing=down-left")
        .at(16, "pose.facing=up-left");
    t.add(
        "half-turn",
        "WORLD-23",
        "From down to up the pet turns by the left.",
        script,
    );
    t.add(
        "one-row",
        "WORLD-21",
        "An animation of one row faces down, whatever its entry says.",
        faces(kick(1), "fighting", "down"),
    );
    t.add(
        "front",
        "WORLD-21",
        "`front` is down.",
        faces(facing_desk([20, 0]), "party", "down"),
    );
    for (name, [x, y]) in DIRECTIONS.into_iter().zip(STEPS) {
        t.add(
            &format!("screen-{name}"),
            "WORLD-16 WORLD-21",
            "A working pet faces its monitor.",
            faces(facing_desk([9 * x, 9 * y]), "working", name),
        );
    }
    t.add(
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
        t.add(
            &name,
            "WORLD-16",
            &purpose,
            faces(facing_desk(offset), "working", direction),
        );
    }
    let mut case = |name: &str, rules: &str, purpose: &str, pet: Pet, direction: &str| {
        t.add(name, rules, purpose, faces(pet, "working", direction))
    };
    // One pixel to the right, only the eyes' own row is `right`.
    case(
        "eyes",
        "WORLD-21",
        "The eyes are three fifths of `tall` above the feet.",
        facing_desk([1, -12]).set("tall", 20),
        "right",
    );
    case(
        "eyes-rounded",
        "WORLD-21",
        "The eyes' height is rounded down before it is taken from the feet.",
        facing_desk([1, -7]).set("tall", 13),
        "right",
    );
    case(
        "eyes-scaled",
        "WORLD-21",
        "`tall` is scaled before it is rounded.",
        facing_desk([1, -23]).set("tall", 13).set("scale", 3),
        "right",
    );
    case(
        "eyes-not-feet",
        "WORLD-21",
        "`feet` has no part in the eyes.",
        facing_desk([1, 0]).set("feet", 9),
        "right",
    );
    case(
        "monitor",
        "STAGE-21 WORLD-21",
        "The monitor is half-way across the desk, and 35% down.",
        lab().desk([37, 33], Art::filled(9, 22, '.')),
        "right",
    );
    t
}

pub fn turns() -> Topic {
    let mut t = topic("turns");
    let egg = lab().named("lab");
    let turn_to = |script: Script, direction: usize| {
        let [x, y] = STEPS[direction];
        script.mutate(
            "placed",
            "scene:workspot",
            json!([40 + 20 * x, 40 + 20 * y]),
        )
    };
    let facing = |direction| turn_to(world(&egg).state("working"), direction).until(32);
    let mut case = |from: usize, to: usize, purpose: &str, rows: &[usize]| {
        let mut script =
            turn_to(facing(from), to).has(&format!("epoch.faced={from} epoch.facing={to}"));
        for (tick, row) in (32..).step_by(8).zip(rows) {
            script = script
                .at(tick, &format!("pose.facing={row} pose.anim=Walk"))
                .at(tick + 7, &format!("pose.facing={row}"));
        }
        let script = script.at(
            32 + 8 * rows.len() as u64,
            &format!("pose.facing={to} pose.anim=Idle pose.frame=0"),
        );
        t.add(
            &format!("{}-to-{}", DIRECTIONS[from], DIRECTIONS[to]),
            "WORLD-23 WORLD-28",
            purpose,
            script,
        );
    };
    case(0, 1, "A turn of one row takes no time.", &[]);
    case(0, 7, "A turn of one row back takes no time.", &[]);
    case(7, 0, "A turn of one row over the wrap takes no time.", &[]);
    case(0, 3, "A turn shows the rows in between.", &[1, 2]);
    case(0, 5, "Five rows on is three rows back.", &[7, 6]);
    case(6, 1, "The short way may go up through the wrap.", &[7, 0]);
    case(1, 6, "The short way may go down through the wrap.", &[0, 7]);
    case(3, 5, "A short turn may pass the back.", &[4]);
    case(5, 2, "A turn of three rows may pass the back.", &[4, 3]);
    for from in 0..8 {
        let rows = [1, 2, 3].map(|step| {
            if from < 4 {
                (from + 8 - step) % 8
            } else {
                (from + step) % 8
            }
        });
        case(
            from,
            (from + 4) % 8,
            "A half turn goes back from directions 0 to 3, and on from 4 to 7.",
            &rows,
        );
    }

    for (name, purpose, durations, row_ticks) in [
        (
            "fast-walk",
            "A row of a turn lasts at least 5 ticks.",
            &[4, 4, 4, 7][..],
            5,
        ),
        (
            "rounded",
            "A row lasts a quarter of Walk, rounded down.",
            &[9, 9, 9],
            6,
        ),
        (
            "slow-walk",
            "A row of a turn lasts at most 15 ticks.",
            &[64],
            15,
        ),
        (
            "slowest-walk",
            "Walk's total may pass 16 bits.",
            &[65535, 9],
            15,
        ),
    ] {
        let script =
            world(facing_desk([9, -9]).anim(Anim::new("Walk", 8, durations))).state("working");
        let script = script
            .at(row_ticks - 1, "pose.facing=1")
            .at(row_ticks, "pose.facing=2")
            .at(2 * row_ticks - 1, "pose.anim=Walk")
            .at(2 * row_ticks, "pose.anim=Idle");
        t.add(name, "WORLD-23", purpose, script);
    }
    let up = facing_desk([0, -9])
        .anim(Anim::new("Wander", 8, &[2, 2]))
        .anim(Anim::new("Rotate", 1, &[70]))
        .anim(Anim::new("Party", 1, &[5]))
        .named("desk-above");
    let working = || world(&up).state("working");
    let mut case =
        |name: &str, rules: &str, purpose: &str, script| t.add(name, rules, purpose, script);
    case(
        "frame-by-the-tick",
        "WORLD-28",
        "Walk's frame in a turn counts from tick 0.",
        world(&up)
            .advance(21)
            .state("working")
            .has("pose.frame=2")
            .at(24, "pose.frame=3")
            .at(32, "pose.frame=0"),
    );
    case(
        "lit-while-turning",
        "WORLD-36",
        "The desk is lit during the turn.",
        working().has("pose.anim=Walk pose.lit=1"),
    );
    case(
        "bubble-while-turning",
        "WORLD-36",
        "The bubble is up during the turn.",
        working()
            .until(30)
            .state("needs_you")
            .has("pose.anim=Walk pose.bubble=alert"),
    );
    case(
        "broken-off",
        "WORLD-10 WORLD-17",
        "A turn that is broken off goes on from the row that showed.",
        working()
            .until(9)
            .state("party")
            .has("epoch.faced=left epoch.facing=down pose.facing=down-left"),
    );
    case(
        "twice-on-one-tick",
        "WORLD-10",
        "Each request on one tick starts from the pose that the one before it left.",
        working()
            .until(30)
            .state("party")
            .state("down")
            .has("epoch.faced=up-left pose.facing=left"),
    );
    case(
        "to-one-row",
        "WORLD-21 WORLD-28",
        "The pet turns to the front for an animation of one row.",
        working()
            .until(30)
            .state("party")
            .at(53, "pose.anim=Walk")
            .at(54, "pose.anim=Party"),
    );
    case(
        "in-a-short-reaction",
        "WORLD-26",
        "The turn is part of a reaction's 90 ticks.",
        working()
            .until(30)
            .state("done")
            .at(119, "state=done")
            .at(120, "state=working epoch.faced=down"),
    );
    case(
        "before-a-long-reaction",
        "WORLD-26 WORLD-22",
        "A reaction plays all of its animation after the turn.",
        working()
            .until(30)
            .state("dizzy")
            .at(123, "state=dizzy")
            .at(124, "state=working"),
    );
    case(
        "wander-keeps-facing",
        "WORLD-17",
        "A wait in `wander` faces the way that the pet does.",
        working()
            .until(30)
            .state("wander")
            .has("epoch.facing=up pose.facing=up pose.anim=Idle"),
    );
    case(
        "idle-faces-down",
        "WORLD-17 WORLD-22",
        "A wait in `idle` turns to the front, and its 72 ticks start then.",
        working()
            .until(30)
            .state("idle")
            .has("epoch.facing=down")
            .at(54, "pose.anim=Idle pose.frame=0")
            .at(125, "epoch.start=30")
            .at(126, "epoch.start=126"),
    );
    case(
        "timer-ends-in-a-turn",
        "WORLD-14",
        "A timer's end starts from the pose of its own tick.",
        working()
            .timed("party", 2)
            .until(52)
            .timed("working", 1)
            .until(112)
            .trail(60),
    );
    t
}
