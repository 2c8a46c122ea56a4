//! The published negg conformance cases.
