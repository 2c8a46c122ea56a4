//! Ticks that do not fit 32 bits, up to the last one.

use negg_vectors::Level;

use super::{lab, perch, world};
use crate::Topic;
use crate::model::random;
use crate::pet::Anim;
use crate::script::Script;

const LAST: u64 = i64::MAX as u64;

/// A pet that has slept until `tick`, which takes no decisions.
fn asleep_until(tick: u64) -> Script {
    let egg = lab()
        .anim(Anim::new("Sleep", 1, &[30, 37]))
        .anim(Anim::new("Pain", 1, &[3, 4, 6]));
    world(egg.named("sleeper")).state("asleep").until(tick)
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "far-ticks");
    let script = asleep_until(1_000_000_000_000).has(&format!(
        "epoch.start=0 pose.frame={}",
        u8::from(1_000_000_000_000_u64 % 67 >= 30)
    ));
    cases.add(
        "10-12-asleep",
        "WORLD-12 WORLD-13",
        "10^12 ticks asleep pass at once.",
        script,
    );

    let script = asleep_until(1 << 62).has(&format!(
        "pose.frame={}",
        u8::from((1_u64 << 62) % 67 >= 30)
    ));
    cases.add(
        "loop-2-62",
        "WORLD-27 WORLD-13",
        "A loop's time is reduced before it is scaled, or it would pass 64 bits.",
        script.trail(70),
    );

    for power in [31, 32, 53] {
        let edge = 1_u64 << power;
        let mut case = |name: &str, rules: &str, purpose: &str, script| {
            cases.add(
                &format!("{name}-2-{power}"),
                rules,
                &format!("{purpose} across tick 2^{power}."),
                script,
            )
        };
        let script = asleep_until(edge - 30)
            .timed("party", 1)
            .has(&format!("timer0.until={}", edge + 30));
        case(
            "timer",
            "WORLD-13 WORLD-7",
            "A one-second mood ends 60 ticks later,",
            script
                .at(edge + 29, "state=party")
                .at(edge + 30, "state=asleep"),
        );
        let script = asleep_until(edge - 1)
            .state("dizzy")
            .at(edge + 88, "state=dizzy")
            .at(edge + 89, "state=asleep");
        case(
            "reaction",
            "WORLD-13 WORLD-26",
            "A reaction lasts 90 ticks",
            script,
        );
        case(
            "loop",
            "WORLD-13 WORLD-27",
            "A loop that began on tick 0 goes on",
            asleep_until(edge - 70).trail(140),
        );
        let frame = [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2][(edge / 2 % 13) as usize];
        let script = asleep_until(0)
            .state("down")
            .at(edge + 1, &format!("pose.frame={frame}"));
        case(
            "slow-loop",
            "WORLD-27 WORLD-13",
            "A loop at half speed keeps its place",
            script.trail(30),
        );
        let script = asleep_until(edge + 5)
            .clock("00:00")
            .has(&format!("clock={}", 5_184_000 - (edge + 5) % 5_184_000));
        case(
            "clock",
            "WORLD-11 WORLD-13",
            "The clock is set by the whole tick,",
            script,
        );
        let start = edge + 2;
        let end = start + 42 + u64::from(random(1, 0, start) % 109);
        let script = world(perch().named("perch"))
            .state("asleep")
            .until(start - 72)
            .state("wander");
        let script = script
            .at(end - 1, &format!("epoch.start={start}"))
            .at(end, &format!("epoch.start={end}"));
        case(
            "pause",
            "WORLD-4 WORLD-13",
            "Both halves of the counter go into a random number,",
            script,
        );
        case(
            "wandering",
            "WORLD-13 WORLD-29",
            "The pet wanders",
            asleep_until(edge - 85).state("wander").trail(500),
        );
        let script = asleep_until(edge + 3).discover("scene:home").logged(&[(
            edge + 3,
            0,
            "scene:home",
            &[],
        )]);
        case(
            "mutation",
            "MUT-9 WORLD-13",
            "A mutation keeps its whole tick,",
            script,
        );
    }

    let stopped = format!("tick={LAST}");
    let mut case = |name: &str, purpose: &str, script| cases.add(name, "WORLD-13", purpose, script);
    table! { case =>
        /// The last tick is 2^63 - 1.
        "last-tick": asleep_until(LAST).has(&stopped).canonical();
        /// Time stops on the last tick.
        "past-the-last-tick":
            asleep_until(LAST - 1).advance(2).has(&stopped).advance(1).has(&stopped);
        /// The largest advance does not wrap round.
        "advance-2-64-minus-1":
            asleep_until(100).advance(u64::MAX).has(&stopped).advance(u64::MAX).has(&stopped);
        /// A trail goes on with the bytes of the last tick.
        "trail-past-the-last-tick": asleep_until(LAST - 2).trail(5).has(&stopped);
        /// A decision on the last tick is made.
        "timer-on-the-last-tick":
            asleep_until(LAST - 60).timed("party", 1).advance(1000).has("state=asleep");
        /// A timer may end after the last tick, and so never.
        "timer-past-the-last-tick":
            asleep_until(LAST - 59)
                .timed("party", 1)
                .has(&format!("timer0.until={}", LAST + 1))
                .advance(u64::MAX)
                .has("state=party");
        /// Requests still work when time has stopped.
        "requests-on-the-last-tick":
            asleep_until(LAST).state("dizzy").clock("06:00").advance(500).has("state=dizzy");
        /// Scaling the time of a loop does not overflow.
        "slow-loop-to-the-last-tick": asleep_until(0).state("down").until(LAST - 30).trail(30);
        /// The pet wanders until time stops.
        "wandering-to-the-last-tick":
            asleep_until(LAST - 400).state("wander").trail(400).advance(400);
    }
    cases
}
