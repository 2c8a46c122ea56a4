//! Standing still in `wander` and `idle`: waits, pauses and glances.

use negg_vectors::Level;

use super::{SCREEN, WAIT_END, first_seed, perch};
use crate::Topic;
use crate::model::random;
use crate::pet::Anim;
use crate::script::Script;

fn pause(state: &str, seed: u64) -> u64 {
    let (least, spread) = if state == "idle" {
        (240, 361)
    } else {
        (42, 109)
    };
    (least + random(seed, 0, WAIT_END) % spread).into()
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "pauses");
    let egg = perch().named("perch");
    let perched = |state: &str, seed| Script::world(&egg, SCREEN, seed).state(state);
    let script = perched("wander", 1)
        .at(71, "epoch.activity=wait")
        .at(72, "epoch.activity=pause epoch.start=72 pose.frame=0");
    cases.add(
        "wait",
        "WORLD-24 WORLD-19 WORLD-30",
        "A wait lasts 72 ticks, and with no stroll a pause follows.",
        script,
    );
    let mut case = |name: &str, rules: &str, purpose: &str, state: &str, seed: u64| {
        let end = WAIT_END + pause(state, seed);
        cases.add(
            name,
            rules,
            purpose,
            perched(state, seed)
                .at(end - 1, "epoch.start=72")
                .at(end, &format!("epoch.activity=pause epoch.start={end}")),
        );
    };
    let rules = "WORLD-4 WORLD-24";
    table! { case =>
        /// A pause's length is a random number of the seed and its start.
        "seed-0" [rules]: "wander", 0;
        /// The seed's high half counts.
        "seed-2-32" [rules]: "wander", 1 << 32;
        /// The pause of seed 2^53.
        "seed-2-53" [rules]: "wander", 1 << 53;
        /// The pause of seed 2^53 + 1.
        "seed-2-53-plus-1" [rules]: "wander", (1 << 53) + 1;
        /// The pause of the largest seed.
        "seed-2-64-minus-1" [rules]: "wander", u64::MAX;
        /// A random number with its top bit set is not negative.
        "top-bit" [rules]:
            "wander", first_seed(|seed| seed > 0 && random(seed, 0, WAIT_END) >> 31 == 1);
    }
    for (state, length) in [
        ("wander", 42),
        ("wander", 150),
        ("idle", 240),
        ("idle", 600),
    ] {
        case(
            &format!("{state}-{length}"),
            "WORLD-24",
            &format!("A pause in `{state}` may last {length} ticks."),
            state,
            first_seed(|seed| pause(state, seed) == length),
        );
    }
    cases.add(
        "one-after-another",
        "WORLD-19 WORLD-12",
        "A pet with no room pauses again and again.",
        perched("wander", 1)
            .advance(50_000)
            .has("epoch.activity=pause pose.feet=40,40"),
    );

    let long = first_seed(|seed| pause("idle", seed) > 500);
    let mut script = perched("idle", long);
    for (elapsed, facing) in [
        (149, 0),
        (150, 1),
        (203, 1),
        (204, 0),
        (257, 0),
        (258, 7),
        (311, 7),
        (312, 0),
        (366, 0),
        (420, 0),
    ] {
        script = script.at(
            WAIT_END + elapsed,
            &format!("pose.facing={facing} epoch.facing=down pose.anim=Idle"),
        );
    }
    cases.add(
        "glances",
        "WORLD-31",
        "An idle pet glances right and left, and without Nod that is all.",
        script,
    );
    let nodding = |rows| perch().anim(Anim::new("Nod", rows, &[10, 10, 5]));
    let mut script = Script::world(nodding(1), SCREEN, long).state("idle");
    for (elapsed, anim, frame) in [
        (365, "Idle", 0),
        (366, "Nod", 0),
        (385, "Nod", 0),
        (386, "Nod", 1),
        (415, "Nod", 2),
        (416, "Idle", 1),
    ] {
        script = script.at(
            WAIT_END + elapsed,
            &format!("pose.anim={anim} pose.frame={frame}"),
        );
    }
    let seed = first_seed(|seed| (380..400).contains(&pause("idle", seed)));
    table! { cases.add =>
        /// After the glances Nod plays once at half speed.
        "nod" ["WORLD-31"]: script;
        /// A pause does not wait for Nod to end.
        "nod-cut-short" ["WORLD-31 WORLD-24"]:
            Script::world(nodding(8), SCREEN, seed)
                .state("idle")
                .at(WAIT_END + pause("idle", seed) - 1, "pose.anim=Nod")
                .advance(1)
                .has("pose.anim=Idle");
    }
    let seed = first_seed(|seed| (270..300).contains(&pause("idle", seed)));
    table! { cases.add =>
        /// An epoch that ends hands on its own facing, not the glance.
        "ends-in-a-glance" ["WORLD-15"]:
            perched("idle", seed)
                .at(WAIT_END + pause("idle", seed) - 1, "pose.facing=down-left")
                .advance(1)
                .has("epoch.faced=down");
        /// An epoch that is broken off hands on the glance.
        "broken-off-in-a-glance" ["WORLD-10 WORLD-31"]:
            perched("idle", long)
                .until(WAIT_END + 160)
                .state("wander")
                .has("epoch.faced=down-right epoch.facing=down-right");
        /// A timer that changes no state leaves a pause alone.
        "timer-ends-in-a-pause" ["WORLD-14"]:
            perched("idle", long)
                .until(100)
                .timed("idle", 1)
                .at(200, "timer0.mood=none epoch.start=72");
        /// When the state is as it was, the next epoch is `after`.
        "timer-ends-with-a-wait" ["WORLD-15"]:
            perched("wander", 1)
                .until(12)
                .timed("wander", 1)
                .at(72, "timer0.mood=none epoch.activity=pause");
    }
    cases
}
