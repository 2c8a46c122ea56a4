//! The `render` level: the colour of every pixel.

mod bubbles;
mod desk;
mod hoop;
mod light;
mod runs;
mod scene;
mod sheet;
mod sprites;
mod traces;

use negg_vectors::{EggData, Level};

use crate::Topic;
use crate::model::Point;
use crate::pet::Pet;
use crate::script::Script;
use crate::step::Screen;

pub fn topics() -> Vec<Topic> {
    Topic::in_order([
        scene::colors(),
        scene::scene(),
        scene::round(),
        sprites::pet(),
        sprites::clipping(),
        light::looks(),
        light::fades(),
        desk::desk(),
        desk::order(),
        desk::room(),
        bubbles::bubbles(),
        hoop::hoop(),
        runs::runs(),
        traces::traces(),
    ])
}

fn topic(name: &str) -> Topic {
    Topic::new(Level::Render, name)
}

const SCREEN: Screen = (32, 24, false);
const HOME: Point = [16, 12];

/// A black screen: neither the pet nor its desk can be seen.
fn blank() -> Pet {
    Pet::field(SCREEN, HOME).unseen()
}

fn world(egg: impl Into<EggData>) -> Script {
    Script::world(egg, SCREEN, 1)
}

/// Sixteen different colours.
const TILE: &str = "ABCD EFGH IJKL MNOP";
