//! How the pet gets from one facing to another.

use negg_vectors::Level;

use super::{facing_desk, lab, world};
use crate::Topic;
use crate::model::{DIRECTIONS, STEPS};
use crate::pet::Anim;
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "turns");
    let egg = lab().named("lab");
    let turn_to = |script: Script, direction: usize| {
        let [x, y] = STEPS[direction];
        script.place("scene:workspot", [40 + 20 * x, 40 + 20 * y])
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
        cases.add(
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

    for (name, purpose, durations, row_ticks) in rows![
        /// A row of a turn lasts at least 5 ticks.
        "fast-walk": &[4, 4, 4, 7][..], 5;
        /// A row lasts a quarter of Walk, rounded down.
        "rounded": &[9, 9, 9], 6;
        /// A row of a turn lasts at most 15 ticks.
        "slow-walk": &[64], 15;
        /// Walk's total may pass 16 bits.
        "slowest-walk": &[65535, 9], 15;
    ] {
        let script =
            world(facing_desk([9, -9]).anim(Anim::new("Walk", 8, durations))).state("working");
        let script = script
            .at(row_ticks - 1, "pose.facing=1")
            .at(row_ticks, "pose.facing=2")
            .at(2 * row_ticks - 1, "pose.anim=Walk")
            .at(2 * row_ticks, "pose.anim=Idle");
        cases.add(name, "WORLD-23", purpose, script);
    }
    let up = facing_desk([0, -9])
        .anim(Anim::new("Wander", 8, &[2, 2]))
        .anim(Anim::new("Rotate", 1, &[70]))
        .anim(Anim::new("Party", 1, &[5]))
        .named("desk-above");
    let working = || world(&up).state("working");
    table! { cases.add =>
        /// Walk's frame in a turn counts from tick 0.
        "frame-by-the-tick" ["WORLD-28"]:
            world(&up)
                .advance(21)
                .state("working")
                .has("pose.frame=2")
                .at(24, "pose.frame=3")
                .at(32, "pose.frame=0");
        /// The desk is lit during the turn.
        "lit-while-turning" ["WORLD-36"]: working().has("pose.anim=Walk pose.lit=1");
        /// The bubble is up during the turn.
        "bubble-while-turning" ["WORLD-36"]:
            working().until(30).state("needs_you").has("pose.anim=Walk pose.bubble=alert");
        /// A turn that is broken off goes on from the row that showed.
        "broken-off" ["WORLD-10 WORLD-17"]:
            working()
                .until(9)
                .state("party")
                .has("epoch.faced=left epoch.facing=down pose.facing=down-left");
        /// Each request on one tick starts from the pose that the one before it left.
        "twice-on-one-tick" ["WORLD-10"]:
            working()
                .until(30)
                .state("party")
                .state("down")
                .has("epoch.faced=up-left pose.facing=left");
        /// The pet turns to the front for an animation of one row.
        "to-one-row" ["WORLD-21 WORLD-28"]:
            working().until(30).state("party").at(53, "pose.anim=Walk").at(54, "pose.anim=Party");
        /// The turn is part of a reaction's 90 ticks.
        "in-a-short-reaction" ["WORLD-26"]:
            working()
                .until(30)
                .state("done")
                .at(119, "state=done")
                .at(120, "state=working epoch.faced=down");
        /// A reaction plays all of its animation after the turn.
        "before-a-long-reaction" ["WORLD-26 WORLD-22"]:
            working().until(30).state("dizzy").at(123, "state=dizzy").at(124, "state=working");
        /// A wait in `wander` faces the way that the pet does.
        "wander-keeps-facing" ["WORLD-17"]:
            working()
                .until(30)
                .state("wander")
                .has("epoch.facing=up pose.facing=up pose.anim=Idle");
        /// A wait in `idle` turns to the front, and its 72 ticks start then.
        "idle-faces-down" ["WORLD-17 WORLD-22"]:
            working()
                .until(30)
                .state("idle")
                .has("epoch.facing=down")
                .at(54, "pose.anim=Idle pose.frame=0")
                .at(125, "epoch.start=30")
                .at(126, "epoch.start=126");
        /// A timer's end starts from the pose of its own tick.
        "timer-ends-in-a-turn" ["WORLD-14"]:
            working().timed("party", 2).until(52).timed("working", 1).until(112).trail(60);
    }
    cases
}
