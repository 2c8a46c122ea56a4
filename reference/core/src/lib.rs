//! The reference implementation of *eggs*: pixel-art desk pets in one file.
//!
//! It is `no_std`, has no `unsafe`, floats, clock or I/O, and gives the same state hash
//! and pixels as every port that passes `negg conform`. Bad input is refused with a stable code. A tick
//! and a paint allocate nothing.
//!
//! # Playing, without a frame buffer
//!
//! ```
//! use negg::screen::{damage, paint, view};
//! use negg::{Egg, Screen, Stage, State, World};
//!
//! # let bytes = negg_pets::by_name("goose").unwrap();
//! # let mut send_to_display = |_: negg::stage::Rect, _: &[u16]| {};
//! let egg = Egg::parse(bytes)?; // borrows the bytes, which can stay in flash
//! let screen = Screen::new(280, 240, false)?;
//! let mut world = World::new(Stage::new(&egg, screen), 7);
//! world.apply(&r#"{"state": "party", "for": 2}"#.parse()?)?;
//!
//! let mut strip = [0; 280 * 8];
//! let mut shown = None;
//! for _frame in 0..90 {
//!     world.advance(2); // 60 ticks are a second
//!     let now = view(&world);
//!     let changed = shown.map_or(screen.rect().into(), |before| damage(&before, &now));
//!     for part in changed.iter().flat_map(|rect| rect.strips(8)) {
//!         paint(world.stage(), &now, part, &mut strip)?;
//!         send_to_display(part, &strip[..part.area()]); // RGB565, row by row
//!     }
//!     shown = Some(now);
//! }
//! assert_eq!(world.state(), State::Wander);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A host with room for the whole screen can use [`screen::FrameBuffer`] instead, and the feature
//! `embedded-graphics` adds `screen::embedded::draw` for any of that crate's displays.
//!
//! # Saving
//!
//! ```
//! use negg::{Egg, Screen, Stage, World, save};
//!
//! # let bytes = negg_pets::by_name("goose").unwrap();
//! let egg = Egg::parse(bytes)?;
//! let mut world = World::new(Stage::new(&egg, Screen::default()), 7);
//! world.advance(500);
//!
//! let json = save::capture(&world);
//! let mut restored = save::restore(&egg, Screen::default(), json.as_bytes())?;
//! assert!(restored.drift.is_empty());
//!
//! world.advance(300);
//! restored.world.advance(300);
//! assert_eq!(restored.world.hash(), world.hash());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Without a heap
//!
//! With `default-features = false` the crate needs no allocator. A world then lives in a [`Storage`],
//! and whatever does not fit that is refused with a `capacity.…` code and the size that it
//! [needs](Error::needed).
//!
//! ```
//! use negg::{Egg, Request, Screen, Stage, Storage, World, save};
//!
//! # let bytes = negg_pets::by_name("goose").unwrap();
//! let egg = Egg::parse(bytes)?;
//! let mut storage: Storage = Storage::new(); // or Storage::<SPANS, MUTATION_BYTES>::new()
//! let mut world = World::new(Stage::new_in(&egg, Screen::default(), &mut storage)?, 7);
//! world.apply(&Request::parse(r#"{"event": "tap"}"#)?)?;
//!
//! let mut page = [0; 1024];
//! let saved = save::capture_into(&world, &mut page)?;
//! let hash = world.hash();
//!
//! world.advance(600);
//! let drift = save::restore_into(&mut world, saved)?;
//! assert!(drift.is_empty() && world.hash() == hash);
//! # Ok::<(), negg::Error>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `alloc` (default) | Storage that grows, refusals in words, serde, the encoder, and [`OwnedWorld`] for keeping an egg's bytes and its world together. |
//! | `extended` (default) | Playing an egg's newer fields: pace, blocked floor, a watch spot, throws, moving scenery and a screen palette. It needs no heap. |
//! | `embedded-graphics` | Drawing on that crate's displays. |
//! | `arbitrary` | That crate's `Arbitrary` for drafts, requests and saves. It needs `std`. |
//! | `laws` | The module `laws`: what holds for every input, as functions for property tests and fuzzers. |
//!
//! # Reading it beside the specification
//!
//! A doc comment that starts with a rule's id stands on the code that carries that rule out, and
//! `negg explain` names that place. The modules follow the specification's levels, each using only those before it: [`egg`],
//! [`states`], [`stage`], [`world`], [`screen`], [`save`].
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "arbitrary")]
pub mod arbitrary;
mod arith;
mod crc;
pub mod egg;
mod error;
mod json;
#[cfg(feature = "laws")]
pub mod laws;
mod named;
#[cfg(feature = "alloc")]
mod owned;
pub mod places;
pub mod save;
pub mod screen;
pub mod stage;
pub mod states;
pub mod storage;
mod target;
#[cfg(test)]
mod testing;
pub mod world;

/// Requests and their parts, for any lifetime of what they borrow.
///
/// Without a heap, an animation's name and a floor's corners stay in the caller's text or slice.
pub mod borrowed {
    pub use crate::stage::address::Address;
    pub use crate::stage::mutation::{Change, Mutation};
    pub use crate::world::request::Request;
}

pub use egg::Egg;
pub use error::{Code, Error};
pub use json::Text;
#[cfg(feature = "alloc")]
pub use owned::{OwnedEgg, OwnedWorld};
pub use stage::{Screen, Stage};
pub use states::State;
pub use storage::Storage;
pub use world::{Input, Request, World};

/// Whether this build has the feature `extended`, and so plays an egg's newer fields (`spec/extended.md`).
pub const EXTENDED: bool = cfg!(feature = "extended");

/// SAVE-2: the version of each algorithm. One goes up when a change to it alters any golden value.
pub const ALGORITHMS: [(&str, u16); 3] = [("stage", 1), ("world", 1), ("render", 1)];
