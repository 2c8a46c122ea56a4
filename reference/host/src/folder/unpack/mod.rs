//! From an egg back to a pet folder.

mod describe;
mod entries;
mod offsets;
mod pictures;

use std::path::Path;

use negg::egg::{Draft, Egg, fields};

use super::{Error, Fault, anim_data, newer_keys, pet_json};
use crate::{newer, text};
use pictures::Pictures;

/// The result of [`unpack`].
#[derive(Clone, Debug)]
pub struct Unpacked {
    /// Each file's name and contents. All lie directly in the folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// What the folder lacks, each after the name of its file.
    pub warnings: Vec<String>,
}

/// The folder that packs to `egg`.
///
/// # Errors
///
/// The egg holds what no folder can: a sheet of more than
/// [`MAX_PIXELS`](crate::image::MAX_PIXELS), an unknown field that is not a JSON value, or more
/// than its text files may hold.
pub fn unpack(egg: &Egg<'_>) -> Result<Unpacked, Error> {
    let pet_file = Path::new(pet_json::FILE);
    let no_value = |error: negg::Error| {
        let field = error.path().unwrap_or_default();
        Fault::Egg.at(pet_file, format!(
            "cannot hold the egg's unknown field {field}, which has a number beyond 1e308 or half a surrogate pair; the egg plays, but does not unpack"
        ))
    };
    let mut draft = Draft::from_egg(egg).map_err(no_value)?;
    let left_out = offsets::remove(egg, &mut draft);
    let (own, of_scene) = newer_keys::lift(egg, &mut draft.extra);
    let entries = entries::list(&draft.anims);
    let mut pictures = Pictures::new(&draft.palette);
    for (entry, anim) in entries.iter().zip(&draft.anims) {
        if entry.sheet == entry.name {
            pictures.sheet(entry, anim)?;
        }
    }
    let mut pet = describe::pet(&draft, &entries);
    pet.newer = own;
    pet.scene = (draft.scene.as_ref()).map(|scene| pictures.scene(scene, of_scene));
    pet.palette = (!pictures.imply_palette()).then(|| describe::palette(&draft.palette));

    let json = pet
        .write()
        .map_err(|error| Fault::Egg.at(pet_file, error))?;
    let xml = anim_data::write(&entries);
    if xml.len() as u64 > text::MAX_BYTES {
        return Err(Fault::Egg.at(
            anim_data::FILE.as_ref(),
            "the egg has more durations than this file may list",
        ));
    }

    let mut files = pictures.files;
    files.push((pet_json::FILE.into(), json.into()));
    // Last, so that a folder which was cut short does not pack.
    files.push((anim_data::FILE.into(), xml.into()));
    let warning = |path| {
        format!(
            "{}: left out {path}, which may point at a block that is not unpacked; keep the egg, and if the field holds no offset, copy it under \"extra\"",
            pet_file.display()
        )
    };
    let mut warnings: Vec<_> = left_out.into_iter().map(warning).collect();
    let placed = |warning| format!("{}: {warning}", pet_file.display());
    warnings.extend(about_ambient(egg, &draft).into_iter().map(placed));
    Ok(Unpacked { files, warnings })
}

/// What the unpacked ambient parts lack, or have that packing will refuse.
fn about_ambient(egg: &Egg<'_>, draft: &Draft) -> Vec<String> {
    let (refusals, mut warnings) = (newer::refusals(egg), Vec::new());
    let newer = serde_json::Value::from(egg.newer_fields());
    for (index, part) in draft.scene.iter().flat_map(|it| &it.ambient).enumerate() {
        let path = format!("scene.ambient[{index}]");
        let pictures = newer["scene"]["ambient"][index]["pictures"].as_object();
        let pictures = pictures.into_iter().flat_map(|it| it.keys());
        let pictures = pictures.filter(|key| fields::find(&fields::BACKGROUNDS, key).is_none());
        let unknown = part
            .fields
            .keys()
            .filter(|key| fields::find(&fields::AMBIENT, key).is_none())
            .cloned()
            .chain(pictures.map(|key| format!("pictures.{key}")));
        warnings.extend(
            unknown.map(|key| format!("left out {path}.{key}, which NestBox does not know")),
        );
        // Strips of the older form are packed in the newer one.
        let is_own =
            |it: &&String| it.starts_with(&path) && !it.starts_with(&format!("{path}.pictures"));
        warnings.extend(
            refusals
                .iter()
                .map(|it| &it.message)
                .filter(is_own)
                .cloned(),
        );
    }
    warnings
}
