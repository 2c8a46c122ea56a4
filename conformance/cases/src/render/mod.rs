//! The `render` level: the colour of every pixel.

mod bubbles;
mod clipping;
mod colors;
mod desk;
mod fades;
mod hoop;
mod looks;
mod order;
mod pet;
mod ratios;
mod room;
mod round;
mod runs;
mod scene;
pub mod sheet;
mod traces;

use negg_vectors::EggData;

use crate::Topic;
use crate::model::Point;
use crate::pet::Pet;
use crate::script::Script;
use crate::step::Screen;
use sheet::Sheet;

pub fn topics() -> Vec<Topic> {
    Topic::in_order([
        colors::topic(),
        scene::topic(),
        round::topic(),
        pet::topic(),
        clipping::topic(),
        looks::topic(),
        fades::topic(),
        desk::topic(),
        order::topic(),
        room::topic(),
        bubbles::topic(),
        hoop::topic(),
        runs::topic(),
        traces::topic(),
        ratios::topic(),
    ])
}

pub const SCREEN: Screen = (32, 24, false);
const HOME: Point = [16, 12];

/// A black screen: neither the pet nor its desk can be seen.
pub fn blank() -> Pet {
    Pet::field(SCREEN, HOME).unseen()
}

pub fn world(egg: impl Into<EggData>) -> Script {
    Script::world(egg, SCREEN, 1)
}

/// Sixteen different colours.
pub const TILE: &str = "ABCD EFGH IJKL MNOP";

pub fn black() -> Sheet {
    Sheet::black(SCREEN)
}
