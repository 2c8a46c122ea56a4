//! The published negg conformance cases, and the model of a case file.
//!
//! A [`Case`] is an egg and a list of [`Step`]s, each a request of the port protocol with what its
//! reply must hold. Every level uses this one shape.
//!
//! ```
//! for case in negg_vectors::cases() {
//!     assert!(!case.rules.is_empty(), "{} cites no rule", case.name);
//! }
//! ```

mod case;
mod egg;
mod file;
pub mod judge;

pub use case::{Case, Level, Step, Verdict};
pub use egg::{EggData, MAX_EGG_BYTES};
pub use file::{ALGORITHMS, FileError, read, write};

use include_dir::{Dir, include_dir};

static JSON: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/json");

/// The name and the bytes of each published file, the note on their licence included.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    JSON.files()
        .filter_map(|file| Some((file.path().to_str()?, file.contents())))
}

/// Every published case, lowest level first.
pub fn cases() -> Vec<Case> {
    let mut cases: Vec<Case> = files()
        .filter(|(name, _)| name.ends_with(".json"))
        .flat_map(|(name, json)| read(json).unwrap_or_else(|error| panic!("{name}: {error}")))
        .collect();
    cases.sort_by_key(|case| case.level);
    cases
}
