//! The memory that a stage works in: the caller's, of a fixed size, or the heap's, which grows.
//!
//! An egg needs none: it is read where it lies.

#[cfg(feature = "alloc")]
use alloc::boxed::Box;
use core::ops::{Deref, DerefMut};

pub use crate::stage::{Span, Tables};

/// Room for one world without a heap, for [`Stage::new_in`](crate::Stage::new_in).
///
/// `SPANS` bounds the floor: an ordinary one has a span for each of its rows, and a second beside the
/// desk. `MUTATION_BYTES` bounds the mutations, of which one that moves something takes about 30.
/// `negg budget` tells what an egg needs. A new one is all zeros, so a `static` takes no flash.
#[derive(Debug)]
pub struct Storage<const SPANS: usize = 224, const MUTATION_BYTES: usize = 512> {
    tables: Tables,
    spans: [Span; SPANS],
    mutations: [u8; MUTATION_BYTES],
}

impl<const SPANS: usize, const MUTATION_BYTES: usize> Storage<SPANS, MUTATION_BYTES> {
    /// Storage that holds nothing yet.
    pub const fn new() -> Self {
        Self {
            tables: Tables::EMPTY,
            spans: [Span::EMPTY; SPANS],
            mutations: [0; MUTATION_BYTES],
        }
    }
}

impl<const SPANS: usize, const MUTATION_BYTES: usize> Default for Storage<SPANS, MUTATION_BYTES> {
    fn default() -> Self {
        Self::new()
    }
}

/// The parts of a [`Storage`], for capacities that are chosen as the program runs.
#[derive(Debug)]
pub struct Buffers<'a> {
    /// The colours and the animations that play, which take the same room for every egg.
    pub tables: &'a mut Tables,
    /// The floor.
    pub spans: &'a mut [Span],
    /// The mutations' records.
    pub mutations: &'a mut [u8],
}

impl<'a, const SPANS: usize, const MUTATION_BYTES: usize>
    From<&'a mut Storage<SPANS, MUTATION_BYTES>> for Buffers<'a>
{
    fn from(storage: &'a mut Storage<SPANS, MUTATION_BYTES>) -> Self {
        Self {
            tables: &mut storage.tables,
            spans: &mut storage.spans,
            mutations: &mut storage.mutations,
        }
    }
}

/// The capacities of a [`Storage`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "alloc", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Capacity {
    /// Its `SPANS`.
    pub spans: usize,
    /// Its `MUTATION_BYTES`.
    pub mutation_bytes: usize,
}

#[derive(Debug)]
pub(crate) enum Memory<'a, T: ?Sized> {
    Fixed(&'a mut T),
    #[cfg(feature = "alloc")]
    Heap(Box<T>),
}

impl<T: ?Sized> Deref for Memory<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            Self::Fixed(value) => value,
            #[cfg(feature = "alloc")]
            Self::Heap(value) => value,
        }
    }
}

impl<T: ?Sized> DerefMut for Memory<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        match self {
            Self::Fixed(value) => value,
            #[cfg(feature = "alloc")]
            Self::Heap(value) => value,
        }
    }
}

/// A list in [`Memory`].
#[derive(Debug)]
pub(crate) struct Buffer<'a, T> {
    memory: Memory<'a, [T]>,
    len: usize,
}

impl<'a, T: Copy + Default> Buffer<'a, T> {
    pub fn fixed(memory: &'a mut [T]) -> Self {
        Self {
            memory: Memory::Fixed(memory),
            len: 0,
        }
    }

    #[cfg(feature = "alloc")]
    pub fn growing(items: &[T]) -> Self {
        Self {
            memory: Memory::Heap(items.into()),
            len: items.len(),
        }
    }

    pub fn capacity(&self) -> usize {
        self.memory.len()
    }

    /// Whether there is room for `len` items in all, after growing if it can.
    #[must_use]
    pub fn reserve(&mut self, len: usize) -> bool {
        #[cfg(feature = "alloc")]
        if let Memory::Heap(items) = &mut self.memory
            && items.len() < len
        {
            let mut grown = core::mem::take(items).into_vec();
            grown.resize(len.next_power_of_two(), T::default());
            *items = grown.into();
        }
        len <= self.capacity()
    }

    /// Adds items for which room has been [reserved](Self::reserve).
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn extend(&mut self, items: &[T]) {
        self.memory[self.len..][..items.len()].copy_from_slice(items);
        self.len += items.len();
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }
}

impl<T> Deref for Buffer<'_, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.memory[..self.len]
    }
}

impl<T> DerefMut for Buffer<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.memory[..self.len]
    }
}

/// Borrowed; or owned, where there is a heap.
#[cfg(feature = "alloc")]
pub(crate) type MaybeOwned<'a, T> = alloc::borrow::Cow<'a, T>;
#[cfg(not(feature = "alloc"))]
pub(crate) type MaybeOwned<'a, T> = &'a T;

pub(crate) const fn borrow(text: &str) -> MaybeOwned<'_, str> {
    #[cfg(feature = "alloc")]
    let text = MaybeOwned::Borrowed(text);
    text
}

pub(crate) fn lend<'t>(text: &'t MaybeOwned<'_, str>) -> &'t str {
    text
}
