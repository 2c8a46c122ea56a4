//! The largest values that an egg may hold (`spec/limits.md`).

use super::{Code, Error};

/// Bytes in a file: 16 MiB.
pub const FILE_BYTES: usize = 16_777_216;
/// Bytes in a description: 2 MiB.
pub const DESCRIPTION_BYTES: usize = 2_097_152;
/// Objects and arrays open at once in a description, the outermost included.
pub const DEPTH: usize = crate::json::MAX_DEPTH;
/// Colours in a palette.
pub const COLORS: u16 = 256;
/// The pet's scale, and the scene's.
pub const SCALE: u8 = 4;
/// A side of a scene or a workspot.
pub const SCENE_SIDE: u16 = 1024;
/// A side of a swish.
pub const SWISH_SIDE: u16 = 256;
/// A coordinate in a scene, either side of 0.
pub const POSITION: i16 = 1024;
/// Points in a floor.
pub const FLOOR_POINTS: usize = 256;
/// Polygons in `scene.blocked`.
pub const BLOCKED_POLYGONS: usize = 16;
/// Colours in `screen_palette`.
pub const SCREEN_COLORS: usize = 32;
/// Parts in NestBox's `scene.ambient`.
pub const AMBIENT_PARTS: usize = 12;
/// A side of such a part.
pub const AMBIENT_SIDE: u16 = 256;
/// Frames in such a part.
pub const AMBIENT_FRAMES: u16 = 64;
/// Animations in an egg.
pub const ANIMS: usize = 4096;
/// A side of a frame; also `feet` and `tall`.
pub const FRAME_SIDE: u16 = 512;
/// Frames in one row of an animation.
pub const FRAMES: u16 = 256;
/// Pixels in all the frames of all animations, each frame counted whole: 2^30.
pub const FRAME_PIXELS: u32 = 1_073_741_824;
/// Pixels in all the boxes of all animations, a shared one counted each time: 2^26.
pub const BOX_PIXELS: u32 = 67_108_864;

/// The pixels that an egg may still spend. Blocks can overlap, so a file's size bounds neither sum.
pub(super) struct Allowance {
    frame_pixels: u32,
    box_pixels: u32,
}

impl Allowance {
    pub const FULL: Self = Self {
        frame_pixels: FRAME_PIXELS,
        box_pixels: BOX_PIXELS,
    };

    pub fn spend_on_frames(&mut self, pixels: usize, offset: usize) -> Result<(), Error> {
        spend(&mut self.frame_pixels, pixels)
            .ok_or_else(|| overspent(FRAME_PIXELS, "frames", offset))
    }

    pub fn spend_on_box(&mut self, pixels: usize, offset: usize) -> Result<(), Error> {
        spend(&mut self.box_pixels, pixels).ok_or_else(|| overspent(BOX_PIXELS, "boxes", offset))
    }
}

fn spend(left: &mut u32, pixels: usize) -> Option<()> {
    *left = left.checked_sub(u32::try_from(pixels).ok()?)?;
    Some(())
}

fn overspent(limit: u32, kind: &str, offset: usize) -> Error {
    let expected = format_args!("at most {limit} pixels in all the egg's {kind}");
    Error::new(Code::Limit, offset, expected, format_args!("more"))
}
