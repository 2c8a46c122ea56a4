//! A world apart from its stage and mutations: what a save keeps, and how the pet goes on from it.

use alloc::string::String;

use super::{Activity, Control, Direction, Epoch, Log, Moment, TimeOfDay, Timing, World};
use crate::stage::{Point, Stage};
use crate::states::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub seed: u64,
    pub tick: u64,
    pub clock: TimeOfDay,
    pub control: Control,
    pub epoch: Epoch,
    pub position: Point,
    pub facing: Direction,
    /// The name of the animation that shows.
    pub anim: String,
}

impl<'a> World<'a> {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let pose = self.pose();
        Snapshot {
            seed: self.seed,
            tick: self.tick,
            clock: self.clock,
            control: self.control,
            epoch: self.epoch,
            position: pose.feet,
            facing: pose.facing,
            anim: self.stage.egg().anims()[pose.anim].name().into(),
        }
    }

    /// The world as saved. Unless it [is possible](Self::is_possible), it must begin anew or be dropped.
    pub(crate) fn as_saved(stage: Stage<'a>, log: Log, saved: &Snapshot) -> Self {
        Self {
            timing: Timing::of(&saved.epoch, &stage, saved.seed, saved.control.state()),
            stage,
            seed: saved.seed,
            tick: saved.tick,
            clock: saved.clock,
            control: saved.control,
            epoch: saved.epoch,
            log,
        }
    }

    /// Whether the pet could have chosen its epoch, is still in it, and is then as `saved` says.
    pub(crate) fn is_possible(&self, saved: &Snapshot) -> bool {
        let epoch = self.epoch;
        let then = Moment {
            tick: epoch.start,
            ..self.moment(epoch.from, epoch.faced)
        };
        let strolled = || {
            let mut ended = [Activity::Pause, Activity::Walk].into_iter();
            self.state().place() == Place::Roam && ended.any(|ended| then.after(ended) == epoch)
        };
        self.stage.area().contains(epoch.from)
            && (then.begin() == epoch || strolled())
            && self.timing.end(&epoch).is_none_or(|end| end > self.tick)
            && self.snapshot() == *saved
    }
}
