//! One frame, and reading it line by line (`spec/frames.md`).

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::ops::Range;

use super::grammar::Bounds;
use super::runs::{self, Stored};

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

    fn stored(&self) -> Stored<'a> {
        let Self { x, y, w, h, .. } = *self;
        Stored {
            bounds: Bounds { x, y, w, h },
            bytes: self.bytes,
        }
    }

    /// The index at (`x`, `y`) in the whole frame, which is 0 outside the box.
    ///
    /// This is the definition, and reads the codes from their start on each call. For many pixels,
    /// use [`Self::for_each_band`].
    pub fn index(&self, x: u16, y: u16) -> u8 {
        let own = self.stored();
        match self.base {
            Some(base) => runs::index(own, base, x, y),
            None => (own.bounds.pixel_at(x, y)).map_or(0, |pixel| own.bytes[pixel]),
        }
    }

    /// Gives `visit` those of `lines` that the box has, from the top, in bands of whole lines: each
    /// band's first line, and `w` indexes for each of its lines.
    ///
    /// Line 0 is the box's first. This allocates nothing. In the `runs` layout a band takes 512 bytes
    /// of stack on a microcontroller, and 2.2 KB on a computer.
    pub fn for_each_band(&self, lines: Range<u16>, visit: &mut dyn FnMut(u16, &[u8])) {
        let lines = lines.start..lines.end.min(self.h);
        let start = |line| usize::from(line) * usize::from(self.w);
        match self.base {
            _ if lines.is_empty() => {}
            Some(base) => runs::decode(self.stored(), base, lines, visit),
            None => visit(
                lines.start,
                &self.bytes[start(lines.start)..start(lines.end)],
            ),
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

    /// The kind of each of its run codes, and the pixels that it gives. A `plain` frame has none.
    #[cfg(feature = "alloc")]
    pub fn runs(&self) -> impl Iterator<Item = (super::RunKind, usize)> + use<'a> {
        let mut left = self.base.map_or(0, |_| self.stored().bounds.area());
        let codes = super::input::Input::new(self.bytes, 0);
        nom::combinator::iterator(codes, super::grammar::code).map_while(move |run| {
            left = left.checked_sub(run.pixels)?;
            Some((run.kind, run.pixels))
        })
    }

    /// The box's `w × h` indexes, line by line.
    #[cfg(feature = "alloc")]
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
