//! Running a world through a script of requests, with or without frames.

use std::str::FromStr;

use negg::states::Place;
use negg::world::{LAST_TICK, TICKS_PER_SECOND};
use negg::{Request, World};

/// The most ticks that a strolling pet is advanced by at once: four and a half years, which take
/// about a minute. A pet in any other mood decides nothing, and can be advanced without limit.
pub const MAX_ROAMING_TICKS: u64 = 1 << 33;
/// The most ticks that are played with frames: a month.
pub const MAX_FRAMED_TICKS: u64 = 31 * 86_400 * TICKS_PER_SECOND as u64;

/// A request, and the tick on which it is applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    /// When.
    pub tick: u64,
    /// What.
    pub request: Request,
}

/// Why a script was not read, or not played to its end.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    /// A cue does not start with a tick and a colon.
    #[error("expected TICK:JSON, such as 90:{{\"state\":\"party\"}}")]
    NoTick,
    /// The request on this tick is refused.
    #[error("the request on tick {0}: {1}")]
    Refused(u64, negg::Error),
    /// Playing would take too long, or pass the last tick.
    #[error("at most {0} ticks can be {1}")]
    TooLong(u64, &'static str),
}

/// Reads `TICK:JSON`.
impl FromStr for Cue {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Self, PlayError> {
        let (tick, request) = text.split_once(':').ok_or(PlayError::NoTick)?;
        let tick = tick.trim().parse().map_err(|_| PlayError::NoTick)?;
        Ok(Self {
            tick,
            request: request
                .parse()
                .map_err(|refusal| PlayError::Refused(tick, refusal))?,
        })
    }
}

/// A world on its way to a last tick.
#[derive(Debug)]
pub struct Player<'a> {
    world: World<'a>,
    end: u64,
    /// The cues still to come, the next one last.
    cues: Vec<Cue>,
}

impl<'a> Player<'a> {
    /// Prepares `ticks` ticks of `world`, and applies the cues of its present tick.
    ///
    /// Cues of one tick keep their order. Those before the present tick or after the last are left out.
    ///
    /// # Errors
    /// When a request is refused, or the last tick is past [`LAST_TICK`].
    pub fn new(world: World<'a>, mut cues: Vec<Cue>, ticks: u64) -> Result<Self, PlayError> {
        let start = world.tick();
        if ticks > LAST_TICK - start {
            return Err(PlayError::TooLong(
                LAST_TICK - start,
                "run before time stops",
            ));
        }
        cues.retain(|cue| cue.tick >= start);
        cues.sort_by_key(|cue| cue.tick);
        cues.reverse();
        let mut player = Self {
            world,
            end: start + ticks,
            cues,
        };
        player.play_to(start)?;
        Ok(player)
    }

    /// The world, as far as it has been played.
    pub fn world(&self) -> &World<'a> {
        &self.world
    }

    /// The ticks still to be played.
    pub fn remaining(&self) -> u64 {
        self.end - self.world.tick()
    }

    /// Plays to the last tick in as few steps as can be.
    ///
    /// # Errors
    /// When a request is refused, or past [`MAX_ROAMING_TICKS`].
    pub fn finish(&mut self) -> Result<(), PlayError> {
        self.play_to(self.end)
    }

    /// Plays to the last tick, and shows `frame` the world `fps` times a second and at the end.
    ///
    /// # Errors
    /// When a request is refused, or past [`MAX_FRAMED_TICKS`].
    pub fn frames(&mut self, fps: u8, mut frame: impl FnMut(&World<'a>)) -> Result<(), PlayError> {
        if self.remaining() > MAX_FRAMED_TICKS {
            return Err(PlayError::TooLong(MAX_FRAMED_TICKS, "played with frames"));
        }
        let (start, mut count) = (self.world.tick(), 0);
        while self.remaining() > 0 {
            count += 1;
            self.play_to(
                self.end
                    .min(start + count * u64::from(TICKS_PER_SECOND) / u64::from(fps.max(1))),
            )?;
            frame(&self.world);
        }
        Ok(())
    }

    #[inline]
    fn play_to(&mut self, tick: u64) -> Result<(), PlayError> {
        while let Some(cue) = self.cues.pop_if(|cue| cue.tick <= tick) {
            self.advance_to(cue.tick)?;
            self.world
                .apply(&cue.request)
                .map_err(|refusal| PlayError::Refused(cue.tick, refusal))?;
        }
        self.advance_to(tick)
    }

    #[inline]
    fn advance_to(&mut self, tick: u64) -> Result<(), PlayError> {
        let ticks = tick - self.world.tick();
        if ticks > MAX_ROAMING_TICKS && self.world.control().base.place() == Place::Roam {
            return Err(PlayError::TooLong(
                MAX_ROAMING_TICKS,
                "spent in wander or idle; send another mood first",
            ));
        }
        self.world.advance(ticks);
        Ok(())
    }
}
