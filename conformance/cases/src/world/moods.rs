//! Asking for a mood, and which frame of its loop shows.

use negg_vectors::Level;

use super::{frames, front, lab, new, playing, world};
use crate::Topic;
use crate::pet::Anim;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "moods");
    table! { cases.add =>
        /// A mood that is played here starts at once.
        "ask" ["WORLD-6 WORLD-18 WORLD-2"]:
            new().state("party").has("state=party base=party epoch.activity=play pose.anim=Idle");
        /// A request does not move time, and its epoch starts on the present tick.
        "ask-later" ["WORLD-10 WORLD-17"]:
            new()
                .advance(7)
                .state("party")
                .has("tick=7 epoch.start=7 epoch.from=40,40 epoch.to=40,40");
        /// A mood's play has no end.
        "lasts" ["WORLD-22"]: new().state("party").at(100_000, "state=party epoch.start=0");
        /// Asking for the present mood does not restart it.
        "ask-again" ["WORLD-10"]:
            new().state("party").advance(15).state("party").has("epoch.start=0 pose.frame=1");
        /// Asking a new world to wander changes nothing.
        "ask-for-wander" ["WORLD-10"]:
            new().advance(15).state("wander").has("epoch.start=0 pose.frame=1");
        /// Another mood restarts the epoch, though it plays the same animation.
        "ask-another" ["WORLD-10"]:
            new()
                .state("party")
                .advance(15)
                .state("down")
                .has("base=down epoch.start=15 pose.frame=0");
        /// Wandering begins with a wait.
        "back-to-wander" ["WORLD-18"]:
            new()
                .state("party")
                .advance(15)
                .state("wander")
                .has("epoch.activity=wait epoch.start=15");
        /// A state's bubble is in the pose from its first tick.
        "bubble" ["WORLD-36"]: new().state("needs_you").has("pose.bubble=alert pose.lit=0");
        /// An entry marked `desk` is lit.
        "lit" ["WORLD-36"]: new().state("working").has("pose.lit=1 pose.bubble=none");
        /// It is the entry that is lit, not the state.
        "not-lit" ["WORLD-36"]: playing(front("Busy", &[5]), "busy").has("pose.lit=0");
    }

    let mut case = |name: &str, purpose: &str, anim: Anim, state: &str, stated: &[(u64, i32)]| {
        cases.add(
            name,
            "WORLD-27 WORLD-32",
            purpose,
            frames(playing(anim, state), stated),
        );
    };
    table! { case =>
        /// Each frame shows for its duration, and then the first again.
        "loop":
            front("Party", &[3, 5, 2]), "party",
            &[(2, 0), (3, 1), (7, 1), (8, 2), (9, 2), (10, 0), (13, 1)];
        /// A frame may last one tick.
        "one-tick-frames": front("Party", &[1, 1, 1]), "party", &[(1, 1), (2, 2), (3, 0)];
        /// An animation of one tick.
        "one-frame": front("Party", &[1]), "party", &[(1, 0), (101, 0)];
        /// Durations have 16 bits, and their sum has more.
        "long-frames":
            front("Party", &[256, 65535, 65535]), "party",
            &[(255, 0), (256, 1), (65790, 1), (65791, 2), (131_325, 2), (131_326, 0)];
        /// Frames from 128 on are not negative.
        "256-frames":
            front("Party", &[1; 256]), "party", &[(127, 127), (128, 128), (255, 255), (256, 0)];
        /// At 50% each frame lasts twice as long.
        "speed-50": front("Pain", &[3, 2]), "down", &[(5, 0), (6, 1), (9, 1), (10, 0)];
        /// The time is scaled and rounded down, not each duration.
        "speed-70":
            front("Dance", &[3, 3, 3]), "party",
            &[(4, 0), (5, 1), (8, 1), (9, 2), (12, 2), (13, 0), (17, 0), (18, 1)];
        /// A slow loop does not drift by rounding each pass.
        "speed-35":
            front("Hurt", &[1, 2]), "down",
            &[
                (8, 1), (9, 0), (11, 0), (12, 1), (299, 1), (300, 0), (1_000_002, 1),
                (1_000_003, 0), (1_000_005, 0), (1_000_006, 1),
            ];
        /// The longest animation, whose time passes 32 bits when it is scaled.
        "longest":
            front("Hop", &[65535; 256]), "party",
            &[(20_971_199, 255), (20_971_200, 0), (1_677_695_999, 255), (1_677_696_000, 0)];
    }
    let script = world(lab().anim(front("Party", &[3, 5, 2])))
        .advance(4)
        .state("party");
    cases.add(
        "from-its-start",
        "WORLD-32",
        "A mood's frames count from the start of its epoch.",
        frames(script, &[(6, 0), (7, 1)]),
    );
    cases
}
