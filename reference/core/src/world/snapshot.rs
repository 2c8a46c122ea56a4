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
        let (
            Self {
                seed,
                tick,
                clock,
                control,
                epoch,
                ..
            },
            pose,
        ) = (self, self.pose());
        let anim = self.stage.egg().anims()[pose.anim].name().into();
        Snapshot {
            seed: *seed,
            tick: *tick,
            clock: *clock,
            control: *control,
            epoch: *epoch,
            position: pose.feet,
            facing: pose.facing,
            anim,
        }
    }

    /// The saved world, but beginning its state anew on the walkable pixel nearest to `position`.
    pub(crate) fn begun(stage: Stage<'a>, log: Log, saved: &Snapshot, position: Point) -> Self {
        let Snapshot {
            seed,
            tick,
            clock,
            control,
            facing,
            ..
        } = *saved;
        let mut world = Self {
            tick,
            clock,
            control,
            log,
            ..Self::new(stage, seed)
        };
        world.enter(
            world
                .moment(world.stage.area().nearest(position), facing)
                .begin(),
        );
        world
    }

    /// Takes up the saved epoch if the pet could have come to it on this stage, and says whether.
    pub(crate) fn resume(&mut self, saved: &Snapshot) -> bool {
        let epoch = saved.epoch;
        if !self.stage.area().contains(epoch.from) {
            return false;
        }
        let then = Moment {
            tick: epoch.start,
            ..self.moment(epoch.from, epoch.faced)
        };
        let strolled = || {
            [Activity::Pause, Activity::Walk]
                .into_iter()
                .any(|ended| then.after(ended) == epoch)
        };
        if then.begin() != epoch && !(self.state().place() == Place::Roam && strolled()) {
            return false;
        }
        let timing = Timing::of(&epoch, &self.stage, self.seed, self.state());
        if timing.end(&epoch).is_some_and(|end| end <= self.tick) {
            return false;
        }
        let begun = self.epoch;
        self.enter(epoch);
        let fits = self.snapshot() == *saved;
        if !fits {
            self.enter(begun);
        }
        fits
    }
}
