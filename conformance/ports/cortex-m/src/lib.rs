//! What both firmware images need of the board: a UART, a clock, a heap and the stack's depth.

#![no_std]

pub mod clock;
pub mod heap;
mod register;
pub mod stack;
pub mod uart;

use cortex_m::peripheral::SCB;
use cortex_m_rt::{ExceptionFrame, exception};

/// Resets the board, which ends a QEMU that was started with `-no-reboot`.
pub fn exit() -> ! {
    SCB::sys_reset()
}

#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    panic!("hard fault at {:#x}", frame.pc())
}
