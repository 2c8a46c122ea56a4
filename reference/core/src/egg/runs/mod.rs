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

/// The pixels that a code gives, and the bytes that it takes up.
#[derive(Clone, Copy)]
struct Extent {
    pixels: u8,
    bytes: u8,
}

/// Every first byte's extent, so that stepping over a code needs no branch.
static EXTENTS: [Extent; 256] = {
    let mut extents = [Extent {
        pixels: 0,
        bytes: 0,
    }; 256];
    let mut code = 0;
    while code < extents.len() {
        let k = code as u8 & !KIND_BITS;
        extents[code] = match code as u8 & KIND_BITS {
            FILL => Extent {
                pixels: k + 2,
                bytes: 2,
            },
            LITERAL => Extent {
                pixels: k + 1,
                bytes: k + 2,
            },
            _ => Extent {
                pixels: k + 1,
                bytes: 1,
            },
        };
        code += 1;
    }
    extents
};

fn pixels_of(code: u8) -> usize {
    EXTENTS[usize::from(code)].pixels.into()
}

fn bytes_of(code: u8) -> usize {
    EXTENTS[usize::from(code)].bytes.into()
}
