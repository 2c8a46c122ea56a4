//! Decoding checked codes on a microcontroller, in one small buffer.
//!
//! Frame 0's pixels are written first, where this frame's box has them. A copy then leaves them be.

use core::ops::Range;

use super::Stored;
use super::cursor::Cursor;
use super::extents::{bytes_of, pixels_of};
use crate::egg::grammar::{Head, Kind};
use crate::egg::limits::FRAME_SIDE;

/// The most pixels in a band: one line of the widest frame.
const BAND: usize = FRAME_SIDE as usize;

/// As [`super::decode`].
#[inline(never)]
pub fn decode(
    own: Stored<'_>,
    base: Stored<'_>,
    lines: Range<u16>,
    visit: &mut dyn FnMut(u16, &[u8]),
) {
    let (mut own_cursor, mut base_cursor) = (Cursor::new(own.bytes), Cursor::new(base.bytes));
    let (own, base) = (own.bounds, base.bounds);
    let (left, right) = (own.x.max(base.x), (own.x + own.w).min(base.x + base.w));
    let (w, mut band, mut line) = (usize::from(own.w), [0; BAND], lines.start);
    while line < lines.end {
        let (first, mut length) = (line, 0);
        while line < lines.end && length + w <= BAND {
            if let Some(pixel) = base.pixel_at(left, own.y + line).filter(|_| left < right) {
                let start = length + usize::from(left - own.x);
                base_cursor.write(pixel, &mut band[start..][..usize::from(right - left)]);
            }
            (line, length) = (line + 1, length + w);
        }
        own_cursor.write(usize::from(first) * w, &mut band[..length]);
        visit(first, &band[..length]);
        if line < lines.end {
            band.fill(0);
        }
    }
}

impl Cursor<'_> {
    /// Fills `out` with the box's pixels from `first` on, which follow those written so far.
    fn write(&mut self, first: usize, out: &mut [u8]) {
        let (codes, (mut place, mut spent)) = (self.codes, self.find(first));
        let (end, mut rest) = (first + out.len(), out);
        loop {
            let head = codes[place];
            let run;
            let length = (pixels_of(head) - spent).min(rest.len());
            (run, rest) = rest.split_at_mut(length);
            match Head(head).kind() {
                Kind::Clear => run.fill(0),
                Kind::Copy => {}
                Kind::Fill => run.fill(codes[place + 1]),
                Kind::Literal => run.copy_from_slice(&codes[place + 1 + spent..][..length]),
            }
            if rest.is_empty() {
                (self.codes, self.pixel) = (&codes[place..], end - length - spent);
                return;
            }
            (spent, place) = (0, place + bytes_of(head));
        }
    }
}
