//! Runs the negg conformance suite against a port.
