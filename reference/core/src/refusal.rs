//! Why a request or a save was refused.

use alloc::format;
use core::fmt;

use crate::egg::{Code, Error};

/// A stable code, the place at fault, and what was expected there.
///
/// It displays as one line without the code, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    code: &'static str,
    detail: Error,
}

impl Refusal {
    pub(crate) fn new(
        code: &'static str,
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Self {
        Self::of(code, Error::new(Code::Range, 0, expected, found))
    }

    /// What the JSON reader found, under another code. A path says more than an offset.
    pub(crate) fn of(code: &'static str, error: Error) -> Self {
        let is_syntax = error.code() == Code::Json;
        Self {
            code,
            detail: if is_syntax {
                error
            } else {
                error.without_offset()
            },
        }
    }

    /// Puts `parent` in front of the path.
    pub(crate) fn under(self, parent: impl fmt::Display) -> Self {
        let path = self
            .path()
            .map_or(format!("{parent}"), |path| format!("{parent}.{path}"));
        Self {
            detail: self.detail.within(path),
            ..self
        }
    }

    /// A code that starts with `request.` or `save.`, such as `save.migrate.newer`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The value at fault, such as `entities[0].state.position`.
    pub fn path(&self) -> Option<&str> {
        self.detail.path()
    }

    /// The byte at fault in text that is not JSON.
    pub fn offset(&self) -> Option<usize> {
        self.detail.offset()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.detail.fmt(f)
    }
}

impl core::error::Error for Refusal {}
