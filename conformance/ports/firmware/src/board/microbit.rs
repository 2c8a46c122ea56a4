//! A Cortex-M0, whose instructions are the M0+'s: QEMU's micro:bit, which `emulate` gives more memory.

use core::ops::Range;

/// The processor.
pub const CHIP: &str = "Cortex-M0";
/// The RAM that the linker leaves alone.
pub const SPARE: Range<usize> = 0x2001_0000..0x2040_0000;
/// Where an egg goes.
pub const BULK: Range<usize> = 0x2100_0000..0x2200_0000;

const TIMER: usize = 0x4000_8000;
const START: *mut u32 = TIMER as _;
const CAPTURE: *mut u32 = (TIMER + 0x40) as _;
const WIDTH: *mut u32 = (TIMER + 0x508) as _;
const PRESCALER: *mut u32 = (TIMER + 0x510) as _;
const CAPTURED: *mut u32 = (TIMER + 0x540) as _;

/// Sets the clock going: 32 bits, at 8 MHz.
pub fn start_clock() {
    // SAFETY: these are the timer's registers.
    unsafe {
        WIDTH.write_volatile(3);
        PRESCALER.write_volatile(1);
        START.write_volatile(1);
    }
}

/// Nanoseconds, wrapping.
pub fn now() -> u32 {
    // SAFETY: these are the timer's registers.
    unsafe {
        CAPTURE.write_volatile(1);
        CAPTURED.read_volatile().wrapping_mul(125)
    }
}
