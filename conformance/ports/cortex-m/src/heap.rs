//! The heap: SRAM first, then PSRAM. It keeps count of its peak.

use core::alloc::{GlobalAlloc, Layout};
use core::ops::Range;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use embedded_alloc::LlffHeap;

/// What `memory.x` leaves of the SRAM.
const SRAM: Range<usize> = 0x2001_0000..0x2040_0000;
/// Exactly the size of the largest egg.
pub const PSRAM: Range<usize> = 0x2100_0000..0x2200_0000;

#[global_allocator]
static HEAP: Heap = Heap {
    sram: LlffHeap::empty(),
    psram: LlffHeap::empty(),
    peak: AtomicUsize::new(0),
};

struct Heap {
    sram: LlffHeap,
    psram: LlffHeap,
    peak: AtomicUsize,
}

/// Gives the heap the SRAM. It panics when called twice.
pub fn add_sram() {
    // SAFETY: the linker places nothing there, and `init` refuses a second call.
    unsafe { HEAP.sram.init(SRAM.start, SRAM.len()) }
}

/// Gives the heap the PSRAM. It panics when called twice.
///
/// # Safety
/// Nothing else may use the PSRAM.
pub unsafe fn add_psram() {
    // SAFETY: the caller's promise.
    unsafe { HEAP.psram.init(PSRAM.start, PSRAM.len()) }
}

/// The most bytes of SRAM that have been in use, with the allocator's rounding.
pub fn peak() -> usize {
    HEAP.peak.load(Relaxed)
}

// SAFETY: each block comes from one of two allocators, and goes back to the same one.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        let block = unsafe { self.sram.alloc(layout) };
        self.peak.fetch_max(self.sram.used(), Relaxed);
        if block.is_null() {
            // SAFETY: the caller's promise.
            return unsafe { self.psram.alloc(layout) };
        }
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let owner = if SRAM.contains(&block.addr()) {
            &self.sram
        } else {
            &self.psram
        };
        // SAFETY: the caller's promise, and `owner` gave the block out.
        unsafe { owner.dealloc(block, layout) }
    }
}
