//! The heap: the board's spare RAM, and its bulk memory for an egg that does not fit there.

use core::alloc::{GlobalAlloc, Layout};

use embedded_alloc::LlffHeap;
use negg_firmware::board::{BULK, SPARE};

#[global_allocator]
static HEAP: Heap = Heap {
    spare: LlffHeap::empty(),
    bulk: LlffHeap::empty(),
};

struct Heap {
    spare: LlffHeap,
    bulk: LlffHeap,
}

/// Gives the heap its memory. It panics when called twice.
///
/// # Safety
/// Nothing else may use that memory.
pub unsafe fn start() {
    // SAFETY: the caller's promise.
    unsafe {
        HEAP.spare.init(SPARE.start, SPARE.len());
        HEAP.bulk.init(BULK.start, BULK.len());
    }
}

// SAFETY: each block comes from one of two allocators, and goes back to the same one.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        let block = unsafe { self.spare.alloc(layout) };
        if block.is_null() {
            // SAFETY: the caller's promise.
            return unsafe { self.bulk.alloc(layout) };
        }
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let owner = if SPARE.contains(&block.addr()) {
            &self.spare
        } else {
            &self.bulk
        };
        // SAFETY: the caller's promise, and `owner` gave the block out.
        unsafe { owner.dealloc(block, layout) }
    }
}
