//! The `save` level.

mod capture;
mod drift;
mod edit;
mod epochs;
mod frozen;
mod limits;
mod lookalikes;
mod migrate;
mod parse;
mod references;
mod round_trip;
mod shape;
mod values;

use negg_vectors::EggData;
use serde_json::{Value, json};

use crate::pet::Pet;
use crate::script::Script;
use crate::step::Screen;
use crate::{Topic, model};
use edit::Edit;

const SCREEN: Screen = (40, 40, false);
const OTHER_EGG: &str = "0123abcd";

pub fn topics() -> Vec<Topic> {
    Topic::in_order([
        capture::topic(),
        round_trip::topic(),
        parse::topic(),
        migrate::topic(),
        shape::topic(),
        values::topic(),
        references::topic(),
        epochs::topic(),
        drift::topic(),
        frozen::topic(),
        lookalikes::topic(),
        limits::topic(),
    ])
}

/// A dot on a 40 × 40 floor, with home in the middle.
fn field() -> EggData {
    Pet::field(SCREEN, [20, 20]).named("field")
}

/// A world that a refused save must leave as it is.
fn running() -> Script {
    Script::world(field(), SCREEN, 3)
}

/// A save of [`field`] written out from the specification: a party that began 10 ticks ago.
fn sample() -> Value {
    json!({
        "schemaVersion": 1, "seed": "7", "tick": "100",
        "generation": {
            "egg": model::crc32(&field().to_bytes()),
            "screen": {"w": 40, "h": 40, "round": false},
            "algorithms": {"stage": 1, "world": 1, "render": 1},
        },
        "entities": [{
            "id": "pet",
            "control": {"clock": 2_700_000, "base": "state:idle", "timers": [{"mood": "state:party", "until": "150"}], "reaction": null},
            "epoch": {"activity": "play", "start": "90", "from": [12, 30], "to": [12, 30], "faced": "down", "facing": "down"},
            "state": {"position": [12, 30], "facing": "down", "anim": "anim:Idle"},
        }],
        "mutations": [{"kind": "placed", "address": "scene:home", "data": [5, 6], "tick": "12"}],
    })
}

/// The sample with the pet standing on `pixel`.
fn standing(pixel: [i32; 2]) -> Value {
    ["~/epoch/from", "~/epoch/to", "~/state/position"]
        .into_iter()
        .fold(sample(), |save, pointer| save.with(pointer, json!(pixel)))
}
