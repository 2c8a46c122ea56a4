//! How long the parts of an epoch last. All of it follows from the epoch, so none is saved.

use super::{Activity, Epoch, playback, random};
use crate::arith::isqrt;
use crate::stage::Stage;
use crate::states::{Kind, Role, State};

const WAIT_TICKS: u32 = 72;
/// A reaction lasts at least this long, so that its bubble can be read.
const SHORTEST_REACTION: u32 = 90;
/// In sixteenths of a pixel a second.
const USUAL_PACE: u16 = 66 * 16;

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
    pub const NONE: Self = Self {
        row_ticks: 0,
        turn: 0,
        length: None,
    };

    /// WORLD-23: only the rows in between are shown, each for a quarter of Walk's loop.
    pub(crate) fn of(epoch: &Epoch, stage: &Stage<'_>, seed: u64, state: State) -> Self {
        let row_ticks = (stage.cast().clip(Role::WALK).ticks / 4).clamp(5, 15);
        let rows = epoch.faced.rows_to(epoch.facing).unsigned_abs();
        let turn = rows.saturating_sub(1) * row_ticks;
        let length = match (epoch.activity, state.kind()) {
            (Activity::Wait | Activity::Pause, _) => Some(rest_length(epoch, seed, state)),
            (Activity::Walk, _) => Some(walk_length(epoch, stage, state)),
            (Activity::Play, Kind::Reaction) => Some(reaction_length(stage, state, turn)),
            (Activity::Play, Kind::Mood) => None,
        };
        Self {
            row_ticks,
            turn,
            length,
        }
    }

    /// WORLD-22: the tick on which the next epoch begins by itself, after the turn and the activity.
    #[inline]
    pub(crate) fn end(&self, epoch: &Epoch) -> Option<u64> {
        Some(epoch.start + u64::from(self.turn + self.length?))
    }
}

/// WORLD-24: a wait has one length, and a pause a random one.
fn rest_length(epoch: &Epoch, seed: u64, state: State) -> u32 {
    let (least, most) = match (epoch.activity, state) {
        (Activity::Wait, _) => return WAIT_TICKS,
        (_, State::Idle) => (240, 600),
        _ => (42, 150),
    };
    least + random(seed, 0, epoch.start) % (most - least + 1)
}

/// WORLD-25: the distance at 66 pixels a second times the pace, rounded up to a tick.
///
/// EXT-3: an egg's own `pace` takes the place of the 66.
fn walk_length(epoch: &Epoch, stage: &Stage<'_>, state: State) -> u32 {
    let own = stage.egg().extended().pace.unwrap_or(USUAL_PACE);
    let distance = isqrt(epoch.from.distance_squared(epoch.to));
    (distance * 6000 * 16).div_ceil(u32::from(own) * u32::from(pace(state)))
}

/// WORLD-26: one play, whose last frame stays until the reaction is old enough.
fn reaction_length(stage: &Stage<'_>, state: State, turn: u32) -> u32 {
    let (cast, role) = (stage.cast(), Role::of(state));
    playback::once(cast.clip(role), cast.entry(role).speed).max(SHORTEST_REACTION - turn)
}

/// The speed of feet and frames, in percent, when the pet walks in `state`.
pub(super) fn pace(state: State) -> u8 {
    match state {
        State::Wander => 100,
        State::Idle => 80,
        _ => 200,
    }
}
