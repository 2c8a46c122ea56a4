//! The `render` level's steps.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::Script;
use crate::model::{self, Point};
use crate::pet::Art;
use crate::step::{self};

fn bytes(colors: &[u16]) -> Vec<u8> {
    colors
        .iter()
        .flat_map(|color| color.to_le_bytes())
        .collect()
}

impl Script {
    /// Expects the reference's hash of the screen.
    pub fn frame(self) -> Self {
        self.golden(step::frame())
    }

    /// States every pixel of the screen, or of `rect`, for its hash.
    #[track_caller]
    pub fn frame_is(self, rect: Option<[i32; 4]>, colors: &[u16]) -> Self {
        self.stated(
            rect.map_or_else(step::frame, step::frame_of),
            json!({"crc32": model::crc32(&bytes(colors))}),
        )
    }

    /// States the pixels of `rect`.
    #[track_caller]
    pub fn pixels_are(self, rect: [i32; 4], colors: &[u16]) -> Self {
        self.stated(
            step::pixels(rect),
            json!({"data": BASE64_STANDARD.encode(bytes(colors))}),
        )
    }

    /// States the pixels from this corner on, as rows of letters.
    #[track_caller]
    pub fn shows(self, [x, y]: Point, art: impl Into<Art>) -> Self {
        let art = art.into();
        let colors: Vec<_> = (0..art.w * art.h)
            .map(|at| art.color(at % art.w, at / art.w))
            .collect();
        self.pixels_are([x, y, x + art.w, y + art.h], &colors)
    }
}
