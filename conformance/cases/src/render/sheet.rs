//! The screen that a case expects, drawn one pixel at a time as the specification words it.

use negg::egg::Picture;
use negg::stage::art::INKS;

use crate::model::{self, Point};
use crate::pet::Art;
use crate::script::Script;
use crate::step::Screen;

/// The colour of a letter of the built-in palette.
pub fn ink(letter: char) -> u16 {
    INKS.iter()
        .find(|(own, _)| char::from(*own) == letter)
        .expect("a built-in letter")
        .1
}

/// Every pixel of a screen.
#[derive(Clone)]
pub struct Sheet {
    screen: Screen,
    colors: Vec<u16>,
}

impl Sheet {
    pub fn black(screen: Screen) -> Self {
        Self {
            screen,
            colors: vec![0; usize::from(screen.0) * usize::from(screen.1)],
        }
    }

    /// Paints each pixel for which `color` has one; a round screen's corners stay black (RENDER-16).
    pub fn paint(mut self, color: impl Fn(i32, i32) -> Option<u16>) -> Self {
        let w = i32::from(self.screen.0);
        for (pixel, at) in self.colors.iter_mut().zip(0..) {
            if model::visible(self.screen, [at % w, at / w]) {
                *pixel = color(at % w, at / w).unwrap_or(*pixel);
            }
        }
        self
    }

    /// RENDER-8: `color` gets a pixel of the `w` × `h` picture.
    pub fn scene(
        self,
        [w, h]: Point,
        [left, top]: Point,
        scale: i32,
        color: impl Fn(i32, i32) -> u16,
    ) -> Self {
        self.paint(|x, y| {
            Some(color(
                (x - left).div_euclid(scale).clamp(0, w - 1),
                (y - top).div_euclid(scale).clamp(0, h - 1),
            ))
        })
    }

    /// RENDER-7: `color` gets an opaque pixel of `art`.
    pub fn shade(
        self,
        art: &Art,
        [left, top]: Point,
        scale: i32,
        color: impl Fn(i32, i32) -> u16,
    ) -> Self {
        self.paint(|x, y| {
            let (x, y) = ((x - left).div_euclid(scale), (y - top).div_euclid(scale));
            (model::inside([0, 0, art.w, art.h], [x, y]) && art.index(x, y) != 0)
                .then(|| color(x, y))
        })
    }

    pub fn draw(self, art: impl Into<Art>, corner: Point, scale: i32) -> Self {
        let art = art.into();
        self.shade(&art, corner, scale, |x, y| art.color(x, y))
    }

    /// Draws a built-in picture; `shade` gets a pixel's place in it, and its colour.
    pub fn built_in(
        self,
        picture: Picture<'_>,
        corner: Point,
        scale: i32,
        shade: impl Fn(usize, u16) -> u16,
    ) -> Self {
        let art = Art {
            w: picture.w.into(),
            h: picture.h.into(),
            pixels: picture.pixels.into(),
        };
        self.shade(&art, corner, scale, |x, y| {
            shade(
                (y * art.w + x) as usize,
                INKS[usize::from(art.index(x, y))].1,
            )
        })
    }

    /// Changes every pixel, a round screen's corners too.
    pub fn map(mut self, change: impl Fn(u16) -> u16) -> Self {
        self.colors.iter_mut().for_each(|it| *it = change(*it));
        self
    }

    pub fn part(&self, [left, top, right, bottom]: [i32; 4]) -> Vec<u16> {
        let rows = self
            .colors
            .chunks(self.screen.0.into())
            .take(bottom as usize)
            .skip(top as usize);
        rows.flat_map(|row| &row[left as usize..right as usize])
            .copied()
            .collect()
    }
}

impl Script {
    /// States the whole screen.
    #[track_caller]
    pub fn paints(self, sheet: &Sheet) -> Self {
        self.frame_is(None, &sheet.colors)
    }

    /// States the whole screen, and then each of `rects` alone.
    #[track_caller]
    pub fn paints_parts(self, sheet: &Sheet, rects: &[[i32; 4]]) -> Self {
        let mut script = self.paints(sheet);
        for &rect in rects {
            script = script.frame_is(Some(rect), &sheet.part(rect));
        }
        script
    }
}
