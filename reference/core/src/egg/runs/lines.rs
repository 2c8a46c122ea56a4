//! Decoding checked codes a line at a time: the painter's hot path.
//!
//! Runs are short, so each is written as whole chunks of a fixed size, which needs no call and
//! seldom a loop. What a chunk writes past its run, the next run overwrites.

use super::{CLEAR, COPY, FILL, KIND_BITS, LONGEST_RUN, bytes_of, pixels_of};
use crate::egg::{frame::Stored, limits};

const CHUNK: usize = 16;
/// How far past a line's end its last run can write.
const SPILL: usize = LONGEST_RUN.next_multiple_of(CHUNK);
const WIDEST: usize = limits::FRAME_SIDE as usize;

/// One line of a whole frame.
type Line = [u8; WIDEST + SPILL];

static CLEAR_LINE: Line = [0; _];

/// Reads a frame's lines from the top down; any may be skipped.
pub struct Lines<'a> {
    own: Cursor<'a>,
    base: Cursor<'a>,
    own_line: Line,
    /// Zero outside the base's box.
    base_line: Line,
}

impl<'a> Lines<'a> {
    /// `base` is the frame that copy codes read.
    #[inline]
    pub fn new(own: Stored<'a>, base: Stored<'a>) -> Self {
        let cursor = |frame| Cursor {
            frame,
            place: 0,
            pixel: 0,
        };
        Self {
            own: cursor(own),
            base: cursor(base),
            own_line: [0; _],
            base_line: [0; _],
        }
    }

    /// A line of the box, which must be below those read so far.
    pub fn read(&mut self, line: u16) -> &[u8] {
        let (own, base) = (self.own.frame.bounds, self.base.frame.bounds);
        let copied = match (own.y + line).checked_sub(base.y) {
            Some(line) if line < base.h => {
                self.base.decode(line, &mut self.base_line, &CLEAR_LINE);
                self.base_line[usize::from(base.x + base.w)..][..SPILL].fill(0);
                &self.base_line
            }
            _ => &CLEAR_LINE,
        };
        self.own.decode(line, &mut self.own_line, copied);
        &self.own_line[own.x.into()..][..own.w.into()]
    }
}

/// The code at byte `place` of a frame, whose run starts at pixel `pixel` of the box.
struct Cursor<'a> {
    frame: Stored<'a>,
    place: usize,
    pixel: usize,
}

impl Cursor<'_> {
    /// Writes a line of the box to its columns of `out`, and stops on the line's last code.
    #[inline(never)]
    fn decode(&mut self, line: u16, out: &mut Line, copied: &Line) {
        let Stored { bounds, bytes } = self.frame;
        let (mut place, w) = (self.place, usize::from(bounds.w));
        let first = usize::from(line) * w;
        // The pixels of the code at `place` that belong to earlier lines.
        let mut spent = first - self.pixel;
        let mut code = bytes[place];
        while let Some(rest) = spent.checked_sub(pixels_of(code)) {
            spent = rest;
            place += bytes_of(code);
            code = bytes[place];
        }

        let mut x = usize::from(bounds.x);
        // The `min` changes nothing, but spares the loop its bounds checks.
        let end = (x + w).min(WIDEST);
        while x < end {
            code = bytes[place];
            let run = pixels_of(code) - spent;
            let out = &mut out[x..x + SPILL];
            match code & KIND_BITS {
                CLEAR => fill(out, 0, run),
                COPY => copy(out, &copied[x..], run),
                FILL => fill(out, bytes[place + 1], run),
                _ => copy(out, &bytes[place + 1 + spent..], run),
            }
            place += bytes_of(code);
            x += run;
            spent = 0;
        }
        self.place = place - bytes_of(code);
        self.pixel = first + (x - usize::from(bounds.x)) - pixels_of(code);
    }
}

#[inline(always)]
fn fill(out: &mut [u8], index: u8, run: usize) {
    out[..CHUNK].fill(index);
    if run > CHUNK {
        out[CHUNK..].fill(index);
    }
}

#[inline(always)]
fn copy(out: &mut [u8], source: &[u8], run: usize) {
    match source.first_chunk::<CHUNK>() {
        Some(chunk) if run <= CHUNK => out[..CHUNK].copy_from_slice(chunk),
        _ => copy_exactly(out, source, run),
    }
}

#[cold]
#[inline(never)]
fn copy_exactly(out: &mut [u8], source: &[u8], run: usize) {
    out[..run].copy_from_slice(&source[..run]);
}
