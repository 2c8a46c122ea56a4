//! The only colours that a screen shows, for an egg with a `screen_palette` (`spec/extended.md`).

use crate::EXTENDED;
use crate::egg::{Egg, limits::SCREEN_COLORS};

/// The top four bits of each channel.
const CELL: u16 = 0xF79E;
const ROOM: usize = if EXTENDED { SCREEN_COLORS } else { 0 };

/// None, for an egg that may show any colour.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    colors: [u16; ROOM],
    len: [u8; EXTENDED as usize],
}

impl Listed {
    pub const NONE: Self = Self {
        colors: [0; _],
        len: [0; _],
    };

    /// EXT-19: the egg's colours in their order, less each whose cell a later one has.
    pub(super) fn fill(&mut self, egg: &Egg<'_>) {
        let mut len = 0;
        for color in egg.extended().screen_palette() {
            let mut kept = 0;
            for place in 0..len {
                self.colors[kept] = self.colors[place];
                kept += usize::from(self.colors[place] & CELL != color & CELL);
            }
            (self.colors[kept], len) = (color, kept + 1);
        }
        self.len.fill(len as u8);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len.first().map_or(0, |&len| len.into())
    }

    /// The colour that the screen shows for `color`.
    #[inline(always)]
    pub fn shown(&self, color: u16) -> u16 {
        if self.is_empty() {
            color
        } else {
            self.matching(color)
        }
    }

    /// EXT-20: the listed colour in the same cell, or else the first of those nearest in brightness.
    #[inline(never)]
    fn matching(&self, color: u16) -> u16 {
        let channels = |c: u16| [c >> 11, c >> 5 & 63, c & 31].map(u32::from);
        let brightness = |r, g, b| 299 * r + 587 * g + 114 * b;
        let [r, g, b] = channels(color);
        let of_cell: u32 = 17 * brightness(r / 2, g / 4, b / 2);
        let (mut best, mut least) = (color, u32::MAX);
        for &listed in &self.colors[..self.len()] {
            let [r, g, b] = channels(listed);
            let apart = of_cell.abs_diff(brightness(r * 8, g * 4, b * 8));
            // The one in the same cell is nearer than any other.
            let distance = (apart + 1) * u32::from(listed & CELL != color & CELL);
            if distance < least {
                (best, least) = (listed, distance);
            }
        }
        best
    }
}
