//! The run codes of the `runs` layout (`spec/frames.md`).
//!
//! A code's first byte holds its kind in the top two bits, and `k` in the low six.

mod bands;
mod check;
mod pack;

pub(super) use bands::decode;
pub(super) use check::check;
pub(super) use pack::pack;

/// `k + 1` transparent pixels.
const CLEAR: u8 = 0x00;
/// `k + 1` pixels from the same places in frame 0.
const COPY: u8 = 0x40;
/// The next byte, `k + 2` times.
const FILL: u8 = 0x80;
/// The next `k + 1` bytes.
const LITERAL: u8 = 0xC0;

const KIND_BITS: u8 = 0xC0;
const LONGEST_RUN: usize = 65;

/// For each first byte, the pixels that its code gives and the bytes that it takes up.
struct Extents {
    pixels: [usize; 256],
    bytes: [usize; 256],
}

/// With this, stepping over a code is two additions and no branch.
static EXTENTS: Extents = {
    let mut extents = Extents {
        pixels: [0; _],
        bytes: [0; _],
    };
    let mut code = 0;
    while code < 256 {
        let k = code & !KIND_BITS as usize;
        (extents.pixels[code], extents.bytes[code]) = match code as u8 & KIND_BITS {
            FILL => (k + 2, 2),
            LITERAL => (k + 1, k + 2),
            _ => (k + 1, 1),
        };
        code += 1;
    }
    extents
};

fn pixels_of(code: u8) -> usize {
    EXTENTS.pixels[usize::from(code)]
}

fn bytes_of(code: u8) -> usize {
    EXTENTS.bytes[usize::from(code)]
}
