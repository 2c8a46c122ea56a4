//! The options that describe a world and what happens to it, which `run` and `render` share.

use std::path::{Path, PathBuf};

use negg::save::{self, Drift};
use negg::world::TimeOfDay;
use negg::{Egg, Request, Screen, Stage, World};
use negg_host::play::{Cue, PlayError, Player};

use crate::failure::{Failure, Status};
use crate::input;
use crate::output::Output;

#[derive(clap::Args)]
#[command(next_help_heading = "World")]
pub struct WorldArgs {
    /// From 0 to 2^64 - 1 [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The screen's size [default: 280x240, or the save's]
    #[arg(long, value_name = "WxH", value_parser = size)]
    screen: Option<Screen>,
    /// Make the screen round
    #[arg(long)]
    round: bool,
    /// The time of day at tick 0 [default: 12:30]
    #[arg(long, value_name = "HH:MM[:SS]")]
    clock: Option<TimeOfDay>,
    /// Go on from a save
    #[arg(long, value_name = "SAVE")]
    pub load: Option<PathBuf>,
    /// Apply a request on an absolute tick, such as '90:{"state":"party","for":600}'; repeatable
    #[arg(long, value_name = "TICK:JSON")]
    send: Vec<String>,
    /// How far to go, from the start or from the save; 60 ticks are a second [default: 0; 600 for a GIF]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
}

/// Reads `WxH`.
pub fn size(text: &str) -> Result<Screen, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(w, h)| Some((w.parse().ok()?, h.parse().ok()?)));
    let (w, h) = sides.ok_or("expected a width and a height, such as 280x240")?;
    Screen::new(w, h, false).map_err(|error| error.to_string())
}

impl WorldArgs {
    /// The world on its first tick, and how it has drifted from its save.
    pub fn start<'a>(
        &self,
        egg: &'a Egg<'a>,
        default_ticks: u64,
        out: &Output,
    ) -> Result<(Player<'a>, Vec<Drift>), Failure> {
        let cues = self
            .send
            .iter()
            .map(|cue| cue.parse())
            .collect::<Result<Vec<Cue>, _>>()?;
        let (mut world, drift) = match &self.load {
            Some(file) => self.restore(egg, file)?,
            None => {
                let stage = Stage::new(egg, self.screen_or(Screen::default()));
                (World::new(stage, self.seed.unwrap_or(0)), Vec::new())
            }
        };
        if let Some(clock) = self.clock {
            world
                .apply(&Request::Clock(clock.after(world.tick())))
                .expect("a clock is never refused");
        }
        let ticks = self.ticks.unwrap_or(default_ticks);
        let run = world.tick()..=world.tick().saturating_add(ticks);
        for cue in cues.iter().filter(|cue| !run.contains(&cue.tick)) {
            out.note(format_args!(
                "note: the request on tick {} is not sent: this run is from tick {} to {}",
                cue.tick,
                run.start(),
                run.end()
            ));
        }
        if self.load.is_some() && cues.iter().any(|cue| cue.tick == world.tick()) {
            out.note(format_args!(
                "note: tick {} is the save's own; if the run that saved it had this request too, it is applied twice",
                world.tick()
            ));
        }
        Ok((Player::new(world, cues, ticks)?, drift))
    }

    fn restore<'a>(
        &self,
        egg: &'a Egg<'a>,
        file: &Path,
    ) -> Result<(World<'a>, Vec<Drift>), Failure> {
        let refused = |refusal| Failure::refused(file.display(), &refusal);
        let saved = input::parse_save(file, &input::read_file(file)?)?;
        let seed = saved.seed();
        if self.seed.is_some_and(|given| given != seed) {
            let message = format!("--seed differs from the save's, {seed}; leave it out");
            return Err(Failure::usage(message));
        }
        let screen = self.screen_or(saved.screen());
        let restored = save::rebuild(egg, screen, saved).map_err(refused)?;
        Ok((restored.world, restored.drift))
    }

    fn screen_or(&self, default: Screen) -> Screen {
        let screen = self.screen.unwrap_or(default);
        if self.round { screen.rounded() } else { screen }
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        match &error {
            PlayError::Refused(tick, refusal) => {
                let mut failure = Self::refused(format_args!("--send on tick {tick}"), refusal);
                failure.status = Status::BadCall;
                failure
            }
            PlayError::NoTick => Self::usage(format_args!("--send: {error}")),
            PlayError::TooLong(..) => Self::usage(format_args!("--ticks: {error}")),
        }
    }
}
