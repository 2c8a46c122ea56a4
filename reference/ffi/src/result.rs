//! What every call gives back.

use core::ffi::{CStr, c_char};

use negg::{Code, Error};

use crate::text::{Names, bytes_of};

/// How a call ended.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "C has one namespace")]
pub enum NeggStatus {
    /// It did what was asked.
    NeggOk,
    /// `negg_next_strip` has no strip left.
    NeggDone,
    /// The egg, the request or the save is bad.
    NeggRefused,
    /// The floor needs `size` spans.
    NeggFewSpans,
    /// The mutations need `size` bytes in all. `negg_drop_superseded` may make room.
    NeggMutationsFull,
    /// The buffer needs room for `size` bytes, or pixels where it is counted in pixels.
    NeggShortBuffer,
    /// The call is wrong: `call.null`, `call.alignment`, `call.size`, `call.closed`, `call.screen`
    /// or `call.rect`.
    NeggMisuse,
}

/// What every function returns.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct NeggResult {
    /// How the call ended.
    pub status: NeggStatus,
    /// "ok", "done", or the stable code of the refusal, such as "egg.range". It lasts for ever.
    pub code: *const c_char,
    /// With `NEGG_OK`, the bytes of text written, without a terminator. For lack of room, the
    /// size that would have been enough. Otherwise 0.
    pub size: usize,
    /// With `NEGG_REFUSED`, the byte at fault, or `SIZE_MAX` if there is no one place.
    pub offset: usize,
}

pub(crate) type Outcome<T = NeggResult> = Result<T, NeggResult>;

/// Lets the body of an exported function use `?`.
pub(crate) fn attempt(body: impl FnOnce() -> Outcome) -> NeggResult {
    body().unwrap_or_else(|refusal| refusal)
}

impl NeggResult {
    pub(crate) const OK: Self = Self::wrote(0);
    pub(crate) const DONE: Self = Self::new(NeggStatus::NeggDone, c"done", 0);
    pub(crate) const CLOSED: Self = Self::misuse(c"call.closed");

    const fn new(status: NeggStatus, code: &'static CStr, size: usize) -> Self {
        Self {
            status,
            code: code.as_ptr(),
            size,
            offset: usize::MAX,
        }
    }

    pub(crate) const fn wrote(bytes: usize) -> Self {
        Self::new(NeggStatus::NeggOk, c"ok", bytes)
    }

    pub(crate) const fn misuse(code: &'static CStr) -> Self {
        Self::new(NeggStatus::NeggMisuse, code, 0)
    }

    pub(crate) const fn short(needed: usize) -> Self {
        Self::new(NeggStatus::NeggShortBuffer, c"call.buffer", needed)
    }

    pub(crate) fn refused(code: Code, needed: Option<usize>, offset: Option<usize>) -> Self {
        static CODES: Names<{ bytes_of(Code::NAMES) }> = Names::new(Code::NAMES);
        Self {
            status: match code {
                Code::CapacitySpans => NeggStatus::NeggFewSpans,
                Code::CapacityMutations => NeggStatus::NeggMutationsFull,
                Code::CapacitySave => NeggStatus::NeggShortBuffer,
                _ => NeggStatus::NeggRefused,
            },
            code: CODES.get(code as usize),
            size: needed.unwrap_or(0),
            offset: offset.unwrap_or(usize::MAX),
        }
    }
}

impl From<Error> for NeggResult {
    fn from(error: Error) -> Self {
        Self::refused(error.code(), error.needed(), error.offset())
    }
}
