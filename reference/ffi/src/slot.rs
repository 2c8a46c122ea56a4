//! A Rust value in a C struct, which knows whether it has been opened.

use core::mem::MaybeUninit;
use core::ptr::NonNull;

use crate::arguments::checked;
use crate::result::{NeggResult, Outcome};

/// The alignment that is enough for each of the library's types, for carving them from an arena.
pub const NEGG_ALIGNMENT: usize = 8;

/// Whether the memory of a `C` can hold a `T`.
pub(crate) const fn holds<C, T>() -> bool {
    size_of::<T>() <= size_of::<C>()
        && align_of::<T>() <= align_of::<C>()
        && align_of::<C>() <= NEGG_ALIGNMENT
}

/// All zeros is a closed one.
#[repr(C)]
pub(crate) struct Slot<T> {
    /// Its own address while it is open, so that a copy counts as closed.
    seal: usize,
    /// How often it has been closed, by which a borrower knows that its value is gone.
    generation: usize,
    value: MaybeUninit<T>,
}

impl<T> Slot<T> {
    /// `memory` must have started as zeros, and only this type may have written it since.
    pub unsafe fn at<'a, C>(memory: *const C) -> Outcome<&'a Self> {
        let slot = Self::locate(memory)?;
        // SAFETY: `locate` checked the size and the alignment, and any bits are a slot.
        Ok(unsafe { slot.as_ref() })
    }

    /// As [`Self::at`].
    pub unsafe fn at_mut<'a, C>(memory: *mut C) -> Outcome<&'a mut Self> {
        let mut slot = Self::locate(memory)?;
        // SAFETY: as in `at`, and the contract makes this call the only user.
        Ok(unsafe { slot.as_mut() })
    }

    fn locate<C>(memory: *const C) -> Outcome<NonNull<Self>> {
        const { assert!(holds::<C, Self>(), "enlarge the C struct") };
        Ok(checked(memory)?.cast())
    }

    fn address(&self) -> usize {
        (&raw const *self).addr()
    }

    fn check_open(&self) -> Outcome<()> {
        let is_open = self.seal == self.address();
        is_open.then_some(()).ok_or(NeggResult::CLOSED)
    }

    pub fn generation(&self) -> usize {
        self.generation
    }

    pub fn get(&self) -> Outcome<&T> {
        self.check_open()?;
        // SAFETY: only `fill` seals a slot.
        Ok(unsafe { self.value.assume_init_ref() })
    }

    pub fn get_mut(&mut self) -> Outcome<&mut T> {
        self.check_open()?;
        // SAFETY: only `fill` seals a slot.
        Ok(unsafe { self.value.assume_init_mut() })
    }

    /// The value is forgotten, not dropped, since what it borrows may be gone.
    pub fn close(&mut self) {
        self.seal = 0;
        self.generation = self.generation.wrapping_add(1);
    }

    pub fn fill(&mut self, value: T) {
        self.value.write(value);
        self.seal = self.address();
    }
}
