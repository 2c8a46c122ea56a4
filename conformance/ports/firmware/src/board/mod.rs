//! What differs between the boards. Each has a file with its clock, and one with its memory map.

#[cfg_attr(board = "microbit", path = "microbit.rs")]
#[cfg_attr(board = "mps2", path = "mps2.rs")]
#[cfg_attr(board = "rp2040", path = "rp2040.rs")]
#[cfg_attr(board = "virt", path = "virt.rs")]
mod chosen;

pub use chosen::*;
#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;

/// Each of the Arm boards has 32 interrupts, and none is turned on.
#[cfg(target_arch = "arm")]
#[unsafe(no_mangle)]
#[unsafe(link_section = ".vector_table.interrupts")]
static __INTERRUPTS: [Option<unsafe extern "C" fn()>; 32] = [None; 32];

#[cfg(target_arch = "arm")]
#[cortex_m_rt::exception(trampoline = false)]
unsafe fn HardFault() -> ! {
    panic!("hard fault")
}
