//! Benchmarks and instruction budgets of negg.

pub mod callgrind;
