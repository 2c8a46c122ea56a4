//! The pet's world: a value that changes only by requests and ticks (`spec/world.md`).

mod canonical;
mod clock;
mod control;
mod direction;
mod epoch;
mod hoop;
mod playback;
mod pose;
mod random;
pub(crate) mod request;
mod state;
mod step;
mod timing;

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

pub use canonical::{CANONICAL_LEN, FIELDS, Field, read_fields};
pub use clock::{BadTime, TimeOfDay};
pub use control::{Control, MAX_TIMERS, Timer};
pub use direction::Direction;
pub use epoch::{Activity, Epoch};
pub(crate) use playback::frame_at;
pub use pose::{Ball, Pose};
pub use random::random;
pub use request::MAX_SECONDS;
pub(crate) use state::WorldState;
pub use step::{Input, Refused};
pub(crate) use timing::Timing;

use crate::borrowed;
use crate::stage::Stage;
pub use crate::stage::log::{MAX_MUTATION_BYTES, MAX_MUTATIONS};
pub use crate::stage::mutation::MutationKind;
use crate::states::State;

/// A [request](borrowed::Request) that borrows nothing.
pub type Request = borrowed::Request<'static>;
/// A [change](borrowed::Change) that borrows nothing.
pub type Change = borrowed::Change<'static>;
/// A [mutation](borrowed::Mutation) that borrows nothing.
pub type Mutation = borrowed::Mutation<'static>;

/// The ticks in one second.
pub const TICKS_PER_SECOND: u32 = 60;
/// WORLD-13: the tick on which time stops, low enough that no deadline overflows.
pub const LAST_TICK: u64 = i64::MAX as u64;

/// One pet on one stage.
///
/// [`step`](Self::step) gives the next world from this one and an [`Input`] alone, so two worlds that
/// start equal and get the same inputs stay in step for ever.
#[derive(Debug)]
pub struct World<'a> {
    pub(crate) stage: Stage<'a>,
    pub(crate) now: WorldState,
}

/// The copy is on the heap, wherever the original is stored.
#[cfg(feature = "alloc")]
impl Clone for World<'_> {
    fn clone(&self) -> Self {
        Self {
            stage: self.stage.copy_onto(self.stage.egg()),
            now: self.now,
        }
    }
}

impl<'a> World<'a> {
    /// A world at tick 0 and 12:30, whose pet is at home and about to wander.
    pub fn new(stage: Stage<'a>, seed: u64) -> Self {
        Self {
            now: WorldState::new(&stage, seed),
            stage,
        }
    }

    /// The stage, with the mutations so far.
    pub fn stage(&self) -> &Stage<'a> {
        &self.stage
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.now.seed
    }

    /// The present tick.
    pub fn tick(&self) -> u64 {
        self.now.tick
    }

    /// WORLD-3: the time of day on the present tick.
    pub fn time(&self) -> TimeOfDay {
        self.now.clock.after(self.now.tick)
    }

    /// The state that shows: the reaction, or else the mood.
    pub fn state(&self) -> State {
        self.now.control.state()
    }

    /// What has been asked of the pet and is still in force.
    pub fn control(&self) -> &Control {
        &self.now.control
    }

    /// What the pet is doing, and since when.
    pub fn epoch(&self) -> &Epoch {
        &self.now.epoch
    }

    /// The pet as it is on this tick.
    pub fn pose(&self) -> Pose {
        self.now.pose(&self.stage)
    }

    /// The ticks for which the state has played, once the pet has got to its spot and turned.
    pub(crate) fn playing_for(&self) -> Option<u64> {
        let WorldState {
            tick,
            epoch,
            timing,
            ..
        } = &self.now;
        let elapsed = (tick - epoch.start).checked_sub(timing.turn.into());
        elapsed.filter(|_| epoch.activity == Activity::Play)
    }

    /// The next tick on which the pet decides something by itself, if there is one.
    pub fn next_decision(&self) -> Option<u64> {
        self.now.next_decision()
    }

    /// How many mutations it keeps.
    pub fn mutation_count(&self) -> usize {
        self.stage.log.len()
    }

    /// The mutations, oldest first, read from where the world keeps them.
    pub fn iter_mutations(&self) -> impl Iterator<Item = borrowed::Mutation<'_>> {
        self.stage.log.iter()
    }

    /// A copy of the mutations, oldest first.
    #[cfg(feature = "alloc")]
    pub fn mutations(&self) -> Vec<Mutation> {
        let owned = |mutation: borrowed::Mutation<'_>| Mutation {
            tick: mutation.tick,
            change: mutation.change.into_owned(),
        };
        self.iter_mutations().map(owned).collect()
    }

    /// Makes room by forgetting the mutations that no longer matter: each that a later one to the same
    /// address has replaced, and each discovery of what was already found.
    ///
    /// The stage, the pet and every picture to come stay the same. The state hash changes, as it covers
    /// the mutations: it becomes that of this world's save with those left out.
    pub fn drop_superseded_mutations(&mut self) {
        self.stage.log.drop_superseded();
    }
}
