//! The `world` level: requests, ticks and the state hash.

mod control;
mod hoop;
mod mutations;
mod playing;
mod requests;
mod roaming;
mod start;
mod time;
mod traces;
mod turning;
mod walking;

use negg_vectors::{EggData, Level};

use crate::Topic;
use crate::model::Point;
use crate::pet::{Pet, corners};
use crate::script::Script;
use crate::step::Screen;

pub fn topics() -> Vec<Topic> {
    Topic::in_order([
        start::start(),
        playing::moods(),
        playing::reactions(),
        control::timers(),
        control::states(),
        control::events(),
        requests::requests(),
        time::clock(),
        turning::facing(),
        playing::strikes(),
        walking::spots(),
        mutations::mutations(),
        requests::mutation_forms(),
        turning::turns(),
        walking::walking(),
        roaming::pauses(),
        roaming::strolls(),
        time::far_ticks(),
        hoop::hoop(),
        mutations::limits(),
        traces::traces(),
    ])
}

fn topic(name: &str) -> Topic {
    Topic::new(Level::World, name)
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
