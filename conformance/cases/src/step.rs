//! A [`Step`] for each request of `spec/protocol.md`.
//!
//! Each must be accepted, until [`Step::refused`] or [`Step::either`] says otherwise;
//! [`Step::expect`] adds the fields of the reply.

use negg_vectors::{EggData, Step};
use serde_json::{Value, json};

/// A screen's width, its height, and whether it is round.
pub type Screen = (u16, u16, bool);

fn screen((w, h, round): Screen) -> Value {
    json!({"w": w, "h": h, "round": round})
}

/// Loads the case's egg.
pub fn load() -> Step {
    Step::send(json!({"op": "load"}))
}

/// Loads another egg than the case's.
pub fn load_other(egg: impl Into<EggData>) -> Step {
    Step {
        egg: Some(egg.into()),
        ..load()
    }
}

/// Asks what the egg plays for each state.
pub fn states() -> Step {
    Step::send(json!({"op": "states"}))
}

/// Asks how the egg fits a screen.
pub fn stage(on: Screen) -> Step {
    Step::send(json!({"op": "stage", "screen": screen(on)}))
}

/// Asks for the legs from `from` to `home` or `watch`.
pub fn route(on: Screen, from: [i32; 2], place: &str) -> Step {
    Step::send(json!({"op": "route", "screen": screen(on), "from": from, "place": place}))
}

/// Starts a world.
pub fn new(on: Screen, seed: u64) -> Step {
    Step::send(json!({"op": "new", "screen": screen(on), "seed": seed.to_string()}))
}

/// Applies a request to the world.
pub fn apply(request: Value) -> Step {
    Step::send(json!({"op": "apply", "request": request}))
}

/// Applies a request that is given as text, and so need not be JSON.
pub fn apply_text(text: &str) -> Step {
    Step::send(json!({"op": "apply", "text": text}))
}

/// Advances the world in one go.
pub fn advance(ticks: u64) -> Step {
    Step::send(json!({"op": "advance", "ticks": ticks.to_string()}))
}

/// Advances the world tick by tick, asking for the `trail`: a hash over every one of them.
pub fn advance_with_trail(ticks: u64) -> Step {
    Step::send(json!({"op": "advance", "ticks": ticks.to_string(), "trail": true}))
}

/// Asks for the tick and the state hash.
pub fn hash() -> Step {
    Step::send(json!({"op": "hash"}))
}

/// Asks for the canonical bytes too.
pub fn canonical() -> Step {
    Step::send(json!({"op": "hash", "canonical": true}))
}

/// Asks for the hash of the whole screen.
pub fn frame() -> Step {
    Step::send(json!({"op": "frame"}))
}

/// Asks for the hash of `[left, top, right, bottom]`.
pub fn frame_of(rect: [i32; 4]) -> Step {
    Step::send(json!({"op": "frame", "rect": rect}))
}

/// Asks for the pixels of `[left, top, right, bottom]`, at most 1,024 of them.
pub fn pixels(rect: [i32; 4]) -> Step {
    Step::send(json!({"op": "pixels", "rect": rect}))
}

/// Asks for the world's save, which the runner also restores in the reference.
pub fn capture() -> Step {
    Step::send(json!({"op": "capture"}))
}

/// Restores a save that is given as text, and so need not be JSON.
pub fn restore(on: Screen, text: &str) -> Step {
    Step::send(json!({"op": "restore", "screen": screen(on), "text": text}))
}
