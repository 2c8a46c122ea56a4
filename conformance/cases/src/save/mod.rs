//! The `save` level.

mod capture;
mod loading;
mod rebuild;
mod validate;

use negg_vectors::{EggData, Level};
use serde_json::{Value, json};

use crate::pet::Pet;
use crate::script::Script;
use crate::step::Screen;
use crate::{Topic, model};

const SCREEN: Screen = (40, 40, false);
const PET: &str = "/entities/0";

pub fn topics() -> Vec<Topic> {
    Topic::in_order([
        capture::fields(),
        capture::round_trips(),
        loading::parse(),
        loading::migrate(),
        validate::shape(),
        validate::values(),
        rebuild::references(),
        rebuild::epochs(),
        rebuild::drift(),
        loading::frozen(),
    ])
}

fn topic(name: &str) -> Topic {
    Topic::new(Level::Save, name)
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

trait Edit: Sized {
    /// With `value` at `pointer`, where `~` stands for the pet.
    fn with(self, pointer: &str, value: impl Into<Value>) -> Self;
    fn without(self, pointer: &str) -> Self;
}

fn member<'v>(save: &'v mut Value, pointer: &str) -> (&'v mut Value, String) {
    let pointer = pointer.replace('~', PET);
    let (parent, key) = pointer.rsplit_once('/').expect("a pointer");
    (
        save.pointer_mut(parent).expect("the parent exists"),
        key.into(),
    )
}

impl Edit for Value {
    fn with(mut self, pointer: &str, value: impl Into<Value>) -> Self {
        let (parent, key) = member(&mut self, pointer);
        match key.parse::<usize>() {
            Ok(index) => parent[index] = value.into(),
            Err(_) => parent[key] = value.into(),
        }
        self
    }

    fn without(mut self, pointer: &str) -> Self {
        let (parent, key) = member(&mut self, pointer);
        parent
            .as_object_mut()
            .and_then(|fields| fields.remove(&key))
            .expect("the field exists");
        self
    }
}

/// A pointer as part of a case's name.
fn slug(pointer: &str) -> String {
    pointer
        .replace('~', "pet")
        .trim_start_matches('/')
        .replace("/0", "")
        .replace('/', "-")
        .to_lowercase()
}
