//! What a save holds, and that it is enough.

use negg::State;
use serde_json::{Value, json};

use super::{SCREEN, field, running, sample, topic};
use crate::script::Script;
use crate::{Topic, samples};

pub fn fields() -> Topic {
    let mut topic = topic("capture");
    let world = |seed| Script::world(field(), SCREEN, seed);
    let control = "/entities/0/control";

    topic.add(
        "new-world",
        "SAVE-1 SAVE-2 SAVE-3 SAVE-4 SAVE-5",
        "The save of a new world has every field.",
        running().captures("/generation", sample()["generation"].take()),
    );
    for (name, seed) in [("2-53-plus-1", (1 << 53) + 1), ("largest", u64::MAX)] {
        topic.add(
            &format!("seed-{name}"),
            "SAVE-1",
            "A seed is a decimal string, which no double rounds.",
            world(seed).captures("/seed", json!(seed.to_string())),
        );
    }
    topic.add(
        "far-tick",
        "SAVE-1 SAVE-3",
        "Ticks and deadlines are decimal strings of 64 bits.",
        running()
            .state("asleep")
            .advance(1 << 60)
            .timed("party", 1)
            .captures(
                "/entities/0/control/timers/0/until",
                json!(((1_u64 << 60) + 60).to_string()),
            ),
    );
    topic.add(
        "round-screen",
        "SAVE-2",
        "The screen's sides and shape are recorded.",
        Script::world(field(), (38, 33, true), 0).captures(
            "/generation/screen",
            json!({"w": 38, "h": 33, "round": true}),
        ),
    );
    topic.add(
        "clock",
        "SAVE-3",
        "The clock is the time of day at tick 0, not now.",
        running()
            .advance(30)
            .clock("00:00")
            .captures(&format!("{control}/clock"), json!(5_184_000 - 30)),
    );
    topic.add("timers", "SAVE-3", "Timers are saved oldest first, over the base mood.",
        running().state("quiet").timed("party", 9).timed("down", 2).captures(control, json!({
            "clock": 2_700_000, "base": "state:quiet", "reaction": null,
            "timers": [{"mood": "state:party", "until": "540"}, {"mood": "state:down", "until": "120"}],
        })));
    topic.add(
        "reaction",
        "SAVE-3",
        "The reaction is saved beside the mood that it returns to.",
        running()
            .state("oops")
            .captures(&format!("{control}/reaction"), json!("state:oops")),
    );
    let walking = || {
        running()
            .advance(5)
            .mutate("placed", "scene:home", json!([30, 30]))
            .state("working")
            .advance(3)
    };
    topic.add("epoch", "SAVE-4", "A walk is saved as it began, not as it stands.",
        walking().captures("/entities/0/epoch", json!({"activity": "walk", "start": "5", "from": [20, 20], "to": [30, 30], "faced": "down", "facing": "down-right"})));
    // 14 pixels at 2.2 a tick take 7 ticks, and 10 × 3 / 7 is 4 steps.
    topic.add(
        "state",
        "SAVE-5",
        "The pet's state is its pose on the present tick.",
        walking().advance(0).captures(
            "/entities/0/state",
            json!({"position": [24, 24], "facing": "down-right", "anim": "anim:Walk"}),
        ),
    );
    topic.add("mutations", "SAVE-6", "Each kind of mutation is saved in order, with its tick.",
        every_mutation(running()).captures("/mutations", json!([
            {"kind": "discovered", "address": "anim:Walk", "tick": "0"},
            {"kind": "destroyed", "address": "scene:workspot", "tick": "4"},
            {"kind": "placed", "address": "scene:home", "data": [-3, 25], "tick": "4"},
            {"kind": "terrain", "address": "scene:floor", "data": [[2, 2], [38, 4], [9, 37]], "tick": "9"},
        ])));
    topic
}

fn every_mutation(world: Script) -> Script {
    world
        .mutate("discovered", "anim:Walk", Value::Null)
        .advance(4)
        .mutate("destroyed", "scene:workspot", Value::Null)
        .mutate("placed", "scene:home", json!([-3, 25]))
        .advance(5)
        .mutate("terrain", "scene:floor", json!([[2, 2], [38, 4], [9, 37]]))
}

pub fn round_trips() -> Topic {
    let mut topic = topic("round-trip");
    let panel = (280, 240, false);
    let den = |seed| Script::world(samples::in_den().named("den"), panel, seed);
    let mut add = |name: &str, rules: &str, when: &str, world: Script| {
        let purpose = format!("A world saved {when} is restored with its hash, and stays in step.");
        topic.add(
            name,
            &format!("{rules} SAVE-14 SAVE-16"),
            &purpose,
            world.round_trip(panel),
        );
    };
    add(
        "after-500",
        "SAVE-4",
        "after 500 ticks",
        den(u64::MAX).advance(500),
    );
    add(
        "mid-wait",
        "SAVE-4",
        "before its first stroll",
        den(2).advance(30).has("epoch.activity=wait"),
    );
    add(
        "mid-stroll",
        "SAVE-4",
        "in the middle of a stroll",
        den(2).advance(100).has("epoch.activity=walk"),
    );
    add(
        "mid-glance",
        "SAVE-5",
        "while the pet glances aside",
        den(2).state("idle").advance(600),
    );
    add(
        "mid-route",
        "SAVE-4",
        "between two legs of the way home",
        den(2)
            .mutate("placed", "scene:home", json!([20, 65]))
            .state("working")
            .advance(20)
            .has("epoch.activity=walk"),
    );
    add(
        "mid-turn",
        "SAVE-4 SAVE-5",
        "in the middle of a turn",
        den(2)
            .state("fighting")
            .advance(40)
            .state("party")
            .advance(1)
            .has("pose.anim=Walk"),
    );
    add(
        "mid-timers",
        "SAVE-3",
        "under four timers",
        den(2)
            .timed("party", 5)
            .timed("down", 4)
            .timed("dancing", 3)
            .timed("fighting", 2)
            .advance(50),
    );
    add(
        "timer-under-reaction",
        "SAVE-3",
        "with a timer that ends under a reaction",
        den(2).timed("party", 1).state("done").advance(50),
    );
    add(
        "mid-fade",
        "SAVE-3",
        "in the middle of a fade",
        den(2).clock("18:00").advance(45),
    );
    add(
        "ball-in-the-air",
        "SAVE-4",
        "with the ball in the air",
        den(2).state("typing_fast").advance(60).has("pose.ball=1"),
    );
    add(
        "mutated",
        "SAVE-6",
        "after each kind of mutation",
        every_mutation(den(2)).advance(90),
    );
    add(
        "far-tick",
        "SAVE-1",
        "just before tick 2^32",
        den(2)
            .state("asleep")
            .advance((1 << 32) - 100)
            .state("wander")
            .advance(80),
    );
    add(
        "last-tick",
        "SAVE-12",
        "when time has stopped",
        den(2)
            .state("asleep")
            .advance(u64::MAX)
            .timed("party", 86_400),
    );
    for (seed, state) in (0..).zip(State::ALL) {
        add(
            &format!("in-{state}"),
            "SAVE-5",
            &format!("in {state}"),
            den(seed)
                .advance(150)
                .state(state.name())
                .advance(40 + seed),
        );
    }
    topic
}
