//! Painting a patch by the word: on a microcontroller, and wherever vectors are no quicker.

use super::cells::{Pair, Row, Single, Word};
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
            let x = looked_up::paint::<R, W, WIDE, TRANSPARENT>(out, patch, drawing, 0);
            looked_up::paint::<R, W, NARROW, TRANSPARENT>(out, patch, drawing, x);
        }
        Ink::Scene { from, fade } => mixed::faded::<R, W>(out, patch, drawing, from, fade),
        Ink::Darkened(dark) => mixed::darkened::<R, W>(out, patch, drawing, dark),
    }
}

/// Cells of any size, each in the colour that the definition gives it.
#[inline(never)]
fn any_cells<F: Format>(out: &mut [F::Pixel], patch: &Patch, drawing: &Drawing<'_>) {
    let (columns, rows) = (usize::from(patch.cell.0), usize::from(patch.cell.1));
    let (w, stride) = (usize::from(patch.w), usize::from(patch.stride));
    let is_opaque = matches!(drawing.ink, Ink::Scene { .. });
    for line in 0..usize::from(patch.h) {
        let (first, top) = (
            patch.first as usize + line * usize::from(patch.pitch),
            line * rows * stride,
        );
        for row in 0..rows {
            if row > 0 && is_opaque {
                out.copy_within(top..top + w * columns, top + row * stride);
                continue;
            }
            let mut rest = &mut out[top + row * stride..];
            for at in first..first + w {
                let cell;
                (cell, rest) = rest.split_at_mut(columns);
                if let Some(color) = drawing.color_of(at) {
                    cell.fill(F::pixel(color));
                }
            }
        }
    }
}
