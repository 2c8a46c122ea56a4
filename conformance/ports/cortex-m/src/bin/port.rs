//! The conformance port: the protocol over the UART, at every level.

#![no_std]
#![no_main]

use core::fmt::Write;

use negg_cortex_m::{clock, exit, heap, uart::Uart};
use negg_protocol::{Limits, Port};

const LIMITS: Limits = Limits {
    name: "negg on Cortex-M4",
    max_line: 8192,
    // An egg that is over the specification's 16 MiB is refused by its size, and needs no room.
    max_egg: 128 << 20,
};

#[cortex_m_rt::entry]
fn main() -> ! {
    clock::start();
    heap::add_sram();
    // SAFETY: this image has no other use for it.
    unsafe { heap::add_psram() };
    let mut port = Port::new(LIMITS).with_clock(clock::now);
    let (mut uart, mut line) = (Uart::open(), [0; LIMITS.max_line]);
    loop {
        if let Some(reply) = port.answer(uart.read_line(&mut line)) {
            let _ = writeln!(uart, "{reply}");
        }
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    let _ = writeln!(Uart::open(), "{info}");
    exit()
}
