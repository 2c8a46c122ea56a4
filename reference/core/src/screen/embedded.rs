//! Drawing on any `embedded-graphics` display, in strips.

use embedded_graphics_core::draw_target::DrawTarget;
use embedded_graphics_core::geometry::{Point, Size};
use embedded_graphics_core::pixelcolor::Rgb565;
use embedded_graphics_core::pixelcolor::raw::RawU16;
use embedded_graphics_core::primitives::Rectangle;

use super::{View, paint};
use crate::stage::{Rect, Stage};

/// Sends what is on the screen of `rect` to `display`, at most `PIXELS` pixels at a time.
///
/// `strip` may be of any size; one of several rows means fewer transfers.
///
/// # Errors
/// The display's own.
pub fn draw<D: DrawTarget<Color = Rgb565>, const PIXELS: usize>(
    stage: &Stage<'_>,
    view: &View,
    rect: Rect,
    strip: &mut [u16; PIXELS],
    display: &mut D,
) -> Result<(), D::Error> {
    const { assert!(PIXELS > 0, "a strip holds at least one pixel") };
    let rect = rect.intersection(stage.screen().rect());
    for left in (rect.left..rect.right).step_by(PIXELS) {
        let width = PIXELS.min((rect.right - left) as usize);
        let column = Rect {
            left,
            right: left + width as i32,
            ..rect
        };
        for part in column.strips((PIXELS / width).min(u16::MAX.into()) as u16) {
            paint(stage, view, part, strip).expect("the part is on the screen and fits the strip");
            let area = Rectangle::new(
                Point::new(part.left, part.top),
                Size::new(width as u32, part.height() as u32),
            );
            display.fill_contiguous(
                &area,
                strip[..part.area()]
                    .iter()
                    .map(|&pixel| RawU16::new(pixel).into()),
            )?;
        }
    }
    Ok(())
}
