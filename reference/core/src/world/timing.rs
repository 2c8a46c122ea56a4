//! How long the parts of an epoch last. All of it follows from the epoch, so none is saved.

use super::{Activity, Epoch, playback, random};
use crate::stage::Stage;
use crate::states::{Kind, State};

const WAIT_TICKS: u32 = 72;
/// A reaction lasts at least this long, so that its bubble can be read.
const SHORTEST_REACTION: u32 = 90;
const PIXELS_PER_SECOND: u32 = 66;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timing {
    /// How long each row on the way of the turn shows.
    pub row_ticks: u32,
    /// The length of the turn.
    pub turn: u32,
    /// The length of what follows the turn; `None` for a mood that plays until it is changed.
    pub length: Option<u32>,
}

impl Timing {
    pub(crate) fn of(epoch: &Epoch, stage: &Stage<'_>, seed: u64, state: State) -> Self {
        let row_ticks = (playback::ticks(&stage.egg().walk().durations) / 4).clamp(5, 15);
        let rows_between = epoch
            .faced
            .rows_to(epoch.facing)
            .unsigned_abs()
            .saturating_sub(1);
        let turn = rows_between * row_ticks;
        let length = match epoch.activity {
            Activity::Wait => Some(WAIT_TICKS),
            Activity::Pause => {
                let (least, most) = if state == State::Idle {
                    (240, 600)
                } else {
                    (42, 150)
                };
                Some(least + random(seed, 0, epoch.start) % (most - least + 1))
            }
            Activity::Walk => {
                let distance = epoch.from.distance_squared(epoch.to).isqrt();
                Some((distance * 6000).div_ceil(PIXELS_PER_SECOND * u32::from(walk_speed(state))))
            }
            Activity::Play if state.kind() == Kind::Mood => None,
            Activity::Play => {
                let choice = stage.choose(state);
                let once = playback::length(&stage.egg().anims()[choice.anim], choice.entry.speed);
                Some(once.max(SHORTEST_REACTION - turn))
            }
        };
        Self {
            row_ticks,
            turn,
            length,
        }
    }

    /// The tick on which the next epoch begins by itself.
    pub(crate) fn end(&self, epoch: &Epoch) -> Option<u64> {
        Some(epoch.start + u64::from(self.turn + self.length?))
    }
}

/// The speed of feet and frames, in percent, when the pet walks in `state`.
pub(super) fn walk_speed(state: State) -> u8 {
    match state {
        State::Wander => 100,
        State::Idle => 80,
        _ => 200,
    }
}
