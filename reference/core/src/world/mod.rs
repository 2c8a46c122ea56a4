//! The pet's world: a value that changes only by requests and ticks (`spec/world.md`).

mod canonical;
mod clock;
mod control;
mod direction;
mod epoch;
mod hoop;
mod mutation;
mod playback;
mod pose;
mod random;
mod request;
mod snapshot;
mod timing;

pub use canonical::{CANONICAL_LEN, FIELDS, Field, read_fields};
pub use clock::{BadTime, TimeOfDay};
pub use control::{Control, MAX_TIMERS, Timer};
pub use direction::Direction;
pub use epoch::{Activity, Epoch};
pub use mutation::{Change, MAX_MUTATION_BYTES, MAX_MUTATIONS, Mutation, MutationKind};
pub use pose::{Ball, Pose};
pub use random::random;
pub use request::{MAX_SECONDS, Request};

use epoch::Moment;
pub(crate) use mutation::Log;
pub(crate) use snapshot::Snapshot;
use timing::Timing;

use crate::Refusal;
use crate::stage::{Point, Stage};
use crate::states::{Kind, State};

/// The ticks in one second.
pub const TICKS_PER_SECOND: u32 = 60;
/// The tick on which time stops, low enough that no deadline overflows.
pub const LAST_TICK: u64 = i64::MAX as u64;

/// One pet on one stage.
///
/// [`apply`](Self::apply) and [`advance`](Self::advance) are functions of the world and their
/// argument alone, so a clone that is given the same calls stays in step for ever.
#[derive(Clone, Debug)]
pub struct World<'a> {
    stage: Stage<'a>,
    seed: u64,
    tick: u64,
    /// The time of day at tick 0.
    clock: TimeOfDay,
    control: Control,
    epoch: Epoch,
    timing: Timing,
    log: Log,
}

impl<'a> World<'a> {
    /// A world at tick 0 and 12:30, whose pet is at home and about to wander.
    pub fn new(stage: Stage<'a>, seed: u64) -> Self {
        let control = Control::NEW;
        let state = control.state();
        let epoch = Moment {
            stage: &stage,
            seed,
            tick: 0,
            state,
            feet: stage.home(),
            facing: Direction::Down,
        }
        .begin();
        let timing = Timing::of(&epoch, &stage, seed, state);
        Self {
            stage,
            seed,
            tick: 0,
            clock: TimeOfDay::default(),
            control,
            epoch,
            timing,
            log: Log::default(),
        }
    }

    /// Applies `request` on the present tick.
    ///
    /// # Errors
    /// When `for` is out of range, or a mutation names what the egg lacks or is one too many. The
    /// world is then unchanged.
    pub fn apply(&mut self, request: &Request) -> Result<(), Refusal> {
        match *request {
            Request::State {
                seconds: Some(seconds),
                ..
            } if !(1..=MAX_SECONDS).contains(&seconds) => {
                return Err(Refusal::new(
                    "request.for",
                    format_args!("1 to {MAX_SECONDS}"),
                    format_args!("{seconds}"),
                )
                .under("for"));
            }
            Request::State { state, seconds } => match state.kind() {
                Kind::Mood => {
                    self.steer(self.control.with_mood(state, self.deadline(seconds)), None)
                }
                Kind::Reaction => self.steer(self.control, Some(state)),
            },
            Request::Event(event) => {
                let effect = event.effect();
                let mut control = self.control;
                if effect.ends_timers {
                    control = control.expired(u64::MAX);
                }
                if let Some(mood) = effect.mood {
                    control = control.with_mood(mood, self.deadline(effect.seconds));
                }
                self.steer(control, effect.reaction);
            }
            Request::Clock(time) => self.clock = time.before(self.tick),
            Request::Mutate(ref change) => self
                .mutate(change)
                .map_err(|refusal| refusal.under("mutate"))?,
        }
        Ok(())
    }

    /// Moves `ticks` ticks on, but not past [`LAST_TICK`].
    ///
    /// The cost is that of the decisions on the way, not of the ticks. Nothing is allocated.
    pub fn advance(&mut self, ticks: u64) {
        let goal = self.tick.saturating_add(ticks).min(LAST_TICK);
        while let Some(tick) = self.next_decision().filter(|&tick| tick <= goal) {
            self.tick = tick;
            self.decide();
        }
        self.tick = goal;
    }

    /// The next tick on which the pet decides something by itself, if there is one.
    pub fn next_decision(&self) -> Option<u64> {
        let until = self.control.timer().map(|timer| timer.until);
        until.into_iter().chain(self.timing.end(&self.epoch)).min()
    }

    #[inline(never)]
    fn decide(&mut self) {
        let mut control = self.control.expired(self.tick);
        if self.timing.end(&self.epoch) != Some(self.tick) {
            return self.steer(control, None);
        }
        control.reaction = None;
        let same_state = control.state() == self.state();
        self.control = control;
        let moment = self.moment(self.epoch.to, self.epoch.facing);
        self.enter(if same_state {
            moment.after(self.epoch.activity)
        } else {
            moment.begin()
        });
    }

    /// Takes on `control` and a new `reaction`, and breaks off the epoch if that changes what shows.
    fn steer(&mut self, control: Control, reaction: Option<State>) {
        let (before, Pose { feet, facing, .. }) = (self.state(), self.pose());
        self.control = Control {
            reaction: reaction.or(control.reaction),
            ..control
        };
        if reaction.is_some() || self.state() != before {
            self.enter(self.moment(feet, facing).begin());
        }
    }

    fn mutate(&mut self, change: &Change) -> Result<(), Refusal> {
        let Pose { feet, facing, .. } = self.pose();
        let mutation = Mutation {
            tick: self.tick,
            change: change.clone(),
        };
        let (egg, codes) = (self.stage.egg(), ["request.address", "request.limit"]);
        self.log
            .record(mutation, egg, self.stage.edits_mut(), codes)?;
        if change.kind() != MutationKind::Discovered {
            self.stage.refit();
            self.begin_near(feet, facing);
        }
        Ok(())
    }

    /// Begins the present state anew, on the walkable pixel nearest to `feet`.
    pub(crate) fn begin_near(&mut self, feet: Point, facing: Direction) {
        self.enter(self.moment(self.stage.area().nearest(feet), facing).begin());
    }

    fn deadline(&self, seconds: Option<u32>) -> Option<u64> {
        seconds.map(|seconds| self.tick + u64::from(seconds * TICKS_PER_SECOND))
    }

    fn moment(&self, feet: Point, facing: Direction) -> Moment<'_> {
        Moment {
            stage: &self.stage,
            seed: self.seed,
            tick: self.tick,
            state: self.state(),
            feet,
            facing,
        }
    }

    fn enter(&mut self, epoch: Epoch) {
        self.timing = Timing::of(&epoch, &self.stage, self.seed, self.state());
        self.epoch = epoch;
    }

    /// The stage, with the mutations so far.
    pub fn stage(&self) -> &Stage<'a> {
        &self.stage
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The present tick.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The time of day on the present tick.
    pub fn time(&self) -> TimeOfDay {
        self.clock.after(self.tick)
    }

    /// The state that shows: the reaction, or else the mood.
    pub fn state(&self) -> State {
        self.control.state()
    }

    /// What has been asked of the pet and is still in force.
    pub fn control(&self) -> &Control {
        &self.control
    }

    /// What the pet is doing, and since when.
    pub fn epoch(&self) -> &Epoch {
        &self.epoch
    }

    /// The mutations, oldest first.
    pub fn mutations(&self) -> &[Mutation] {
        &self.log.entries
    }
}
