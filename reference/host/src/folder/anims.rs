//! Cutting sheets into animations.

use std::collections::BTreeMap;

use negg::egg::draft::{Anim, Frame};
use negg::egg::limits;

use super::anim_data::{self, Entry};
use super::palette::Alpha;
use super::pictures::{Indexed, Pictures};
use super::{Error, Fault, warnings};

const DIRECTIONS: usize = 8;

/// Every pet has these.
pub(super) const ESSENTIAL: [&str; 2] = ["Idle", "Walk"];

/// The strikes in which NestBox's pets slide forward.
const DASHING: [&str; 18] = [
    "Attack",
    "Bite",
    "Chop",
    "Jab",
    "Kick",
    "Lick",
    "MultiScratch",
    "MultiStrike",
    "Punch",
    "QuickStrike",
    "Ricochet",
    "Scratch",
    "Slam",
    "Slap",
    "Slice",
    "Stomp",
    "Strike",
    "Uppercut",
];

/// The entries that can be packed. One without a sheet is left out, unless every pet needs it.
pub(super) fn with_sheets(
    entries: Vec<Entry>,
    pictures: &mut Pictures,
) -> Result<Vec<Entry>, Error> {
    let mut kept = Vec::new();
    for entry in entries {
        let file = entry.sheet_file();
        if ESSENTIAL.contains(&&*entry.name) || pictures.source.find(&file)?.is_some() {
            kept.push(entry);
        } else {
            let message = format!("not in the folder, so {} is left out", entry.name);
            pictures.warn(&pictures.source.root().join(file), &message);
        }
    }
    Ok(kept)
}

/// The animation of each entry, under the entry's name. A sheet is read once.
pub(super) fn load(entries: &[Entry], pictures: &mut Pictures) -> Result<Vec<Anim>, Error> {
    let mut anims: Vec<Anim> = Vec::new();
    let mut first_user = BTreeMap::new();
    let (mut frame_pixels, mut box_pixels) = (0, 0);
    for (index, entry) in entries.iter().enumerate() {
        let frames = match anims.get(*first_user.entry(&entry.sheet).or_insert(index)) {
            Some(earlier) => earlier.frames.clone(),
            None => load_sheet(entry, pictures)?,
        };
        let file = pictures.source.root().join(entry.sheet_file());
        let refuse = |message| Fault::Size.at(&file, message);

        let rows = frames.len() / entry.durations.len();
        if rows != DIRECTIONS && entry.name == "Idle" {
            pictures.warn(&file, "has 1 row, so the pet always rests facing you, and some ports refuse it; draw all 8 directions");
        }
        if rows != DIRECTIONS && entry.name == "Walk" {
            let (name, height) = (&entry.name, DIRECTIONS * usize::from(entry.h));
            return Err(refuse(format!(
                "has 1 row, but {name} needs one for each of the 8 directions; make it {height} pixels high"
            )));
        }
        // The encoder checks these too, but only once all the frames are in memory.
        frame_pixels += frames.len() * usize::from(entry.w) * usize::from(entry.h);
        box_pixels += frames
            .iter()
            .map(Frame::bounds)
            .map(|[.., w, h]| w * h)
            .sum::<usize>();
        for (pixels, limit, kind) in [
            (frame_pixels, limits::FRAME_PIXELS, "whole"),
            (box_pixels, limits::BOX_PIXELS, "cropped"),
        ] {
            if pixels > limit as usize {
                return Err(refuse(format!(
                    "takes the pet past {limit} pixels of {kind} frames; remove some animations"
                )));
            }
        }

        let [rush, hit, back] = entry.markers;
        let anim = Anim::new(
            &entry.name,
            entry.w,
            entry.h,
            rows as u8,
            entry.durations.clone(),
            frames,
        );
        anims.push(Anim {
            rush,
            hit,
            back,
            ..anim
        });
    }
    Ok(anims)
}

fn load_sheet(entry: &Entry, pictures: &mut Pictures) -> Result<Vec<Frame>, Error> {
    let fix = format!("add it, since {} lists {}", anim_data::FILE, entry.sheet);
    let fits = |w, h| check_size(entry, w, h);
    let sheet = pictures.load(&entry.sheet_file(), Alpha::Cutout, &fix, fits)?;
    if let Some(warning) = warnings::about_sheet(&sheet, entry) {
        pictures.warn(&sheet.file, &warning);
    }
    Ok(cut(&sheet, entry.w, entry.h))
}

fn check_size(entry: &Entry, sheet_w: usize, sheet_h: usize) -> Result<(), String> {
    let (w, h, count) = (
        usize::from(entry.w),
        usize::from(entry.h),
        entry.durations.len(),
    );
    let (across, down) = (w * count, h * DIRECTIONS);
    if sheet_w == across && [h, down].contains(&sheet_h) {
        return Ok(());
    }
    Err(format!(
        "is {sheet_w}×{sheet_h}, but frames of {w}×{h}, {count} across, make {across}×{h} (1 row) or {across}×{down} (8 rows); \
         resize it, or correct FrameWidth, FrameHeight or Durations of {} in {}",
        entry.sheet,
        anim_data::FILE,
    ))
}

/// The frames of `sheet`, across and then down.
pub(super) fn cut(sheet: &Indexed, frame_w: u16, frame_h: u16) -> Vec<Frame> {
    let (w, h) = (usize::from(frame_w), usize::from(frame_h));
    let mut frames = Vec::new();
    for row in sheet.pixels.chunks(sheet.w * h) {
        for left in (0..sheet.w).step_by(w) {
            let lines: Vec<&[u8]> = row
                .chunks(sheet.w)
                .map(|line| &line[left..left + w])
                .collect();
            frames.push(Frame::crop(frame_w, &lines.concat()));
        }
    }
    frames
}

/// Whether `anim` dashes when `pet.json` does not say.
pub(super) fn dashes_by_default(anim: &Anim) -> bool {
    DASHING.contains(&anim.name.as_str())
}

/// The size of all that shows in the first row of Idle.
pub(super) struct Measures {
    pub feet: u16,
    pub tall: u16,
    /// How far above the frame's centre the pet ends, which `feet` cannot say.
    pub afloat: u16,
}

pub(super) fn measure(anims: &[Anim]) -> Measures {
    let idle = anims.iter().find(|anim| anim.name == "Idle");
    let idle = idle.expect("every pet has Idle");
    // An egg's stored box may be larger than what shows.
    let shown = |frame: &Frame| Frame::crop(idle.w, &frame.uncrop(idle.w, idle.h)).bounds();
    let first_row = idle.frames[..idle.durations.len()].iter();
    let boxes: Vec<_> = first_row.map(shown).filter(|&[.., h]| h > 0).collect();
    let centre = idle.h / 2;
    let top = boxes
        .iter()
        .map(|&[_, y, ..]| y as u16)
        .min()
        .unwrap_or(centre);
    let bottom = boxes
        .iter()
        .map(|&[_, y, _, h]| (y + h) as u16)
        .max()
        .unwrap_or(centre);
    Measures {
        feet: bottom.saturating_sub(centre),
        tall: bottom - top,
        afloat: centre.saturating_sub(bottom),
    }
}
