//! What a save holds.

use negg_vectors::Level;
use serde_json::json;

use super::{SCREEN, field, running, sample};
use crate::Topic;
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "capture");
    let world = |seed| Script::world(field(), SCREEN, seed);
    let control = "/entities/0/control";

    cases.add(
        "new-world",
        "SAVE-1 SAVE-2 SAVE-3 SAVE-4 SAVE-5",
        "The save of a new world has every field.",
        running().captures("/generation", sample()["generation"].take()),
    );
    for (name, seed) in [("2-53-plus-1", (1 << 53) + 1), ("largest", u64::MAX)] {
        cases.add(
            &format!("seed-{name}"),
            "SAVE-1",
            "A seed is a decimal string, which no double rounds.",
            world(seed).captures("/seed", json!(seed.to_string())),
        );
    }
    let timers = json!({
        "clock": 2_700_000, "base": "state:quiet", "reaction": null,
        "timers": [{"mood": "state:party", "until": "540"}, {"mood": "state:down", "until": "120"}],
    });
    let walking = || {
        running()
            .advance(5)
            .place("scene:home", [30, 30])
            .state("working")
            .advance(3)
    };
    let epoch = json!({
        "activity": "walk", "start": "5", "from": [20, 20], "to": [30, 30],
        "faced": "down", "facing": "down-right",
    });
    table! { cases.add =>
        /// Ticks and deadlines are decimal strings of 64 bits.
        "far-tick" ["SAVE-1 SAVE-3"]:
            running()
                .state("asleep")
                .advance(1 << 60)
                .timed("party", 1)
                .captures(
                    "/entities/0/control/timers/0/until", json!(((1_u64 << 60) + 60).to_string()),
                );
        /// The screen's sides and shape are recorded.
        "round-screen" ["SAVE-2"]:
            Script::world(field(), (38, 33, true), 0)
                .captures("/generation/screen", json!({"w": 38, "h": 33, "round": true}));
        /// The clock is the time of day at tick 0, not now.
        "clock" ["SAVE-3"]:
            running()
                .advance(30)
                .clock("00:00")
                .captures(&format!("{control}/clock"), json!(5_184_000 - 30));
        /// Timers are saved oldest first, over the base mood.
        "timers" ["SAVE-3"]:
            running().state("quiet").timed("party", 9).timed("down", 2).captures(control, timers);
        /// The reaction is saved beside the mood that it returns to.
        "reaction" ["SAVE-3"]:
            running().state("oops").captures(&format!("{control}/reaction"), json!("state:oops"));
        /// A walk is saved as it began, not as it stands.
        "epoch" ["SAVE-4"]: walking().captures("/entities/0/epoch", epoch);
        // 14 pixels at 2.2 a tick take 7 ticks, and 10 × 3 / 7 is 4 steps.
        /// The pet's state is its pose on the present tick.
        "state" ["SAVE-5"]:
            walking()
                .advance(0)
                .captures(
                    "/entities/0/state",
                    json!({"position": [24, 24], "facing": "down-right", "anim": "anim:Walk"}),
                );
        /// Each kind of mutation is saved in order, with its tick.
        "mutations" ["SAVE-6"]:
            every_mutation(running())
                .captures(
                    "/mutations",
                    json!([
                        {"kind": "discovered", "address": "anim:Walk", "tick": "0"},
                        {"kind": "destroyed", "address": "scene:workspot", "tick": "4"},
                        {"kind": "placed", "address": "scene:home", "data": [-3, 25], "tick": "4"},
                        {
                            "kind": "terrain", "address": "scene:floor",
                            "data": [[2, 2], [38, 4], [9, 37]], "tick": "9",
                        },
                    ]),
                );
    }
    cases
}

pub fn every_mutation(world: Script) -> Script {
    world
        .discover("anim:Walk")
        .advance(4)
        .destroy("scene:workspot")
        .place("scene:home", [-3, 25])
        .advance(5)
        .terrain(&[[2, 2], [38, 4], [9, 37]])
}
