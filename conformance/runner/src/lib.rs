//! Runs the negg conformance suite against a port.

pub mod text;
