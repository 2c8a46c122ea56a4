//! From a pet folder to an egg.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::path::{Path, PathBuf};

use negg::egg::draft::{Anim, Extra};
use negg::egg::{self, Code, Draft, Egg, Layout, limits};
use negg::screen::color::narrow;
use serde_json::Value;

use super::anim_data::{self, Entry};
use super::anims::{self, ESSENTIAL, Measures};
use super::palette::Palette;
use super::pet_json::{self, PetJson};
use super::pictures::Pictures;
use super::source::Source;
use super::{Error, Fault, newer_keys, scene, warnings};
use crate::{newer, text};

/// The result of [`pack`].
#[derive(Clone, Debug)]
pub struct Packed {
    /// The egg's file.
    pub egg: Vec<u8>,
    /// What was rounded or left out, each after the name of its file.
    pub warnings: Vec<String>,
}

/// Packs `folder`, or the folder in that zip file. The same files give the same bytes.
///
/// # Errors
///
/// The first fault in the folder, with its file and its fix.
pub fn pack(folder: &Path, layout: Layout) -> Result<Packed, Error> {
    let mut source = Source::open(folder)?;
    let (entries, warnings) = read_anim_data(&mut source)?;
    let (file, mut pet, about_keys) = read_pet_json(&mut source)?;
    let refuse = |message| Fault::PetJson.at(&file, message);

    let palette = Palette::new(&given_palette(&pet).map_err(refuse)?);
    let mut pictures = Pictures {
        source,
        palette,
        warnings,
    };
    for warning in about_keys
        .into_iter()
        .chain(warnings::about_pet_json(&pet, &entries))
    {
        pictures.warn(&file, &warning);
    }
    for (name, warning) in warnings::about_files(pictures.source.names(), &entries) {
        pictures.warn(&pictures.source.root().join(name), &warning);
    }
    let entries = anims::with_sheets(entries, &mut pictures)?;
    let mut anims = anims::load(&entries, &mut pictures)?;
    let (mut scene, mut of_scene) = (None, Extra::new());
    if let Some(mut given) = pet.scene.take() {
        let newer = mem::take(&mut given.newer);
        scene = scene::load(given, &file, &mut pictures)?;
        if scene.is_some() {
            of_scene = newer;
        }
    }

    let Measures { feet, tall, afloat } = anims::measure(&anims);
    if afloat > 0 && pet.feet.is_none() {
        let message = format!(
            "feet is taken as 0, so the pet floats: Idle ends {afloat} px above its frames' centre; draw it lower, or set \"feet\": 0"
        );
        pictures.warn(&file, &message);
    }
    let mut extra = pet.extra.take().unwrap_or_default();
    add_extra(&mut anims, extra.remove("anims")).map_err(refuse)?;
    let own = mem::take(&mut pet.newer);
    let mut newer_paths = newer_keys::add(&mut extra, own, of_scene).map_err(refuse)?;
    if scene
        .as_ref()
        .is_some_and(|scene| !scene.ambient.is_empty())
    {
        newer_paths.push("scene.ambient".into());
    }
    widen_boxes(&mut anims, &pet).map_err(refuse)?;
    adjust(&mut anims, &pet);

    let draft = Draft {
        private: pet.private.unwrap_or(false),
        feet: pet.feet.unwrap_or(feet),
        tall: pet.tall.unwrap_or(tall),
        scale: pet.scale.unwrap_or(0),
        words: pet.words,
        palette: pictures.palette.colors().into(),
        scene,
        anims,
        extra,
    };
    let egg = draft
        .encode(layout)
        .map_err(|error| blame(&error, folder, &file))?;
    if !newer_paths.is_empty() {
        let slips = check_newer(&egg, &newer_paths).map_err(refuse)?;
        slips.iter().for_each(|slip| pictures.warn(&file, slip));
    }
    Ok(Packed {
        egg,
        warnings: pictures.warnings,
    })
}

/// The slips in the newer fields at `paths`, or why NestBox would refuse them. `extra` is not judged.
fn check_newer(egg: &[u8], paths: &[String]) -> Result<Vec<String>, String> {
    let egg = Egg::parse(egg).expect("the encoder checked it");
    let is_given = |message: &String| paths.iter().any(|path| message.starts_with(path));
    let mut refusals = newer::refusals(&egg).into_iter().map(|it| it.message);
    match refusals.find(is_given) {
        Some(message) => Err(message),
        None => Ok(newer::slips(&egg).into_iter().filter(is_given).collect()),
    }
}

/// The entries, and warnings about the file.
fn read_anim_data(source: &mut Source) -> Result<(Vec<Entry>, Vec<String>), Error> {
    let fix = "pack the folder that holds it and the NAME-Anim.png sheets";
    let file = source.require(anim_data::FILE, fix)?;
    let xml = source.read_text(&file, Fault::AnimData)?;
    let mut warnings = Vec::new();
    let entries = anim_data::parse(&xml, &mut warnings)
        .map_err(|message| Fault::AnimData.at(&file, message))?;
    for name in ESSENTIAL {
        let names = || entries.iter().map(|entry| &entry.name);
        if !names().any(|listed| listed == name) {
            let fix = match names().find(|listed| listed.eq_ignore_ascii_case(name)) {
                Some(listed) => format!("write {listed} as {name}"),
                None => format!("add an <Anim> for it, and {name}-Anim.png with 8 rows"),
            };
            return Err(Fault::Missing.at(&file, format!("every pet needs {name}; {fix}")));
        }
    }
    // Known before any frame is in memory: a digit and a comma for each, and 64 bytes for the fields.
    let least = |entry: &Entry| entry.name.len() + 2 * entry.durations.len() + 64;
    if entries.iter().map(least).sum::<usize>() > limits::DESCRIPTION_BYTES {
        let message = "lists more names and durations than an egg's description holds; remove some animations";
        return Err(Fault::Size.at(&file, message));
    }
    let placed = |warning| format!("{}: {warning}", file.display());
    Ok((entries, warnings.into_iter().map(placed).collect()))
}

