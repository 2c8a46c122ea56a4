//! UART 0, which holds one byte each way.

use core::fmt;

use crate::register::registers;

registers!(0x4000_4000: DATA = 0, STATE = 4, CONTROL = 8, INTERRUPT_CLEAR = 12, BAUD_DIVIDER = 16);
registers!(0xE000_E000: NVIC_ENABLE = 0x100, NVIC_UNPEND = 0x280);

const TRANSMIT: u32 = 1;
const RECEIVE: u32 = 2;
const RECEIVE_INTERRUPT: u32 = 8;
/// The receive interrupt is number 0.
const IRQ: u32 = 1;

/// The serial line.
pub struct Uart(());

impl Uart {
    /// Opens it at 115,200 baud. Interrupts are masked from then on: they only end a sleep.
    pub fn open() -> Self {
        cortex_m::interrupt::disable();
        BAUD_DIVIDER.write(25_000_000 / 115_200);
        CONTROL.write(TRANSMIT | RECEIVE | RECEIVE_INTERRUPT);
        NVIC_ENABLE.write(IRQ);
        // QEMU looks for input only when the data register is read.
        if STATE.read() & RECEIVE == 0 {
            DATA.read();
        }
        Self(())
    }

    /// Reads a line into `buffer`, and gives it without its LF. What does not fit is dropped.
    pub fn read_line<'a>(&mut self, buffer: &'a mut [u8]) -> &'a [u8] {
        let mut length = 0;
        loop {
            match (self.read(), buffer.get_mut(length)) {
                (b'\n', _) => return &buffer[..length],
                (byte, Some(slot)) => (*slot, length) = (byte, length + 1),
                (_, None) => {}
            }
        }
    }

    fn read(&mut self) -> u8 {
        while STATE.read() & RECEIVE == 0 {
            cortex_m::asm::wfi();
            INTERRUPT_CLEAR.write(RECEIVE);
            NVIC_UNPEND.write(IRQ);
        }
        DATA.read() as u8
    }
}

impl fmt::Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            while STATE.read() & TRANSMIT != 0 {}
            DATA.write(byte.into());
        }
        Ok(())
    }
}
