//! One world's canonical bytes, read back into names.

use std::collections::BTreeMap;

use negg::states::Bubble;
use negg::world::{Activity, Direction, MAX_TIMERS, read_fields};
use negg::{Egg, State};
use negg_vectors::EggData;
use serde::Serialize;

use crate::text::shortened;

/// The number of no state and of no bubble.
const ABSENT: i128 = 255;

/// A world's epoch and pose, in words.
#[derive(Clone, Debug, Serialize)]
pub struct Description {
    /// The state, and what the pet is doing.
    pub epoch: String,
    /// What shows.
    pub pose: String,
}

/// The fields of canonical bytes that may be a port's, and so may hold anything.
pub(super) struct Snapshot(BTreeMap<&'static str, i128>);

impl Snapshot {
    pub fn new(canonical: &[u8]) -> Self {
        Self(read_fields(canonical).collect())
    }

    /// The field `name`; -1 when the bytes end before it.
    pub fn number(&self, name: &str) -> i128 {
        self.0.get(name).copied().unwrap_or(-1)
    }

    pub fn activity(&self) -> Option<Activity> {
        nth(Activity::ALL, self.number("epoch.activity")).copied()
    }

    /// The number of the state that shows (WORLD-2).
    pub fn state(&self) -> i128 {
        let timers = (0..MAX_TIMERS).map(|index| self.number(&format!("timer{index}.mood")));
        let mut overlays = timers.chain([self.number("reaction")]);
        let newest = overlays.rfind(|&state| state != ABSENT);
        newest.unwrap_or(self.number("base"))
    }

    pub fn describe(&self, egg: Option<&EggData>) -> Description {
        let bytes = egg.map(EggData::to_bytes).unwrap_or_default();
        let egg = Egg::parse(&bytes).ok();
        let anims = egg.iter().flat_map(|egg| egg.anims());
        Description {
            epoch: self.epoch(),
            pose: self.pose(&anims.map(|anim| anim.name()).collect::<Vec<_>>()),
        }
    }

    fn epoch(&self) -> String {
        let (from, to) = (self.point("epoch.from"), self.point("epoch.to"));
        let place = match from == to {
            true => format!("on {from}"),
            false => format!("from {from} to {to}"),
        };
        format!(
            "{}: {} {place} since tick {}, faced {}, facing {}",
            name(State::NAMES, self.state()),
            self.name(Activity::NAMES, "epoch.activity"),
            self.number("epoch.start"),
            self.name(Direction::NAMES, "epoch.faced"),
            self.name(Direction::NAMES, "epoch.facing"),
        )
    }

    fn pose(&self, anims: &[&str]) -> String {
        let has = |field| self.number(field) != 0;
        let (frame, ball) = (self.number("pose.ball.frame"), self.point("pose.ball"));
        let extras = [
            (has("pose.shift.x") || has("pose.shift.y"))
                .then(|| format!(", shifted by {}", self.point("pose.shift"))),
            (self.number("pose.bubble") != ABSENT)
                .then(|| format!(", bubble {}", self.name(Bubble::NAMES, "pose.bubble"))),
            has("pose.lit").then(|| ", desk lit".into()),
            has("pose.ball").then(|| format!(", ball frame {frame} on {ball}")),
            has("pose.swish").then(|| ", swish".into()),
        ];
        format!(
            "{} frame {} on {}, facing {}{}",
            self.name(anims, "pose.anim"),
            self.number("pose.frame"),
            self.point("pose.feet"),
            self.name(Direction::NAMES, "pose.facing"),
            extras.into_iter().flatten().collect::<String>(),
        )
    }

    fn point(&self, field: &str) -> String {
        let [x, y] = ["x", "y"].map(|axis| self.number(&format!("{field}.{axis}")));
        format!("({x}, {y})")
    }

    fn name(&self, names: &[&str], field: &str) -> String {
        name(names, self.number(field))
    }
}

fn name(names: &[&str], number: i128) -> String {
    nth(names, number).map_or_else(|| format!("#{number}"), |name| shortened(name, 40))
}

pub(super) fn nth<T>(items: &[T], number: i128) -> Option<&T> {
    items.get(usize::try_from(number).ok()?)
}

#[cfg(test)]
mod tests {
    use negg::{Screen, Stage, World};

    use super::*;

    #[test]
    fn a_world_is_told_in_the_specifications_names() {
        let bytes = negg_pets::by_name("goose").unwrap();
        let egg = Egg::parse(bytes).unwrap();
        let mut world = World::new(Stage::new(&egg, Screen::default()), 0);
        world.advance(5);
        let request: negg::Request = r#"{"state":"needs_you","for":9}"#.parse().unwrap();
        world.apply(&request).unwrap();
        let told = Snapshot::new(&world.canonical()).describe(Some(&bytes.into()));
        assert_eq!(
            [told.epoch, told.pose],
            [
                "needs_you: play on (140, 172) since tick 5, faced down, facing down",
                "Alert frame 0 on (140, 172), facing down, bubble alert"
            ]
        );
    }

    #[test]
    fn bytes_that_make_no_sense_are_told_as_numbers() {
        for bytes in [&[][..], &[200; 104]] {
            let told = Snapshot::new(bytes).describe(None);
            assert!(told.epoch.starts_with('#') && told.pose.starts_with('#'));
        }
    }
}
