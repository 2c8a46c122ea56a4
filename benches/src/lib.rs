//! Benchmarks and instruction budgets of negg.

pub mod callgrind;
mod eggs;

pub use eggs::eggs;
