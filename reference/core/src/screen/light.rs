//! The time of day, as it shows: which pictures, and how far one has faded into the next.

use super::color::FULL;
use super::drawing::Fade;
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
    /// When it begins (RENDER-3).
    pub const fn start(self) -> TimeOfDay {
        const STARTS: [TimeOfDay; 4] = [
            TimeOfDay::new(6, 0, 0),
            TimeOfDay::new(12, 0, 0),
            TimeOfDay::new(18, 0, 0),
            TimeOfDay::new(20, 30, 0),
        ];
        STARTS[self as usize]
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
    Morning,
    Afternoon,
    Evening,
    Night,
}

impl Look {
    /// The look of `period` is the first of its row that the scene has (RENDER-4).
    fn of(period: Period, stage: &Stage<'_>) -> Self {
        let own_or = |own: Self, fallback| own.own_picture(stage).map_or(fallback, |_| own);
        match period {
            Period::Morning => own_or(Self::Morning, Self::Day),
            Period::Afternoon => own_or(Self::Afternoon, Self::Day),
            Period::Evening => own_or(Self::Evening, own_or(Self::Night, Self::DimmedDay)),
            Period::Night => own_or(Self::Night, Self::DimmedDay),
        }
    }

    fn own_picture<'a>(self, stage: &Stage<'a>) -> Option<Picture<'a>> {
        let Some(scene) = stage.egg().scene() else {
            return (self == Self::Night).then_some(room::NIGHT);
        };
        match self {
            Self::Day | Self::DimmedDay => None,
            Self::Morning => scene.morning,
            Self::Afternoon => scene.afternoon,
            Self::Evening => scene.evening,
            Self::Night => scene.night,
        }
    }

    pub(super) fn picture<'a>(self, stage: &Stage<'a>) -> Picture<'a> {
        let day = || stage.egg().scene().map_or(room::DAY, |scene| scene.day);
        self.own_picture(stage).unwrap_or_else(day)
    }

    pub(super) fn darkness(self) -> u8 {
        match self {
            Self::Day | Self::Morning | Self::Afternoon => 0,
            Self::Evening => DUSK,
            Self::DimmedDay | Self::Night => FULL,
        }
    }
}

/// The picture that shows at `time`, or is being faded to: its name in the egg, or `day-dimmed`.
pub fn picture_name(time: TimeOfDay, stage: &Stage<'_>) -> &'static str {
    match Look::of(Period::at(time), stage) {
        Look::Day => "day",
        Look::DimmedDay => "day-dimmed",
        Look::Morning => "morning",
        Look::Afternoon => "afternoon",
        Look::Evening => "evening",
        Look::Night => "night",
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
    /// For the first 90 ticks of a period, the look of the one before fades into its own (RENDER-5).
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

    pub(super) fn fade(self) -> Fade {
        Fade {
            is_dimmed: [self.from == Look::DimmedDay, self.to == Look::DimmedDay],
            weight: self.weight,
        }
    }

    /// How far the workspot has gone toward its night colours, out of [`FULL`].
    pub(super) fn darkness(self) -> u8 {
        if self.weight == FULL {
            return self.to.darkness();
        }
        let part = |look: Look, weight: u8| u16::from(look.darkness()) * u16::from(weight);
        ((part(self.from, FULL - self.weight) + part(self.to, self.weight)) / u16::from(FULL)) as u8
    }
}
