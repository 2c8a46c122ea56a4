//! Finding and opening the files of a pet folder.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use super::{Error, Fault};
use crate::image::{Image, PngError};

/// The file that `name` means inside `folder`, in any letter case and with either kind of slash.
///
/// Each step must be an entry of the folder before it, so `..` and absolute paths find nothing.
pub(super) fn find(folder: &Path, name: &str) -> Result<Option<PathBuf>, Error> {
    let mut path = folder.to_owned();
    for step in name.split(['/', '\\']).filter(|&step| step != ".") {
        match find_entry(&path, step)? {
            Some(entry) => path = entry,
            None => return Ok(None),
        }
    }
    Ok(path.is_file().then_some(path))
}

fn find_entry(folder: &Path, name: &str) -> Result<Option<PathBuf>, Error> {
    let exact = folder.join(name);
    if exact.file_name().is_some_and(|last| last == name) && exact.exists() {
        return Ok(Some(exact));
    }
    let unreadable = |error| Fault::Io.at(folder, error);
    let wanted = name.to_lowercase();
    let mut matches = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        if entry.file_name().to_string_lossy().to_lowercase() == wanted {
            matches.push(entry.path());
        }
    }
    if matches.len() > 1 {
        let message = "several files have this name in other letter cases; keep one";
        return Err(Fault::Missing.at(&exact, message));
    }
    Ok(matches.pop())
}

/// As [`find`], for a file that must be there; `fix` says what to do if it is not.
pub(super) fn require(folder: &Path, name: &str, fix: &str) -> Result<PathBuf, Error> {
    let missing = || Fault::Missing.at(&folder.join(name), format!("not in the folder; {fix}"));
    find(folder, name)?.ok_or_else(missing)
}

pub(super) fn read_png(path: &Path) -> Result<Image, Error> {
    let file = File::open(path).map_err(|error| Fault::Io.at(path, error))?;
    Image::from_png(BufReader::new(file)).map_err(|error| match error {
        PngError::Damaged(_) => Fault::Png.at(path, error),
        PngError::TooLarge(..) => Fault::Size.at(path, error),
    })
}
