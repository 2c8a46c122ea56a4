//! Builds the published conformance cases. `cargo run -p negg-cases` rewrites the vectors.
//!
//! A case named `LEVEL/TOPIC/WHAT` is built in the module `LEVEL::TOPIC`, and each [`Topic`] becomes
//! one vector file. The level `egg-runs` shares the module `egg`, and the `adapter` topics of all
//! levels share one of that name.
//!
//! The builders have their own formulas (`model`) and their own ways to lay out an egg (`egg::pet`
//! for any bytes, `pet` for valid ones), so that a mistake in the reference does not become an
//! expected value.

#[macro_use]
mod table;

mod adapter;
mod drafts;
mod egg;
mod extended;
mod lookalikes;
mod model;
mod pet;
pub mod published;
mod ratio;
mod render;
mod samples;
mod save;
mod script;
mod stage;
mod states;
mod step;
mod topic;
mod world;

pub use topic::Topic;

/// Every topic.
pub fn topics() -> Vec<Topic> {
    [
        egg::topics,
        states::topics,
        stage::topics,
        world::topics,
        render::topics,
        save::topics,
        extended::topics,
        adapter::topics,
    ]
    .into_iter()
    .flat_map(|topics| topics())
    .collect()
}

/// The specification's folder.
pub const SPEC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../spec");

/// The folder of the published vectors.
pub const VECTORS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../vectors/json");
