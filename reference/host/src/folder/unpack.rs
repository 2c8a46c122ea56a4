//! From an egg back to a pet folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use negg::egg::draft::{Anim, Extra, Picture, Scene};
use negg::egg::{Draft, Egg};
use negg::screen::color::widen;

use super::anim_data::{self, Entry};
use super::anims::ESSENTIAL;
use super::pet_json::{self, PetJson};
use super::{Error, Fault};
use crate::atomic;
use crate::image::{self, Image};

/// The longest animation name that becomes part of a file's name.
const MAX_NAME_BYTES: usize = 64;

/// What [`unpack`] does about files that are already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Refuse, before anything is written.
    Keep,
    /// Overwrite them.
    Replace,
}

/// Writes the folder that packs to `egg`, and returns the files written, all directly in `folder`.
///
/// # Errors
///
/// A file exists or cannot be written, or the egg holds what no folder can: a sheet of more than
/// [`image::MAX_PIXELS`], or an unknown field that is not a JSON value.
pub fn unpack(egg: &Egg<'_>, folder: &Path, existing: Existing) -> Result<Vec<PathBuf>, Error> {
    let draft =
        Draft::from_egg(egg).map_err(|error| Fault::Egg.at(&folder.join(pet_json::FILE), error))?;
    let entries = entries(&draft.anims);
    let mut output = Output {
        palette: &draft.palette,
        files: Vec::new(),
    };
    for (entry, anim) in entries
        .iter()
        .zip(&draft.anims)
        .filter(|(entry, _)| entry.sheet == entry.name)
    {
        output
            .sheet(entry, anim)
            .map_err(|message| Fault::Size.at(&folder.join(entry.sheet_file()), message))?;
    }
    let scene = draft.scene.as_ref().map(|scene| output.scene(scene));
    let pet = PetJson {
        scene,
        ..describe(&draft, &entries)
    };
    output
        .files
        .push((pet_json::FILE.into(), pet.write().into()));
    // Last, so that a folder which was cut short does not pack.
    output
        .files
        .push((anim_data::FILE.into(), anim_data::write(&entries).into()));
    write(folder, &output.files, existing)
}

fn write(
    folder: &Path,
    files: &[(String, Vec<u8>)],
    existing: Existing,
) -> Result<Vec<PathBuf>, Error> {
    let paths: Vec<PathBuf> = files.iter().map(|(name, _)| folder.join(name)).collect();
    let taken = paths.iter().find(|path| path.symlink_metadata().is_ok());
    if let (Some(path), Existing::Keep) = (taken, existing) {
        return Err(Fault::Exists.at(path, "already exists, so nothing was written"));
    }
    fs::create_dir_all(folder).map_err(|error| Fault::Io.at(folder, error))?;
    for (path, (_, bytes)) in paths.iter().zip(files) {
        // Writing through a link would reach outside the folder.
        let unlinked = if path.is_symlink() {
            fs::remove_file(path)
        } else {
            Ok(())
        };
        unlinked
            .and_then(|()| atomic::replace(path, bytes))
            .map_err(|error| Fault::Io.at(path, error))?;
    }
    Ok(paths)
}

