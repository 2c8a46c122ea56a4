//! Why an egg, a request or a save is refused (`spec/errors.md`).

mod code;
#[cfg(feature = "alloc")]
mod prose;

use core::fmt;

pub use code::Code;

/// A refusal: a stable [`Code`], and the place at fault.
///
/// With the feature `alloc` it also says in words what was expected and what was found, and displays
/// as that one line, with control characters escaped. Without it the words stay out of the image, and
/// it displays as its code and its number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: Code,
    number: Number,
    #[cfg(feature = "alloc")]
    prose: alloc::boxed::Box<prose::Prose>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Number {
    None,
    Offset(u32),
    Needed(u32),
}

pub(crate) type Result<T> = core::result::Result<T, Error>;

// Without `alloc` these are inlined, so that the compiler drops the words where they are written.
impl Error {
    #[cfg_attr(feature = "alloc", cold, inline(never))]
    #[cfg_attr(not(feature = "alloc"), inline(always), expect(unused_variables))]
    pub(crate) fn unplaced(
        code: Code,
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Self {
        Self {
            code,
            number: Number::None,
            #[cfg(feature = "alloc")]
            prose: prose::Prose::new(expected, found).into(),
        }
    }

    /// A fault at byte `offset` of the file.
    #[inline(always)]
    pub(crate) fn new(
        code: Code,
        offset: usize,
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Self {
        Self {
            number: Number::Offset(offset as u32),
            ..Self::unplaced(code, expected, found)
        }
    }

    /// Storage with room for `capacity` of `what` is asked to hold `needed`.
    #[inline(always)]
    pub(crate) fn overflow(code: Code, what: &str, needed: usize, capacity: usize) -> Self {
        let expected = format_args!("room for {needed} {what}");
        Self {
            number: Number::Needed(needed as u32),
            ..Self::unplaced(code, expected, format_args!("room for {capacity}"))
        }
    }

    /// Puts `parent` in front of the path.
    #[inline(always)]
    #[cfg_attr(not(feature = "alloc"), expect(unused_mut, unused_variables))]
    pub(crate) fn under(mut self, parent: impl fmt::Display) -> Self {
        #[cfg(feature = "alloc")]
        self.prose.nest_under(&parent);
        self
    }

    /// A fault that the JSON reader found, under the `code` that a request or a save has for it.
    ///
    /// In such short texts a path says more than an offset, so only one of them is kept.
    pub(crate) fn recoded(self, code: Code) -> Self {
        match self.code {
            Code::Json => Self { code, ..self },
            _ if cfg!(feature = "alloc") => Self { code, ..self }.without_offset(),
            _ => Self { code, ..self },
        }
    }

    pub(crate) fn without_offset(self) -> Self {
        Self {
            number: Number::None,
            ..self
        }
    }

    /// The kind of refusal.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The byte at fault, counted from the start of the file or the text.
    pub fn offset(&self) -> Option<usize> {
        match self.number {
            Number::Offset(offset) => Some(offset as usize),
            _ => None,
        }
    }

    /// With a `capacity.…` code, the capacity that would have been enough.
    pub fn needed(&self) -> Option<usize> {
        match self.number {
            Number::Needed(needed) => Some(needed as usize),
            _ => None,
        }
    }
}

#[cfg(not(feature = "alloc"))]
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code.as_str())?;
        match self.number {
            Number::None => Ok(()),
            Number::Offset(offset) => write!(f, " at byte {offset}"),
            Number::Needed(needed) => write!(f, ": needs {needed}"),
        }
    }
}

impl core::error::Error for Error {}
