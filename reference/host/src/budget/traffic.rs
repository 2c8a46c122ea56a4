//! What playing sends to the display.

use negg::screen::{FADE_TICKS, Period, damage, view};
use negg::states::{Kind, Place};
use negg::world::TICKS_PER_SECOND;
use negg::{Request, Stage, State, World};
use serde::Serialize;

use crate::device::Device;
use crate::play::{Cue, Player};

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// Long enough to have strolled away from home, so that a state's walk back is counted.
const WARM_UP: u64 = 10 * SECOND;
const WALK_HOME: u64 = 20 * SECOND;
const ROAMING: u64 = 120 * SECOND;
/// A longer animation is cut short.
const LONGEST_LOOP: u64 = 600 * SECOND;

/// A figure for each frame, summed up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct MeanAndWorst<T> {
    /// The mean.
    pub mean: T,
    /// The largest.
    pub worst: T,
}

/// The frames of one state or fade.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Traffic {
    /// The state, or the period that is faded into.
    pub name: &'static str,
    /// How many frames were played.
    pub frames: u64,
    /// The pixels that changed rectangles hold.
    pub pixels: MeanAndWorst<u64>,
    /// An estimate of the time to send them: see [`BUS_BASIS`](super::BUS_BASIS).
    pub bus_ms: MeanAndWorst<f64>,
}

pub(super) fn of_states(stage: &Stage<'_>, device: &Device) -> Vec<Traffic> {
    let world = strolling(stage);
    let of_state = |&state: &State| {
        let choice = stage.choose(state);
        let durations = &stage.egg().anims()[choice.anim].durations;
        let one_loop = durations.iter().copied().map(u64::from).sum::<u64>() * 100
            / u64::from(choice.entry.speed);
        let ticks = match state.place() {
            Place::Roam => ROAMING,
            _ => WALK_HOME,
        } + one_loop.min(LONGEST_LOOP);
        let is_over = |world: &World<'_>| state.kind() == Kind::Reaction && world.state() != state;
        play(
            state.name(),
            world.clone(),
            state.into(),
            ticks,
            is_over,
            device,
        )
    };
    State::ALL.iter().map(of_state).collect()
}

pub(super) fn of_fades(stage: &Stage<'_>, device: &Device) -> Vec<Traffic> {
    let world = strolling(stage);
    let of_period = |period: &Period| {
        let (mut world, start) = (world.clone(), Request::Clock(period.start()));
        // Before the first frame is compared with it, or the jump would count as part of the fade.
        world.apply(&start).expect("any time is accepted");
        play(
            period.name(),
            world,
            start,
            FADE_TICKS.into(),
            |_| false,
            device,
        )
    };
    Period::ALL.iter().map(of_period).collect()
}

fn strolling<'a>(stage: &Stage<'a>) -> World<'a> {
    let mut world = World::new(Stage::new(stage.egg(), stage.screen()), 0);
    world.advance(WARM_UP);
    world
}

/// Applies `request` and plays `ticks` ticks. The first frame that `is_over` is the last to count.
fn play(
    name: &'static str,
    world: World<'_>,
    request: Request,
    ticks: u64,
    is_over: impl Fn(&World<'_>) -> bool,
    device: &Device,
) -> Traffic {
    let (mut shown, tick) = (view(&world), world.tick());
    let (mut frames, mut ended) = (Vec::new(), false);
    let count = |world: &World<'_>| {
        if !ended {
            let before = std::mem::replace(&mut shown, view(world));
            let damage = damage(&before, &shown);
            let pixels = damage.area() as u64;
            frames.push((pixels, device.bus_ms(pixels, damage.len() as u64)));
            ended = is_over(world);
        }
    };
    Player::new(world, vec![Cue { tick, request }], ticks)
        .and_then(|mut player| player.frames(device.fps, count))
        .expect("the request is valid, and the play is short");

    let (pixels, times): (Vec<u64>, Vec<f64>) = frames.into_iter().unzip();
    let frames = pixels.len() as u64;
    Traffic {
        name,
        frames,
        pixels: MeanAndWorst {
            mean: (pixels.iter().sum::<u64>() + frames / 2) / frames,
            worst: pixels.into_iter().fold(0, u64::max),
        },
        bus_ms: MeanAndWorst {
            mean: times.iter().sum::<f64>() / frames as f64,
            worst: times.into_iter().fold(0.0, f64::max),
        },
    }
}
