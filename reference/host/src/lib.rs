//! The parts of negg that need an operating system: pet folders, images, stores and the simulator.

pub mod atomic;
pub mod image;
pub mod text;
