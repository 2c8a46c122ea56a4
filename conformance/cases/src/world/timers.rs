//! Moods with `for`: how their timers stack up and end.

use negg_vectors::Level;

use super::new;
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "timers");
    let base = || new().state("party");
    let four = || {
        base()
            .timed("down", 40)
            .timed("dancing", 30)
            .timed("needs_you", 20)
            .timed("fighting", 10)
    };

    table! { cases.add =>
        /// A mood with `for` is a timer, and leaves `base` as it is.
        "ask" ["WORLD-7 WORLD-2"]:
            base()
                .advance(7)
                .timed("down", 2)
                .has("state=down base=party timer0.mood=down timer0.until=127 epoch.start=7");
        /// A timer ends on the tick `until`, and the mood before it begins again.
        "ends" ["WORLD-14 WORLD-12"]:
            base()
                .timed("down", 1)
                .at(59, "state=down")
                .at(60, "state=party timer0.mood=none timer0.until=0 epoch.start=60");
        /// A timer that ends during an advance ends on its own tick.
        "ends-on-the-way" ["WORLD-12"]:
            base().timed("down", 1).at(500, "state=party epoch.start=60");
        /// The longest `for`.
        "one-day" ["WORLD-7"]:
            base().timed("down", 86_400).at(5_183_999, "state=down").at(5_184_000, "state=party");
        /// A timer of the present mood breaks nothing off, at its start or its end.
        "same-as-base" ["WORLD-10 WORLD-14"]:
            base()
                .advance(5)
                .timed("party", 1)
                .has("timer0.mood=party epoch.start=0")
                .at(65, "timer0.mood=none epoch.start=0");
        /// A shorter timer goes over a longer one, which then returns.
        "nested" ["WORLD-7 WORLD-2"]:
            base()
                .timed("down", 3)
                .timed("dancing", 1)
                .has("state=dancing timer0.mood=down timer1.mood=dancing")
                .at(60, "state=down epoch.start=60")
                .at(180, "state=party");
        /// A timer that would end under the new one is removed.
        "outlasted" ["WORLD-7"]:
            base()
                .timed("down", 1)
                .timed("dancing", 3)
                .has("timer0.mood=dancing timer1.mood=none")
                .at(180, "state=party");
        /// A timer that ends with the new one is removed.
        "same-end" ["WORLD-7"]:
            base()
                .timed("down", 2)
                .advance(60)
                .timed("dancing", 1)
                .has("timer0.mood=dancing timer1.mood=none");
        /// A timer that ends one tick after the new one stays.
        "one-tick-later" ["WORLD-7"]:
            base()
                .timed("down", 2)
                .advance(59)
                .timed("dancing", 1)
                .at(119, "state=down")
                .at(120, "state=party");
        /// A longer `for` of the same mood extends it without a restart.
        "extended" ["WORLD-7 WORLD-10"]:
            base()
                .timed("down", 1)
                .advance(30)
                .timed("down", 2)
                .has("timer0.until=150 timer1.mood=none epoch.start=0");
        /// A shorter `for` of the same mood replaces the longer one.
        "shortened" ["WORLD-7"]:
            base()
                .timed("down", 9)
                .timed("down", 1)
                .has("timer0.until=60 timer1.mood=none")
                .at(60, "state=party");
        /// Four timers are kept, oldest first.
        "four" ["WORLD-7 WORLD-37"]:
            four()
                .has("timer0.mood=down timer0.until=2400 timer1.mood=dancing")
                .has("timer1.until=1800 timer2.mood=needs_you timer2.until=1200")
                .has("timer3.mood=fighting timer3.until=600")
                .canonical();
        /// Four timers end one after the other.
        "four-unwind" ["WORLD-14"]:
            four()
                .at(600, "state=needs_you")
                .at(1200, "state=dancing")
                .at(1800, "state=down")
                .at(2400, "state=party");
        /// One advance makes every decision on the way.
        "four-in-one-advance" ["WORLD-12"]:
            four().at(3000, "state=party timer0.mood=none epoch.start=2400");
        /// A fifth timer pushes out the oldest.
        "fifth" ["WORLD-7"]:
            four()
                .timed("asleep", 5)
                .has("timer0.mood=dancing timer1.mood=needs_you")
                .has("timer2.mood=fighting timer3.mood=asleep");
        /// The oldest stays when another timer has made room.
        "fifth-after-removal" ["WORLD-7"]:
            four()
                .timed("asleep", 15)
                .has("timer0.mood=down timer2.mood=needs_you timer3.mood=asleep");
        /// A timer of the same mood is taken out of the middle, and the rest close up.
        "same-mood-in-the-middle" ["WORLD-7"]:
            four()
                .timed("dancing", 5)
                .has("timer0.mood=down timer1.mood=needs_you timer2.mood=fighting")
                .has("timer3.mood=dancing timer3.until=300");
        /// Every timer that would end under the new one is removed.
        "outlasts-several" ["WORLD-7"]:
            four()
                .timed("asleep", 35)
                .has("timer0.mood=down timer1.mood=asleep timer2.mood=none")
                .has("timer3.mood=none timer3.until=0");
        /// A mood without `for` removes every timer.
        "cleared" ["WORLD-6"]:
            four()
                .state("asleep")
                .has("base=asleep timer0.mood=none timer3.mood=none")
                .at(3000, "epoch.start=0");
        /// Asking for a timer's mood without `for` makes it last, with no restart.
        "made-lasting" ["WORLD-6 WORLD-10"]:
            base()
                .timed("down", 1)
                .advance(30)
                .state("down")
                .at(100, "state=down base=down epoch.start=0");
        /// A mood with `for` ends a reaction.
        "ends-a-reaction" ["WORLD-7"]:
            base()
                .state("dizzy")
                .advance(5)
                .timed("down", 1)
                .has("state=down reaction=none epoch.start=5");
        /// A timer runs on under a reaction, and its mood returns.
        "under-a-reaction" ["WORLD-8 WORLD-15"]:
            base()
                .timed("down", 3)
                .state("dizzy")
                .at(90, "state=down timer0.until=180")
                .at(180, "state=party");
        /// A timer that ends under a reaction does not disturb it.
        "ends-under-a-reaction" ["WORLD-14"]:
            base()
                .timed("down", 1)
                .state("dizzy")
                .at(60, "state=dizzy timer0.mood=none epoch.start=0")
                .at(90, "state=party");
        /// A timer and a reaction that end on one tick are one decision.
        "ends-with-a-reaction" ["WORLD-15 WORLD-14"]:
            base()
                .timed("down", 2)
                .advance(30)
                .state("dizzy")
                .at(120, "state=party reaction=none timer0.mood=none epoch.start=120");
        /// When a timer ends with the epoch and changes the state, the next epoch is `begin`.
        "ends-with-a-wait" ["WORLD-15"]:
            base()
                .timed("wander", 2)
                .advance(48)
                .timed("idle", 1)
                .at(108, "state=wander epoch.activity=wait epoch.start=108")
                .at(120, "state=party epoch.activity=play");
    }
    cases
}
