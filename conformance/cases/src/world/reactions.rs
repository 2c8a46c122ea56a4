//! How long a reaction lasts, and what follows it.

use negg_vectors::Level;

use super::{frames, front, new, playing};
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "reactions");
    let party = || new().state("party");
    table! { cases.add =>
        /// A reaction leaves the mood as it is.
        "ask" ["WORLD-8 WORLD-2"]:
            party().state("dizzy").has("state=dizzy reaction=dizzy base=party epoch.activity=play");
        /// A short reaction lasts 90 ticks, and the mood begins again.
        "returns" ["WORLD-26 WORLD-15 WORLD-12"]:
            party()
                .state("done")
                .at(89, "state=done pose.bubble=heart")
                .at(90, "state=party reaction=none epoch.start=90 pose.bubble=none");
        /// A reaction without a bubble lasts 90 ticks too.
        "no-bubble" ["WORLD-26"]:
            party().state("dizzy").at(89, "state=dizzy").at(90, "state=party");
        /// After a reaction, wandering begins with a wait.
        "returns-to-wander" ["WORLD-15 WORLD-18"]:
            new().state("dizzy").at(90, "state=wander epoch.activity=wait epoch.start=90");
        /// A decision is made on its own tick, not on the last one of the advance.
        "ends-on-the-way" ["WORLD-12"]:
            party().state("dizzy").at(200, "state=party epoch.start=90");
        /// A reaction plays once and holds its last frame.
        "holds-last-frame" ["WORLD-32 WORLD-27"]:
            frames(
                playing(front("Rotate", &[3, 5, 2]), "dizzy"),
                &[(2, 0), (3, 1), (8, 2), (10, 2), (89, 2)],
            );
    }
    let script = frames(
        playing(front("Nod", &[2, 2, 2]), "noted"),
        &[(3, 0), (4, 1), (6, 1), (7, 2), (10, 2)],
    );
    cases.add(
        "speed-60",
        "WORLD-32 WORLD-27",
        "A reaction plays at its entry's speed.",
        script,
    );
    for (name, purpose, anim, state, length) in rows![
        /// An animation of 89 ticks is held for one.
        "89-ticks": front("Rotate", &[80, 9]), "dizzy", 90;
        /// An animation of 91 ticks plays to its end.
        "91-ticks": front("Rotate", &[80, 11]), "dizzy", 91;
        /// A slow entry lasts longer.
        "slow": front("Nod", &[30, 30]), "noted", 100;
        /// The length of a slow entry is rounded up.
        "slow-rounded-up": front("Nod", &[30, 32]), "noted", 104;
        /// The longest animation at half speed.
        "longest": front("Charge", &[65535; 256]), "grumpy", 33_553_920;
    ] {
        let script = playing(anim, "party")
            .state(state)
            .at(length - 1, &format!("state={state}"))
            .at(length, "state=party");
        cases.add(name, "WORLD-26 WORLD-22", purpose, script);
    }
    table! { cases.add =>
        /// Asking for the reaction that is playing starts it over.
        "same-again" ["WORLD-10"]:
            party()
                .state("dizzy")
                .advance(50)
                .state("dizzy")
                .has("epoch.start=50 pose.frame=0")
                .at(139, "state=dizzy")
                .at(140, "state=party");
        /// A reaction replaces another, which does not come back.
        "replaced" ["WORLD-8 WORLD-10"]:
            party()
                .state("dizzy")
                .advance(50)
                .state("oops")
                .has("reaction=oops epoch.start=50")
                .at(140, "state=party");
        /// A mood ends a reaction at once.
        "ended-by-a-mood" ["WORLD-6"]:
            party()
                .state("dizzy")
                .advance(5)
                .state("down")
                .has("state=down reaction=none epoch.start=5");
        /// The mood under a reaction ends it too, when it is asked for.
        "ended-by-the-same-mood" ["WORLD-6 WORLD-10"]:
            party()
                .state("dizzy")
                .advance(5)
                .state("party")
                .has("state=party reaction=none epoch.start=5");
        /// `for` does not lengthen a reaction.
        "long-for-ignored" ["WORLD-8"]:
            party().timed("dizzy", 600).has("timer0.mood=none").at(90, "state=party");
        /// `for` does not shorten a reaction.
        "short-for-ignored" ["WORLD-8"]: party().timed("dizzy", 1).at(89, "state=dizzy");
    }
    cases
}
