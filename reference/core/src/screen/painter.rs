//! The one painter: any rectangle, layer by layer, straight from the egg's bytes.

use super::View;
use super::canvas::Canvas;
use super::drawing::{Pixel, Surface};
use super::format::{Format, Rgb565};
use crate::stage::{Point, Rect, Stage};

/// Why a rectangle cannot be painted into a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PaintError {
    /// The rectangle is not all on the screen.
    #[error("{0:?} is not all on the screen")]
    OffScreen(Rect),
    /// The buffer holds fewer pixels than this.
    #[error("the buffer needs room for {0} pixels")]
    SmallBuffer(usize),
}

/// The RGB565 colour of one pixel of `view`; `None` when `point` is not on the screen.
///
/// This is the definition of what [`paint`] gives, and far slower.
///
/// EXT-21: with a `screen_palette`, the last step is to match the pixel to it.
pub fn color_at(stage: &Stage<'_>, view: &View, point: Point) -> Option<u16> {
    stage.screen().rect().contains(point).then(|| {
        let mut pixel = Pixel { point, color: 0 };
        for layer in view
            .layers
            .iter()
            .flatten()
            .filter(|layer| layer.rect().contains(point))
        {
            layer.draw(stage, Rect::new(point.x, point.y, 1, 1), &mut pixel);
            if let (Some(light), Some(scenery)) = (layer.light(), &view.scenery) {
                pixel.color = scenery.color_at(stage, light, point).unwrap_or(pixel.color);
            }
        }
        stage.listed().shown(pixel.color)
    })
}

/// Paints `rect` of `view` into the start of `buffer`, row after row with no gap, as RGB565.
///
/// At scale 2, a microcontroller is quickest with a buffer that starts on a multiple of 4 bytes.
///
/// # Errors
/// When `rect` is not on the screen or `buffer` is too small for it.
pub fn paint(
    stage: &Stage<'_>,
    view: &View,
    rect: Rect,
    buffer: &mut [u16],
) -> Result<(), PaintError> {
    paint_as(Rgb565, stage, view, rect, buffer)
}

/// As [`paint`], in any [`Format`].
///
/// ```
/// use negg::screen::format::{Format, Rgb565Be};
/// use negg::screen::{paint_as, view};
/// # use negg::{Egg, Screen, Stage, World};
/// # let egg = Egg::parse(negg_pets::by_name("goose").unwrap())?;
/// # let world = World::new(Stage::new(&egg, Screen::default()), 7);
/// # let mut start_dma = |_: &[u8]| {};
///
/// let (stage, now, mut strip) = (world.stage(), view(&world), [0; 280 * 8]);
/// for part in stage.screen().rect().strips(8) {
///     paint_as(Rgb565Be, stage, &now, part, &mut strip)?;
///     start_dma(Rgb565Be::bytes(&strip[..part.area()]));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// When `rect` is not on the screen or `buffer` is too small for it.
pub fn paint_as<F: Format>(
    _format: F,
    stage: &Stage<'_>,
    view: &View,
    rect: Rect,
    buffer: &mut [F::Pixel],
) -> Result<(), PaintError> {
    paint_rows::<F>(stage, view, rect, buffer, 0, rect.width())
}

/// Paints `rect` of `view` at its own place in `frame`, which holds the whole screen.
///
/// # Errors
/// When `rect` is not on the screen or `frame` ends before it does.
pub fn repaint(
    stage: &Stage<'_>,
    view: &View,
    rect: Rect,
    frame: &mut [u16],
) -> Result<(), PaintError> {
    let stride = usize::from(stage.screen().width());
    let start = (rect.top as usize)
        .wrapping_mul(stride)
        .wrapping_add(rect.left as usize);
    paint_rows::<Rgb565>(stage, view, rect, frame, start, stride)
}

fn paint_rows<F: Format>(
    stage: &Stage<'_>,
    view: &View,
    rect: Rect,
    buffer: &mut [F::Pixel],
    start: usize,
    stride: usize,
) -> Result<(), PaintError> {
    if rect.is_empty() {
        return Ok(());
    }
    if rect.intersection(stage.screen().rect()) != rect {
        return Err(PaintError::OffScreen(rect));
    }
    let end = start + (rect.height() - 1) * stride + rect.width();
    let pixels = buffer
        .get_mut(start..end)
        .ok_or(PaintError::SmallBuffer(end))?;
    let mut canvas = Canvas::<F>::new(rect, pixels, stride);
    match stage.egg().extended().changes_colors() {
        true => _ = canvas.draw_extended(stage, view),
        false => draw_layers(stage, view, rect, &mut canvas),
    }
    Ok(())
}

fn draw_layers(stage: &Stage<'_>, view: &View, rect: Rect, surface: &mut dyn Surface) {
    for layer in &view.layers {
        let Some(layer) = layer else { continue };
        let part = layer.rect().intersection(rect);
        if !part.is_empty() {
            layer.draw(stage, part, surface);
        }
    }
}
