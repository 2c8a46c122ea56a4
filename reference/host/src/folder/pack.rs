//! From a pet folder to an egg.

use std::path::{Path, PathBuf};

use negg::egg::draft::{Anim, Extra};
use negg::egg::{self, Code, Draft, Layout, limits};
use negg::screen::color::narrow;
use serde_json::Value;

use super::anim_data::{self, Entry};
use super::anims::{self, ESSENTIAL, Measures};
use super::palette::Palette;
use super::pet_json::{self, PetJson};
use super::pictures::Pictures;
use super::{Error, Fault, doubts, files, scene};
use crate::text;

/// The result of [`pack`].
#[derive(Clone, Debug)]
pub struct Packed {
    /// The egg's file.
    pub egg: Vec<u8>,
    /// What was rounded or left out, each after the name of its file.
    pub warnings: Vec<String>,
}

/// Packs `folder`. The same files give the same bytes.
///
/// # Errors
///
/// The first fault in the folder, with its file and its fix.
pub fn pack(folder: &Path, layout: Layout) -> Result<Packed, Error> {
    let entries = read_anim_data(folder)?;
    let (file, mut pet, unused) = read_pet_json(folder)?;
    let refuse = |message| Fault::PetJson.at(&file, message);

    let palette = Palette::new(&given_palette(&pet).map_err(refuse)?);
    let mut pictures = Pictures {
        folder,
        palette,
        warnings: Vec::new(),
    };
    for doubt in doubts::about_pet_json(&pet, &unused, &entries) {
        pictures.warn(&file, &doubt);
    }
    for name in files::names(folder)? {
        if let Some(doubt) = doubts::about_file(&name, &entries) {
            pictures.warn(&folder.join(name), &doubt);
        }
    }
    let mut anims = anims::load(&entries, &mut pictures)?;
    let scene = pet
        .scene
        .take()
        .map(|scene| scene::load(scene, &file, &mut pictures))
        .transpose()?;

    let Measures { feet, tall, afloat } = anims::measure(&anims);
    if afloat > 0 && pet.feet.is_none() {
        let message = format!(
            "feet is taken as 0, so the pet floats: Idle ends {afloat} px above its frames' centre; draw it lower, or set \"feet\": 0"
        );
        pictures.warn(&file, &message);
    }
    let mut extra = pet.extra.take().unwrap_or_default();
    add_extra(&mut anims, extra.remove("anims")).map_err(refuse)?;
    anims.iter_mut().for_each(|anim| adjust(anim, &pet));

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
    Ok(Packed {
        egg,
        warnings: pictures.warnings,
    })
}

fn read_anim_data(folder: &Path) -> Result<Vec<Entry>, Error> {
    let fix = "pack the folder that holds it and the NAME-Anim.png sheets";
    let file = files::require(folder, anim_data::FILE, fix)?;
    let xml = text::read(&file).map_err(|error| Fault::AnimData.reading(&file, error))?;
    let entries = anim_data::parse(&xml).map_err(|message| Fault::AnimData.at(&file, message))?;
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
    Ok(entries)
}

/// The file's path, what it says, and its unused keys. A folder without one says nothing.
fn read_pet_json(folder: &Path) -> Result<(PathBuf, PetJson, Vec<String>), Error> {
    let (file, json) = match files::find(folder, pet_json::FILE)? {
        Some(file) => {
            let json = text::read(&file).map_err(|error| Fault::PetJson.reading(&file, error))?;
            (file, json)
        }
        None => (folder.join(pet_json::FILE), "{}".into()),
    };
    // The folder may have been given as `.`.
    let full = folder.canonicalize().unwrap_or_default();
    let name = full.file_name().unwrap_or_default().to_string_lossy();
    let (pet, unused) =
        PetJson::parse(&json, &name).map_err(|message| Fault::PetJson.at(&file, message))?;
    Ok((file, pet, unused))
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
        let rgb = pet_json::parse_color(text);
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
    for (name, fields) in serde_json::from_value::<Extra>(by_name).map_err(shape)? {
        let anim = anims
            .iter_mut()
            .find(|anim| anim.name == name)
            .ok_or_else(|| {
                format!(
                    "extra.anims: {name:?} is not in {}; correct or remove it",
                    anim_data::FILE
                )
            })?;
        anim.extra = serde_json::from_value(fields).map_err(shape)?;
    }
    Ok(())
}

fn adjust(anim: &mut Anim, pet: &PetJson) {
    anim.dash = match &pet.dash {
        Some(names) => names.contains(&anim.name),
        None => anims::dashes_by_default(anim),
    };
    if let Some(name) = pet.rename.as_ref().and_then(|names| names.get(&anim.name)) {
        anim.name.clone_from(name);
    }
}

/// The sheets and their list were checked as they were read, which leaves the size and `pet.json`.
fn blame(error: &egg::Error, folder: &Path, pet_json: &Path) -> Error {
    if error.code() == Code::Limit {
        let fix = "remove some animations, or try the smaller `runs` layout";
        Fault::Size.at(folder, format!("too large for an egg ({error}); {fix}"))
    } else {
        Fault::PetJson.at(pet_json, error)
    }
}
