//! Saves: only what cannot be worked out again (`spec/save.md`).
//!
//! [`capture`] writes one. [`restore`] loads one in four stages, which can also be run one by one:
//! [`parse`], [`migrate`], [`validate`] and [`rebuild`]. Each has its own error codes.

mod capture;
mod drift;
mod migrate;
mod rebuild;
mod store;
mod validate;

use alloc::string::String;
use alloc::vec::Vec;

pub use capture::capture;
pub use drift::Drift;
pub use migrate::migrate;
pub use rebuild::{Restored, rebuild};
pub use store::{BadSlot, MemoryStore, SaveStore, Slot, StoreError, admit};
pub use validate::validate;

use crate::fault::Fault;
use crate::json::{self, Flaw, Object};
use crate::stage::Screen;
use crate::world::Snapshot;
use crate::{ALGORITHMS, Egg, Refusal};

/// The `schemaVersion` that [`capture`] writes.
pub const SCHEMA_VERSION: u32 = 1;
/// The largest save that is read. The largest world's is well under it, even re-indented.
pub const MAX_BYTES: usize = 32 << 20;

/// JSON of any schema version: what [`parse`] gives.
#[derive(Clone)]
pub struct Parsed<'a>(json::Result<Object<'a>>);

/// JSON of [`SCHEMA_VERSION`], not yet checked: what [`migrate`] gives.
#[derive(Clone)]
pub struct Migrated<'a>(Current<'a>);

#[derive(Clone)]
enum Current<'a> {
    Unchanged(Object<'a>),
    Rewritten(String),
}

impl Current<'_> {
    fn root(&self) -> json::Result<Object<'_>> {
        match self {
            Self::Unchanged(root) => Ok(root.clone()),
            Self::Rewritten(text) => Object::root(text, 0),
        }
    }
}

/// A valid save, not yet tied to an egg: what [`validate`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    egg_crc32: u32,
    screen: Screen,
    algorithms: [u16; ALGORITHMS.len()],
    world: Snapshot,
    mutations: Vec<crate::world::Mutation>,
}

impl Save {
    /// The screen that it was made on.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.world.seed
    }

    /// Its tick.
    pub fn tick(&self) -> u64 {
        self.world.tick
    }
}

/// The first stage: checks that `bytes` are JSON, after a byte order mark if there is one.
///
/// # Errors
/// `save.parse.json` and `save.parse.limit`.
pub fn parse(bytes: &[u8]) -> Result<Parsed<'_>, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::new(
            "save.parse.limit",
            format_args!("at most {MAX_BYTES} bytes"),
            format_args!("{}", bytes.len()),
        ));
    }
    let body = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let start = bytes.len() - body.len();
    let text = str::from_utf8(body).map_err(|error| {
        let offset = Some(start + error.valid_up_to());
        let fault = Fault::new(
            offset,
            format_args!("UTF-8"),
            format_args!("another encoding"),
        );
        Refusal::of("save.parse.json", Flaw::Syntax.at(fault))
    })?;
    match Object::root(text, start as u8) {
        Err(error) if error.flaw == Flaw::Syntax => Err(Refusal::of("save.parse.json", error)),
        Err(error) if error.flaw == Flaw::Limit => Err(Refusal::of("save.parse.limit", error)),
        // JSON that is no object has no version, which is for the next stage to say.
        root => Ok(Parsed(root)),
    }
}

/// The three stages that need no egg.
///
/// # Errors
/// Those of [`parse`], [`migrate`] and [`validate`].
pub fn read(bytes: &[u8]) -> Result<Save, Refusal> {
    validate(&migrate(parse(bytes)?)?)
}

/// All four stages: the saved world, on `egg` and `screen`, and how those differ from its own.
///
/// # Errors
/// Those of [`read`] and [`rebuild`].
pub fn restore<'a>(
    egg: &'a Egg<'a>,
    screen: Screen,
    bytes: &[u8],
) -> Result<Restored<'a>, Refusal> {
    rebuild(egg, screen, read(bytes)?)
}
