//! The pet folder: sprite sheets, `AnimData.xml` and `pet.json` (`docs/pet-folder.md`).
//!
//! ```no_run
//! use negg::egg::Layout;
//!
//! let packed = negg_host::folder::pack("pets/goose".as_ref(), Layout::Plain)?;
//! negg_host::atomic::replace("goose.egg".as_ref(), &packed.egg)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ambient;
mod anim_data;
mod anims;
mod archive;
mod error;
mod lenient;
mod newer_keys;
mod pack;
mod palette;
mod pet_json;
mod pictures;
mod scene;
mod source;
mod unpack;
mod warnings;

pub use error::{Error, Fault};
pub use pack::{Packed, pack};
pub use unpack::{Unpacked, unpack};
