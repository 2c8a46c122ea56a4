//! What must hold for any input. Each function is one fuzz target, and panics when it does not.
//!
//! Legal inputs can ask for a billion pixels or years of wandering, so each target bounds the work
//! that it does.

mod egg;
mod protocol;
mod save;
mod scenario;
mod screen;
mod world;

pub use egg::egg;
pub use protocol::protocol;
pub use save::save;
pub use scenario::scenario;

/// A fuzz target's whole body.
pub type Target = fn(&[u8]);

/// Each target, under the name of its folders in `fuzz/corpus` and `fuzz/findings`.
pub const TARGETS: [(&str, Target); 4] = [
    ("egg", egg),
    ("save", save),
    ("scenario", scenario),
    ("protocol", protocol),
];
