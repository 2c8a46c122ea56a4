//! The time of day, which is an input: the core never reads a clock.

use core::fmt;
use core::str::FromStr;

use super::TICKS_PER_SECOND;
use crate::arith::remainder;
use crate::json::Text;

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

    pub(super) const FIRST: Self = Self::new(12, 30, 0);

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
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn after(self, ticks: u64) -> Self {
        Self((self.0 + remainder(ticks, Self::DAY)) % Self::DAY)
    }

    /// The time `ticks` earlier.
    pub fn before(self, ticks: u64) -> Self {
        self.after((Self::DAY - remainder(ticks, Self::DAY)).into())
    }
}

/// The time at tick 0 of a new world.
impl Default for TimeOfDay {
    fn default() -> Self {
        Self::FIRST
    }
}

impl FromStr for TimeOfDay {
    type Err = BadTime;

    fn from_str(text: &str) -> Result<Self, BadTime> {
        Self::read(&text.into()).ok_or(BadTime)
    }
}

impl TimeOfDay {
    pub(super) fn read(text: &Text<'_>) -> Option<Self> {
        let mut chars = text.chars();
        let mut fields = [0; 3];
        for (index, limit) in [24, 60, 60].into_iter().enumerate() {
            let mut digit = || chars.next()?.to_digit(10);
            fields[index] = Some(digit()? * 10 + digit()?).filter(|&field| field < limit)? as u8;
            match chars.next() {
                None if index > 0 => return Some(Self::new(fields[0], fields[1], fields[2])),
                Some(':') => {}
                _ => return None,
            }
        }
        None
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
