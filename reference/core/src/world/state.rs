//! What a world holds beside its stage, and what each request and decision makes of that.
//!
//! Every function here gives a new value from an old one.

use super::epoch::Moment;
use super::{Activity, Control, Direction, Epoch, TICKS_PER_SECOND, TimeOfDay, Timing};
use crate::stage::{Point, Stage};
use crate::states::{Effect, Kind, Place, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WorldState {
    pub seed: u64,
    pub tick: u64,
    /// The time of day at tick 0.
    pub clock: TimeOfDay,
    pub control: Control,
    pub epoch: Epoch,
    /// It follows from the rest.
    pub timing: Timing,
}

impl WorldState {
    /// A world before its first decision.
    pub const UNBORN: Self = Self {
        seed: 0,
        tick: 0,
        clock: TimeOfDay::FIRST,
        control: Control::NEW,
        epoch: Epoch::NONE,
        timing: Timing::NONE,
    };

    /// WORLD-1: tick 0 at 12:30, and a pet that begins to wander from home, facing down.
    pub fn new(stage: &Stage<'_>, seed: u64) -> Self {
        let unborn = Self {
            seed,
            ..Self::UNBORN
        };
        unborn.begun(stage, stage.home(), Direction::Down)
    }

    /// WORLD-8: a reaction plays over the mood, and ignores its `for`.
    pub fn asked_for(&self, stage: &Stage<'_>, state: State, seconds: Option<u32>) -> Self {
        match state.kind() {
            Kind::Mood => self.steered(
                stage,
                self.control.with_mood(state, self.after(seconds)),
                None,
            ),
            Kind::Reaction => self.steered(stage, self.control, Some(state)),
        }
    }

    pub fn told_of(&self, stage: &Stage<'_>, effect: Effect) -> Self {
        let mut control = self.control;
        if effect.ends_timers {
            control = control.expired(u64::MAX);
        }
        if let Some(mood) = effect.mood {
            control = control.with_mood(mood, self.after(effect.seconds));
        }
        self.steered(stage, control, effect.reaction)
    }

    /// WORLD-11: the clock that gives `time` on the present tick. Nothing else changes.
    pub fn with_time(&self, time: TimeOfDay) -> Self {
        Self {
            clock: time.before(self.tick),
            ..*self
        }
    }

    /// MUT-8: on a stage that has changed, the state begins anew on the pixel nearest to `feet`.
    pub fn put_back(&self, stage: &Stage<'_>, feet: Point, facing: Direction) -> Self {
        self.begun(stage, stage.area().nearest(feet), facing)
    }

    /// The newest timer's `until` or the epoch's end, whichever comes first.
    #[inline]
    pub fn next_decision(&self) -> Option<u64> {
        match (self.control.timer(), self.timing.end(&self.epoch)) {
            (Some(timer), end) => Some(end.map_or(timer.until, |end| end.min(timer.until))),
            (None, end) => end,
        }
    }

    /// WORLD-14: a decision removes the timer that is up, which may break off an epoch that goes on.
    ///
    /// WORLD-15: an epoch that ends takes its reaction with it, and the next starts where it led.
    #[inline(never)]
    pub fn decided(&self, stage: &Stage<'_>) -> Self {
        let mut control = self.control.expired(self.tick);
        if self.timing.end(&self.epoch) != Some(self.tick) {
            return self.steered(stage, control, None);
        }
        control.reaction = None;
        let (next, Epoch { to, facing, .. }) = (Self { control, ..*self }, self.epoch);
        match control.state() == self.control.state() {
            true => next.in_epoch(
                stage,
                next.moment(stage, to, facing).after(self.epoch.activity),
            ),
            false => next.begun(stage, to, facing),
        }
    }

    /// WORLD-10: a `reaction` that is asked for, or another state, breaks off the epoch where the pet is.
    fn steered(&self, stage: &Stage<'_>, mut control: Control, reaction: Option<State>) -> Self {
        control.reaction = reaction.or(control.reaction);
        let next = Self { control, ..*self };
        if reaction.is_none() && control.state() == self.control.state() {
            return next;
        }
        let before = self.pose(stage);
        next.begun(stage, before.feet, before.facing)
    }

    fn begun(&self, stage: &Stage<'_>, feet: Point, facing: Direction) -> Self {
        self.in_epoch(stage, self.moment(stage, feet, facing).begin())
    }

    /// With `epoch`, which need not be [possible](Self::could_be_in_epoch).
    #[inline(never)]
    pub fn in_epoch(&self, stage: &Stage<'_>, epoch: Epoch) -> Self {
        Self {
            epoch,
            timing: Timing::of(&epoch, stage, self.seed, self.control.state()),
            ..*self
        }
    }

    /// Whether the pet could have chosen its epoch on this stage, and would still be in it.
    #[inline(never)]
    pub fn could_be_in_epoch(&self, stage: &Stage<'_>) -> bool {
        let epoch = &self.epoch;
        let then = Moment {
            tick: epoch.start,
            ..self.moment(stage, epoch.from, epoch.faced)
        };
        let roams = then.state.place() == Place::Roam;
        // After a `play`, a state begins anew.
        let before = match roams {
            true => &[Activity::Play, Activity::Pause, Activity::Walk][..],
            false => &[Activity::Play],
        };
        stage.area().contains(epoch.from)
            && before.iter().any(|&ended| then.after(ended) == *epoch)
            && self.timing.end(epoch).is_none_or(|end| end > self.tick)
    }

    fn after(&self, seconds: Option<u32>) -> Option<u64> {
        seconds.map(|seconds| self.tick + u64::from(seconds * TICKS_PER_SECOND))
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn moment<'s>(&self, stage: &'s Stage<'s>, feet: Point, facing: Direction) -> Moment<'s> {
        Moment {
            stage,
            seed: self.seed,
            tick: self.tick,
            state: self.control.state(),
            feet,
            facing,
        }
    }
}
