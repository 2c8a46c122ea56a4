//! From the computer's two clocks to ticks and the time of day.

use std::time::{Duration, Instant};

use chrono::Timelike;
use negg::world::{TICKS_PER_SECOND, TimeOfDay};

/// How far the wall clock may stray from the ticks before the pet's clock follows it.
const SLACK_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// One reading of both clocks.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// Never set, and on most systems still while the computer sleeps.
    pub steady: Instant,
    /// Local time, which jumps after a sleep, with summer time, and when it is set.
    pub wall: TimeOfDay,
}

impl Reading {
    pub fn now() -> Self {
        let (steady, time) = (Instant::now(), chrono::Local::now().time());
        let second = TimeOfDay::new(time.hour() as u8, time.minute() as u8, time.second() as u8);
        Self {
            steady,
            wall: second.after(ticks_in(Duration::from_nanos(time.nanosecond().into()))),
        }
    }
}

/// What has happened since the reading before.
#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub ticks: u64,
    /// How far the wall clock has jumped besides, in ticks forward; a jump back is most of a day.
    pub jump: u32,
}

/// Counts from one origin, so that rounding never adds up.
pub struct Pacer {
    origin: Instant,
    given: u64,
    wall: TimeOfDay,
}

impl Pacer {
    pub fn new(now: Reading) -> Self {
        Self {
            origin: now.steady,
            given: 0,
            wall: now.wall,
        }
    }

    pub fn step(&mut self, now: Reading) -> Step {
        let ticks = ticks_in(now.steady.duration_since(self.origin)).saturating_sub(self.given);
        self.given += ticks;
        self.wall = self.wall.after(ticks);
        let ahead = now.wall.before(self.wall.ticks().into()).ticks();
        let jump = if ahead.min(TimeOfDay::DAY - ahead) > SLACK_TICKS {
            ahead
        } else {
            0
        };
        self.wall = self.wall.after(jump.into());
        Step { ticks, jump }
    }
}

fn ticks_in(time: Duration) -> u64 {
    (time.as_nanos() * u128::from(TICKS_PER_SECOND) / 1_000_000_000) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The steps of a pacer that starts at 23:59:59 and then reads each (milliseconds, wall time).
    fn steps(readings: &[(u64, &str)]) -> Vec<(u64, u32)> {
        let origin = Instant::now();
        let reading = |ms, wall: &str| Reading {
            steady: origin + Duration::from_millis(ms),
            wall: wall.parse().unwrap(),
        };
        let mut pacer = Pacer::new(reading(0, "23:59:59"));
        let steps = readings
            .iter()
            .map(|&(ms, wall)| pacer.step(reading(ms, wall)));
        steps.map(|step| (step.ticks, step.jump)).collect()
    }

    #[test]
    fn readings_between_ticks_lose_none() {
        let readings: Vec<_> = (1..=100).map(|n| (n * 10, "23:59:59")).collect();
        assert_eq!(steps(&readings).iter().map(|step| step.0).sum::<u64>(), 60);
    }

    #[test]
    fn midnight_is_no_jump() {
        assert_eq!(steps(&[(3000, "00:00:02")]), [(180, 0)]);
    }

    #[test]
    fn a_sleep_moves_the_time_of_day_once_and_adds_no_tick() {
        assert_eq!(
            steps(&[(1000, "08:00"), (2000, "08:00:01")]),
            [(60, 8 * 3600 * 60), (60, 0)]
        );
    }

    #[test]
    fn a_clock_set_back_takes_no_tick_away() {
        assert_eq!(steps(&[(1000, "23:00")]), [(60, 23 * 3600 * 60)]);
    }

    #[test]
    fn a_steady_clock_that_steps_back_gives_no_tick_twice() {
        assert_eq!(
            steps(&[(1000, "00:00"), (500, "00:00"), (1500, "00:00")]),
            [(60, 0), (0, 0), (30, 0)]
        );
    }

    #[test]
    fn nothing_wraps_at_32_bits_of_milliseconds() {
        for wrap in [1 << 31, 1 << 32] {
            assert_eq!(
                steps(&[(wrap - 500, "00:00"), (wrap + 500, "00:00:01")])[1],
                (60, 0)
            );
        }
    }
}
