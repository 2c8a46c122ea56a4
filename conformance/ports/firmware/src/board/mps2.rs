//! A Cortex-M4: QEMU's MPS2 board with the AN386 image.

use core::ops::Range;

/// The processor.
pub const CHIP: &str = "Cortex-M4";
/// The RAM that the linker leaves alone.
pub const SPARE: Range<usize> = 0x2001_0000..0x2040_0000;
/// Where an egg goes: the PSRAM, which is exactly the size of the largest.
pub const BULK: Range<usize> = 0x2100_0000..0x2200_0000;

/// Timer 0, which counts down at 25 MHz: its control, value and reload registers.
const TIMER: *mut u32 = 0x4000_0000 as _;

/// Sets the clock going.
pub fn start_clock() {
    // SAFETY: these are the timer's registers.
    unsafe {
        TIMER.add(2).write_volatile(u32::MAX);
        TIMER.write_volatile(1);
    }
}

/// Nanoseconds, wrapping.
pub fn now() -> u32 {
    // SAFETY: this is the timer's register.
    (!unsafe { TIMER.add(1).read_volatile() }).wrapping_mul(40)
}
