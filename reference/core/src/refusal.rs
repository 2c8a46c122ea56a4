//! Why a request or a save was refused.

use alloc::string::ToString;
use core::fmt;

use crate::fault::Fault;
use crate::json::{self, Flaw};

/// A stable code, the place at fault, and what was expected there.
///
/// It displays as one line without the code, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct Refusal {
    code: &'static str,
    fault: Fault,
}

impl Refusal {
    pub(crate) fn new(
        code: &'static str,
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Self {
        let fault = Fault::new(None, expected, found);
        Self { code, fault }
    }

    /// What the JSON reader found. Where there is a path, that says more than an offset.
    pub(crate) fn of(code: &'static str, json::Error { flaw, fault }: json::Error) -> Self {
        let fault = match flaw {
            Flaw::Syntax => fault,
            _ => fault.without_offset(),
        };
        Self { code, fault }
    }

    /// Puts `parent` in front of the path.
    pub(crate) fn under(self, parent: impl fmt::Display) -> Self {
        let fault = self.fault.under(parent.to_string());
        Self { fault, ..self }
    }

    /// A code that starts with `request.` or `save.`, such as `save.migrate.newer`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The value at fault, such as `entities[0].state.position`.
    pub fn path(&self) -> Option<&str> {
        self.fault.path()
    }

    /// The byte at fault in text that is not JSON.
    pub fn offset(&self) -> Option<usize> {
        self.fault.offset()
    }
}
