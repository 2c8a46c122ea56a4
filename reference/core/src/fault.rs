//! Where an input is wrong, and how: what every refusal has beside its code.

use alloc::{boxed::Box, fmt::format, string::String};
use core::fmt::{self, Write};

/// Boxed, so that a `Result` stays small on the path where nothing is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    offset: Option<usize>,
    path: String,
    expected: String,
    found: String,
}

impl Fault {
    #[cold]
    #[inline(never)]
    pub fn new(
        offset: Option<usize>,
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Self {
        Self(Box::new(Details {
            offset,
            path: String::new(),
            expected: format(expected),
            found: format(found),
        }))
    }

    /// Puts `parent` in front of the path.
    #[cold]
    pub fn under(mut self, mut parent: String) -> Self {
        if !parent.is_empty() && !self.0.path.is_empty() {
            parent.push('.');
        }
        self.0.path = parent + &self.0.path;
        self
    }

    pub fn without_offset(mut self) -> Self {
        self.0.offset = None;
        self
    }

    pub fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    pub fn path(&self) -> Option<&str> {
        Some(self.0.path.as_str()).filter(|path| !path.is_empty())
    }

    pub fn expected(&self) -> &str {
        &self.0.expected
    }

    pub fn found(&self) -> &str {
        &self.0.found
    }
}

/// One line, with the input's control characters escaped.
impl fmt::Display for Fault {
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
