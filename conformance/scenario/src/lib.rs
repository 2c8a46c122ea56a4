//! Turns any bytes into eggs, screens, requests and saves, valid and nearly valid.
//!
//! `negg diff` takes the bytes from a seed ([`random_input`]) and a fuzzer brings its own; both go through
//! [`generate`]. The bytes are read as *records* of one size, each of which adds one thing: an
//! animation, a floor, a flaw, a request. Any record can be changed or left out without shifting the
//! others, and zeros mean the plainest choice, so [`shrink`] needs to know nothing about eggs.
//!
//! Nothing is generated that the specification lets a port judge either way (DESC-6, DESC-33, LIMIT-3).
//!
//! To fuzz a parser of your own, take the [`mutator`] and the [`oracle`].
//!
//! ```
//! use negg_scenario::{random_input, generate};
//! use negg_vectors::Level;
//!
//! let steps = generate(&random_input(7, 0), &Level::ALL, &mut ());
//! assert_eq!(steps[0].op(), "load");
//! ```

mod choices;
pub mod corpus;
mod egg;
pub mod files;
mod json;
mod lookalike;
pub mod mutator;
pub mod oracle;
mod records;
mod script;
mod shrink;

use negg::World;
use negg_vectors::{Level, Step};

pub use egg::{Expectation, GeneratedEgg};
pub use records::{random_egg_input, random_input};
pub use script::advance_briefly;
pub use shrink::{shrink, shrink_file};

/// Is shown what the reference goes through while a scenario is generated.
pub trait Observer {
    /// A new egg, which need not be valid.
    fn egg(&mut self, _egg: &GeneratedEgg) {}
    /// A world of the last egg, after each change.
    fn world(&mut self, _world: &World<'_>) {}
}

impl Observer for () {}

/// The steps that `bytes` stand for, for a port that declares `levels`.
///
/// The first is a `load`, and each `load` has its egg. Each step has the reference's verdict, and
/// its code where no other would be right. The fields of the replies are left to be filled in.
pub fn generate(bytes: &[u8], levels: &[Level], observer: &mut dyn Observer) -> Vec<Step> {
    let mut script = script::Script::new(levels, observer);
    for section in records::sections(&records::records(bytes)) {
        script.play(&egg::generate(&section, levels), section.own);
    }
    script.into_steps()
}
