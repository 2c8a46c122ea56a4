//! The forms in which [`paint_as`](super::paint_as) can write pixels.
//!
//! Each is a type of its own, so an image holds the painter only for those that it names.

use super::color::{narrow, widen};

/// RGB565, as a number: what [`paint`](super::paint) gives.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rgb565;

/// RGB565 with the high byte first in memory, as most SPI panels want it: red is `F8 00`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rgb565Be;

/// Red, green and blue, a byte each and [widened](widen). An 18-bit panel reads their top six bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rgb888;

/// One of the formats of this module.
pub trait Format: Copy + sealed::Sealed {
    /// What a buffer holds for each pixel.
    type Pixel: bytemuck::Pod;

    /// The pixel of an RGB565 colour.
    fn pixel(color: u16) -> Self::Pixel;

    /// The RGB565 colour of a pixel.
    fn color(pixel: Self::Pixel) -> u16;

    /// `pixels` as the bytes to send. Nothing is copied.
    fn bytes(pixels: &[Self::Pixel]) -> &[u8] {
        bytemuck::cast_slice(pixels)
    }
}

impl Format for Rgb565 {
    type Pixel = u16;

    #[inline(always)]
    fn pixel(color: u16) -> u16 {
        color
    }

    #[inline(always)]
    fn color(pixel: u16) -> u16 {
        pixel
    }
}

impl Format for Rgb565Be {
    type Pixel = u16;

    #[inline(always)]
    fn pixel(color: u16) -> u16 {
        color.to_be()
    }

    #[inline(always)]
    fn color(pixel: u16) -> u16 {
        u16::from_be(pixel)
    }
}

impl Format for Rgb888 {
    type Pixel = [u8; 3];

    #[inline(always)]
    fn pixel(color: u16) -> [u8; 3] {
        widen(color)
    }

    #[inline(always)]
    fn color(pixel: [u8; 3]) -> u16 {
        narrow(pixel)
    }
}

pub(super) mod sealed {
    use super::{Rgb565, Rgb565Be, Rgb888};

    /// What the tuned painters may assume of a format.
    pub trait Sealed {
        /// Whether a pixel is its colour.
        const IS_NATIVE: bool = false;

        /// Two pixels as one word, if they fit one, from a word with their colour in both halves.
        #[inline(always)]
        fn word(_twice: u32) -> Option<u32> {
            None
        }
    }

    impl Sealed for Rgb565 {
        const IS_NATIVE: bool = true;

        #[inline(always)]
        fn word(twice: u32) -> Option<u32> {
            Some(twice)
        }
    }

    impl Sealed for Rgb565Be {
        #[inline(always)]
        fn word(twice: u32) -> Option<u32> {
            Some(twice.to_be())
        }
    }

    impl Sealed for Rgb888 {}
}
