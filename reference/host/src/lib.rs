//! The parts of negg that need an operating system: pet folders, images, stores and the simulator.

pub mod atomic;
pub mod film;
pub mod image;
pub mod play;
pub mod store;
pub mod text;