/// The file's path, what it says, and warnings about its keys. A folder without one says nothing.
fn read_pet_json(source: &mut Source) -> Result<(PathBuf, PetJson, Vec<String>), Error> {
    let (json, file) = match source.find(pet_json::FILE)? {
        Some(file) => (source.read_text(&file, Fault::PetJson)?, file),
        None => ("{}".into(), source.root().join(pet_json::FILE)),
    };
    let (pet, warnings) = PetJson::parse(&json, &source.name())
        .map_err(|message| Fault::PetJson.at(&file, message))?;
    Ok((file, pet, warnings))
}

fn given_palette(pet: &PetJson) -> Result<Vec<u16>, String> {
    let colors = pet.palette.as_deref().unwrap_or_default();
    if colors.len() > limits::COLORS.into() {
        return Err(format!(
            "palette: has {} colours; keep at most {}",
            colors.len(),
            limits::COLORS
        ));
    }
    let color = |text: &String| {
        let rgb = text::parse_color(text);
        rgb.map(narrow)
            .ok_or_else(|| format!("palette: write {text:?} as \"#rrggbb\""))
    };
    colors.iter().map(color).collect()
}

/// Hands each animation its part of `extra.anims`.
fn add_extra(anims: &mut [Anim], by_name: Option<Value>) -> Result<(), String> {
    let Some(by_name) = by_name else {
        return Ok(());
    };
    let shape = |_| "extra.anims: write it as {\"Idle\": {\"field\": 1}}".to_owned();
    let by_name: BTreeMap<String, Extra> = serde_json::from_value(by_name).map_err(shape)?;
    for_each_named(anims, "extra.anims", by_name, |anim, fields| {
        anim.extra = fields;
        Ok(())
    })
}

/// Makes each frame's box take in the rectangle that `boxes` gives it.
fn widen_boxes(anims: &mut [Anim], pet: &PetJson) -> Result<(), String> {
    let mut pixels = 0;
    for_each_named(
        anims,
        "boxes",
        pet.boxes.clone().unwrap_or_default(),
        |anim, boxes| {
            for (number, given) in boxes {
                let [x, y, w, h] = given.map(usize::from);
                pixels += w * h;
                let fits = w * h > 0
                    && x + w <= anim.w.into()
                    && y + h <= anim.h.into()
                    && pixels <= limits::BOX_PIXELS as usize;
                let Some(frame) = anim.frames.get_mut(usize::from(number)).filter(|_| fits) else {
                    return Err(format!(
                        "boxes.{}.{number}: no such frame, or the box does not fit; correct or remove it",
                        anim.name
                    ));
                };
                let [own_x, own_y, own_w, own_h] = Some(frame.bounds())
                    .filter(|[.., h]| *h > 0)
                    .unwrap_or([x, y, w, h]);
                let (left, top) = (x.min(own_x), y.min(own_y));
                let (right, bottom) = ((x + w).max(own_x + own_w), (y + h).max(own_y + own_h));
                *frame = frame.with_box([left, top, right - left, bottom - top]);
            }
            Ok(())
        },
    )
}

/// Hands each value of `by_name`, which is `key` in `pet.json`, to the animation of that name.
fn for_each_named<T>(
    anims: &mut [Anim],
    key: &str,
    mut by_name: BTreeMap<String, T>,
    mut apply: impl FnMut(&mut Anim, T) -> Result<(), String>,
) -> Result<(), String> {
    for anim in anims {
        by_name
            .remove(&anim.name)
            .map_or(Ok(()), |value| apply(anim, value))?;
    }
    by_name.keys().next().map_or(Ok(()), |name| {
        Err(format!(
            "{key}: {name:?} is not in {}; correct or remove it",
            anim_data::FILE
        ))
    })
}

fn adjust(anims: &mut [Anim], pet: &PetJson) {
    let dashing = pet.dash.as_ref().map(BTreeSet::from_iter);
    for anim in anims {
        anim.dash = match &dashing {
            Some(names) => names.contains(&anim.name),
            None => anims::dashes_by_default(anim),
        };
        if let Some(name) = pet.rename.as_ref().and_then(|names| names.get(&anim.name)) {
            anim.name.clone_from(name);
        }
    }
}

/// The sheets and their list were checked as they were read, which leaves the size and `pet.json`.
fn blame(error: &egg::Error, folder: &Path, pet_json: &Path) -> Error {
    let is_in_scene = error.path().is_some_and(|path| path.starts_with("scene"));
    if error.code() != Code::Limit || is_in_scene {
        return Fault::PetJson.at(pet_json, error);
    }
    let fix = match error.to_string().contains("description") {
        true => "shorten the texts and \"extra\" in pet.json, or remove some animations",
        false => "remove some animations or, if it is `plain`, try the smaller layout `runs`",
    };
    Fault::Size.at(folder, format!("too large for an egg ({error}); {fix}"))
}
