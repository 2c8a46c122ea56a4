//! What packs, but is probably not what the artist meant.

use std::collections::BTreeSet;

use negg::State;

use super::anim_data::{self, Entry};
use super::palette::Alpha;
use super::pet_json::{self, PetJson};
use super::pictures::Indexed;
use crate::image::Image;

/// A frame of so few pixels, such as a ball, may well be filled.
const TINY_FRAME_PIXELS: usize = 16;

/// Each of the folder's `files` that may have been meant to count, though it is ignored, and why.
pub(super) fn about_files<'a>(
    files: impl IntoIterator<Item = &'a String>,
    entries: &[Entry],
) -> Vec<(String, String)> {
    let listed: BTreeSet<_> = entries.iter().map(|it| it.name.to_lowercase()).collect();
    let warning = |name: &String| Some((name.clone(), about_file(name, &listed)?));
    files.into_iter().filter_map(warning).collect()
}

fn about_file(name: &str, listed: &BTreeSet<String>) -> Option<String> {
    let name = name.to_lowercase();
    if name == "pet.json.txt" {
        return Some(format!("not read; name it {}", pet_json::FILE));
    }
    let anim = name.strip_suffix("-anim.png")?;
    // macOS leaves such a twin beside each file on a foreign disk.
    let is_known = name.starts_with("._") || listed.contains(anim);
    (!is_known).then(|| format!("left out; add an <Anim> for it to {}", anim_data::FILE))
}

pub(super) fn about_pet_json(pet: &PetJson, entries: &[Entry]) -> Vec<String> {
    let listed: BTreeSet<_> = entries.iter().map(|entry| &entry.name).collect();
    let mut warnings = Vec::new();
    if let Some(color) = pet
        .words
        .color
        .as_ref()
        .filter(|color| crate::text::parse_color(color).is_none())
    {
        warnings.push(format!("color is {color:?}; write it as \"#rrggbb\""));
    }
    let dashing = pet.dash.iter().flatten().map(|name| ("dash", name));
    let renamed = pet
        .rename
        .iter()
        .flatten()
        .map(|(name, _)| ("rename", name));
    for (key, name) in dashing.chain(renamed) {
        if !listed.contains(name) {
            warnings.push(format!(
                "{key} names {name:?}, which is not in {}",
                anim_data::FILE
            ));
        }
    }
    let new_names = pet.rename.iter().flatten().map(|(_, name)| name);
    let anims: BTreeSet<_> = listed.into_iter().chain(new_names).collect();
    for subject in pet.words.notes.keys() {
        if State::from_name(subject).is_none() && !anims.contains(subject) {
            warnings.push(format!(
                "notes names {subject:?}, which is no animation or state"
            ));
        }
    }
    warnings
}

/// What packing did to the alpha of `image`, which became `indexes`.
pub(super) fn about_picture(image: &Image, indexes: &[u8], alpha: Alpha) -> Vec<String> {
    let (mut rounded, mut filled) = (0, 0);
    for (&[.., opacity], &index) in image.pixels.iter().zip(indexes) {
        rounded += usize::from(opacity != 0 && opacity != 255);
        filled += usize::from(opacity == 0 && index != 0);
    }
    let rule = match alpha {
        Alpha::Cutout => "alpha below 128 became transparent, the rest opaque",
        Alpha::Ignored => "a background is opaque",
    };
    let is_blank = alpha == Alpha::Cutout && indexes.iter().all(|&index| index == 0);
    let warnings = [
        (rounded > 0).then(|| format!("rounded {rounded} semi-transparent pixels: {rule}")),
        (filled > 0)
            .then(|| format!("{filled} transparent pixels will show, most often as black: {rule}")),
        is_blank.then(|| {
            "wholly transparent, so nothing will show; export it with its layers visible".into()
        }),
    ];
    warnings.into_iter().flatten().collect()
}

/// Why `sheet`, which has the size that `entry` asks for, still looks wrong.
pub(super) fn about_sheet(sheet: &Indexed, entry: &Entry) -> Option<String> {
    let (w, h) = (usize::from(entry.w), usize::from(entry.h));
    if w * h <= TINY_FRAME_PIXELS {
        return None;
    }
    if !sheet.pixels.contains(&0) {
        return Some("no pixel is transparent, so the pet will be a rectangle; erase the background, and export with alpha".into());
    }
    let rows = || sheet.pixels.chunks(sheet.w * h);
    let blank = rows()
        .zip(1..)
        .filter(|(row, _)| row.iter().all(|&index| index == 0));
    let blank: Vec<_> = blank
        .map(|(_, number): (_, u8)| number.to_string())
        .collect();
    if (1..rows().len()).contains(&blank.len()) {
        return Some(format!(
            "nothing is drawn in row {} of 8, so the pet will vanish when it faces that way; draw every direction",
            blank.join(", ")
        ));
    }

    // A sprite may touch its frame's edge, but it is not at its thickest there.
    let column = |x: usize| {
        sheet.pixels[x..]
            .iter()
            .step_by(sheet.w)
            .map(|&index| index != 0)
    };
    let crossing = |x: usize| {
        column(x - 1)
            .zip(column(x))
            .filter(|&(a, b)| a && b)
            .count()
    };
    let seams = || (w..sheet.w).step_by(w);
    let is_cut = seams()
        .any(|x| crossing(x) > column(x - w / 2).filter(|&it| it).count() + h / 4 * rows().len());
    is_cut.then(|| {
        format!(
            "the frames' edges cut through the drawing; check FrameWidth and the number of Durations of {} in {}",
            entry.sheet,
            anim_data::FILE
        )
    })
}
