//! Why an egg, a request or a save is refused (`spec/errors.md`).

mod code;
#[cfg(feature = "alloc")]
mod prose;

use core::fmt;
use core::num::NonZeroUsize;

pub use code::Code;

/// A refusal: a stable [`Code`], and the place at fault.
///
/// With the feature `alloc` it also says in words what was expected and what was found, and displays
/// as that one line, with control characters escaped. Without it the words stay out of the image, and
/// it displays as its code and its number.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    /// From the lowest bit: one more than the code; [`IS_ADDRESS`]; and one more than the offset or the
    /// need, or 0 for none. In one word, a refusal costs a chip next to no code to make and to pass on.
    packed: NonZeroUsize,
    #[cfg(feature = "alloc")]
    prose: alloc::boxed::Box<prose::Prose>,
}

const CODE_MASK: usize = 0x3F;
const _: () = assert!(Code::ALL.len() <= CODE_MASK);
/// The number is still the low bits of an address in memory, and not yet an offset.
const IS_ADDRESS: usize = 0x40;
/// On 32 bits, this leaves room for 32 MiB.
const NUMBER_SHIFT: u32 = 7;

#[inline(always)]
fn pack(code: Code, number: Option<usize>) -> NonZeroUsize {
    let number = number.map_or(0, |number| number.wrapping_add(1));
    NonZeroUsize::MIN.saturating_add(code as usize) | number << NUMBER_SHIFT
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
        let mut error = Self::unplaced(code, expected, found);
        error.packed = pack(code, Some(offset));
        error
    }

    /// A fault at the start of `text`, which has an offset once it is [located](Self::located_in).
    ///
    /// So a JSON value need not carry its offset about, and fits two registers.
    #[inline(always)]
    pub(crate) fn at(
        code: Code,
        text: &[u8],
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Self {
        let mut error = Self::new(code, text.as_ptr().addr(), expected, found);
        error.packed |= IS_ADDRESS;
        error
    }

    /// Gives a fault [at](Self::at) some text of `file` its offset.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn located_in(mut self, file: &[u8]) -> Self {
        if self.packed.get() & IS_ADDRESS != 0 {
            let start = file.as_ptr().addr() << NUMBER_SHIFT | IS_ADDRESS;
            self.packed =
                NonZeroUsize::new(self.packed.get().wrapping_sub(start)).unwrap_or(self.packed);
        }
        self
    }

    /// Storage with room for `capacity` of `what` is asked to hold `needed`.
    #[inline(always)]
    pub(crate) fn overflow(code: Code, what: &str, needed: usize, capacity: usize) -> Self {
        let expected = format_args!("room for {needed} {what}");
        Self::new(code, needed, expected, format_args!("room for {capacity}"))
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
        let has_path = cfg!(feature = "alloc") && !self.is(Code::Json);
        let place = if has_path {
            0
        } else {
            self.packed.get() & !CODE_MASK
        };
        self.packed = pack(code, None) | place;
        self
    }

    /// [Recoded](Self::recoded) by the first pair that starts with its code, or else as `other`.
    #[inline(never)]
    pub(crate) fn translated(self, pairs: &[[Code; 2]], other: Code) -> Self {
        let pair = pairs.iter().find(|[from, _]| self.is(*from));
        self.recoded(pair.map_or(other, |&[_, to]| to))
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn without_offset(mut self) -> Self {
        self.packed = pack(self.code(), None);
        self
    }

    /// The kind of refusal.
    pub fn code(&self) -> Code {
        Code::ALL[(self.packed.get() & CODE_MASK) - 1]
    }

    /// Whether its code is `code`, without a look-up.
    pub(crate) fn is(&self, code: Code) -> bool {
        self.packed.get() & CODE_MASK == pack(code, None).get()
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
        let number = (self.packed.get() >> NUMBER_SHIFT).checked_sub(1);
        number.filter(|_| self.packed.get() & IS_ADDRESS == 0)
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
