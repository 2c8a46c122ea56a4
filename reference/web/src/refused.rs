//! The core's errors, as one thing that JavaScript can catch.

use std::fmt::Display;

use wasm_bindgen::prelude::wasm_bindgen;

/// Why an egg, a request, a save or a setting was not taken.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Refused {
    /// The specification's code, where it has one.
    pub code: Option<String>,
    /// The place and the cause.
    pub message: String,
}

impl Refused {
    pub(crate) fn plain(cause: impl Display) -> Self {
        Self {
            code: None,
            message: cause.to_string(),
        }
    }
}

impl From<negg::Error> for Refused {
    fn from(error: negg::Error) -> Self {
        Self {
            code: Some(error.code().as_str().into()),
            message: error.to_string(),
        }
    }
}
