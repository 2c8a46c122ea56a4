//! The parts of negg that need an operating system: pet folders, images, stores and the simulator.

pub mod atomic;
pub mod budget;
pub mod bundle;
pub mod device;
mod durable;
pub mod film;
pub mod folder;
pub mod image;
pub mod newer;
pub mod play;
pub mod portable;
pub mod sheet;
#[cfg(feature = "simulator")]
pub mod simulator;
pub mod store;
pub mod text;
