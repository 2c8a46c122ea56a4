//! The reference implementation of *eggs*: pixel-art desk pets in one file.
//!
//! It is `no_std` with `alloc`, has no `unsafe`, floats, clock or I/O, and gives the same state hash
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
//! The modules follow the specification's levels, each using only those before it: [`egg`],
//! [`states`], [`stage`], [`world`], [`screen`], [`save`].
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod crc;
pub mod egg;
mod fault;
mod json;
mod named;
mod refusal;
pub mod save;
pub mod screen;
pub mod stage;
pub mod states;
mod target;
#[cfg(test)]
mod testing;
pub mod world;

pub use egg::Egg;
pub use refusal::Refusal;
pub use stage::{Screen, Stage};
pub use states::State;
pub use world::{Request, World};

/// The version of each algorithm. One goes up when a change to it alters any golden value.
pub const ALGORITHMS: [(&str, u16); 3] = [("stage", 1), ("world", 1), ("render", 1)];
