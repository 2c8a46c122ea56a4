//! A pet folder in a zip file. Only the files that the pet needs are inflated, and only in memory.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::{Error, Fault, anim_data};
use crate::text;

const MAX_BYTES: u64 = 64 << 20;
const MAX_FILES: usize = 65_535;
/// Of all the files that are read.
const MAX_INFLATED_BYTES: u64 = 512 << 20;

pub(super) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// The zip file's path, and then that of the pet's folder inside it.
    root: PathBuf,
    /// The index of each file, by its path from the pet's folder.
    files: BTreeMap<String, usize>,
    inflated: u64,
}

impl Archive {
    pub(super) fn open(path: &Path) -> Result<Self, Error> {
        let refuse = |problem: &dyn Display| unreadable(path, problem);
        let unread = |error| Fault::Io.at(path, error);
        let file = File::open(path).map_err(unread)?;
        if file.metadata().map_err(unread)?.len() > MAX_BYTES {
            return Err(refuse(&format_args!(
                "it is larger than {} MiB",
                MAX_BYTES >> 20
            )));
        }
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|error| {
            match path
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("zip"))
            {
                true => refuse(&error),
                false => Fault::Io.at(path, "neither a folder nor a zip file"),
            }
        })?;
        if zip.len() > MAX_FILES {
            return Err(refuse(&format_args!("it holds over {MAX_FILES} files")));
        }
        if zip.has_duplicate_names() {
            return Err(refuse(&"it holds two files of one name"));
        }

        let names: Vec<_> = zip
            .file_names_raw()
            .zip(zip.file_names())
            .map(|(raw, name)| {
                // macOS writes UTF-8 without saying so, and some Windows tools write backslashes.
                let name = str::from_utf8(raw)
                    .ok()
                    .or(name.as_deref().ok())
                    .unwrap_or_default();
                name.replace('\\', "/")
                    .trim_start_matches("./")
                    .trim_start_matches('/')
                    .to_owned()
            })
            .collect();
        let folder = pet_folder(&names).map_err(|message| Fault::Zip.at(path, message))?;
        let files = names.iter().zip(0..).filter_map(|(name, index)| {
            let inside = name
                .strip_prefix(folder)
                .filter(|it| !it.is_empty() && !it.ends_with('/'))?;
            Some((inside.to_owned(), index))
        });
        Ok(Self {
            root: path.join(folder).components().collect(),
            files: files.collect(),
            zip,
            inflated: 0,
        })
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        self.files.keys().cloned()
    }

    /// The bytes of `file`, which is the root and one of the names; more than `limit` are a `fault`.
    pub(super) fn read(&mut self, file: &Path, limit: u64, fault: Fault) -> Result<Vec<u8>, Error> {
        let name = file.strip_prefix(&self.root).ok().and_then(Path::to_str);
        let index = name.and_then(|name| self.files.get(name));
        let index = *index.ok_or_else(|| unreadable(file, &"its path is not a plain one"))?;
        let entry = self
            .zip
            .by_index(index)
            .map_err(|error| unreadable(file, &error))?;
        let size = entry.size();
        let bytes = text::read_at_most(entry, size, limit).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => fault.at(file, error),
            _ => unreadable(file, &error),
        })?;
        self.inflated += bytes.len() as u64;
        if self.inflated > MAX_INFLATED_BYTES {
            let most = MAX_INFLATED_BYTES >> 20;
            return Err(unreadable(
                file,
                &format_args!("the pet's files come to over {most} MiB"),
            ));
        }
        Ok(bytes)
    }
}

/// The start of the names in the topmost folder that has a list of animations, with its slash.
fn pet_folder(names: &[String]) -> Result<&str, String> {
    let folders = names.iter().filter_map(|name| {
        let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        let is_list = file.eq_ignore_ascii_case(anim_data::FILE);
        is_list.then(|| (folder.matches('/').count(), folder))
    });
    let mut folders: Vec<_> = folders.collect();
    folders.sort_unstable();
    folders.dedup();
    match folders[..] {
        [(depth, first), (other_depth, second), ..] if depth == other_depth => Err(format!(
            "holds several pets, such as {first} and {second}; unzip it, and pack one folder"
        )),
        [(_, folder), ..] => Ok(folder),
        // The caller says which file is missing.
        [] => Ok(""),
    }
}

fn unreadable(path: &Path, problem: &dyn Display) -> Error {
    let fix = "download it again, or unzip it and pack the folder";
    Fault::Zip.at(path, format!("cannot read the zip file ({problem}); {fix}"))
}
