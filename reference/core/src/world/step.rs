//! The one way in which a world changes, as a function and in place.

use core::fmt;

use super::request::{MAX_SECONDS, Request};
use super::{LAST_TICK, MutationKind, World};
use crate::error::{Code, Error};

/// All that can happen to a world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    /// A request, on the present tick.
    Request(Request<'a>),
    /// The passing of this many ticks.
    Ticks(u64),
}

impl<'a> From<Request<'a>> for Input<'a> {
    fn from(request: Request<'a>) -> Self {
        Self::Request(request)
    }
}

/// What [`World::step`] gives for an input that it refuses. It displays as its error.
#[derive(Debug)]
pub struct Refused<'a> {
    /// The world, unchanged.
    pub world: World<'a>,
    /// Why.
    pub error: Error,
}

impl fmt::Display for Refused<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl From<Refused<'_>> for Error {
    fn from(refused: Refused<'_>) -> Self {
        refused.error
    }
}

impl<'a> World<'a> {
    /// The world after `input`.
    ///
    /// ```
    /// use negg::{Egg, Input, Request, Screen, Stage, State, World};
    ///
    /// let egg = Egg::parse(negg_pets::by_name("goose").unwrap())?;
    /// let world = World::new(Stage::new(&egg, Screen::default()), 7)
    ///     .step(Input::Request(State::Party.into()))?
    ///     .step(Input::Ticks(90))?;
    ///
    /// let hash = world.hash();
    /// let no_time = Request::State { state: State::Idle, seconds: Some(0) };
    /// let refused = world.step(no_time.into()).unwrap_err();
    /// assert_eq!(refused.error.code(), "request.for");
    /// assert_eq!(refused.world.hash(), hash);
    /// # Ok::<(), negg::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`apply`](Self::apply), with the world as it was.
    #[expect(clippy::result_large_err, reason = "there may be no heap to box it on")]
    pub fn step(mut self, input: Input<'_>) -> Result<Self, Refused<'a>> {
        match input {
            Input::Ticks(ticks) => self.advance(ticks),
            Input::Request(request) => {
                if let Err(error) = self.apply(&request) {
                    return Err(Refused { world: self, error });
                }
            }
        }
        Ok(self)
    }

    /// [`step`](Self::step) by a request, in place.
    ///
    /// # Errors
    /// When `for` is out of range, or a mutation names what the egg lacks, is one too many, or does not
    /// fit the storage. The world is then unchanged.
    pub fn apply(&mut self, request: &Request<'_>) -> Result<(), Error> {
        let (now, stage) = (&self.now, &mut self.stage);
        self.now = match *request {
            Request::State { state, seconds } => now.asked_for(stage, state, in_range(seconds)?),
            Request::Event(event) => now.told_of(stage, event.effect()),
            Request::Clock(time) => now.with_time(time),
            Request::Mutate(ref change) => {
                let before = now.pose(stage);
                let mutated = stage.mutate(now.tick, change);
                mutated.map_err(|error| error.under("mutate"))?;
                match change.kind() {
                    MutationKind::Discovered => *now,
                    _ => now.put_back(stage, before.feet, before.facing),
                }
            }
        };
        Ok(())
    }

    /// [`step`](Self::step) by ticks, in place, but not past [`LAST_TICK`].
    ///
    /// WORLD-12: each decision on the way is made on its own tick. Nothing happens in between, so the
    /// cost is that of the decisions and not of the ticks.
    pub fn advance(&mut self, ticks: u64) {
        let goal = self.now.tick.saturating_add(ticks).min(LAST_TICK);
        while let Some(tick) = self.now.next_decision().filter(|&tick| tick <= goal) {
            self.now.tick = tick;
            self.now = self.now.decided(&self.stage);
        }
        self.now.tick = goal;
    }
}

fn in_range(seconds: Option<u32>) -> Result<Option<u32>, Error> {
    match seconds {
        Some(seconds @ (0 | TOO_LONG..)) => {
            let (expected, found) = (
                format_args!("1 to {MAX_SECONDS}"),
                format_args!("{seconds}"),
            );
            Err(Error::unplaced(Code::RequestFor, expected, found).under("for"))
        }
        _ => Ok(seconds),
    }
}

const TOO_LONG: u32 = MAX_SECONDS + 1;
