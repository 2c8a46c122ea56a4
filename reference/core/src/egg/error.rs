//! Why an egg is refused (`spec/errors.md`).

use alloc::{boxed::Box, fmt::format, string::String};
use core::fmt::{self, Write};

macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $text:literal,)*) => {
        /// The kind of a refusal. Its text is stable, and the same in every port.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[$doc])* $variant,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The code as the specification writes it, such as `egg.range`.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }
    };
}

codes! {
    /// The file ends inside its header or its description.
    Truncated = "egg.truncated",
    /// The file does not start with `NEGG`.
    Magic = "egg.magic",
    /// The description is not UTF-8 JSON.
    Json = "egg.json",
    /// A known field stands twice in one object.
    Duplicate = "egg.duplicate",
    /// A required field is absent.
    Missing = "egg.missing",
    /// A value has the wrong JSON type, or is not a whole number.
    Type = "egg.type",
    /// A value has the right type, but is not one that the field allows.
    Range = "egg.range",
    /// An array of fixed length has another.
    Count = "egg.count",
    /// Idle or Walk is absent, or has one row.
    Essential = "egg.essential",
    /// A block does not lie between the description and the end of the file.
    Block = "egg.block",
    /// A box reaches outside its frame.
    Box = "egg.box",
    /// A pixel names a colour that the palette lacks.
    Index = "egg.index",
    /// A frame's offset points into the tables or past the file.
    RunOffset = "egg.run.offset",
    /// The file ends before a frame's codes fill its box.
    RunTruncated = "egg.run.truncated",
    /// A run gives more pixels than its box has left.
    RunOvershoot = "egg.run.overshoot",
    /// Frame 0 copies from itself.
    RunCopy = "egg.run.copy",
    /// The egg is past a size limit.
    Limit = "egg.limit",
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A refusal. It displays as one line, with the egg's control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: Code,
    offset: Option<usize>,
    path: String,
    expected: String,
    found: String,
}

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(
        code: Code,
        offset: usize,
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Self {
        let (expected, found) = (format(expected), format(found));
        Self(Box::new(Details {
            code,
            offset: Some(offset),
            path: String::new(),
            expected,
            found,
        }))
    }

    pub(crate) fn within(mut self, path: String) -> Self {
        self.0.path = path;
        self
    }

    /// For a file that was never written, in which an offset would mean nothing.
    pub(crate) fn without_offset(mut self) -> Self {
        self.0.offset = None;
        self
    }

    /// The kind of refusal.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// The byte at fault, counted from the start of the file. The encoder's refusals have none.
    pub fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    /// The field at fault, or the one that owns the block at fault: `anims[2].durations[0]`.
    pub fn path(&self) -> Option<&str> {
        Some(self.0.path.as_str()).filter(|path| !path.is_empty())
    }

    /// What should have been there.
    pub fn expected(&self) -> &str {
        &self.0.expected
    }

    /// What was there.
    pub fn found(&self) -> &str {
        &self.0.found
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

impl core::error::Error for Error {}

struct Printable<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl Write for Printable<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| match c.is_control() {
            true => write!(self.0, "\\u{:04x}", u32::from(c)),
            false => self.0.write_char(c),
        })
    }
}
