//! The scene's picture for the time of day, with its edges carried on.

use super::canvas::Canvas;
use super::color::{FULL, dim};
use super::lanes::{Planes, look_up, mix_each, splat};
use super::light::{Light, Look};
use crate::stage::{Rect, Stage, art};

pub(super) fn paint(canvas: &mut Canvas<'_>, stage: &Stage<'_>, light: Light) {
    let colors = if stage.egg().scene().is_some() {
        stage.colors()
    } else {
        &art::COLORS
    };
    let dimmed;
    let dimmed = if [light.from, light.to].contains(&Look::DimmedDay) {
        dimmed = colors.map(dim);
        &dimmed
    } else {
        colors
    };
    let palette = |look| {
        if look == Look::DimmedDay {
            dimmed
        } else {
            colors
        }
    };

    // A canvas beside the picture shows its nearest edge: slide the picture until the two touch.
    let (to, scale, rect) = (light.to.picture(stage), stage.scene_scale(), canvas.rect);
    let (w, h) = (i32::from(to.w) * scale, i32::from(to.h) * scale);
    let left = stage.origin().x.max(rect.left + 1 - w).min(rect.right - 1);
    let top = stage.origin().y.max(rect.top + 1 - h).min(rect.bottom - 1);
    let placed = Rect::new(left, top, w, h);

    let to_colors = palette(light.to);
    if light.weight == FULL {
        let planes = Planes {
            w: to.w.into(),
            indexes: [to.pixels],
        };
        canvas.draw(
            planes,
            placed,
            scale,
            #[inline(always)]
            move |[indexes]| (look_up(to_colors, indexes), splat(0)),
        );
    } else {
        let planes = Planes {
            w: to.w.into(),
            indexes: [light.from.picture(stage).pixels, to.pixels],
        };
        let (from_colors, weight) = (palette(light.from), splat(light.weight.into()));
        canvas.draw(
            planes,
            placed,
            scale,
            #[inline(always)]
            move |[from, to]| {
                (
                    mix_each(look_up(from_colors, from), look_up(to_colors, to), weight),
                    splat(0),
                )
            },
        );
    }
    carry_edges_on(canvas, placed.intersection(rect));
}

fn carry_edges_on(canvas: &mut Canvas<'_>, painted: Rect) {
    let rect = canvas.rect;
    if painted == rect {
        return;
    }
    let (left, right) = (
        (painted.left - rect.left) as usize,
        (painted.right - rect.left) as usize,
    );
    for y in painted.top..painted.bottom {
        let row = canvas.row(y, rect.left..rect.right);
        let (first, last) = (row[left], row[right - 1]);
        row[..left].fill(first);
        row[right..].fill(last);
    }
    canvas.repeat_row(painted.top, rect.top..painted.top);
    canvas.repeat_row(painted.bottom - 1, painted.bottom..rect.bottom);
}
