//! A refusal in words, which only builds with a heap have.

use alloc::fmt::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use super::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Prose {
    path: String,
    expected: String,
    found: String,
}

impl Prose {
    pub fn new(expected: fmt::Arguments<'_>, found: fmt::Arguments<'_>) -> Self {
        Self {
            path: String::new(),
            expected: format(expected),
            found: format(found),
        }
    }

    #[cold]
    pub fn nest_under(&mut self, parent: &dyn fmt::Display) {
        let mut parent = parent.to_string();
        if !parent.is_empty() && !self.path.is_empty() {
            parent.push('.');
        }
        self.path.insert_str(0, &parent);
    }
}

impl Error {
    /// The value at fault, or the one that owns the block at fault: `anims[2].durations[0]`.
    pub fn path(&self) -> Option<&str> {
        Some(self.prose.path.as_str()).filter(|path| !path.is_empty())
    }

    /// What should have been there.
    pub fn expected(&self) -> &str {
        &self.prose.expected
    }

    /// What was there.
    pub fn found(&self) -> &str {
        &self.prose.found
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Printable(f);
        match (self.path(), self.offset()) {
            (Some(path), Some(offset)) => write!(line, "{path}, at byte {offset}: ")?,
            (Some(path), None) => write!(line, "{path}: ")?,
            (None, Some(offset)) => write!(line, "at byte {offset}: ")?,
            (None, None) => {}
        }
        write!(line, "expected {}, found {}", self.expected(), self.found())
    }
}

struct Printable<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl Write for Printable<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| match c.is_control() {
            true => write!(self.0, "\\u{:04x}", u32::from(c)),
            false => self.0.write_char(c),
        })
    }
}
