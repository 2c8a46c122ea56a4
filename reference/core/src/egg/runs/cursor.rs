//! A decoder's place in checked codes.

use super::extents::{bytes_of, pixels_of};

/// The codes from the one whose run starts at pixel `pixel` of the box, to the end of the file.
pub struct Cursor<'a> {
    pub codes: &'a [u8],
    pub pixel: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(codes: &'a [u8]) -> Self {
        Self { codes, pixel: 0 }
    }

    /// Where in `codes` the code is that gives `pixel`, and how many of its pixels come before that.
    #[inline(always)]
    pub fn find(&self, pixel: usize) -> (usize, usize) {
        let (mut place, mut spent) = (0, pixel - self.pixel);
        while let Some(rest) = spent.checked_sub(pixels_of(self.codes[place])) {
            (spent, place) = (rest, place + bytes_of(self.codes[place]));
        }
        (place, spent)
    }
}
