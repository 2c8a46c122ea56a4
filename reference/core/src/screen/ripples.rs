//! The rings on the water where a `splash` lands (`spec/extended.md`).

use super::color::mix;
use super::drawing::Surface;
use crate::arith::isqrt;
use crate::stage::{Point, Rect, Screen, Stage};

const BY_DAY: u16 = 0xE79E;
const BY_NIGHT: u16 = 0x8D38;
const TICKS_APART: u32 = 14;
/// The side of a dot, in screen pixels.
const D: i32 = Screen::SCALE;

/// Two rings about one dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ripples {
    /// Half the width of each ring, in dots. Until there is a second, it is the first again.
    radii: [u8; 2],
    darkness: u8,
}

impl Ripples {
    /// EXT-12: the rings `age` ticks after the item vanished on `target`, and the pixels that they may cover.
    pub fn new(target: Point, age: u32, darkness: u8) -> (Self, Rect) {
        let ages = [age, age.checked_sub(TICKS_APART).unwrap_or(age)];
        let radii = ages.map(|age| (2 + 9 * age / 60) as u8);
        let (across, up) = (i32::from(radii[0]), rise(radii[0].into(), 0));
        let dots = Rect::new(-across, -up, 2 * across + 1, 2 * up + 1);
        (Self { radii, darkness }, dots.placed(target.snapped(D), D))
    }

    #[cfg(feature = "alloc")]
    pub fn columns(self) -> usize {
        self.radii
            .iter()
            .map(|&radius| 2 * usize::from(radius) + 1)
            .sum()
    }

    #[inline(never)]
    pub fn draw(self, stage: &Stage<'_>, corner: Point, surface: &mut dyn Surface) {
        let color = stage.listed().shown(mix(BY_DAY, BY_NIGHT, self.darkness));
        let radii = self.radii.map(i32::from);
        let centre = corner.offset(radii[0] * D, rise(radii[0], 0) * D);
        for radius in radii {
            for column in -radius..=radius {
                let (x, up) = (centre.x + column * D, rise(radius, column) * D);
                for y in [-up, 1 - up, up, up + 1] {
                    surface.fill(centre.y + y, x..x + D, color);
                }
            }
        }
    }
}

/// How many dots a ring is above its centre in `column`: 0.4 of a circle's height, rounded.
fn rise(radius: i32, column: i32) -> i32 {
    (isqrt(16 * (radius * radius - column * column) as u32) as i32 + 5) / 10
}
