//! The second stage: from any earlier schema to this one.
//!
//! A step only moves raw JSON values. One written against today's types would change its meaning
//! with them.

use super::{Parsed, SCHEMA_VERSION};
use crate::error::{Code, Error, Result};
use crate::json::{Node, keys};

/// A save of [`SCHEMA_VERSION`], not yet checked: what [`migrate`] gives.
#[derive(Clone, Debug)]
pub struct Migrated<'a> {
    pub(super) values: Version1<'a>,
    /// Whether each object had its keys, so that `values` are all there.
    pub(super) shape: Result<()>,
    pub(super) file: &'a [u8],
}

/// The values in each object of a version 1 save, in the order of [`Version1::find`]'s keys.
#[derive(Clone, Copy, Debug)]
pub(super) struct Version1<'a> {
    pub root: [Node<'a>; 6],
    pub generation: [Node<'a>; 3],
    pub screen: [Node<'a>; 3],
    pub pet: [Node<'a>; 4],
    pub control: [Node<'a>; 4],
    /// What `base` has before the mood's name.
    pub base_prefix: &'static str,
}

/// Brings a save of any earlier `schemaVersion` up to [`SCHEMA_VERSION`].
///
/// # Errors
/// `save.migrate.version`, `save.migrate.newer` and `save.migrate.shape`.
#[inline(never)]
pub fn migrate(Parsed { root, file }: Parsed<'_>) -> core::result::Result<Migrated<'_>, Error> {
    let mut values = Version1::OF_VERSION_0;
    let shape = match version(root).map_err(|error| error.located_in(file))? {
        // Nothing moves, so a wrong shape is for the next stage to refuse.
        SCHEMA_VERSION => values.find(root),
        _ => Ok((values.find_in_version_0(root))
            .map_err(|error| error.recoded(Code::SaveMigrateShape).located_in(file))?),
    };
    Ok(Migrated {
        values,
        shape,
        file,
    })
}

/// SAVE-8: a whole number of 0 or more. A newer one is refused, whatever else the save holds.
fn version(root: Node<'_>) -> Result<u32> {
    let unknown = |error: Error| {
        error.translated(
            &[[Code::Json, Code::SaveParseJson]],
            Code::SaveMigrateVersion,
        )
    };
    let [field] = root.fields(keys!(["schemaVersion"])).map_err(unknown)?;
    let node = field.required().map_err(unknown)?;
    match node.integer(0..=SCHEMA_VERSION as i32) {
        Ok(version) => Ok(version as u32),
        Err(error) if error.is(Code::Range) && !node.source().starts_with('-') => {
            let expected =
                format_args!("version {SCHEMA_VERSION} or older (this save is from a newer negg)");
            Err(node
                .refuse(Code::Range, expected)
                .recoded(Code::SaveMigrateNewer))
        }
        Err(error) => Err(unknown(error)),
    }
}

/// Stands for a value that is yet to be found, or that nothing reads.
const NULL: Node<'_> = Node::checked("null");

impl<'a> Version1<'a> {
    /// SAVE-9: version 0 has one pet, a rectangular screen, and no timers, reaction or mutations.
    const OF_VERSION_0: Self = {
        let (empty, algorithms) = (Node::checked("[]"), r#"{"stage":1,"world":1,"render":1}"#);
        Self {
            root: [NULL, NULL, NULL, NULL, NULL, empty],
            generation: [NULL, NULL, Node::checked(algorithms)],
            screen: [NULL, NULL, Node::checked("false")],
            pet: [Node::checked(r#""pet""#), NULL, NULL, NULL],
            control: [NULL, NULL, empty, NULL],
            base_prefix: "",
        }
    };

    #[inline(never)]
    fn find_in_version_0(&mut self, root: Node<'a>) -> Result<()> {
        let (screen, pet);
        [
            _,
            self.root[1],
            self.root[2],
            self.generation[0],
            screen,
            pet,
        ] = root.exactly(keys!([
            "schemaVersion",
            "seed",
            "tick",
            "egg",
            "screen",
            "pet"
        ]))?;
        [self.control[0], self.control[1], self.pet[2], self.pet[3]] =
            pet.exactly(keys!(["clock", "mood", "epoch", "state"]))?;
        [self.screen[0], self.screen[1]] = screen.array()?;
        self.control[1].text().map(drop)
    }

    #[inline(never)]
    fn find(&mut self, root: Node<'a>) -> Result<()> {
        self.base_prefix = "state:";
        let keys = keys!([
            "schemaVersion",
            "seed",
            "tick",
            "generation",
            "entities",
            "mutations"
        ]);
        root.exactly_into(keys, &mut self.root)?;
        let [.., generation, entities, _] = self.root;
        generation.exactly_into(keys!(["egg", "screen", "algorithms"]), &mut self.generation)?;
        let [pet] = entities.array()?;
        pet.exactly_into(keys!(["id", "control", "epoch", "state"]), &mut self.pet)?;
        let ([_, control, ..], [_, screen, _]) = (&self.pet, &self.generation);
        control.exactly_into(
            keys!(["clock", "base", "timers", "reaction"]),
            &mut self.control,
        )?;
        screen.exactly_into(keys!(["w", "h", "round"]), &mut self.screen)
    }
}
