//! The player's meters. Readings go out as words, so that no formatting counts as the core's flash.

use core::hint::black_box;

use semihosting::io::{Stdout, Write, stdout};

use crate::board;

/// How far down the stack is watched, in words.
const WATCHED: usize = 4096;
/// More bytes than `deepest_stack` itself takes.
const OWN_FRAME: usize = 64;
const PAINT: u32 = 0xCCCC_CCCC;

/// What a reading is of. `player.py` has the same list, and says what the figures are.
#[derive(Clone, Copy)]
pub enum Kind {
    Done,
    Refused,
    Frame,
    Bytes,
    Storage,
    Stack,
}

/// The line to the host.
pub struct Meter(Stdout);

impl Meter {
    pub fn start() -> Self {
        board::start_clock();
        deepest_stack();
        let Ok(host) = stdout() else { panic!() };
        Self(host)
    }

    #[inline(never)]
    pub fn report(&mut self, kind: Kind, [a, b]: [usize; 2], bytes: &[u8]) {
        let head = [kind as usize, a, b, bytes.len()].map(usize::to_le_bytes);
        for part in [head.as_flattened(), bytes] {
            assert!(self.0.write_all(part).is_ok());
        }
    }

    /// Ends the readings of one step, with the deepest that the stack has been in it.
    #[inline(never)]
    pub fn end_step(&mut self) {
        self.report(Kind::Stack, [deepest_stack(), 0], &[]);
    }
}

/// A time that is being taken.
pub struct Stopwatch(u32);

impl Stopwatch {
    #[inline(never)]
    pub fn start() -> Self {
        Self(black_box(board::now()))
    }

    /// The time until `result` was there. It is borrowed, as a copy would count as stack.
    pub fn stop<T>(self, result: &T) -> usize {
        black_box(result);
        self.elapsed()
    }

    #[inline(never)]
    fn elapsed(self) -> usize {
        board::now().wrapping_sub(self.0) as usize
    }
}

/// The most bytes that the stack has held since the last call. It paints the free part again.
#[inline(never)]
fn deepest_stack() -> usize {
    unsafe extern "C" {
        static _stack_start: u32;
    }
    let top = (&raw const _stack_start).addr();
    let mut depth = 0;
    let free = black_box(&raw const top).addr() - OWN_FRAME;
    for address in (top - 4 * WATCHED..free).step_by(4) {
        let word = address as *mut u32;
        // SAFETY: this is the stack below its pointer, and no interrupt is on.
        unsafe {
            if word.read_volatile() != PAINT {
                depth = depth.max(top - address);
                word.write_volatile(PAINT);
            }
        }
    }
    depth
}
