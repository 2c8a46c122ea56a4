//! The one painter: any rectangle, layer by layer, straight from the egg's bytes.

use super::canvas::Canvas;
use super::color::{FULL, dim};
use super::lanes::{Planes, dim_each, look_up, mix_each, same, select, splat, transparent};
use super::view::{Cel, Layer};
use super::{View, backdrop, glyph};
use crate::egg::Picture;
use crate::stage::{Rect, Screen, Stage, art};

/// How much of the room's darkness reaches a lit screen, out of [`FULL`].
const GLOW: u8 = 6;

/// Why a rectangle cannot be painted into a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PaintError {
    /// The rectangle is not all on the screen.
    #[error("{0:?} is not all on the screen")]
    OffScreen(Rect),
    /// The buffer holds fewer pixels than this.
    #[error("the buffer needs room for {0} pixels")]
    SmallBuffer(usize),
}

/// Paints `rect` of `view` into the start of `buffer`, row after row with no gap, as RGB565.
///
/// # Errors
/// When `rect` is not on the screen or `buffer` is too small for it.
pub fn paint(
    stage: &Stage<'_>,
    view: &View,
    rect: Rect,
    buffer: &mut [u16],
) -> Result<(), PaintError> {
    paint_rows(stage, view, rect, buffer, 0, rect.width())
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
    paint_rows(stage, view, rect, frame, start, stride)
}

fn paint_rows(
    stage: &Stage<'_>,
    view: &View,
    rect: Rect,
    buffer: &mut [u16],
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
    let canvas = &mut Canvas {
        rect,
        pixels,
        stride,
    };

    backdrop::paint(canvas, stage, view.light);
    if view.behind_desk {
        draw_cel(canvas, stage, view.pet);
        draw_desk(canvas, stage, view);
    } else {
        draw_desk(canvas, stage, view);
        draw_cel(canvas, stage, view.pet);
    }
    if let Some(ball) = view.ball {
        draw_cel(canvas, stage, ball);
    }
    draw_swish(canvas, stage, view);
    if let Some(Layer { what, rect }) = view.bubble {
        draw_picture(canvas, glyph(what), rect, Screen::SCALE, &art::COLORS);
    }
    if stage.screen().is_round() {
        blacken_corners(canvas, stage.screen());
    }
    Ok(())
}

/// Where `picture` lands when its corner is that of `rect`.
///
/// The size comes from the stage, not the view, so that a view of another stage cannot panic.
fn covered(rect: Rect, picture: Picture<'_>, scale: i32) -> Rect {
    Rect::new(
        rect.left,
        rect.top,
        i32::from(picture.w) * scale,
        i32::from(picture.h) * scale,
    )
}

fn draw_cel(canvas: &mut Canvas<'_>, stage: &Stage<'_>, Layer { what, rect }: Layer<Cel>) {
    let (scale, visible) = (stage.pet_scale(), rect.intersection(canvas.rect));
    let Some(frame) = (!visible.is_empty()).then(|| what.frame(stage)).flatten() else {
        return;
    };
    let line = |y: i32| ((y - rect.top) / scale) as u16;
    frame.for_each_band(
        line(visible.top)..line(visible.bottom - 1) + 1,
        &mut |first, pixels| {
            let band = Picture {
                w: frame.w,
                h: (pixels.len() / usize::from(frame.w)) as u16,
                pixels,
            };
            draw_picture(
                canvas,
                band,
                Rect {
                    top: rect.top + i32::from(first) * scale,
                    ..rect
                },
                scale,
                stage.colors(),
            );
        },
    );
}

fn draw_picture(
    canvas: &mut Canvas<'_>,
    picture: Picture<'_>,
    rect: Rect,
    scale: i32,
    colors: &[u16; 256],
) {
    // Given twice, or the compiler would load it once as a vector and then pick that apart.
    let planes = Planes {
        w: picture.w.into(),
        indexes: [picture.pixels; 2],
    };
    canvas.draw(
        planes,
        covered(rect, picture, scale),
        scale,
        #[inline(always)]
        move |[indexes, shape]| (look_up(colors, indexes), transparent(shape)),
    );
}

fn draw_desk(canvas: &mut Canvas<'_>, stage: &Stage<'_>, view: &View) {
    let (Some(desk), Some(Layer { what: lit, rect })) = (stage.desk(), view.desk) else {
        return;
    };
    if rect.intersection(canvas.rect).is_empty() {
        return;
    }
    let colors = if desk.built_in {
        &art::COLORS
    } else {
        stage.colors()
    };
    let picture = if lit { desk.on } else { desk.off };
    let darkness = view.light.darkness();
    if darkness == 0 {
        return draw_picture(canvas, picture, rect, desk.scale, colors);
    }
    let (night, lacks_night) = desk
        .night
        .map_or((picture, splat(u16::MAX)), |night| (night, splat(0)));
    let [darkness, glow] = [darkness, darkness * GLOW / FULL].map(|weight| splat(weight.into()));
    let planes = Planes {
        w: picture.w.into(),
        indexes: [picture.pixels, desk.off.pixels, night.pixels],
    };
    canvas.draw(
        planes,
        covered(rect, picture, desk.scale),
        desk.scale,
        move |[own, off, night]| {
            let (color, glows) = (look_up(colors, own), !same(own, off));
            let is_dimmed = glows | lacks_night | transparent(night);
            let dark = select(is_dimmed, dim_each(color), look_up(colors, night));
            (
                mix_each(color, dark, select(glows, glow, darkness)),
                transparent(own),
            )
        },
    );
}

fn draw_swish(canvas: &mut Canvas<'_>, stage: &Stage<'_>, view: &View) {
    let Some(rect) = view.swish else { return };
    let Some(swish) = stage.egg().scene().and_then(|scene| scene.swish.as_ref()) else {
        return;
    };
    let (scale, colors) = (stage.scene_scale(), stage.colors());
    match (view.light.darkness() == FULL, swish.night) {
        (false, _) => draw_picture(canvas, swish.day, rect, scale, colors),
        (true, Some(night)) => draw_picture(canvas, night, rect, scale, colors),
        (true, None) => draw_picture(canvas, swish.day, rect, scale, &colors.map(dim)),
    }
}

fn blacken_corners(canvas: &mut Canvas<'_>, screen: Screen) {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = canvas.rect;
    for y in top..bottom {
        let visible = screen.visible(y);
        canvas
            .row(y, left..visible.start.clamp(left, right))
            .fill(0);
        canvas.row(y, visible.end.clamp(left, right)..right).fill(0);
    }
}
