//! Why an egg is refused (`spec/errors.md`).

use alloc::string::String;
use core::fmt;

use crate::fault::Fault;
use crate::json::{self, Flaw};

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct Error {
    code: Code,
    fault: Fault,
}

impl Code {
    pub(super) fn at(self, fault: Fault) -> Error {
        Error { code: self, fault }
    }
}

impl From<json::Error> for Error {
    #[cold]
    fn from(json::Error { flaw, fault }: json::Error) -> Self {
        let code = match flaw {
            Flaw::Syntax => Code::Json,
            Flaw::Limit => Code::Limit,
            Flaw::Missing => Code::Missing,
            Flaw::StrayKey => Code::Duplicate,
            Flaw::Type => Code::Type,
            Flaw::Range => Code::Range,
            Flaw::Count => Code::Count,
        };
        code.at(fault)
    }
}

impl Error {
    pub(super) fn new(
        code: Code,
        offset: usize,
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Self {
        code.at(Fault::new(Some(offset), expected, found))
    }

    /// Names the field that owns the block at fault.
    pub(super) fn under(self, path: String) -> Self {
        self.code.at(self.fault.under(path))
    }

    /// For a file that was never written, in which an offset would mean nothing.
    pub(super) fn without_offset(self) -> Self {
        self.code.at(self.fault.without_offset())
    }

    /// The kind of refusal.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The byte at fault, counted from the start of the file. The encoder's refusals have none.
    pub fn offset(&self) -> Option<usize> {
        self.fault.offset()
    }

    /// The field at fault, or the one that owns the block at fault: `anims[2].durations[0]`.
    pub fn path(&self) -> Option<&str> {
        self.fault.path()
    }

    /// What should have been there.
    pub fn expected(&self) -> &str {
        self.fault.expected()
    }

    /// What was there.
    pub fn found(&self) -> &str {
        self.fault.found()
    }
}
