//! Painting a patch by the word: on a microcontroller, and wherever vectors are no quicker.

use super::cells::{Pair, Row, Single, Word, unrolled};
use super::looked_up::{self, NARROW, OPAQUE, TRANSPARENT, WIDE};
use super::mixed;
use super::patch::Patch;
use crate::screen::drawing::{Drawing, Ink};
use crate::screen::format::Format;

/// Writes `patch` of `drawing` to the start of `out`.
#[inline(always)]
pub fn paint<F: Format>(out: &mut [F::Pixel], patch: &Patch, drawing: &Drawing<'_>) {
    let is_steady = drawing.ink.is_steady_scene();
    match patch.cell {
        _ if usize::from(patch.w) < NARROW => any_cells::<F>(out, patch, drawing),
        (1, 1) if is_steady => {
            let x = looked_up::paint::<Single<F>, _, WIDE, OPAQUE>(out, patch, drawing, 0);
            looked_up::paint::<Single<F>, _, NARROW, OPAQUE>(out, patch, drawing, x);
        }
        (2, 1 | 2) if is_steady => {
            let x = as_words::<F>(out, patch).map_or(0, |(words, patch)| {
                looked_up::paint::<Word<F>, _, WIDE, OPAQUE>(words, &patch, drawing, 0)
            });
            looked_up::paint::<Pair<F>, _, NARROW, OPAQUE>(out, patch, drawing, x);
        }
        (1, 1) => other_ink::<Single<F>, _>(out, patch, drawing),
        (2, 1 | 2) => other_ink::<Pair<F>, _>(out, patch, drawing),
        _ => any_cells::<F>(out, patch, drawing),
    }
}

/// `out` and `patch` in words of two pixels, when each row starts on one.
#[inline(always)]
fn as_words<'p, F: Format>(
    out: &'p mut [F::Pixel],
    patch: &Patch,
) -> Option<(&'p mut [u32], Patch)> {
    F::word(0).filter(|_| patch.stride.is_multiple_of(2))?;
    let (whole, stride) = (out.len() & !1, patch.stride / 2);
    let words = bytemuck::try_cast_slice_mut(&mut out[..whole]).ok()?;
    Some((words, Patch { stride, ..*patch }))
}

#[inline(always)]
fn other_ink<R: Row<W>, const W: usize>(out: &mut [R::Item], patch: &Patch, drawing: &Drawing<'_>) {
    match &drawing.ink {
        Ink::Plain => {
            // At scale 1, wide columns would not pay for their flash.
            let x = match W {
                1 => 0,
                _ => looked_up::paint::<R, W, WIDE, TRANSPARENT>(out, patch, drawing, 0),
            };
            looked_up::paint::<R, W, NARROW, TRANSPARENT>(out, patch, drawing, x);
        }
        Ink::Scene { from, fade } => mixed::faded::<R, W>(out, patch, drawing, from, fade),
        Ink::Darkened(dark) => mixed::darkened::<R, W>(out, patch, drawing, dark),
    }
}

/// Cells of any size, each in the colour that the definition gives it.
#[inline(never)]
fn any_cells<F: Format>(out: &mut [F::Pixel], patch: &Patch, drawing: &Drawing<'_>) {
    let (last, rows) = (usize::from(patch.cell.0 - 1) % 4, usize::from(patch.cell.1));
    let (w, stride) = (usize::from(patch.w), usize::from(patch.stride));
    let is_steady = drawing.ink.is_steady_scene();
    for line in 0..usize::from(patch.h) {
        let (first, mut left) = (
            patch.first as usize + line * usize::from(patch.pitch),
            line * rows * stride,
        );
        for (&index, at) in drawing.picture.pixels[first..first + w].iter().zip(first..) {
            let color = if is_steady {
                Some(drawing.colors.get(index))
            } else {
                drawing.color_of(at)
            };
            if let Some(color) = color {
                set_cell(&mut out[left..], last, stride, rows, F::pixel(color));
            }
            left += last + 1;
        }
    }
}

/// Sets columns 0 to `last`, at most 3, in each of `rows` rows.
#[inline(always)]
fn set_cell<P: Copy>(mut out: &mut [P], last: usize, stride: usize, rows: usize, pixel: P) {
    for _ in 0..rows {
        let row = &mut out[..=last];
        unrolled!(x in [0, last.min(1), last.min(2), last] => { row[x] = pixel });
        out = out.get_mut(stride..).unwrap_or_default();
    }
}
