//! Builds the published conformance cases. `cargo run -p negg-cases` rewrites the vectors.
//!
//! Each module gives the [`Topic`]s of one level, and each topic becomes one file.

mod egg;
mod model;
mod pet;
mod protocol;
pub mod published;
mod render;
mod samples;
mod save;
mod script;
mod stage;
mod states;
pub mod step;
mod topic;
mod world;

pub use topic::Topic;

/// Every topic.
pub fn topics() -> Vec<Topic> {
    let modules: &[fn() -> Vec<Topic>] = &[
        // One line for each module.
        stage::topics,
        world::topics,
        render::topics,
        egg::topics,
        protocol::topics,
        states::topics,
        save::topics,
    ];
    modules.iter().flat_map(|topics| topics()).collect()
}

/// The specification's folder.
pub const SPEC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../spec");

/// The folder of the published vectors.
pub const VECTORS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../vectors/json");
