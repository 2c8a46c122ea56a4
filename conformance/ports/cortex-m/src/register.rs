//! The board's peripherals are words in memory.

/// One 32-bit register of a peripheral.
#[derive(Clone, Copy)]
pub(crate) struct Register(*mut u32);

impl Register {
    /// # Safety
    /// `address` is that of a register, and nothing that is written to it can change memory.
    pub(crate) const unsafe fn at(address: usize) -> Self {
        Self(address as *mut u32)
    }

    pub(crate) fn read(self) -> u32 {
        // SAFETY: the caller of `at` vouched for the address.
        unsafe { self.0.read_volatile() }
    }

    pub(crate) fn write(self, value: u32) {
        // SAFETY: the caller of `at` vouched for the address.
        unsafe { self.0.write_volatile(value) }
    }
}

/// Names the registers of the peripheral at `$base`, which does no DMA.
macro_rules! registers {
    ($base:literal: $($name:ident = $offset:literal),+) => {
        $(const $name: $crate::register::Register = {
            // SAFETY: the addresses are those of the AN386 memory map.
            unsafe { $crate::register::Register::at($base + $offset) }
        };)+
    };
}
pub(crate) use registers;
