//! Saves on disk, and the test that every store must pass.

mod contract;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use contract::check_contract;
use negg::save::{MAX_BYTES, SaveStore, Slot, StoreError, admit};

use crate::{atomic, durable, portable};

const SUFFIX: &str = ".save.json";

/// A folder with one file for each slot. The folder is made by the first write.
#[derive(Clone, Debug)]
pub struct FileStore {
    folder: PathBuf,
}

impl FileStore {
    /// The store in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
        }
    }

    /// The file that holds `slot`.
    pub fn path(&self, slot: &Slot) -> PathBuf {
        let plain = format!("{slot}{SUFFIX}");
        let portable = portable::file_name(&plain);
        // A file that is there keeps its name. Asking for it by that name could open a device.
        let is_listed = || self.file_names().is_ok_and(|names| names.contains(&plain));
        self.folder.join(match portable == plain || is_listed() {
            true => plain,
            false => portable,
        })
    }

    fn file_names(&self) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(&self.folder))?;
        let entries = entries.into_iter().flatten();
        entries
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into()))
            .collect()
    }
}

impl SaveStore for FileStore {
    fn read(&self, slot: &Slot) -> Result<Option<Vec<u8>>, StoreError> {
        read(&self.path(slot))
    }

    fn write(&mut self, slot: &Slot, save: &[u8]) -> Result<(), StoreError> {
        fs::create_dir_all(&self.folder).map_err(failed(&self.folder))?;
        write(&self.path(slot), save)
    }

    fn list(&self) -> Result<Vec<Slot>, StoreError> {
        let names = self.file_names().map_err(failed(&self.folder))?;
        let slot = |name: &String| portable::original(name.strip_suffix(SUFFIX)?).parse().ok();
        let mut slots: Vec<Slot> = names.iter().filter_map(slot).collect();
        slots.sort();
        slots.dedup();
        Ok(slots)
    }

    fn remove(&mut self, slot: &Slot) -> Result<(), StoreError> {
        let path = self.path(slot);
        let removed = fs::remove_file(&path).and_then(|()| durable::flush_folder(&self.folder));
        unless_missing(removed).map(drop).map_err(failed(&path))
    }
}

/// Replaces the save in `file`, whole and durably, if [`admit`] allows it.
///
/// # Errors
/// See [`StoreError`].
pub fn write(file: &Path, save: &[u8]) -> Result<(), StoreError> {
    // A pipe or a terminal holds nothing to lose, and reading one would wait for ever.
    let old = if file.is_file() { read(file)? } else { None };
    admit(&old.unwrap_or_default(), save)?;
    atomic::replace(file, save).map_err(failed(file))
}

fn read(file: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    let mut bytes = Vec::new();
    let read =
        File::open(file).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    Ok(unless_missing(read).map_err(failed(file))?.map(|_| bytes))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

fn failed(path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |error| StoreError::Failed(format!("{}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use negg::save::MemoryStore;

    use super::*;

    fn a_save() -> Vec<u8> {
        contract::text("first").into()
    }

    #[test]
    fn the_memory_and_file_stores_keep_the_contract() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(check_contract(&mut MemoryStore::default()), Ok(()));
        assert_eq!(
            check_contract(&mut FileStore::new(folder.path().join("not/yet"))),
            Ok(())
        );
    }

    #[test]
    fn a_store_that_forgets_to_remove_breaks_the_contract() {
        struct Hoarder(MemoryStore);
        impl SaveStore for Hoarder {
            fn read(&self, slot: &Slot) -> Result<Option<Vec<u8>>, StoreError> {
                self.0.read(slot)
            }
            fn write(&mut self, slot: &Slot, save: &[u8]) -> Result<(), StoreError> {
                self.0.write(slot, save)
            }
            fn list(&self) -> Result<Vec<Slot>, StoreError> {
                self.0.list()
            }
            fn remove(&mut self, _: &Slot) -> Result<(), StoreError> {
                Ok(())
            }
        }
        let broken = check_contract(&mut Hoarder(MemoryStore::default())).unwrap_err();
        assert!(broken.contains("it is then empty"), "{broken}");
    }

    #[test]
    fn what_cannot_be_loaded_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, slot) = (FileStore::new(folder.path()), "pet".parse().unwrap());
        let unloadable: [(&[u8], _); 4] = [
            (
                br#"{"schemaVersion": 2, "wings": true}"#,
                "save.migrate.newer",
            ),
            (br#"{"schemaVersion": 0}"#, "save.migrate.shape"),
            (&a_save()[..40], "save.parse.json"),
            (&[0; 512], "save.parse.json"),
        ];
        for (old, code) in unloadable {
            fs::write(store.path(&slot), old).unwrap();
            let error = store.write(&slot, &a_save()).unwrap_err();
            assert!(
                matches!(&error, StoreError::Protected(refusal) if refusal.code() == code),
                "{error}"
            );
            assert_eq!(store.read(&slot).unwrap().unwrap(), old);
        }
        store.remove(&slot).unwrap();
        assert_eq!(store.write(&slot, &a_save()), Ok(()));
    }

    #[test]
    fn a_slot_named_like_a_windows_device_is_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, slot) = (FileStore::new(folder.path()), "nul".parse().unwrap());
        store.write(&slot, &a_save()).unwrap();
        assert_eq!(store.file_names().unwrap(), ["nul~.save.json"]);
        assert_eq!(store.read(&slot), Ok(Some(a_save())));
        assert_eq!(store.list().unwrap(), std::slice::from_ref(&slot));
        store.remove(&slot).unwrap();
        assert_eq!(store.list().unwrap(), []);
    }

    #[cfg(unix)]
    #[test]
    fn a_file_that_has_a_devices_name_keeps_it() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, slot) = (FileStore::new(folder.path()), "aux".parse().unwrap());
        fs::write(folder.path().join("aux.save.json"), a_save()).unwrap();
        assert_eq!(store.read(&slot), Ok(Some(a_save())));
        store.write(&slot, &a_save()).unwrap();
        assert_eq!(store.file_names().unwrap(), ["aux.save.json"]);
        assert_eq!(store.list().unwrap(), [slot]);
    }

    #[test]
    fn other_files_in_the_folder_are_not_slots() {
        let folder = tempfile::tempdir().unwrap();
        for name in [
            ".negg-draft",
            "notes.txt",
            "Upper.save.json",
            "pet.save.json",
        ] {
            fs::write(folder.path().join(name), a_save()).unwrap();
        }
        assert_eq!(
            FileStore::new(folder.path()).list().unwrap(),
            ["pet".parse().unwrap()]
        );
    }
}
