//! A Cortex-M0+: an RP2040 as `rp2040.js` runs it, which starts the image without a boot loader.

use core::ops::Range;

/// The processor.
pub const CHIP: &str = "Cortex-M0+";
/// The RAM that the linker leaves alone.
pub const SPARE: Range<usize> = 0x2001_0000..0x2004_2000;
/// Where an egg goes: the rest of the flash.
pub const BULK: Range<usize> = 0x1010_0000..0x1100_0000;

/// The clock always runs.
pub fn start_clock() {}

/// Cycles, wrapping. The emulator counts them.
pub fn now() -> u32 {
    semihosting::sys::arm_compat::sys_elapsed().unwrap_or(0) as u32
}
