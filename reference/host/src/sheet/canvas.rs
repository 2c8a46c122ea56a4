//! The few marks that a contact sheet is made of.

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};
use line_drawing::Bresenham;

use super::PAPER;
use crate::image::{Image, Rgba};

/// The side of a letter.
pub(super) const LETTER: i32 = 8;

pub(super) type Point = [i32; 2];

/// A rectangle of an image, with its own origin. What falls outside it is not drawn.
pub(super) struct Canvas<'a> {
    pub image: &'a mut Image,
    pub origin: Point,
    pub size: Point,
}

impl Canvas<'_> {
    pub(super) fn fill(&mut self, [x, y]: Point, [w, h]: Point, color: Rgba) {
        let [left, top] = self.origin;
        for line in y.max(0)..(y + h).min(self.size[1]) {
            for column in x.max(0)..(x + w).min(self.size[0]) {
                self.image.pixels
                    [(top + line) as usize * self.image.w + (left + column) as usize] = color;
            }
        }
    }

    /// Draws lines of `w` indexes, each as a square of side `zoom`; `None` is transparent.
    pub(super) fn sprite(
        &mut self,
        [x, y]: Point,
        w: u16,
        indexes: &[u8],
        zoom: i32,
        color: impl Fn(u8) -> Option<Rgba>,
    ) {
        for (line, indexes) in (0..).zip(indexes.chunks(w.max(1).into())) {
            for (column, &index) in (0..).zip(indexes) {
                if let Some(color) = color(index) {
                    self.fill([x + column * zoom, y + line * zoom], [zoom, zoom], color);
                }
            }
        }
    }

    /// Draws straight lines with a dark edge, so that they show on any picture.
    pub(super) fn lines(&mut self, lines: &[[Point; 2]], color: Rgba) {
        for (reach, color) in [(2, PAPER), (1, color)] {
            for (x, y) in lines
                .iter()
                .flat_map(|&[from, to]| Bresenham::new(from.into(), to.into()))
            {
                self.fill([x - reach, y - reach], [2 * reach; 2], color);
            }
        }
    }

    /// Writes one line, as [`spell`] has it.
    pub(super) fn text(&mut self, [x, y]: Point, text: &str, color: Rgba) {
        for (left, glyph) in (x..self.size[0]).step_by(LETTER as usize).zip(spell(text)) {
            for (line, bits) in (y..).zip(glyph) {
                for column in (0..LETTER).filter(|column| bits >> column & 1 == 1) {
                    self.fill([left + column, line], [1, 1], color);
                }
            }
        }
    }
}

/// The glyphs of `text`. A letter that the font lacks is written as its escape: `\u{732b}`.
pub(super) fn spell(text: &str) -> impl Iterator<Item = [u8; 8]> {
    let glyph = |letter: char| {
        let found = BASIC_FONTS.get(letter).or(LATIN_FONTS.get(letter));
        found.filter(|_| !letter.is_control())
    };
    text.chars().flat_map(move |letter| match glyph(letter) {
        Some(own) => vec![own],
        None => letter.escape_unicode().filter_map(glyph).collect(),
    })
}
