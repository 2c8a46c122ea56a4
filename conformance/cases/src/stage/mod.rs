//! The `stage` level: fitting an egg to a screen, and routes across it.

mod body;
mod desk;
mod edges;
mod floor;
mod home;
mod lines;
mod no_room;
mod origin;
mod ratios;
mod room;
mod routes;
mod scales;
mod screens;
mod view;
mod watch;

use negg_vectors::EggData;
use serde_json::Value;

use crate::Topic;
use crate::model::{self, Point};
use crate::pet::Pet;
use crate::script::Script;
use crate::step::Screen;

pub fn topics() -> Vec<Topic> {
    Topic::in_order([
        scales::topic(),
        body::topic(),
        origin::topic(),
        floor::topic(),
        view::topic(),
        home::topic(),
        no_room::topic(),
        desk::topic(),
        room::topic(),
        watch::topic(),
        lines::topic(),
        routes::topic(),
        screens::topic(),
        ratios::topic(),
        edges::topic(),
    ])
}

const SCREEN: Screen = (40, 32, false);

/// Asks for the stage, and looks at nothing but the `stated` fields.
#[track_caller]
fn fits(egg: impl Into<EggData>, screen: Screen, stated: Value) -> Script {
    Script::of(egg).stage(screen, stated)
}

/// States the area that a dot has on `floor`.
#[track_caller]
fn floored(floor: &[Point], home: Point) -> Script {
    let pet = Pet::field(SCREEN, home).set("scene.floor", floor);
    fits(
        pet,
        SCREEN,
        model::area(SCREEN, home, |pixel| model::on_floor(floor, pixel)),
    )
}
