//! The scene on the contact sheet: a plan of its places, then each of its pictures.

use negg::egg::draft::Ambient;
use negg::egg::{Picture, Scene};
use serde_json::Value;

use super::canvas::{Canvas, LETTER, Point};
use super::{CELL, PAPER, Panel, cutout};
use crate::image::Rgba;
use crate::newer;

const FLOOR: Rgba = [80, 255, 120, 255];
const KEEP: Rgba = [80, 220, 255, 255];
const HOME: Rgba = [255, 230, 60, 255];
const TARGET: Rgba = [255, 110, 220, 255];
const BLOCKED: Rgba = [255, 90, 70, 255];
const WATER: Rgba = [120, 150, 255, 255];
const WATCH: Rgba = [255, 170, 60, 255];
const AMBIENT: Rgba = [210, 170, 255, 255];

/// NestBox reads no more of `blocked`.
const MOST_POLYGONS: usize = 16;

pub(super) fn panels<'a>(
    scene: &'a Scene<'_>,
    fields: &'a Value,
    parts: &'a [Ambient],
    colors: &'a [Rgba],
) -> Vec<Panel<'a>> {
    let (desk, swish) = (scene.workspot.as_ref(), scene.swish.as_ref());
    let backgrounds = [
        ("day", Some(scene.day)),
        ("morning", scene.morning),
        ("afternoon", scene.afternoon),
        ("evening", scene.evening),
        ("night", scene.night),
    ];
    let overlays = [
        ("workspot on", desk.map(|desk| desk.on)),
        ("workspot off", desk.and_then(|desk| desk.off)),
        ("workspot night", desk.and_then(|desk| desk.night)),
        ("swish day", swish.map(|swish| swish.day)),
        ("swish night", swish.and_then(|swish| swish.night)),
    ];
    let zoom = i32::from(scene.scale);
    let mut panels = vec![plan(scene, fields, parts, colors)];
    for (pictures, behind) in [(backgrounds, colors[0]), (overlays, CELL)] {
        let present = pictures
            .into_iter()
            .filter_map(|(title, picture)| Some((title, picture?)));
        panels.extend(present.map(|(title, picture)| Panel {
            title: title.to_owned(),
            detail: format!("{}×{}", picture.w, picture.h),
            size: size(picture, zoom),
            draw: Box::new(move |canvas| {
                canvas.fill([0, 0], canvas.size, behind);
                canvas.sprite([0, 0], picture.w, picture.pixels, zoom, cutout(colors));
            }),
        }));
    }
    panels
}

fn size(picture: Picture<'_>, zoom: i32) -> Point {
    [picture.w, picture.h].map(|side| i32::from(side) * zoom)
}

/// The day picture and the desk, with the places marked: those of the newer `fields` and `parts` too.
fn plan<'a>(
    scene: &'a Scene<'_>,
    fields: &'a Value,
    parts: &'a [Ambient],
    colors: &'a [Rgba],
) -> Panel<'a> {
    let zoom = i32::from(scene.scale);
    let place = move |point: [i16; 2]| point.map(|along| i32::from(along) * zoom);
    let draw = move |canvas: &mut Canvas<'_>| {
        canvas.fill([0, 0], canvas.size, colors[0]);
        canvas.sprite([0, 0], scene.w, scene.day.pixels, zoom, cutout(colors));
        if let Some(desk) = &scene.workspot {
            canvas.sprite(
                place([desk.x, desk.y]),
                desk.on.w,
                desk.on.pixels,
                zoom,
                cutout(colors),
            );
        }
        let rectangle = |[x0, y0, x1, y1]: [i16; 4]| vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]];
        let mut areas = vec![
            ("floor".to_owned(), scene.floor.clone(), FLOOR),
            (
                "keep".into(),
                scene.keep.map(rectangle).unwrap_or_default(),
                KEEP,
            ),
            ("water".into(), newer::polygon(&fields["water"]), WATER),
        ];
        let holes = fields["blocked"]
            .as_array()
            .into_iter()
            .flatten()
            .take(MOST_POLYGONS);
        areas.extend(holes.map(|it| ("blocked".into(), newer::polygon(it), BLOCKED)));
        areas.extend(parts.iter().enumerate().map(|(number, part)| {
            let [x, y] = newer::corner(part);
            (
                number.to_string(),
                rectangle([x, y, x + part.w as i16, y + part.h as i16]),
                AMBIENT,
            )
        }));
        let mut tags = Vec::new();
        for (name, corners, color) in areas {
            let corners: Vec<_> = corners
                .into_iter()
                .take(negg::egg::limits::FLOOR_POINTS)
                .map(place)
                .collect();
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            canvas.lines(&Vec::from_iter(sides.map(|(&from, &to)| [from, to])), color);
            tags.extend(corners.first().map(|&[x, y]| ([x + 3, y + 3], name, color)));
        }
        (tags.iter()).for_each(|(corner, name, color)| tag(canvas, *corner, name, *color));
        let watch = newer::point(&fields["watch"]).filter(|[x, _]| *x >= 0);
        for (name, point, color) in [
            ("home", scene.home, HOME),
            ("target", scene.target, TARGET),
            ("watch", watch, WATCH),
        ] {
            if let Some([x, y]) = point.map(place) {
                canvas.lines(&[[[x - 4, y], [x + 4, y]], [[x, y - 4], [x, y + 4]]], color);
                tag(
                    canvas,
                    [x - name.len() as i32 * LETTER / 2, y + 7],
                    name,
                    color,
                );
            }
        }
    };
    Panel {
        title: "scene".to_owned(),
        detail: format!("{}×{} at scale {zoom}", scene.w, scene.h),
        size: size(scene.day, zoom),
        draw: Box::new(draw),
    }
}

/// A name on a dark plate, moved as far as it takes to be in view.
fn tag(canvas: &mut Canvas<'_>, corner: Point, name: &str, color: Rgba) {
    let size = [name.len() as i32 * LETTER + 2, LETTER + 2];
    let [x, y] = [0, 1].map(|axis| corner[axis].min(canvas.size[axis] - size[axis]).max(0));
    canvas.fill([x, y], size, PAPER);
    canvas.text([x + 1, y + 1], name, color);
}
