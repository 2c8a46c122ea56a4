//! What the firmware images share: the board, and the player with its meters.
//!
//! They talk to the host by semihosting, which emulators and debug probes serve alike.

#![no_std]

// It supplies the critical section.
#[cfg(target_arch = "arm")]
use cortex_m as _;

pub mod board;
mod job;
mod meter;
pub mod player;
mod survey;

/// As in most products, it does not say where: the places and messages would stay in flash.
#[cfg(not(feature = "port"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    semihosting::process::exit(101)
}
