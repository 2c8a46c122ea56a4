//! Saves: only what cannot be worked out again (`spec/save.md`).
//!
//! [`capture`] writes one. [`restore`] loads one in four stages, which can also be run one by one:
//! [`parse`], [`migrate`], [`validate`] and [`rebuild`]. Each has its own error codes.
//!
//! Without a heap, [`capture_into`] and [`capture_to`] write a save, and [`restore_into`] loads one.

mod capture;
mod drift;
mod migrate;
mod rebuild;
#[cfg(feature = "alloc")]
mod store;
mod validate;

pub use capture::{capture_into, capture_to};
pub use drift::{Drift, Drifts};
pub use migrate::{Migrated, migrate};
pub use rebuild::rebuild_into;
pub use validate::{Save, validate};
#[cfg(feature = "alloc")]
pub use {
    capture::capture,
    rebuild::{Restored, rebuild},
    store::{BadSlot, MemoryStore, SaveStore, Slot, StoreError, admit},
};

use crate::World;
use crate::error::{Code, Error};
use crate::json::Node;
#[cfg(feature = "alloc")]
use crate::{Egg, Screen};

/// The `schemaVersion` that a capture writes.
pub const SCHEMA_VERSION: u32 = 1;
/// The largest save that is read. The largest world's is well under it, even re-indented.
pub const MAX_BYTES: usize = 32 << 20;

/// JSON of any schema version: what [`parse`] gives.
#[derive(Clone, Debug)]
pub struct Parsed<'a> {
    root: Node<'a>,
    file: &'a [u8],
}

/// The first stage.
///
/// SAVE-7: the bytes are JSON in UTF-8, after a byte order mark if there is one.
///
/// # Errors
/// `save.parse.json` and `save.parse.limit`.
pub fn parse(bytes: &[u8]) -> Result<Parsed<'_>, Error> {
    if bytes.len() > MAX_BYTES {
        let (expected, found) = (format_args!("at most {MAX_BYTES} bytes"), bytes.len());
        return Err(Error::unplaced(
            Code::SaveParseLimit,
            expected,
            format_args!("{found}"),
        ));
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        let (offset, found) = (error.valid_up_to(), format_args!("another encoding"));
        Error::new(Code::SaveParseJson, offset, format_args!("UTF-8"), found)
    })?;
    let text = text.strip_prefix("\u{FEFF}").unwrap_or(text);
    let root = Node::root(text).map_err(|error| {
        let too_deep = &[[Code::Limit, Code::SaveParseLimit]];
        (error.translated(too_deep, Code::SaveParseJson)).located_in(bytes)
    })?;
    Ok(Parsed { root, file: bytes })
}

fn read_in_place(bytes: &[u8]) -> Result<Save<'_>, Error> {
    validate(&migrate(parse(bytes)?)?)
}

/// The three stages that need no egg. The result borrows nothing.
///
/// # Errors
/// Those of [`parse`], [`migrate`] and [`validate`].
#[cfg(feature = "alloc")]
pub fn read(bytes: &[u8]) -> Result<Save<'static>, Error> {
    read_in_place(bytes).map(Save::into_owned)
}

/// All four stages: the saved world, on `egg` and `screen`, and how those differ from its own.
///
/// # Errors
/// Those of [`read`] and [`rebuild`].
#[cfg(feature = "alloc")]
pub fn restore<'a>(egg: &'a Egg<'a>, screen: Screen, bytes: &[u8]) -> Result<Restored<'a>, Error> {
    rebuild(egg, screen, read_in_place(bytes)?)
}

/// All four stages, in place: `world` becomes the saved one, on its own egg, screen and storage.
///
/// # Errors
/// Those of [`parse`], [`migrate`], [`validate`] and [`rebuild_into`]. `world` is then unchanged.
pub fn restore_into(world: &mut World<'_>, bytes: &[u8]) -> Result<Drifts, Error> {
    #[inline(never)]
    fn stages(world: &mut World<'_>, bytes: &[u8]) -> Result<Drifts, Error> {
        rebuild_into(world, &read_in_place(bytes)?)
    }
    // The first time, this takes a kilobyte of a chip's stack, which need not come on top of the save's.
    world.stage().egg().crc32();
    stages(world, bytes)
}
