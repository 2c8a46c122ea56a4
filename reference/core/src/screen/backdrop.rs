//! The scene's picture for the time of day, with its edges carried on.

use super::canvas::Canvas;
use super::color::{FULL, dim, from_shares, share};
use super::light::{Light, Look};
use crate::egg::Picture;
use crate::stage::{Rect, Stage, art};

/// How many picture pixels are coloured at a time, on the stack.
const BATCH: usize = 160;

pub(super) fn paint(canvas: &mut Canvas<'_>, stage: &Stage<'_>, light: Light) {
    let colors = if stage.egg().scene().is_some() {
        stage.colors()
    } else {
        &art::COLORS
    };
    let to = light.to.picture(stage);
    if light.weight < FULL {
        return fade(canvas, stage, light, colors);
    }
    spread(canvas, stage, to, &mut |at, out| {
        let indexes = &to.pixels[at..][..out.len()];
        out.iter_mut()
            .zip(indexes)
            .for_each(|(pixel, &index)| *pixel = colors[usize::from(index)]);
        if light.to == Look::DimmedDay {
            out.iter_mut().for_each(|pixel| *pixel = dim(*pixel));
        }
    });
}

/// Weighs the two palettes instead of the two pictures, which leaves one addition a pixel.
#[inline(never)]
fn fade(canvas: &mut Canvas<'_>, stage: &Stage<'_>, light: Light, colors: &[u16; 256]) {
    let shares = |look, weight| {
        colors.map(|color| {
            share(
                if look == Look::DimmedDay {
                    dim(color)
                } else {
                    color
                },
                weight,
            )
        })
    };
    let (from_share, to_share) = (
        shares(light.from, FULL - light.weight),
        shares(light.to, light.weight),
    );
    let (from, to) = (light.from.picture(stage), light.to.picture(stage));
    let mut sums = [0; BATCH];
    spread(canvas, stage, to, &mut |at, out| {
        for (batch, out) in out.chunks_mut(BATCH).enumerate() {
            let at = at + batch * BATCH;
            let pairs = from.pixels[at..][..out.len()]
                .iter()
                .zip(&to.pixels[at..][..out.len()]);
            for (sum, (&from, &to)) in sums.iter_mut().zip(pairs) {
                *sum = from_share[usize::from(from)] + to_share[usize::from(to)];
            }
            out.iter_mut()
                .zip(&sums)
                .for_each(|(pixel, &sum)| *pixel = from_shares(sum));
        }
    });
}

/// Colours consecutive picture pixels, from the one at this place in the picture.
type Shade<'s> = dyn FnMut(usize, &mut [u16]) + 's;

/// Scales a picture of the size of `picture` over the whole canvas.
fn spread(canvas: &mut Canvas<'_>, stage: &Stage<'_>, picture: Picture<'_>, shade: &mut Shade<'_>) {
    let (origin, scale, rect) = (stage.origin(), stage.scene_scale(), canvas.rect);
    let placed = Rect::new(0, 0, picture.w.into(), picture.h.into()).placed(origin, scale);
    // The columns that show the picture itself; a canvas beside it gets its nearest column.
    let left = placed.left.clamp(rect.left, rect.right - 1);
    let right = placed.right.clamp(left + 1, rect.right);
    let inset = (left - placed.left).clamp(0, placed.right - placed.left - 1);
    let (column, cut) = ((inset / scale) as usize, (inset % scale) as usize);
    let inside = (left - rect.left) as usize..(right - rect.left) as usize;

    let mut batch = [0; BATCH];
    let mut y = rect.top;
    while y < rect.bottom {
        let line = ((y - placed.top) / scale).clamp(0, i32::from(picture.h) - 1);
        let at = line as usize * usize::from(picture.w) + column;
        let row = canvas.row(y, rect.left..rect.right);
        let out = &mut row[inside.clone()];
        match scale {
            1 => shade(at, out),
            2 => stretch::<2>(out, at, cut, &mut batch, shade),
            3 => stretch::<3>(out, at, cut, &mut batch, shade),
            _ => stretch::<4>(out, at, cut, &mut batch, shade),
        }
        if inside.len() < row.len() {
            let (first, last) = (row[inside.start], row[inside.end - 1]);
            row[..inside.start].fill(first);
            row[inside.end..].fill(last);
        }
        let next_line = if line + 1 == i32::from(picture.h) {
            rect.bottom
        } else {
            rect.bottom.min(placed.top + (line + 1) * scale)
        };
        (y + 1..next_line).for_each(|y| canvas.repeat_row(y));
        y = next_line;
    }
}

/// Writes each picture pixel `SCALE` times, less the `cut` that the left edge takes from the first.
fn stretch<const SCALE: usize>(
    out: &mut [u16],
    mut at: usize,
    cut: usize,
    batch: &mut [u16; BATCH],
    shade: &mut Shade<'_>,
) {
    let (head, rest) = out.split_at_mut(((SCALE - cut) % SCALE).min(out.len()));
    if !head.is_empty() {
        shade(at, &mut batch[..1]);
        head.fill(batch[0]);
        at += 1;
    }
    for out in rest.chunks_mut(BATCH * SCALE) {
        let colors = &mut batch[..out.len().div_ceil(SCALE)];
        shade(at, colors);
        let (whole, tail) = out.as_chunks_mut::<SCALE>();
        whole
            .iter_mut()
            .zip(&*colors)
            .for_each(|(pixels, &color)| *pixels = [color; SCALE]);
        if let Some(&color) = colors.get(whole.len()) {
            tail.fill(color);
        }
        at += BATCH;
    }
}
