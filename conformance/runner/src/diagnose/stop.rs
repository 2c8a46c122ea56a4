//! A case cut short, so that a port can be looked at just before it goes wrong.

use std::fmt;
use std::str::FromStr;

use negg_vectors::judge::field;
use negg_vectors::{Case, Step};
use serde_json::json;

use super::snapshot::Snapshot;
use crate::steps::{perform, preload, ticks, with_ticks};
use crate::{Client, Fields};

/// `3` is before the third step; `3:120` is in that step, an `advance`, on the tick before 120.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub(super) index: usize,
    pub(super) tick: Option<u64>,
}

impl FromStr for Stop {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (step, tick) = text.split_once(':').unzip();
        let step = step.unwrap_or(text).parse::<usize>().ok();
        let index = step.and_then(|step| step.checked_sub(1));
        let both = index.zip(tick.map(str::parse).transpose().ok());
        let stop = both.map(|(index, tick)| Self { index, tick });
        stop.ok_or("expected a step from 1, and perhaps a tick in it, such as 3 or 3:120")
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.index + 1)?;
        self.tick.map_or(Ok(()), |tick| write!(f, ":{tick}"))
    }
}

impl Stop {
    /// `case` up to here and then a check of the world's hash, and a sentence on that world.
    ///
    /// # Errors
    /// When the case has no such step or tick, or no world before it.
    pub fn cut(self, case: &Case) -> Result<(Case, String), String> {
        let (number, mut cut) = (self.index + 1, case.clone());
        let next = case.steps.get(self.index);
        let next = next.ok_or_else(|| format!("{} has no step {number}", case.name))?;
        cut.steps.truncate(self.index);
        let mut reference = Client::reference();
        let first = preload(&reference, case);
        let mut play = |step: &Step| perform(&mut reference, case, step).unwrap_or_default();
        for step in first.iter().chain(&cut.steps) {
            play(step);
        }
        let look = Step::send(json!({"op": "hash", "canonical": true}));
        let now = tick(&play(&look)).ok_or(format!("there is no world before step {number}"))?;
        if let Some(before) = self.tick {
            let part = before.checked_sub(now + 1);
            let part = part.filter(|&part| ticks(next).is_some_and(|whole| part < whole));
            let part = part.ok_or(format!("step {number} does not advance to tick {before}"))?;
            play(cut.steps.push_mut(with_ticks(next, part)));
        }
        let world = play(&look);
        let canonical = field(&world, "canonical").as_str().unwrap_or_default();
        let told = Snapshot::new(&hex::decode(canonical).unwrap_or_default());
        let told = told.describe(reference.loaded());
        let sentence = format!(
            "the case was stopped on tick {}, where the reference has {}; {}",
            tick(&world).unwrap_or(now),
            told.epoch,
            told.pose
        );
        (cut.steps).push(look.expect(json!({"hash": field(&world, "hash")})));
        Ok((cut, crate::text::printable(&sentence)))
    }
}

fn tick(reply: &Fields) -> Option<u64> {
    field(reply, "tick").as_str()?.parse().ok()
}
