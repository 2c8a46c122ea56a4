//! Benchmarks and instruction budgets of negg.
