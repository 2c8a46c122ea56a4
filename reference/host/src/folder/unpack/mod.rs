//! From an egg back to a pet folder.

mod describe;
mod entries;
mod pictures;

use std::fs;
use std::path::{Path, PathBuf};

use negg::egg::{Draft, Egg};

use super::{Error, Fault, anim_data, pet_json};
use crate::atomic;
use pictures::Pictures;

/// The magic and the description's length.
const HEADER_BYTES: usize = 8;

/// The result of [`unpack`].
#[derive(Clone, Debug)]
pub struct Unpacked {
    /// The files written, all directly in the folder.
    pub files: Vec<PathBuf>,
    /// What the folder may lack, each after the name of its file.
    pub warnings: Vec<String>,
}

/// What [`unpack`] does about files that are already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Refuse, before anything is written.
    Keep,
    /// Overwrite them.
    Replace,
}

/// Writes the folder that packs to `egg`.
///
/// # Errors
///
/// A file exists or cannot be written, or the egg holds what no folder can: a sheet of more than
/// [`MAX_PIXELS`](crate::image::MAX_PIXELS), or an unknown field that is not a JSON value.
pub fn unpack(egg: &Egg<'_>, folder: &Path, existing: Existing) -> Result<Unpacked, Error> {
    let pet_file = folder.join(pet_json::FILE);
    let draft = Draft::from_egg(egg).map_err(|error| Fault::Egg.at(&pet_file, error))?;
    let entries = entries::list(&draft.anims);
    let mut pictures = Pictures::new(&draft.palette);
    for (entry, anim) in entries.iter().zip(&draft.anims) {
        if entry.sheet == entry.name {
            let too_large = |error| Fault::Size.at(&folder.join(entry.sheet_file()), error);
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
        files: write(folder, &files, existing)?,
        warnings: doubtful.into_iter().map(warning).collect(),
    })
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
