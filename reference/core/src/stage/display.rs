//! The size and shape of the display.

use core::ops::{Range, RangeInclusive};

use super::Rect;
use crate::arith::isqrt;

/// A display: a rectangle, or the largest circle in the middle of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "alloc",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Fields")
)]
pub struct Screen {
    w: u16,
    h: u16,
    round: bool,
}

#[cfg(feature = "alloc")]
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    w: u16,
    h: u16,
    #[serde(default)]
    round: bool,
}

/// A side outside [`Screen::SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("each side of a screen is {least} to {most} pixels, not {0}", least = Screen::SIDES.start(), most = Screen::SIDES.end())]
pub struct BadSide(pub u16);

impl Screen {
    /// The widths and heights that a screen may have.
    pub const SIDES: RangeInclusive<u16> = 16..=2048;
    /// Screen pixels per pixel of a bubble, and of a pet that names no scale.
    pub const SCALE: i32 = 2;

    pub(crate) const USUAL: Self = Self {
        w: 280,
        h: 240,
        round: false,
    };

    /// A screen of `w` × `h` pixels.
    ///
    /// # Errors
    /// When a side is outside [`Screen::SIDES`].
    pub fn new(w: u16, h: u16, round: bool) -> Result<Self, BadSide> {
        match [w, h].into_iter().find(|side| !Self::SIDES.contains(side)) {
            Some(side) => Err(BadSide(side)),
            None => Ok(Self { w, h, round }),
        }
    }

    /// The round screen of the same size.
    pub fn rounded(self) -> Self {
        Self {
            round: true,
            ..self
        }
    }

    /// The number of columns.
    pub fn width(self) -> u16 {
        self.w
    }

    /// The number of rows.
    pub fn height(self) -> u16 {
        self.h
    }

    /// Whether only the circle shows.
    pub fn is_round(self) -> bool {
        self.round
    }

    /// All its pixels, the corners of a round screen included.
    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.w.into(), self.h.into())
    }

    /// STAGE-1: the columns of row `y` that are visible.
    pub fn visible(self, y: i32) -> Range<i32> {
        let Rect {
            right: w,
            bottom: h,
            ..
        } = self.rect();
        if !(0..h).contains(&y) {
            return 0..0;
        }
        if !self.round {
            return 0..w;
        }
        // In half pixels, so that the centres of the screen and of each pixel are whole numbers.
        let Ok(square) = u32::try_from(w.min(h).pow(2) - (2 * y + 1 - h).pow(2)) else {
            return 0..0;
        };
        let chord = isqrt(square) as i32;
        (w - chord) / 2..(w + 1 + chord) / 2
    }
}

/// The 280 × 240 panel that most eggs are drawn for.
impl Default for Screen {
    fn default() -> Self {
        Self::USUAL
    }
}

#[cfg(feature = "alloc")]
impl TryFrom<Fields> for Screen {
    type Error = BadSide;

    fn try_from(Fields { w, h, round }: Fields) -> Result<Self, BadSide> {
        Self::new(w, h, round)
    }
}

impl core::fmt::Display for Screen {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(
            f,
            "{}x{}{}",
            self.w,
            self.h,
            if self.round { " round" } else { "" }
        )
    }
}
