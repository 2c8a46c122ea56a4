//! A new world, its canonical bytes, and the ops that show them.

use negg_vectors::Level;

use super::{SCREEN, lab, new, world};
use crate::Topic;
use crate::pet::{Anim, Pet, idle};
use crate::script::Script;

const NEW: &str = "state=wander seed=1 tick=0 clock=2700000 base=wander reaction=none \
    timer0.mood=none timer0.until=0 timer1.mood=none timer1.until=0 timer2.mood=none timer2.until=0 \
    timer3.mood=none timer3.until=0 epoch.activity=wait epoch.start=0 epoch.from=40,40 epoch.to=40,40 \
    epoch.faced=down epoch.facing=down mutations.count=0 mutations.crc32=0 pose.feet=40,40 pose.facing=down \
    pose.anim=0 pose.frame=0 pose.shift=0,0 pose.lit=0 pose.bubble=none pose.swish=0 pose.ball=0 \
    pose.ball.frame=0 pose.ball=0,0";

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "start");
    table! { cases.add =>
        /// A new world waits at home, facing down, at 12:30.
        "new" ["WORLD-1 WORLD-37 PROTO-6"]: new().has(NEW);
        /// The canonical bytes of a new world.
        "canonical" ["WORLD-37 PROTO-8"]: new().canonical();
    }
    for (name, purpose, seed) in rows![
        /// A seed of 0 is a seed like any other.
        "0": 0;
        /// The seed's eight bytes go in lowest first.
        "byte-order": 0x0102_0304_0506_0708;
        /// A seed of 2^53 is the last that a double can count to.
        "2-53": 1 << 53;
        /// A seed of 2^53 + 1 is not rounded to 2^53.
        "2-53-plus-1": (1 << 53) + 1;
        /// A seed of 2^63 is not negative.
        "2-63": 1 << 63;
        /// The largest seed.
        "2-64-minus-1": u64::MAX;
    ] {
        let script = Script::world(lab().named("lab"), SCREEN, seed)
            .has(&format!("seed={seed}"))
            .canonical();
        cases.add(&format!("seed-{name}"), "WORLD-37 WORLD-1", purpose, script);
    }
    let crowd = (0..298)
        .map(|at| Anim::new(&format!("A{at}"), 1, &[1]))
        .fold(lab(), Pet::anim)
        .reversed();
    let hanging = lab().anim(idle().drawn(401, 401, |_, _| (400, 400, "r".into())));
    table! { cases.add =>
        /// `pose.anim` is the index in the egg's `anims`.
        "anim-index" ["WORLD-37"]: world(lab().reversed()).has("pose.anim=1");
        /// `pose.anim` has 16 bits.
        "anim-index-299" ["WORLD-37"]: world(crowd).has("pose.anim=299").canonical();
        /// The pet starts on home, not on the own home.
        "moved-home" ["WORLD-1 STAGE-18"]:
            world(lab().set("scene.home", [200, -5])).has("pose.feet=95,0");
        /// Positions have 16 bits.
        "far-feet" ["WORLD-37"]:
            Script::world(Pet::dot(), (2048, 1000, false), 1).has("pose.feet=1024,700");
        /// Negative positions are in two's complement.
        "negative-feet" ["WORLD-37 STAGE-20"]: world(hanging).has("pose.feet=-53,-61").canonical();
        /// Advancing by 0 changes nothing.
        "advance-0" ["WORLD-12 PROTO-6"]: new().advance(0).has(NEW);
        /// Advancing moves the tick, and not `clock`.
        "advance-1" ["WORLD-12 PROTO-6"]:
            new().advance(1).has("tick=1 clock=2700000 epoch.start=0");
        /// A pet that waits loops Idle.
        "waiting" ["WORLD-30 WORLD-27"]:
            new()
                .at(9, "pose.frame=0")
                .at(10, "pose.frame=1")
                .at(29, "pose.frame=1")
                .at(30, "pose.frame=0");
        /// The trail covers the bytes after each tick, and not those before the first.
        "trail" ["PROTO-7"]: new().trail(3);
        /// The trail of no ticks is 0.
        "trail-0" ["PROTO-7"]: new().trail(0);
        /// Each trail starts afresh.
        "trail-twice" ["PROTO-7"]: new().trail(20).trail(20);
        /// `new` keeps nothing of the world before it.
        "new-again" ["PROTO-6 WORLD-1"]:
            new().advance(5).restart((100, 90, true), 2).restart(SCREEN, 1).has(NEW);
        /// Asking about another screen leaves the world as it is.
        "stage-in-between" ["PROTO-5"]:
            new()
                .advance(5)
                .whole_stage((32, 32, true))
                .any_route((32, 32, true), [16, 16], "watch")
                .advance(1)
                .has("tick=6 pose.feet=40,40");
    }
    cases
}
