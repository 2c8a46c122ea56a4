//! Opening an egg.

use core::ffi::c_char;

use negg::Egg;

use crate::arguments::input;
use crate::result::{NeggResult, Outcome, attempt};
use crate::slot::Slot;
use crate::text;

/// A checked egg. Its fields are private.
#[cfg(feature = "extended")]
#[repr(C)]
pub struct NeggEgg {
    private_bytes: [u64; 30],
    private_words: [usize; 68],
}

/// The same, without room for an egg's newer fields.
#[cfg(not(feature = "extended"))]
#[repr(C)]
pub struct NeggEgg {
    private_bytes: [u64; 14],
    private_words: [usize; 56],
}

pub(crate) type EggSlot = Slot<Egg<'static>>;

pub(crate) unsafe fn opened<'a>(egg: *const NeggEgg) -> Outcome<&'a Egg<'static>> {
    // SAFETY: the contract.
    unsafe { EggSlot::at(egg) }?.get()
}

/// Checks every field and pixel of the `size` bytes of an egg file, and opens `egg` on them. They are
/// not copied, and may lie in flash at any address.
///
/// Whatever comes of it, the egg that was open in `egg` is closed, and so are that egg's worlds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_open(egg: *mut NeggEgg, file: *const u8, size: usize) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let slot = unsafe { EggSlot::at_mut(egg) }?;
        slot.close();
        // SAFETY: the contract keeps the file as it is for as long as the egg is used.
        slot.fill(Egg::parse(unsafe { input(file, size) }?)?);
        Ok(NeggResult::OK)
    })
}

/// Writes the pet's name as UTF-8, with a terminator. It may be empty or hold control characters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_name(
    egg: *const NeggEgg,
    buffer: *mut c_char,
    size: usize,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let egg = unsafe { opened(egg) }?;
        // SAFETY: the contract.
        unsafe { text::write(egg.name_text(), buffer, size) }
    })
}
