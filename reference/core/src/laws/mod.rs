//! What holds for every input, stated once for the property tests and the fuzz targets.
//!
//! Each law is a function that panics when it is broken.

mod json;

pub use json::json_agrees_with_serde;
