//! Finding and opening the files of a pet folder.

use std::fs::{self, DirEntry, File};
use std::io::{self, BufReader};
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
    let (wanted, mut matches) = (name.to_lowercase(), names(folder)?);
    matches.retain(|other| other.to_lowercase() == wanted);
    if matches.len() > 1 {
        let message = "several files have this name in other letter cases; keep one";
        return Err(Fault::Missing.at(&exact, message));
    }
    Ok(matches.pop().map(|name| folder.join(name)))
}

/// The names of all that is in `folder`, in order.
pub(super) fn names(folder: &Path) -> Result<Vec<String>, Error> {
    let name = |entry: io::Result<DirEntry>| Ok(entry?.file_name().to_string_lossy().into());
    let names = fs::read_dir(folder).and_then(|entries| entries.map(name).collect());
    let mut names: Vec<_> = names.map_err(|error| Fault::Io.at(folder, error))?;
    names.sort();
    Ok(names)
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
