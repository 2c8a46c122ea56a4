//! Setting the time of day.

use negg_vectors::Level;

use super::new;
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "clock");
    for (name, purpose, tick, time, clock) in rows![
        /// On tick 0 the clock is the time.
        "minutes": 0, "18:05", 3_906_000;
        /// A time may have seconds.
        "seconds": 0, "01:02:03", 223_380;
        /// The first time of the day.
        "midnight": 0, "00:00", 0;
        /// The last time of the day.
        "last-second": 0, "23:59:59", 5_183_940;
        /// 08 and 09 are decimal.
        "leading-zeros": 0, "08:09:08", 1_760_880;
        /// `clock` is the time at tick 0, so the present tick is taken from it.
        "later": 50, "18:05", 3_905_950;
        /// `clock` wraps when tick 0 was the day before.
        "before-midnight": 61, "00:00:01", 5_183_999;
        /// A `clock` of a whole day is 0.
        "exactly-midnight": 60, "00:00:01", 0;
        /// Whole days of ticks drop out.
        "days-later": 3 * 5_184_000 + 7, "12:00", 2_591_993;
    ] {
        let script = new()
            .state("party")
            .advance(tick)
            .clock(time)
            .has(&format!("clock={clock} tick={tick} epoch.start=0"));
        cases.add(name, "WORLD-11 WORLD-3", purpose, script);
    }
    let script = new()
        .timed("party", 5)
        .state("dizzy")
        .advance(9)
        .clock("03:00")
        .has("state=dizzy timer0.until=300 epoch.start=0");
    cases.add(
        "nothing-else",
        "WORLD-11",
        "Setting the clock moves no timer and breaks nothing off.",
        script,
    );
    cases
}
