//! The second stage: from any earlier schema to this one.
//!
//! A step only moves raw JSON values. One written against today's types would change its meaning
//! with them.

use super::{Parsed, SCHEMA_VERSION};
use crate::error::{Code, Error, Result};
use crate::json::Node;

/// A save of [`SCHEMA_VERSION`], not yet checked: what [`migrate`] gives.
#[derive(Clone, Debug)]
pub struct Migrated<'a> {
    pub(super) values: Result<Version1<'a>>,
    pub(super) file: &'a [u8],
}

/// The values of a version 1 save, wherever an earlier version had them.
#[derive(Clone, Debug)]
pub(super) struct Version1<'a> {
    pub seed: Node<'a>,
    pub tick: Node<'a>,
    pub egg: Node<'a>,
    /// `w`, `h` and `round`.
    pub screen: [Node<'a>; 3],
    pub algorithms: Node<'a>,
    pub id: Node<'a>,
    pub clock: Node<'a>,
    /// What `base` has before the mood's name.
    pub base_prefix: &'static str,
    pub base: Node<'a>,
    pub timers: Node<'a>,
    pub reaction: Node<'a>,
    pub epoch: Node<'a>,
    pub state: Node<'a>,
    pub mutations: Node<'a>,
}

/// Brings a save of any earlier `schemaVersion` up to [`SCHEMA_VERSION`].
///
/// # Errors
/// `save.migrate.version`, `save.migrate.newer` and `save.migrate.shape`.
pub fn migrate(Parsed { root, file }: Parsed<'_>) -> core::result::Result<Migrated<'_>, Error> {
    let values = match version(root).map_err(|error| error.located_in(file))? {
        // Nothing moves, so a wrong shape is for the next stage to refuse.
        SCHEMA_VERSION => version_1(root),
        _ => match version_0(root) {
            Err(error) => return Err(error.recoded(Code::SaveMigrateShape).located_in(file)),
            moved => moved,
        },
    };
    Ok(Migrated { values, file })
}

/// SAVE-8: a whole number of 0 or more. A newer one is refused, whatever else the save holds.
fn version(root: Node<'_>) -> Result<u32> {
    let unknown = |error: Error| match error.code() {
        Code::Json => error.recoded(Code::SaveParseJson),
        _ => error.recoded(Code::SaveMigrateVersion),
    };
    let [field] = root.fields(&["schemaVersion"]).map_err(unknown)?;
    let node = field.required().map_err(unknown)?;
    match node.integer(0..=SCHEMA_VERSION as i32) {
        Ok(version) => Ok(version as u32),
        Err(error) if error.code() == Code::Range && !node.source().starts_with('-') => {
            let expected =
                format_args!("version {SCHEMA_VERSION} or older (this save is from a newer negg)");
            Err(node
                .refuse(Code::Range, expected)
                .recoded(Code::SaveMigrateNewer))
        }
        Err(error) => Err(unknown(error)),
    }
}

/// SAVE-9: one pet, a rectangular screen, and no timers, reaction or mutations.
fn version_0(root: Node<'_>) -> Result<Version1<'_>> {
    let [_, seed, tick, egg, screen, pet] =
        root.exactly(&["schemaVersion", "seed", "tick", "egg", "screen", "pet"])?;
    let [clock, mood, epoch, state] = pet.exactly(&["clock", "mood", "epoch", "state"])?;
    let [w, h] = screen.array()?;
    mood.text()?;
    let literal = Node::checked;
    Ok(Version1 {
        seed,
        tick,
        egg,
        screen: [w, h, literal("false")],
        algorithms: literal(r#"{"stage":1,"world":1,"render":1}"#),
        id: literal(r#""pet""#),
        clock,
        base_prefix: "",
        base: mood,
        timers: literal("[]"),
        reaction: literal("null"),
        epoch,
        state,
        mutations: literal("[]"),
    })
}

fn version_1(root: Node<'_>) -> Result<Version1<'_>> {
    let [_, seed, tick, generation, entities, mutations] = root.exactly(&[
        "schemaVersion",
        "seed",
        "tick",
        "generation",
        "entities",
        "mutations",
    ])?;
    let [egg, screen, algorithms] = generation.exactly(&["egg", "screen", "algorithms"])?;
    let [pet] = entities.array()?;
    let [id, control, epoch, state] = pet.exactly(&["id", "control", "epoch", "state"])?;
    let [clock, base, timers, reaction] =
        control.exactly(&["clock", "base", "timers", "reaction"])?;
    Ok(Version1 {
        seed,
        tick,
        egg,
        screen: screen.exactly(&["w", "h", "round"])?,
        algorithms,
        id,
        clock,
        base_prefix: "state:",
        base,
        timers,
        reaction,
        epoch,
        state,
        mutations,
    })
}
