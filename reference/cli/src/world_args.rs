//! The options that describe a world and what happens to it, which `run` and `render` share.

use std::path::PathBuf;

use negg::save::{self, Drift};
use negg::world::TimeOfDay;
use negg::{Egg, Request, Screen, Stage, World};
use negg_host::play::{Cue, PlayError, Player};
use serde::Serialize;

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
    load: Option<PathBuf>,
    /// Apply a request on an absolute tick, such as '90:{"state":"party","for":600}'; repeatable
    #[arg(long, value_name = "TICK:JSON")]
    send: Vec<String>,
    /// How far to go, from the start or from the save; 60 ticks are a second [default: 0; 600 for a GIF]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
}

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
            None => (
                World::new(
                    Stage::new(egg, self.screen_or(Screen::default())),
                    self.seed.unwrap_or(0),
                ),
                Vec::new(),
            ),
            Some(file) => {
                let refused = |refusal| Failure::refused(file.display(), &refusal);
                let saved = save::read(&input::read_file(file)?).map_err(refused)?;
                if self.seed.is_some_and(|seed| seed != saved.seed()) {
                    return Err(Failure::call(
                        "usage",
                        format!(
                            "--seed differs from the save's, {}; leave it out",
                            saved.seed()
                        ),
                    ));
                }
                let restored =
                    save::rebuild(egg, self.screen_or(saved.screen()), saved).map_err(refused)?;
                (restored.world, restored.drift)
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
        Ok((Player::new(world, cues, ticks)?, drift))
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
            PlayError::NoTick => Self::call("usage", format_args!("--send: {error}")),
            PlayError::TooLong(..) => Self::call("usage", format_args!("--ticks: {error}")),
        }
    }
}

/// Where a run has ended.
#[derive(Serialize)]
pub struct Report {
    tick: String,
    hash: String,
    state: negg::State,
    drift: Vec<Drift>,
    #[serde(skip_serializing_if = "Option::is_none")]
    screen_crc32: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pixels_painted: Option<u64>,
}

impl Report {
    pub fn new(
        world: &World<'_>,
        drift: Vec<Drift>,
        screen_crc32: Option<u32>,
        pixels_painted: Option<u64>,
    ) -> Self {
        let hex = |hash: u32| format!("{hash:08x}");
        Self {
            tick: world.tick().to_string(),
            hash: hex(world.hash()),
            state: world.state(),
            drift,
            screen_crc32: screen_crc32.map(hex),
            pixels_painted,
        }
    }

    pub fn print(&self, out: &mut Output) {
        if out.json {
            return out.value(self);
        }
        self.drift
            .iter()
            .for_each(|drift| out.line(format_args!("drift: {drift}")));
        let screen = self
            .screen_crc32
            .as_ref()
            .map(|crc| format!(", screen {crc}"))
            .unwrap_or_default();
        let painted = self
            .pixels_painted
            .map(|count| format!(", {count} pixels painted"))
            .unwrap_or_default();
        out.line(format_args!(
            "tick {}: {}, hash {}{screen}{painted}",
            self.tick, self.state, self.hash
        ));
    }
}
