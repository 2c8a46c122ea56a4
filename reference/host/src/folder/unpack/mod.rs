//! From an egg back to a pet folder.

mod describe;
mod entries;
mod pictures;

use std::path::Path;

use negg::egg::{Draft, Egg};

use super::{Error, Fault, anim_data, pet_json};
use pictures::Pictures;

/// The magic and the description's length.
const HEADER_BYTES: usize = 8;

/// The result of [`unpack`].
#[derive(Clone, Debug)]
pub struct Unpacked {
    /// Each file's name and contents. All lie directly in the folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// What the folder may lack, each after the name of its file.
    pub warnings: Vec<String>,
}

/// The folder that packs to `egg`.
///
/// # Errors
///
/// The egg holds what no folder can: a sheet of more than
/// [`MAX_PIXELS`](crate::image::MAX_PIXELS), or an unknown field that is not a JSON value.
pub fn unpack(egg: &Egg<'_>) -> Result<Unpacked, Error> {
    let pet_file = Path::new(pet_json::FILE);
    let draft = Draft::from_egg(egg).map_err(|error| Fault::Egg.at(pet_file, error))?;
    let entries = entries::list(&draft.anims);
    let mut pictures = Pictures::new(&draft.palette);
    for (entry, anim) in entries.iter().zip(&draft.anims) {
        if entry.sheet == entry.name {
            let too_large = |error| Fault::Size.at(entry.sheet_file().as_ref(), error);
            pictures.sheet(entry, anim).map_err(too_large)?;
        }
    }
    let mut pet = describe::pet(&draft, &entries);
    pet.scene = draft.scene.as_ref().map(|scene| pictures.scene(scene));
    pet.palette = (!pictures.imply_palette()).then(|| describe::palette(&draft.palette));

    let mut files = pictures.files;
    files.push((pet_json::FILE.into(), pet.write().into()));
    // Last, so that a folder which was cut short does not pack.
    files.push((anim_data::FILE.into(), anim_data::write(&entries).into()));

    let blocks = (HEADER_BYTES + egg.description().len()) as u64..egg.bytes().len() as u64;
    let doubtful = describe::possible_offsets("extra", &pet.extra.unwrap_or_default(), &blocks);
    let warning = |path| {
        format!(
            "{}: {path} may hold an offset; if so, its block was not unpacked: keep the egg, and remove the field before packing",
            pet_file.display()
        )
    };
    Ok(Unpacked {
        files,
        warnings: doubtful.into_iter().map(warning).collect(),
    })
}
