//! Decoding checked codes on a computer, in chunks that are one vector each.
//!
//! Runs are short, so most are written as one chunk of a fixed size, which needs no call and no
//! loop. What a chunk writes past its run, the next run overwrites.

use core::ops::Range;

use super::Stored;
use super::cursor::Cursor;
use super::extents::{LONGEST_RUN, bytes_of, pixels_of};
use crate::egg::grammar::{Head, Kind};

/// The most pixels in a band: two lines of the widest frame, or all of a typical one.
const BAND: usize = 1024;
const CHUNK: usize = 16;
/// How far past a band's end its last run can write.
const SPILL: usize = LONGEST_RUN;

type Band = [u8; BAND + SPILL];

/// As [`super::decode`].
pub fn decode(
    own: Stored<'_>,
    base: Stored<'_>,
    lines: Range<u16>,
    visit: &mut dyn FnMut(u16, &[u8]),
) {
    let (mut own_cursor, mut base_cursor) = (Cursor::new(own.bytes), Cursor::new(base.bytes));
    let (own, base) = (own.bounds, base.bounds);
    let (w, base_w) = (usize::from(own.w), usize::from(base.w));
    let (left, right) = (own.x.max(base.x), (own.x + own.w).min(base.x + base.w));
    let shared = usize::from(right.saturating_sub(left));
    let height = (BAND / w.max(base_w)) as u16;
    let (mut pixels, mut copied): (Band, Band) = ([0; _], [0; _]);

    for first in lines.clone().step_by(height.into()) {
        let count = height.min(lines.end - first);
        let length = usize::from(count) * w;
        if first > lines.start {
            copied[..length].fill(0);
        }
        // The base's pixels are laid out like this frame's, so that a copy wraps as any run does.
        let (top, bottom) = (
            (own.y + first).max(base.y),
            (own.y + first + count).min(base.y + base.h),
        );
        if top < bottom && shared > 0 {
            let line_start = |y: u16| usize::from(y - base.y) * base_w;
            base_cursor.decode(line_start(top)..line_start(bottom), &mut pixels, &copied);
            let lines = &mut copied[usize::from(top - own.y - first) * w..];
            let base_lines = &pixels[..line_start(bottom) - line_start(top)];
            let (to, from) = (usize::from(left - own.x), usize::from(left - base.x));
            if (w, base_w) == (shared, shared) {
                lines[..base_lines.len()].copy_from_slice(base_lines);
            } else {
                for (line, base_line) in lines
                    .chunks_exact_mut(w)
                    .zip(base_lines.chunks_exact(base_w))
                {
                    line[to..to + shared].copy_from_slice(&base_line[from..from + shared]);
                }
            }
        }
        let start = usize::from(first) * w;
        own_cursor.decode(start..start + length, &mut pixels, &copied);
        visit(first, &pixels[..length]);
    }
}

impl Cursor<'_> {
    /// Writes the box's `pixels`, which follow those read so far, to the start of `out`.
    #[inline(never)]
    fn decode(&mut self, pixels: Range<usize>, out: &mut Band, copied: &Band) {
        let (place, mut spent) = self.find(pixels.start);
        let mut codes = &self.codes[place..];
        // The `min` changes nothing, but spares the loop its bounds checks.
        let end = pixels.len().min(BAND);
        let mut at = 0;
        loop {
            at += write_run(codes, spent, &mut out[at..], &copied[at..]);
            if at < end {
                codes = &codes[bytes_of(codes[0])..];
                write_short_runs(&mut codes, &mut at, end, out, copied);
            }
            if at >= end {
                break;
            }
            spent = 0;
        }
        (self.codes, self.pixel) = (codes, pixels.start + at - pixels_of(codes[0]));
    }
}

/// Each index, as a whole chunk.
static FILLS: [[u8; CHUNK]; 256] = {
    let (mut fills, mut index) = ([[0; _]; _], 0);
    while index < fills.len() {
        fills[index] = [index as u8; _];
        index += 1;
    }
    fills
};

/// For each first byte, the pixels of its run and the bytes of its code. A run that is longer than a
/// chunk counts as a whole band, which ends the loop without a test of its own.
static STEPS: [[usize; 256]; 2] = {
    let (mut steps, mut head) = ([[0; _]; _], 0);
    while head < 256 {
        let (pixels, indexes) = Head(head as u8).extent();
        steps[0][head] = if pixels > CHUNK { BAND } else { pixels };
        steps[1][head] = 1 + indexes;
        head += 1;
    }
    steps
};

/// Writes runs as whole chunks, and stops on the one that reaches `end` or before a longer one.
#[inline(always)]
fn write_short_runs(codes: &mut &[u8], at: &mut usize, end: usize, out: &mut Band, copied: &Band) {
    let Some(last_place) = codes.len().checked_sub(1 + CHUNK) else {
        return;
    };
    let (mut place, mut code) = (0, 0);
    while *at < end {
        if place > last_place {
            *codes = &codes[place..];
            return;
        }
        code = codes[place];
        let chunk = &mut out[*at..*at + CHUNK];
        // The commonest kinds come first.
        if code >= Kind::Literal as u8 {
            chunk.copy_from_slice(&codes[place + 1..place + 1 + CHUNK]);
        } else if code >= Kind::Fill as u8 {
            chunk.copy_from_slice(&FILLS[usize::from(codes[place + 1])]);
        } else if code >= Kind::Copy as u8 {
            chunk.copy_from_slice(&copied[*at..*at + CHUNK]);
        } else {
            chunk.fill(0);
        }
        *at += STEPS[0][usize::from(code)];
        place += STEPS[1][usize::from(code)];
    }
    *codes = &codes[place - bytes_of(code)..];
    if pixels_of(code) > CHUNK {
        *at -= BAND;
    }
}

/// Writes any run, less its first `spent` pixels, and gives the number that it wrote.
fn write_run(codes: &[u8], spent: usize, out: &mut [u8], copied: &[u8]) -> usize {
    let run = pixels_of(codes[0]) - spent;
    let out = &mut out[..run];
    match Head(codes[0]).kind() {
        Kind::Copy => out.copy_from_slice(&copied[..run]),
        Kind::Fill => out.fill(codes[1]),
        Kind::Literal => out.copy_from_slice(&codes[1 + spent..][..run]),
        Kind::Clear => out.fill(0),
    }
    run
}
