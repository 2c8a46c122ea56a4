//! The core as WebAssembly, for the playground in `site/`.
//!
//! This crate turns values into ones that JavaScript can hold, and keeps the requests that a
//! scrubber has to replay. Everything that a pet does is in [`negg`].

mod pet;
mod pixels;
mod player;
mod refused;
mod timeline;

use negg::save::{self, Slot};
use negg::states::{Event, Kind, State};
use wasm_bindgen::prelude::wasm_bindgen;

pub use pet::{Pet, Screen};
pub use player::Player;
pub use refused::Refused;

/// The names of the reactions, or else of the moods.
#[wasm_bindgen(js_name = stateNames)]
pub fn state_names(reactions: bool) -> Vec<String> {
    let states = State::ALL
        .iter()
        .filter(|state| (state.kind() == Kind::Reaction) == reactions);
    states.map(State::to_string).collect()
}

/// The names of the everyday events.
#[wasm_bindgen(js_name = eventNames)]
pub fn event_names() -> Vec<String> {
    Event::ALL.iter().map(Event::to_string).collect()
}

/// When to send the event of this name.
#[wasm_bindgen(js_name = eventMeaning)]
pub fn event_meaning(name: &str) -> Option<String> {
    Event::from_name(name).map(|event| event.effect().meaning.into())
}

/// Throws unless `name` is a slot's name.
#[wasm_bindgen(js_name = checkSlot)]
pub fn check_slot(name: &str) -> Result<(), Refused> {
    name.parse::<Slot>().map(drop).map_err(Refused::plain)
}

/// Throws unless a store may put `save` in place of `old`, which is empty for an empty slot.
#[wasm_bindgen]
pub fn admit(old: &[u8], save: &[u8]) -> Result<(), Refused> {
    save::admit(old, save).map_err(Refused::plain)
}

/// This build as a port, for the conformance runner.
#[wasm_bindgen]
#[derive(Default)]
pub struct Port(negg_protocol::Port);

#[wasm_bindgen]
impl Port {
    /// A port with no egg.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The reply to one line of the port protocol, unless that is empty.
    pub fn reply(&mut self, line: &str) -> Option<String> {
        self.0.answer(line.as_bytes())
    }
}
