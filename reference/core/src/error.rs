//! Why an egg, a request or a save is refused (`spec/errors.md`).

mod code;
#[cfg(feature = "alloc")]
mod prose;

use core::fmt;
use core::num::NonZeroU32;

pub use code::Code;

/// A refusal: a stable [`Code`], and the place at fault.
///
/// With the feature `alloc` it also says in words what was expected and what was found, and displays
/// as that one line, with control characters escaped. Without it the words stay out of the image, and
/// it displays as its code and its number.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    /// One more than the code, and above that one more than its offset or its need, or 0 for none.
    /// In one word, a refusal costs a chip next to no code to make and to pass on.
    packed: NonZeroU32,
    #[cfg(feature = "alloc")]
    prose: alloc::boxed::Box<prose::Prose>,
}

/// This leaves room for an offset anywhere in the longest save.
const CODE_BITS: u32 = 6;
const _: () = assert!(Code::ALL.len() < 1 << CODE_BITS);

#[inline(always)]
fn pack(code: Code, number: Option<usize>) -> NonZeroU32 {
    let number = number.map_or(0, |number| number as u32 + 1);
    NonZeroU32::MIN.saturating_add(code as u32) | number << CODE_BITS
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
            packed: pack(code, None),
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
            packed: pack(code, Some(offset)),
            ..Self::unplaced(code, expected, found)
        }
    }

    /// Storage with room for `capacity` of `what` is asked to hold `needed`.
    #[inline(always)]
    pub(crate) fn overflow(code: Code, what: &str, needed: usize, capacity: usize) -> Self {
        let expected = format_args!("room for {needed} {what}");
        Self {
            packed: pack(code, Some(needed)),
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
    pub(crate) fn recoded(mut self, code: Code) -> Self {
        let has_path = cfg!(feature = "alloc") && self.code() != Code::Json;
        self.packed = pack(code, self.number().filter(|_| !has_path));
        self
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn without_offset(mut self) -> Self {
        self.packed = pack(self.code(), None);
        self
    }

    /// The kind of refusal.
    #[inline]
    pub fn code(&self) -> Code {
        Code::ALL[(self.packed.get() % (1 << CODE_BITS) - 1) as usize]
    }

    /// The byte at fault, counted from the start of the file or the text.
    pub fn offset(&self) -> Option<usize> {
        self.number().filter(|_| !self.code().is_about_capacity())
    }

    /// With a `capacity.…` code, the capacity that would have been enough.
    pub fn needed(&self) -> Option<usize> {
        self.number().filter(|_| self.code().is_about_capacity())
    }

    fn number(&self) -> Option<usize> {
        ((self.packed.get() >> CODE_BITS) as usize).checked_sub(1)
    }
}

#[cfg(not(feature = "alloc"))]
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code().as_str())?;
        match (self.offset(), self.needed()) {
            (Some(offset), _) => write!(f, " at byte {offset}"),
            (_, Some(needed)) => write!(f, ": needs {needed}"),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({self})", self.code())
    }
}

impl core::error::Error for Error {}
