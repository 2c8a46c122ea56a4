//! Builds the published negg conformance cases.
