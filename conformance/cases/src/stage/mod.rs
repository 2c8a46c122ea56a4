//! The `stage` level: fitting an egg to a screen, and routes across it.

mod body;
mod desk;
mod floor;
mod origin;
mod room;
mod routes;
mod screens;

use negg_vectors::{EggData, Level};
use serde_json::Value;

use crate::Topic;
use crate::script::Script;
use crate::step::Screen;

pub fn topics() -> Vec<Topic> {
    Topic::in_order([
        body::scales(),
        body::body(),
        origin::origin(),
        floor::floor(),
        floor::view(),
        floor::home(),
        floor::no_room(),
        desk::desk(),
        room::room(),
        desk::spots(),
        routes::lines(),
        routes::routes(),
        screens::screens(),
    ])
}

fn topic(name: &str) -> Topic {
    Topic::new(Level::Stage, name)
}

/// Asks for the stage, and looks at nothing but the `stated` fields.
#[track_caller]
fn fits(egg: impl Into<EggData>, screen: Screen, stated: Value) -> Script {
    Script::of(egg).stage(screen, stated)
}
