//! The time of day, which is an input: the core never reads a clock.

use core::fmt;
use core::str::FromStr;

use super::TICKS_PER_SECOND;

/// A moment of the day, in ticks after midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeOfDay(u32);

/// Text that is no time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {}", Self::EXPECTED)]
pub struct BadTime;

impl BadTime {
    pub(super) const EXPECTED: &str = "HH:MM or HH:MM:SS, two digits each, from 00:00 to 23:59:59";
}

impl TimeOfDay {
    /// The ticks in one day.
    pub const DAY: u32 = 24 * 3600 * TICKS_PER_SECOND;

    /// The start of the day.
    pub const MIDNIGHT: Self = Self(0);

    /// `hours:minutes:seconds`, wrapping at midnight.
    pub const fn new(hours: u8, minutes: u8, seconds: u8) -> Self {
        let seconds = (hours as u32 * 60 + minutes as u32) * 60 + seconds as u32;
        Self(seconds * TICKS_PER_SECOND % Self::DAY)
    }

    /// The ticks since midnight.
    pub const fn ticks(self) -> u32 {
        self.0
    }

    /// The time `ticks` later.
    pub fn after(self, ticks: u64) -> Self {
        Self((self.0 + (ticks % u64::from(Self::DAY)) as u32) % Self::DAY)
    }

    /// The time `ticks` earlier.
    pub fn before(self, ticks: u64) -> Self {
        self.after(u64::from(Self::DAY) - ticks % u64::from(Self::DAY))
    }
}

/// The time at tick 0 of a new world.
impl Default for TimeOfDay {
    fn default() -> Self {
        Self::new(12, 30, 0)
    }
}

impl FromStr for TimeOfDay {
    type Err = BadTime;

    fn from_str(text: &str) -> Result<Self, BadTime> {
        let field = |tens: u8, ones: u8, limit: u8| match (tens, ones) {
            (b'0'..=b'9', b'0'..=b'9') => Some((tens - b'0') * 10 + (ones - b'0'))
                .filter(|&n| n < limit)
                .ok_or(BadTime),
            _ => Err(BadTime),
        };
        match *text.as_bytes() {
            [a, b, b':', c, d] => Ok(Self::new(field(a, b, 24)?, field(c, d, 60)?, 0)),
            [a, b, b':', c, d, b':', e, f] => Ok(Self::new(
                field(a, b, 24)?,
                field(c, d, 60)?,
                field(e, f, 60)?,
            )),
            _ => Err(BadTime),
        }
    }
}

/// `HH:MM:SS`, without the part of a second.
impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        write!(
            f,
            "{:02}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        )
    }
}
