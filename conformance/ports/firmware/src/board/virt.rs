//! An RV32IMC, as in the ESP32-C3: QEMU's `virt` board, with the other extensions turned off.

use core::ops::Range;

pub use riscv_rt::entry;

/// The processor.
pub const CHIP: &str = "RV32IMC";
/// The RAM that the linker leaves alone.
pub const SPARE: Range<usize> = 0x8041_0000..0x8080_0000;
/// Where an egg goes.
pub const BULK: Range<usize> = 0x8100_0000..0x8200_0000;

/// The clock always runs.
pub fn start_clock() {}

/// Cycles, wrapping. QEMU counts one for each instruction, or else follows the host's counter.
pub fn now() -> u32 {
    riscv::register::mcycle::read() as u32
}

#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn exception(_: &riscv_rt::TrapFrame) -> ! {
    panic!("exception")
}
