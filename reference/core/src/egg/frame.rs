//! One frame, and reading it line by line (`spec/frames.md`).

use alloc::vec::Vec;
use core::ops::Range;

use super::runs;

/// The place of a frame's stored pixels inside the whole frame: the specification's "box".
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds {
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
}

impl Bounds {
    pub const BYTES: usize = 8;

    #[inline]
    pub fn read(bytes: &[u8; Self::BYTES]) -> Self {
        // One number, since four would each be a call on the path of every frame drawn.
        let fields = u64::from_le_bytes(*bytes);
        let [x, y, w, h] = [0, 16, 32, 48].map(|shift| (fields >> shift) as u16);
        Self { x, y, w, h }
    }

    pub fn area(self) -> usize {
        usize::from(self.w) * usize::from(self.h)
    }

    pub fn fits(self, w: u16, h: u16) -> bool {
        let ends_by = |start: u16, length: u16, end: u16| {
            u32::from(start) + u32::from(length) <= u32::from(end)
        };
        ends_by(self.x, self.w, w) && ends_by(self.y, self.h, h)
    }
}

/// A box, and the file from its first pixel or code on.
#[derive(Clone, Copy, Default)]
pub(super) struct Stored<'a> {
    pub bounds: Bounds,
    pub bytes: &'a [u8],
}

/// A frame's box. Everything outside it is transparent; an empty frame's box is all 0.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// The box's left edge inside the whole frame.
    pub x: u16,
    /// The box's top edge inside the whole frame.
    pub y: u16,
    /// The box's width.
    pub w: u16,
    /// The box's height.
    pub h: u16,
    bytes: &'a [u8],
    /// In the `runs` layout, the frame that copy codes read.
    base: Option<Stored<'a>>,
}

impl<'a> Frame<'a> {
    pub(super) fn new(stored: Stored<'a>, base: Option<Stored<'a>>) -> Self {
        let Bounds { x, y, w, h } = stored.bounds;
        Self {
            x,
            y,
            w,
            h,
            bytes: stored.bytes,
            base,
        }
    }

    /// Gives `visit` those of `lines` that the box has, from the top, in bands of whole lines: each
    /// band's first line, and `w` indexes for each of its lines.
    ///
    /// Line 0 is the box's first. This allocates nothing, and takes about 2.3 KB of stack.
    pub fn for_each_band(&self, lines: Range<u16>, visit: &mut dyn FnMut(u16, &[u8])) {
        let &Self {
            x,
            y,
            w,
            h,
            bytes,
            base,
        } = self;
        let lines = lines.start..lines.end.min(h);
        let start = |line| usize::from(line) * usize::from(w);
        match base {
            _ if lines.is_empty() => {}
            Some(base) => runs::decode(
                Stored {
                    bounds: Bounds { x, y, w, h },
                    bytes,
                },
                base,
                lines,
                visit,
            ),
            None => visit(lines.start, &bytes[start(lines.start)..start(lines.end)]),
        }
    }

    /// As [`Self::for_each_band`], one line at a time.
    pub fn for_each_line(&self, lines: Range<u16>, mut visit: impl FnMut(u16, &[u8])) {
        self.for_each_band(lines, &mut |first, band| {
            (first..)
                .zip(band.chunks_exact(self.w.into()))
                .for_each(|(line, indexes)| visit(line, indexes));
        });
    }

    /// The box's `w × h` indexes, line by line.
    pub fn pixels(&self) -> Vec<u8> {
        let mut pixels = Vec::with_capacity(usize::from(self.w) * usize::from(self.h));
        self.for_each_band(0..self.h, &mut |_, indexes| {
            pixels.extend_from_slice(indexes)
        });
        pixels
    }
}

impl core::fmt::Debug for Frame<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Frame {}x{} at ({}, {})", self.w, self.h, self.x, self.y)
    }
}
