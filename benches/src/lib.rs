//! Benchmarks and instruction budgets of negg.

pub mod callgrind;
mod eggs;
pub mod synthetic;

pub use eggs::eggs;
