//! The second stage: from any earlier schema to this one.
//!
//! A step sees raw JSON only. One written against today's types would change its meaning with them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Current, Migrated, Parsed, SCHEMA_VERSION};
use crate::Refusal;
use crate::json::{self, Flaw, Node, Object};

/// Step `n` turns version `n` into version `n + 1`.
const STEPS: [fn(&Object<'_>) -> json::Result<String>; SCHEMA_VERSION as usize] = [version_0_to_1];

/// Brings a save of any earlier `schemaVersion` up to [`SCHEMA_VERSION`].
///
/// # Errors
/// `save.migrate.version`, `save.migrate.newer` and `save.migrate.shape`.
pub fn migrate(Parsed(root): Parsed<'_>) -> Result<Migrated<'_>, Refusal> {
    let root = root.map_err(|error| Refusal::of(UNKNOWN, error))?;
    let version = version(&root)?;
    let mut save = Current::Unchanged(root);
    for step in &STEPS[version..] {
        let text = save.root().and_then(|root| step(&root));
        save = Current::Rewritten(text.map_err(|error| Refusal::of("save.migrate.shape", error))?);
    }
    Ok(Migrated(save))
}

const UNKNOWN: &str = "save.migrate.version";

fn version(root: &Object<'_>) -> Result<usize, Refusal> {
    let node = root
        .required("schemaVersion")
        .map_err(|error| Refusal::of(UNKNOWN, error))?;
    match node.integer(0, SCHEMA_VERSION.into()) {
        Ok(version) => Ok(version as usize),
        Err(error) if error.flaw == Flaw::Type || node.source().starts_with('-') => {
            Err(Refusal::of(UNKNOWN, error))
        }
        Err(_) => {
            let expected =
                format_args!("version {SCHEMA_VERSION} or older (this save is from a newer negg)");
            Err(Refusal::of(
                "save.migrate.newer",
                node.refuse(Flaw::Range, expected),
            ))
        }
    }
}

fn version_0_to_1(save: &Object<'_>) -> json::Result<String> {
    let [_, seed, tick, egg, screen, pet] =
        save.exactly(["schemaVersion", "seed", "tick", "egg", "screen", "pet"])?;
    let [clock, mood, epoch, state] = pet.object()?.exactly(["clock", "mood", "epoch", "state"])?;
    let sides: Vec<_> = screen.items_exactly(2)?.iter().collect();
    mood.text()?;
    let [seed, tick, egg, w, h, clock, mood, epoch, state] = [
        seed, tick, egg, sides[0], sides[1], clock, mood, epoch, state,
    ]
    .map(Node::source);
    let mood_and_closing_quote = &mood[1..];
    Ok(format!(
        r#"{{"schemaVersion": 1, "seed": {seed}, "tick": {tick}, "mutations": [],
            "generation": {{"egg": {egg}, "screen": {{"w": {w}, "h": {h}, "round": false}},
                "algorithms": {{"stage": 1, "world": 1, "render": 1}}}},
            "entities": [{{"id": "pet", "epoch": {epoch}, "state": {state},
                "control": {{"clock": {clock}, "timers": [], "reaction": null,
                    "base": "state:{mood_and_closing_quote}}}}}]}}"#
    ))
}
