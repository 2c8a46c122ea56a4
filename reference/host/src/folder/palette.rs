//! Turning pictures into indexes of one shared palette.

use std::collections::BTreeSet;

use negg::screen::color::narrow;

use crate::image::{Image, Rgba};

/// Alpha from which a pixel is opaque.
const OPAQUE_FROM: u8 = 128;

/// What a picture's alpha means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alpha {
    /// Below half, a pixel is transparent.
    Cutout,
    /// Nothing shows through a background.
    Ignored,
}

/// RGB565 colours, numbered as they are first met.
pub(super) struct Palette {
    colors: Vec<u16>,
    /// By colour; 0 until it has been met.
    indexes: Vec<u8>,
    /// The pixel that stands for index 0 in a background, where `pet.json` gives that a colour.
    background_zero: Option<u16>,
}

impl Palette {
    /// A palette that starts with `given`, which is at most 256 colours from index 0 on.
    pub(super) fn new(given: &[u16]) -> Self {
        let mut indexes = vec![0; 1 << 16];
        for (index, &color) in given.iter().enumerate().skip(1).rev() {
            indexes[usize::from(color)] = index as u8;
        }
        let colors = if given.is_empty() {
            vec![0]
        } else {
            given.to_vec()
        };
        Self {
            colors,
            indexes,
            background_zero: given.first().copied(),
        }
    }

    pub(super) fn colors(&self) -> &[u16] {
        &self.colors
    }

    /// The index of each pixel of `image`, or what to do about its having too many colours.
    pub(super) fn index(&mut self, image: &Image, alpha: Alpha) -> Result<Vec<u8>, String> {
        let mut indexes = Vec::with_capacity(image.pixels.len());
        for &pixel in &image.pixels {
            let index = match self.color_of(pixel, alpha) {
                None => 0,
                Some(color) => self
                    .number(color)
                    .ok_or_else(|| self.overflow(image, alpha))?,
            };
            indexes.push(index);
        }
        Ok(indexes)
    }

    /// The index of one colour; none if there is no room for it.
    pub(super) fn index_of(&mut self, rgb: [u8; 3]) -> Option<u8> {
        self.number(narrow(rgb))
    }

    fn color_of(&self, [red, green, blue, opacity]: Rgba, alpha: Alpha) -> Option<u16> {
        let color = narrow([red, green, blue]);
        let is_zero = match alpha {
            Alpha::Cutout => opacity < OPAQUE_FROM,
            Alpha::Ignored => opacity == 0 && self.background_zero == Some(color),
        };
        (!is_zero).then_some(color)
    }

    fn number(&mut self, color: u16) -> Option<u8> {
        let index = &mut self.indexes[usize::from(color)];
        if *index == 0 {
            *index = u8::try_from(self.colors.len()).ok()?;
            self.colors.push(color);
        }
        Some(*index)
    }

    fn overflow(&self, image: &Image, alpha: Alpha) -> String {
        let colors = image
            .pixels
            .iter()
            .filter_map(|&pixel| self.color_of(pixel, alpha));
        let spare: BTreeSet<u16> = colors
            .filter(|&color| self.indexes[usize::from(color)] == 0)
            .collect();
        let total = 255 + spare.len();
        let fix = match self.background_zero {
            Some(_) => "delete \"palette\" from pet.json, since its colours count even when unused",
            None => {
                "reduce all its sheets and scene pictures to one palette of at most 255 colours"
            }
        };
        format!(
            "this picture brings the pet to {total} colours in RGB565, and an egg holds 255; {fix}"
        )
    }
}
