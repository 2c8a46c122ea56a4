//! The conformance port: the protocol at every level, with a heap for its lines, eggs and worlds.

#![no_std]
#![no_main]

extern crate alloc;

mod heap;

use alloc::vec;

use negg_firmware::board::{self, entry};
use negg_protocol::{Limits, Port};
use semihosting::io::{Read, Result, Write, stdin, stdout};
use semihosting::process::exit;

const LIMITS: Limits = Limits {
    name: board::CHIP,
    // The longest lines of the suite hold a save of 1.3 MB.
    max_line: 3 << 19,
    // An egg that is over the specification's 16 MiB is refused by its size, and needs no room.
    max_egg: 128 << 20,
};

#[entry]
fn main() -> ! {
    board::start_clock();
    // SAFETY: this image has no other use for that memory.
    unsafe { heap::start() };
    serve().expect("the host is there");
    exit(0)
}

/// Answers each line until the input ends. On a board of your own, read and write its UART here.
fn serve() -> Result<()> {
    let mut port = Port::new(LIMITS).with_clock(board::now);
    let (mut input, mut output) = (stdin()?, stdout()?);
    let (mut chunk, mut line, mut length) = ([0; 1024], vec![0; LIMITS.max_line], 0);
    while let received @ 1.. = input.read(&mut chunk)? {
        for &byte in &chunk[..received] {
            if byte == b'\n' {
                if let Some(reply) = port.answer(&line[..core::mem::take(&mut length)]) {
                    output.write_all((reply + "\n").as_bytes())?;
                }
            } else if let Some(slot) = line.get_mut(length) {
                (*slot, length) = (byte, length + 1);
            }
        }
    }
    Ok(())
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    semihosting::eprintln!("{info}");
    exit(101)
}
