//! The colour that a picture gives a screen pixel (`spec/render.md`): the definition of painting.

use core::ops::Range;

use super::color::{FULL, dim, mix};
use crate::egg::Picture;
use crate::stage::{Point, Rect, art::ColorTable};

/// How much of the room's darkness reaches a lit screen, out of [`FULL`].
const GLOW: u8 = 6;

/// What layers are drawn on. It keeps what falls on it, and drops the rest.
pub(super) trait Surface {
    fn draw(&mut self, drawing: &Drawing<'_>);
    /// Sets `columns` of row `y` to `color`.
    fn fill(&mut self, y: i32, columns: Range<i32>, color: u16);
}

/// A picture at a place on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drawing<'a> {
    pub picture: Picture<'a>,
    pub corner: Point,
    /// 1 to 4.
    pub scale: i32,
    pub colors: ColorTable<'a>,
    pub ink: Ink<'a>,
}

/// How a picture's indexes become colours. The other pictures here have the same size as it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ink<'a> {
    /// The palette's colours as they are.
    Plain,
    /// The picture is the look that the one of `from` fades into.
    Scene { from: &'a [u8], fade: Fade },
    /// The picture is the desk's `on` or `off`, in some darkness.
    Darkened(Dark<'a>),
}

/// How dark the desk is, out of [`FULL`], and its other pictures.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dark<'a> {
    pub darkness: u8,
    /// The darkness of the glowing screen.
    pub glow: u8,
    pub off: &'a [u8],
    pub night: Option<&'a [u8]>,
}

/// How two looks make a colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fade {
    /// Whether the look before is dimmed, and whether the one after is.
    pub is_dimmed: [bool; 2],
    /// The share of the one after, out of [`FULL`].
    pub weight: u8,
}

impl<'a> Ink<'a> {
    /// Whether it gives every index, 0 too, the palette's colour as it is.
    #[inline(always)]
    pub fn is_steady_scene(&self) -> bool {
        matches!(self, Self::Scene { fade, .. } if fade.weight == FULL && !fade.is_dimmed[1])
    }

    pub fn darkened(darkness: u8, off: Picture<'a>, night: Option<Picture<'a>>) -> Self {
        if darkness == 0 {
            return Self::Plain;
        }
        Self::Darkened(Dark {
            darkness,
            glow: darkness * GLOW / FULL,
            off: off.pixels,
            night: night.map(|night| night.pixels),
        })
    }
}

impl<'a> Drawing<'a> {
    pub fn new(
        picture: Picture<'a>,
        corner: Point,
        scale: i32,
        colors: ColorTable<'a>,
        ink: Ink<'a>,
    ) -> Self {
        Self {
            picture,
            corner,
            scale,
            colors,
            ink,
        }
    }

    /// The screen pixels that the picture covers.
    pub fn rect(&self) -> Rect {
        let Picture { w, h, .. } = self.picture;
        let (right, bottom) = (w.into(), h.into());
        let whole = Rect {
            right,
            bottom,
            ..Rect::default()
        };
        whole.placed(self.corner, self.scale)
    }

    /// The colour that it gives the screen pixel `point`, if any.
    ///
    /// A picture covers that with one of its pixels, or not at all (RENDER-7). Only the scene's
    /// edges are carried on.
    pub fn color_at(&self, point: Point) -> Option<u16> {
        let (w, h) = (i32::from(self.picture.w), i32::from(self.picture.h));
        let x = (point.x - self.corner.x).div_euclid(self.scale);
        let y = (point.y - self.corner.y).div_euclid(self.scale);
        let (x, y) = match self.ink {
            Ink::Scene { .. } => (x.clamp(0, w - 1), y.clamp(0, h - 1)),
            _ if (0..w).contains(&x) && (0..h).contains(&y) => (x, y),
            _ => return None,
        };
        self.color_of((y * w + x) as usize)
    }

    /// The colour of the picture's pixel number `at`, unless it is transparent.
    ///
    /// The scene mixes the colours of its two looks, even for index 0 (RENDER-8). The desk goes
    /// toward its night colours, except where its screen glows (RENDER-12).
    pub fn color_of(&self, at: usize) -> Option<u16> {
        let index = self.picture.pixels[at];
        let c = self.colors.get(index);
        let (from, to, weight) = match self.ink {
            Ink::Scene { from, fade } => {
                let look = |c, side: usize| if fade.is_dimmed[side] { dim(c) } else { c };
                (look(self.colors.get(from[at]), 0), look(c, 1), fade.weight)
            }
            _ if index == 0 => return None,
            Ink::Plain => return Some(c),
            Ink::Darkened(dark) => match dark.night.map_or(0, |night| night[at]) {
                _ if index != dark.off[at] => (c, dim(c), dark.glow),
                0 => (c, dim(c), dark.darkness),
                n => (c, self.colors.get(n), dark.darkness),
            },
        };
        Some(mix(from, to, weight))
    }
}

/// The surface of one screen pixel.
pub(super) struct Pixel {
    pub point: Point,
    pub color: u16,
}

impl Surface for Pixel {
    fn draw(&mut self, drawing: &Drawing<'_>) {
        self.color = drawing.color_at(self.point).unwrap_or(self.color);
    }

    fn fill(&mut self, y: i32, columns: Range<i32>, color: u16) {
        if y == self.point.y && columns.contains(&self.point.x) {
            self.color = color;
        }
    }
}
