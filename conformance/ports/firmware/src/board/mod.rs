//! What differs between the boards. Each has a file with its clock, and one with its memory map.

#[cfg_attr(board = "microbit", path = "microbit.rs")]
#[cfg_attr(board = "mps2", path = "mps2.rs")]
#[cfg_attr(board = "rp2040", path = "rp2040.rs")]
#[cfg_attr(board = "virt", path = "virt.rs")]
mod chosen;

pub use chosen::*;
#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;

#[cfg(target_arch = "arm")]
#[cortex_m_rt::exception(trampoline = false)]
unsafe fn HardFault() -> ! {
    panic!("hard fault")
}
