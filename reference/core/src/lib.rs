//! The reference decoder, world, renderer and save model for eggs: pixel-art desk pets in one file.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod egg;
mod named;
mod refusal;
pub mod save;
pub mod screen;
pub mod stage;
pub mod states;
mod strict;
pub mod world;

pub use egg::Egg;
pub use refusal::Refusal;
pub use stage::{Screen, Stage};
pub use states::State;
pub use world::{Request, World};

/// The version of each algorithm. One goes up when a change to it alters any golden value.
pub const ALGORITHMS: [(&str, u16); 3] = [("stage", 1), ("world", 1), ("render", 1)];
