//! Time, from timer 0: 32 bits that count down at 25 MHz.

use crate::register::registers;

registers!(0x4000_0000: CONTROL = 0, VALUE = 4, RELOAD = 8);

const NANOSECONDS_PER_COUNT: u32 = 40;

/// Sets the clock going.
pub fn start() {
    RELOAD.write(u32::MAX);
    CONTROL.write(1);
}

/// Nanoseconds, wrapping.
pub fn now() -> u32 {
    (!VALUE.read()).wrapping_mul(NANOSECONDS_PER_COUNT)
}
