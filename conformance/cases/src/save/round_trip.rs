//! That a save is enough to carry on in step.

use negg::State;
use negg_vectors::Level;

use super::capture::every_mutation;
use crate::script::Script;
use crate::{Topic, samples};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "round-trip");
    let panel = (280, 240, false);
    let den = |seed| Script::world(samples::in_den().named("den"), panel, seed);
    let mut add = |name: &str, rules: &str, when: &str, world: Script| {
        let purpose = format!("A world saved {when} is restored with its hash, and stays in step.");
        cases.add(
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
            .place("scene:home", [20, 65])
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
    cases
}
