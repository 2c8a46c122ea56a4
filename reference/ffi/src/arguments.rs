//! From C's pointers to Rust's references.
//!
//! Null, misalignment and absurd lengths are refused here. The rest is the header's contract, which each
//! `unsafe fn` of this crate asks of its caller: a pointer leads to as much memory as its type or its
//! length says, and nothing else writes that memory, or reads it if the library writes it, for `'a`.

use core::ptr::NonNull;
use core::slice;

use crate::result::{NeggResult, Outcome};

pub(crate) fn checked<T>(pointer: *const T) -> Outcome<NonNull<T>> {
    match NonNull::new(pointer.cast_mut()) {
        None => Err(NeggResult::misuse(c"call.null")),
        Some(pointer) if !pointer.is_aligned() => Err(NeggResult::misuse(c"call.alignment")),
        Some(pointer) => Ok(pointer),
    }
}

/// An array of no items may be null.
pub(crate) fn checked_array<T>(start: *const T, len: usize) -> Outcome<NonNull<T>> {
    match len {
        0 => Ok(NonNull::dangling()),
        _ if len > isize::MAX as usize / size_of::<T>() => Err(NeggResult::misuse(c"call.size")),
        _ => checked(start),
    }
}

pub(crate) unsafe fn input<'a>(start: *const u8, len: usize) -> Outcome<&'a [u8]> {
    let start = checked_array(start, len)?;
    // SAFETY: it is aligned, not null and of a possible size; the contract gives the rest.
    Ok(unsafe { slice::from_raw_parts(start.as_ptr(), len) })
}

/// Any bits must be a `T`.
pub(crate) unsafe fn output<'a, T>(start: *mut T, len: usize) -> Outcome<&'a mut [T]> {
    let start = checked_array(start, len)?;
    // SAFETY: as in `input`. What C left in it does not matter: the core writes before it reads.
    Ok(unsafe { slice::from_raw_parts_mut(start.as_ptr(), len) })
}

/// Checks `place` now, so that a call is refused before it has changed anything, and writes it later.
pub(crate) unsafe fn setter<T>(place: *mut T) -> Outcome<impl FnOnce(T)> {
    let place = checked(place)?;
    // SAFETY: it is aligned and not null; the contract gives the rest.
    Ok(move |value| unsafe { place.write(value) })
}
