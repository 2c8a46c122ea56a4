//! Finding and reading the files of a pet folder, on the disk or in a zip file.

use std::collections::{BTreeMap, BTreeSet, btree_map};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::archive::Archive;
use super::{Error, Fault};
use crate::text;

/// Where a pet's files come from. Names match in any letter case, and with either kind of slash.
pub(super) struct Source {
    /// The folder; in a zip file, the path that messages give it.
    root: PathBuf,
    archive: Option<Archive>,
    /// Of each folder that was looked in. A zip file has one, of whole paths.
    listings: BTreeMap<PathBuf, Listing>,
}

/// Names, by their [`folded`] form.
type Listing = BTreeMap<String, BTreeSet<String>>;

impl Source {
    pub(super) fn open(path: &Path) -> Result<Self, Error> {
        let archive = path.is_file().then(|| Archive::open(path)).transpose()?;
        let (root, names) = match &archive {
            Some(archive) => (archive.root().to_owned(), listing(archive.names())),
            None => (path.to_owned(), list_folder(path)?),
        };
        Ok(Self {
            listings: [(root.clone(), names)].into(),
            root,
            archive,
        })
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    /// The folder's own name.
    pub(super) fn name(&self) -> String {
        // The folder may have been given as `.`.
        let full = self.root.canonicalize().unwrap_or(self.root.clone());
        let is_zip = self.archive.is_some() && full.is_file();
        let name = if is_zip {
            self.root.file_stem()
        } else {
            full.file_name()
        };
        name.unwrap_or_default().to_string_lossy().into()
    }

    /// The names of all that lies directly in the folder, in order.
    pub(super) fn names(&self) -> BTreeSet<&String> {
        let names = self.listings[&self.root].values().flatten();
        names.filter(|name| !name.contains('/')).collect()
    }

    /// The file that `name` means. Each step must be listed, so `..` and absolute paths find nothing.
    pub(super) fn find(&mut self, name: &str) -> Result<Option<PathBuf>, Error> {
        let steps: Vec<_> = name.split(['/', '\\']).filter(|&it| it != ".").collect();
        let mut path = self.root.clone();
        if self.archive.is_some() {
            return self.entry(&path, &steps.join("/"));
        }
        for step in steps {
            match self.entry(&path, step)? {
                Some(entry) => path = entry,
                None => return Ok(None),
            }
        }
        Ok(path.is_file().then_some(path))
    }

    /// As [`Self::find`], for a file that must be there; `fix` says what to do if it is not.
    pub(super) fn require(&mut self, name: &str, fix: &str) -> Result<PathBuf, Error> {
        let found = self.find(name)?;
        let leads_out = name.split(['/', '\\']).any(|it| it == "..") || Path::new(name).has_root();
        let message = match leads_out {
            true => format!("a pet's files lie in its folder or below it; {fix}"),
            false => format!("not in the folder; {fix}"),
        };
        found.ok_or_else(|| Fault::Missing.at(&self.root.join(name), message))
    }

    /// The file outside the folder that `file`, which was found, is a link to.
    pub(super) fn outside_target(&self, file: &Path) -> Option<PathBuf> {
        let (root, target) = (self.root.canonicalize().ok()?, file.canonicalize().ok()?);
        (!target.starts_with(root)).then_some(target)
    }

    fn entry(&mut self, folder: &Path, name: &str) -> Result<Option<PathBuf>, Error> {
        let listing = match self.listings.entry(folder.into()) {
            btree_map::Entry::Occupied(known) => known.into_mut(),
            btree_map::Entry::Vacant(new) => new.insert(list_folder(folder)?),
        };
        match listing.get(&folded(name)) {
            Some(names) if names.contains(name) => Ok(Some(folder.join(name))),
            Some(names) if names.len() > 1 => {
                let message = "several files have this name in other letter cases; keep one";
                Err(Fault::Missing.at(&folder.join(name), message))
            }
            names => Ok(names.and_then(BTreeSet::first).map(|it| folder.join(it))),
        }
    }

    /// The bytes of a `file` that was found; more than `limit` are a `fault`.
    pub(super) fn read(&mut self, file: &Path, limit: u64, fault: Fault) -> Result<Vec<u8>, Error> {
        match &mut self.archive {
            Some(archive) => archive.read(file, limit, fault),
            None => File::open(file)
                .and_then(|open| text::read_at_most(&open, open.metadata()?.len(), limit))
                .map_err(|error| fault.reading(file, error)),
        }
    }

    /// The text of a `file` that was found; one that is too long or no text is a `fault`.
    pub(super) fn read_text(&mut self, file: &Path, fault: Fault) -> Result<String, Error> {
        let bytes = self.read(file, text::MAX_BYTES, fault)?;
        text::decode(&bytes).map_err(|error| fault.at(file, error))
    }
}

fn list_folder(folder: &Path) -> Result<Listing, Error> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into());
    let names: io::Result<Vec<String>> = fs::read_dir(folder).and_then(|it| it.map(name).collect());
    names
        .map(listing)
        .map_err(|error| Fault::Io.at(folder, error))
}

fn listing(names: impl IntoIterator<Item = String>) -> Listing {
    let mut listing = Listing::new();
    for name in names {
        listing.entry(folded(&name)).or_default().insert(name);
    }
    listing
}

/// In lower case, and with each accent in its letter: macOS writes the two apart in a file's name.
fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}
