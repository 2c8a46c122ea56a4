//! NestBox's newer fields on the contact sheet: the ambient strips, and the screen's palette.

use negg::egg::draft::Ambient;
use serde_json::Value;

use super::canvas::Canvas;
use super::{CELL, FAINT_INK, LINE, MARGIN, PAGE_WIDTH, Panel, cutout};
use crate::image::Rgba;
use crate::{newer, text};

const GAP: i32 = 2;
const SWATCH: i32 = 24;

/// Each strip of `parts`, over its fill, in as many lines as the page needs.
pub(super) fn strips<'a>(parts: &'a [Ambient], scale: i32, colors: &'a [Rgba]) -> Vec<Panel<'a>> {
    let mut panels = Vec::new();
    for (number, part) in parts.iter().enumerate() {
        let zoom = if part.w.max(part.h) > 64 {
            1
        } else {
            scale.max(2)
        };
        let cell = [part.w, part.h].map(|side| i32::from(side) * zoom);
        let step = [cell[0].max(SWATCH) + GAP, cell[1] + GAP + LINE];
        let frames = part.frames() as i32;
        let columns = ((PAGE_WIDTH - 2 * MARGIN) / step[0]).min(frames);
        let fill = part
            .fields
            .get("fill")
            .and_then(Value::as_u64)
            .filter(|&it| it != 0);
        let behind = *fill.and_then(|it| colors.get(it as usize)).unwrap_or(&CELL);
        panels.extend(part.strips().map(|(key, strip)| Panel {
            title: format!("ambient {number} {key}"),
            detail: newer::summary(part),
            size: [
                columns * step[0],
                (frames + columns - 1) / columns * step[1],
            ],
            draw: Box::new(move |canvas| {
                for ((place, frame), ticks) in (0..).zip(strip).zip(part.durations()) {
                    let [x, y] = [place % columns * step[0], place / columns * step[1]];
                    canvas.fill([x, y], cell, behind);
                    canvas.sprite(
                        [x, y],
                        part.w,
                        &frame.uncrop(part.w, part.h),
                        zoom,
                        cutout(colors),
                    );
                    canvas.text([x, y + cell[1] + GAP], &ticks.to_string(), FAINT_INK);
                }
            }),
        }));
    }
    panels
}

/// The fields that are no place and no picture.
pub(super) fn others(fields: &Value) -> Vec<Panel<'_>> {
    let drawn = ["blocked", "water", "watch", "ambient"];
    let mut panels = Vec::new();
    for (title, field, value) in
        newer::present(fields).filter(|(_, it, _)| !drawn.contains(&it.key))
    {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let swatches = items
            .iter()
            .filter_map(|it| text::parse_color(it.as_str()?));
        let swatches: Vec<_> = swatches.take((PAGE_WIDTH / SWATCH - 2) as usize).collect();
        let detail = match field.key {
            "screen_palette" => format!("{} colours", items.len()),
            "free_time" => {
                let names = items
                    .iter()
                    .map(|it| it["name"].as_str().unwrap_or("unnamed"));
                names.collect::<Vec<_>>().join(", ")
            }
            _ => value.to_string(),
        };
        let size = [
            swatches.len() as i32 * SWATCH,
            if swatches.is_empty() { 0 } else { SWATCH },
        ];
        let draw = Box::new(move |canvas: &mut Canvas<'_>| {
            for (place, &[red, green, blue]) in (0..).zip(&swatches) {
                canvas.fill(
                    [place * SWATCH, 0],
                    [SWATCH - GAP, SWATCH],
                    [red, green, blue, 255],
                );
            }
        });
        panels.push(Panel {
            title,
            detail,
            size,
            draw,
        });
    }
    panels
}
