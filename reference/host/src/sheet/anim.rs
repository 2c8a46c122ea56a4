//! An animation on the contact sheet: frames across, directions down, ticks below.

use negg::egg::{Anim, Egg};

use super::canvas::{Canvas, LETTER};
use super::{CELL, FAINT_INK, LINE, PAGE_WIDTH, Panel, cutout};
use crate::image::Rgba;

/// The rows as compass points, south being towards the viewer.
const DIRECTIONS: [&str; 8] = ["S", "SE", "E", "NE", "N", "NW", "W", "SW"];
const GUTTER: i32 = 2 * LETTER + 4;
const GAP: i32 = 2;
/// Room for three digits.
const MIN_CELL: i32 = 3 * LETTER;

pub(super) fn panel<'a>(egg: &'a Egg<'_>, index: usize, colors: &'a [Rgba]) -> Panel<'a> {
    let anim = &egg.anims()[index];
    let [left, top, right, bottom] = visible_bounds(anim);
    let [columns, rows] = [anim.frames() as i32, anim.rows.into()];
    let fits_doubled = 2 * (right - left) * columns <= PAGE_WIDTH;
    let zoom = if egg.scale() != 1 && fits_doubled {
        2
    } else {
        1
    };
    let cell = [right - left, bottom - top].map(|side| (side * zoom + 2 * GAP).max(MIN_CELL));
    let step = cell.map(|side| side + GAP);
    let gutter = if anim.rows > 1 { GUTTER } else { 0 };

    let draw = move |canvas: &mut Canvas<'_>| {
        for (number, frame) in (0..).zip(anim.all_frames()) {
            let [x, y] = [
                gutter + number % columns * step[0],
                number / columns * step[1],
            ];
            canvas.fill([x, y], cell, CELL);
            let inset =
                [i32::from(frame.x) - left, i32::from(frame.y) - top].map(|by| GAP + by * zoom);
            canvas.sprite(
                [x + inset[0], y + inset[1]],
                frame.w,
                &frame.pixels(),
                zoom,
                cutout(colors),
            );
        }
        if anim.rows > 1 {
            for (row, direction) in (0..).zip(DIRECTIONS) {
                canvas.text(
                    [0, row * step[1] + (cell[1] - LETTER) / 2],
                    direction,
                    FAINT_INK,
                );
            }
        }
        for (column, ticks) in (0..).zip(&anim.durations) {
            canvas.text(
                [gutter + column * step[0], rows * step[1] + GAP],
                &ticks.to_string(),
                FAINT_INK,
            );
        }
    };
    Panel {
        title: anim.name().to_owned(),
        detail: detail(anim),
        size: [gutter + columns * step[0], rows * step[1] + LINE],
        draw: Box::new(draw),
    }
}

fn detail(anim: &Anim<'_>) -> String {
    let mut parts = vec![format!("{}×{}", anim.w, anim.h)];
    for (name, frame) in [
        ("rush", anim.rush),
        ("hit", anim.hit),
        ("return", anim.back),
    ] {
        parts.extend(frame.map(|frame| format!("{name} {frame}")));
    }
    parts.extend(anim.dash.then(|| "dash".to_owned()));
    parts.join(", ")
}

/// The edges of the smallest box that holds every frame's box: left, top, right, bottom.
fn visible_bounds(anim: &Anim<'_>) -> [i32; 4] {
    let frames = anim.all_frames().filter(|frame| frame.w > 0 && frame.h > 0);
    let boxes = frames.map(|frame| [frame.x, frame.y, frame.x + frame.w, frame.y + frame.h]);
    let union = boxes.reduce(|a, b| {
        [
            a[0].min(b[0]),
            a[1].min(b[1]),
            a[2].max(b[2]),
            a[3].max(b[3]),
        ]
    });
    union.unwrap_or_default().map(i32::from)
}
