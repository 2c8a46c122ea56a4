//! The base pets of negg, as packed eggs.
