//! The `world` level: requests, ticks and the state hash.

mod clock;
mod events;
mod facing;
mod far_ticks;
mod hoop;
mod lookalikes;
mod moods;
mod mutation_forms;
mod mutation_limits;
mod mutations;
mod pauses;
mod ratios;
mod reactions;
mod requests;
mod spots;
mod start;
mod states;
mod strikes;
mod strolls;
mod timers;
mod traces;
mod turns;
mod walking;

use negg_vectors::EggData;

use crate::Topic;
use crate::model::Point;
use crate::pet::{Anim, Pet, corners};
use crate::script::Script;
use crate::step::Screen;

pub fn topics() -> Vec<Topic> {
    Topic::in_order([
        start::topic(),
        moods::topic(),
        reactions::topic(),
        timers::topic(),
        states::topic(),
        events::topic(),
        requests::topic(),
        clock::topic(),
        facing::topic(),
        strikes::topic(),
        spots::topic(),
        mutations::topic(),
        mutation_forms::topic(),
        turns::topic(),
        walking::topic(),
        pauses::topic(),
        strolls::topic(),
        far_ticks::topic(),
        hoop::topic(),
        mutation_limits::topic(),
        traces::topic(),
        lookalikes::topic(),
        ratios::topic(),
    ])
}

const SCREEN: Screen = (96, 80, false);
const HOME: Point = [40, 40];

/// A dot on an open floor. Its desk is straight below home, so that working needs no turn.
fn lab() -> Pet {
    Pet::field(SCREEN, HOME).desk([40, 70], ".")
}

/// [`lab`] with only home to stand on.
fn perch() -> Pet {
    lab().set("scene.floor", corners([40, 40, 41, 41]))
}

fn world(egg: impl Into<EggData>) -> Script {
    Script::world(egg, SCREEN, 1)
}

/// A new world of [`lab`].
fn new() -> Script {
    world(lab().named("lab"))
}

/// A world of [`lab`] with `anim`, in `state`.
fn playing(anim: Anim, state: &str) -> Script {
    world(lab().anim(anim)).state(state)
}

/// Checks the frame on each of these ticks.
#[track_caller]
fn frames(mut script: Script, frames: &[(u64, i32)]) -> Script {
    for (tick, frame) in frames {
        script = script.at(*tick, &format!("pose.frame={frame}"));
    }
    script
}

/// An animation of one row, which needs no turn.
fn front(name: &str, durations: &[u16]) -> Anim {
    Anim::new(name, 1, durations)
}

/// The first wait ends on this tick, which is the counter of the first random numbers.
const WAIT_END: u64 = 72;

fn first_seed(wanted: impl Fn(u64) -> bool) -> u64 {
    (0..100_000)
        .find(|&seed| wanted(seed))
        .expect("such a seed")
}

/// A pet whose monitor is this far from its feet.
fn facing_desk([dx, dy]: Point) -> Pet {
    lab().desk([40 + dx, 40 + dy], ".")
}
