//! The core behind a C header, `include/negg.h`, in memory that the caller gives (`docs/c-library.md`).
//!
//! The doc comments of what is public here are the header's. All `unsafe` rests on the contract at the
//! top of the header; `arguments` and `slot` check what can be checked of it.
#![no_std]

// On a computer a panic is std's, which ends the process at an `extern "C"` function.
#[cfg(not(target_os = "none"))]
extern crate std;

mod arguments;
mod result;
mod slot;
#[cfg(test)]
mod tests;
mod text;

// The header has the functions in this order.
mod egg;
mod world;

mod panel;
mod save;

mod inspect;

#[cfg(feature = "fuzz")]
mod fuzz;

/// Only a defect of the library or a broken contract gets here. It traps, as `__builtin_trap` does.
#[cfg(target_os = "none")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        #[cfg(target_arch = "arm")]
        // SAFETY: the instruction raises a fault, and touches no memory.
        unsafe {
            core::arch::asm!("udf #0", options(nomem, nostack))
        }
        #[cfg(target_arch = "riscv32")]
        // SAFETY: as above.
        unsafe {
            core::arch::asm!("unimp", options(nomem, nostack))
        }
    }
}
