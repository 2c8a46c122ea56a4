//! The time of day, as it shows: which pictures, and how far one has faded into the next.

use super::color::FULL;
use crate::egg::Picture;
use crate::named::named_enum;
use crate::stage::{Stage, room};
use crate::world::TimeOfDay;

named_enum! {
    /// A part of the day with a picture of its own.
    Period {
        Morning = "morning",
        Afternoon = "afternoon",
        Evening = "evening",
        Night = "night",
    }
}

/// The length of the fade with which each period begins.
pub const FADE_TICKS: u32 = 90;
/// How dark the workspot is under an evening picture, out of [`FULL`].
const DUSK: u8 = 13;

impl Period {
    /// When it begins.
    pub const fn start(self) -> TimeOfDay {
        match self {
            Self::Morning => TimeOfDay::new(6, 0, 0),
            Self::Afternoon => TimeOfDay::new(12, 0, 0),
            Self::Evening => TimeOfDay::new(18, 0, 0),
            Self::Night => TimeOfDay::new(20, 30, 0),
        }
    }

    /// The period that `time` is in.
    pub fn at(time: TimeOfDay) -> Self {
        Self::ALL
            .iter()
            .copied()
            .rfind(|period| period.start() <= time)
            .unwrap_or(Self::Night)
    }

    fn previous(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}

/// One of a scene's pictures, after the fallbacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Day,
    DimmedDay,
    Own(Period),
}

impl Look {
    fn of(period: Period, stage: &Stage<'_>) -> Self {
        match period {
            _ if own_picture(period, stage).is_some() => Self::Own(period),
            Period::Morning | Period::Afternoon => Self::Day,
            Period::Evening => Self::of(Period::Night, stage),
            Period::Night => Self::DimmedDay,
        }
    }

    pub(super) fn picture<'a>(self, stage: &Stage<'a>) -> Picture<'a> {
        let own = if let Self::Own(period) = self {
            own_picture(period, stage)
        } else {
            None
        };
        own.unwrap_or_else(|| stage.egg().scene().map_or(room::DAY, |scene| scene.day))
    }

    pub(super) fn darkness(self) -> u8 {
        match self {
            Self::Day | Self::Own(Period::Morning | Period::Afternoon) => 0,
            Self::Own(Period::Evening) => DUSK,
            Self::DimmedDay | Self::Own(Period::Night) => FULL,
        }
    }
}

fn own_picture<'a>(period: Period, stage: &Stage<'a>) -> Option<Picture<'a>> {
    let Some(scene) = stage.egg().scene() else {
        return (period == Period::Night).then_some(room::NIGHT);
    };
    match period {
        Period::Morning => scene.morning,
        Period::Afternoon => scene.afternoon,
        Period::Evening => scene.evening,
        Period::Night => scene.night,
    }
}

/// The scene's light. Two that paint the same pixels compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Light {
    pub from: Look,
    pub to: Look,
    /// The share of `to`, out of [`FULL`].
    pub weight: u8,
}

impl Light {
    pub(super) fn at(time: TimeOfDay, stage: &Stage<'_>) -> Self {
        let steady = |look| Self {
            from: look,
            to: look,
            weight: FULL,
        };
        let period = Period::at(time);
        let to = Look::of(period, stage);
        let since = time.ticks().checked_sub(period.start().ticks());
        let Some(since) = since.filter(|&since| since < FADE_TICKS) else {
            return steady(to);
        };
        let from = Look::of(period.previous(), stage);
        match ((u32::from(FULL) * since + FADE_TICKS / 2) / FADE_TICKS) as u8 {
            0 => steady(from),
            weight if weight < FULL && from != to => Self { from, to, weight },
            _ => steady(to),
        }
    }

    /// How far the workspot has gone toward its night colours, out of [`FULL`].
    pub(super) fn darkness(self) -> u8 {
        let part = |look: Look, weight: u8| u16::from(look.darkness()) * u16::from(weight);
        ((part(self.from, FULL - self.weight) + part(self.to, self.weight)) / u16::from(FULL)) as u8
    }
}
