//! The work of opening an egg, and of saves.

use negg::egg::{Frame, Layout, Picture, RunKind, Scene};
use negg::screen::parts::strip_frames;
use negg::stage::art::INKS;
use negg::{Egg, Stage};

use super::newer::Newer;
use crate::budget::work::{Unit, Work};

/// `Egg::parse`, and making `stage` and a world on it.
pub fn loading(stage: &Stage<'_>) -> Work {
    let (egg, mut work) = (stage.egg(), one(Unit::Load, 1));
    let colors = egg.palette().iter().count();
    work.add(Unit::DescriptionByte, egg.description().len());
    work.add(Unit::Color, colors);
    for picture in egg.scene().into_iter().flat_map(pictures) {
        check(&mut work, picture.pixels, colors);
    }
    for anim in egg.anims() {
        work.add(Unit::Anim, 1);
        work.add(Unit::StoredDuration, anim.frames());
        for frame in anim.all_frames() {
            if egg.layout() == Layout::Plain {
                work.add(Unit::Box, 1);
                frame.for_each_band(0..frame.h, &mut |_, band| check(&mut work, band, colors));
                continue;
            }
            check_codes(&mut work, &frame);
        }
    }
    work.add(Unit::BodyBox, egg.idle().frames() + egg.walk().frames());

    let (area, corners) = (
        stage.area(),
        egg.scene().map_or(0, |scene| scene.floor.len()),
    );
    let mut rows: Vec<_> = area.spans().map(|(y, _)| y).collect();
    rows.dedup();
    let floor_row = match stage.screen().is_round() {
        true => Unit::RoundFloorRow,
        false => Unit::FloorRow,
    };
    work.add(Unit::FloorCorner, corners);
    work.add(floor_row, rows.len());
    work.add(Unit::RowCorner, rows.len() * corners.max(4));
    work.add(Unit::Span, area.spans_found());
    newer_fields(&mut work, stage, &rows);
    work
}

fn check_codes(work: &mut Work, frame: &Frame<'_>) {
    work.add(Unit::CodedBox, 1);
    for (kind, pixels) in frame.runs() {
        work.add(Unit::Code, 1);
        work.add(
            Unit::CodeByte,
            match kind {
                RunKind::Clear | RunKind::Copy => 1,
                RunKind::Fill => 2,
                RunKind::Literal => 1 + pixels,
            },
        );
    }
}

/// Reading the newer fields, and what they add to a stage whose floor has these `rows`.
fn newer_fields(work: &mut Work, stage: &Stage<'_>, rows: &[i32]) {
    let (egg, newer) = (stage.egg(), Newer::of(stage.egg()));
    if newer.is_empty() {
        return;
    }
    work.add(Unit::ExtendedLoad, 1);
    work.add(Unit::RereadByte, egg.description().len());
    work.add(Unit::StoredPart, newer.items("ambient").len());
    strip_frames(stage).for_each(|frame| check_codes(work, &frame));
    let names = ["anim", "item", "catch"].map(|key| newer.get("throw")?[key].as_str());
    let entries_read = |name| egg.anim_index(name).map_or(egg.anims().len(), |it| it + 1);
    work.add(
        Unit::ThrowAnim,
        names.into_iter().flatten().map(entries_read).sum(),
    );

    let listed = newer.items("screen_palette").len();
    let searches = egg.palette().len() + INKS.len();
    work.add(Unit::PaletteSearchedColor, searches * listed);

    for polygon in newer.items("blocked").iter().map(crate::newer::polygon) {
        let heights = || {
            polygon
                .iter()
                .map(|&[_, y]| stage.origin().y + i32::from(y) * stage.scene_scale())
        };
        let own = heights().min().unwrap_or(0)..heights().max().unwrap_or(0);
        let crossed = rows.iter().filter(|y| own.contains(y)).count();
        work.add(Unit::BlockedCorner, polygon.len());
        work.add(Unit::BlockedPolygonRow, crossed);
        work.add(Unit::BlockedRowCorner, crossed * polygon.len());
    }
    work.add(
        Unit::BlockedRow,
        newer.get("blocked").map_or(0, |_| rows.len()),
    );
}

/// Capturing a world without mutations, once the egg's CRC is known.
pub fn capturing() -> Work {
    one(Unit::Capture, 1)
}

/// Restoring such a save into a world, once the egg's CRC is known.
pub fn restoring() -> Work {
    one(Unit::Restore, 1)
}

/// The CRC of `egg`, which the first capture or restore takes.
pub fn hashing(egg: &Egg<'_>) -> Work {
    let mut work = one(Unit::CrcTable, 1);
    work.add(Unit::HashedByte, egg.bytes().len());
    work
}

fn one(unit: Unit, count: usize) -> Work {
    let mut work = Work::NONE;
    work.add(unit, count);
    work
}

fn pictures<'a>(scene: &Scene<'a>) -> impl Iterator<Item = Picture<'a>> {
    let backgrounds = [
        Some(scene.day),
        scene.morning,
        scene.afternoon,
        scene.evening,
        scene.night,
    ];
    let desk = scene
        .workspot
        .into_iter()
        .flat_map(|it| [Some(it.on), it.off, it.night]);
    let swish = scene
        .swish
        .into_iter()
        .flat_map(|it| [Some(it.day), it.night]);
    backgrounds.into_iter().chain(desk).chain(swish).flatten()
}

/// Indexes are checked 32 at a time, and again by the word where their union is past the palette.
fn check(work: &mut Work, indexes: &[u8], colors: usize) {
    let word = |bytes: &[u8; 4]| u32::from_ne_bytes(*bytes);
    let is_rechecked = |block: &&[u8]| {
        let union = block.as_chunks().0.iter().map(word).fold(0, |a, b| a | b);
        usize::from(union.to_ne_bytes().into_iter().fold(0, u8::max)) >= colors
    };
    work.add(Unit::CheckedByte, indexes.len());
    work.add(
        Unit::RecheckedByte,
        indexes
            .chunks(32)
            .filter(is_rechecked)
            .map(<[u8]>::len)
            .sum(),
    );
}