/// Each animation under a name that is safe and unique on any file system.
fn entries(anims: &[Anim]) -> Vec<Entry> {
    let is_safe = |name: &str| {
        name.len() <= MAX_NAME_BYTES && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    // Reserved in advance, so that an earlier "IDLE" does not take the name of Idle.
    let mut taken: BTreeSet<String> = ESSENTIAL.map(str::to_ascii_lowercase).into();
    let mut entries: Vec<Entry> = Vec::new();
    for (index, anim) in anims.iter().enumerate() {
        let is_free = if ESSENTIAL.contains(&anim.name.as_str()) {
            entries.iter().all(|entry| entry.name != anim.name)
        } else {
            is_safe(&anim.name) && taken.insert(anim.name.to_ascii_lowercase())
        };
        let name = if is_free {
            anim.name.clone()
        } else {
            format!("Anim-{index}")
        };
        let original = anims[..index]
            .iter()
            .position(|earlier| plays_alike(earlier, anim));
        entries.push(Entry {
            sheet: original
                .map_or(&name, |original| &entries[original].name)
                .clone(),
            name,
            w: anim.w,
            h: anim.h,
            durations: anim.durations.clone(),
            markers: [anim.rush, anim.hit, anim.back],
        });
    }
    entries
}

fn plays_alike(a: &Anim, b: &Anim) -> bool {
    (a.w, a.h, a.rush, a.hit, a.back, &a.durations, &a.frames)
        == (b.w, b.h, b.rush, b.hit, b.back, &b.durations, &b.frames)
}

/// All of `pet.json` but the scene.
fn describe(draft: &Draft, entries: &[Entry]) -> PetJson {
    let named = || {
        entries
            .iter()
            .map(|entry| entry.name.clone())
            .zip(&draft.anims)
    };
    let rename = named()
        .filter(|(name, anim)| *name != anim.name)
        .map(|(name, anim)| (name, anim.name.clone()));
    let unknown = named().filter(|(_, anim)| !anim.extra.is_empty());
    let unknown: Extra = unknown
        .map(|(name, anim)| (name, anim.extra.clone().into()))
        .collect();
    let mut extra = draft.extra.clone();
    if !unknown.is_empty() {
        extra.insert("anims".into(), unknown.into());
    }
    let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    let words = draft.words.clone();
    PetJson {
        name: Some(words.name),
        theme: words.theme,
        personality: words.personality,
        style: words.style,
        about: words.about,
        color: words.color,
        credit: words.credit,
        license: words.license,
        private: draft.private.then_some(true),
        notes: (!words.notes.is_empty()).then_some(words.notes),
        scale: (draft.scale != 0).then_some(draft.scale),
        feet: Some(draft.feet),
        tall: Some(draft.tall),
        dash: Some(
            named()
                .filter(|(_, anim)| anim.dash)
                .map(|(name, _)| name)
                .collect(),
        ),
        scene: None,
        rename: rename.clone().next().map(|_| rename.collect()),
        palette: Some(draft.palette.iter().copied().map(widen).map(hex).collect()),
        extra: (!extra.is_empty()).then_some(extra),
    }
}

/// The files of the folder, by name.
struct Output<'a> {
    palette: &'a [u16],
    files: Vec<(String, Vec<u8>)>,
}

impl Output<'_> {
    fn sheet(&mut self, entry: &Entry, anim: &Anim) -> Result<(), image::PngError> {
        let (w, h, count) = (
            usize::from(anim.w),
            usize::from(anim.h),
            anim.durations.len(),
        );
        let (across, down) = (w * count, h * usize::from(anim.rows));
        if across * down > image::MAX_PIXELS {
            return Err(image::PngError::TooLarge(across, down));
        }
        let mut indexes = vec![0; across * down];
        for (number, frame) in anim.frames.iter().enumerate() {
            let corner = number / count * h * across + number % count * w;
            for (y, line) in frame.uncrop(anim.w, anim.h).chunks(w).enumerate() {
                indexes[corner + y * across..][..w].copy_from_slice(line);
            }
        }
        self.png(entry.sheet_file(), across, &indexes);
        Ok(())
    }

    fn scene(&mut self, scene: &Scene) -> pet_json::Scene {
        pet_json::Scene {
            background: Some(self.picture("day", &scene.day)),
            day: None,
            morning: self.variant("morning", &scene.morning),
            afternoon: self.variant("afternoon", &scene.afternoon),
            evening: self.variant("evening", &scene.evening),
            night: self.variant("night", &scene.night),
            scale: Some(scene.scale),
            floor: (!scene.floor.is_empty()).then(|| scene.floor.clone()),
            home: scene.home,
            keep: scene.keep,
            target: scene.target,
            workspot: scene.workspot.as_ref().map(|desk| pet_json::Workspot {
                at: [desk.x, desk.y],
                on: self.picture("workspot-on", &desk.on),
                off: self.variant("workspot-off", &desk.off),
                night: self.variant("workspot-night", &desk.night),
            }),
            swish: scene.swish.as_ref().map(|swish| pet_json::Swish {
                at: [swish.x, swish.y],
                day: self.picture("swish-day", &swish.day),
                night: self.variant("swish-night", &swish.night),
            }),
        }
    }

    fn variant(&mut self, stem: &str, picture: &Option<Picture>) -> Option<String> {
        picture.as_ref().map(|picture| self.picture(stem, picture))
    }

    fn picture(&mut self, stem: &str, picture: &Picture) -> String {
        let name = format!("{stem}.png");
        self.png(name.clone(), picture.w.into(), &picture.pixels);
        name
    }

    /// Index 0 keeps its colour under alpha 0, since in a background that colour shows.
    fn png(&mut self, name: String, w: usize, indexes: &[u8]) {
        let mut colors: Vec<_> = self.palette.iter().copied().map(Image::opaque).collect();
        colors[0][3] = 0;
        let pixels = indexes
            .iter()
            .map(|&index| colors[usize::from(index)])
            .collect();
        self.files.push((
            name,
            Image {
                w,
                h: indexes.len() / w,
                pixels,
            }
            .to_png(),
        ));
    }
}
