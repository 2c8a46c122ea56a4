//! One world on the disk: a save, and a journal of what came after it.
//!
//! A small save is written whole each time. A large one gets a line in its journal, and is written
//! whole only when the journal has grown as large, so a run of changes writes in proportion to its
//! length.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use std::{fs, io};

use negg::save;
use negg::world::{Request, World};

use super::{backup, journal};
use crate::atomic;
use crate::simulator::notices::Notices;
use crate::simulator::pet::Pet;

pub const SAVE_SUFFIX: &str = ".save.json";
/// A disk block: up to this size, a whole save costs no more than a line does.
const SMALL_SAVE_BYTES: u64 = 4096;

pub struct WorldFile {
    name: String,
    save: PathBuf,
    journal: PathBuf,
    /// The save that this simulator loaded or wrote last.
    known: Option<KnownSave>,
    notices: Arc<Notices>,
}

struct KnownSave {
    len: u64,
    modified: Option<SystemTime>,
    crc32: u32,
    /// It was made on another egg or screen, so a journal would not replay exactly.
    has_drift: bool,
    journal: Journal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Journal {
    None,
    /// The length of its whole lines.
    Good(u64),
    Damaged,
}

impl WorldFile {
    /// Replaces `world` by the one that is saved under `name`, if there is one and it loads.
    pub fn open(
        folder: &Path,
        name: String,
        pet: &Pet,
        world: &mut World<'_>,
        notices: &Arc<Notices>,
    ) -> Self {
        let mut file = Self {
            save: save_path(folder, &name),
            journal: folder.join(format!("{name}.journal")),
            known: None,
            notices: notices.clone(),
            name,
        };
        if backup::exists(&file.save)
            && let Err(cause) = file.load(pet, world)
        {
            let (id, save) = (pet.id(), file.save.display());
            notices.add(format!(
                "{id}: {save} does not load ({cause}), so this pet starts anew."
            ));
        }
        file
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn load(&mut self, pet: &Pet, world: &mut World<'_>) -> Result<(), String> {
        let (id, bytes) = (
            pet.id(),
            read(&self.save).map_err(|error| error.to_string())?,
        );
        let drifts = save::restore_into(world, &bytes)
            .map_err(|error| format!("{}: {error}", error.code()))?;
        for drift in drifts.iter() {
            self.notices.add(format!("{id}: resumed, but {drift}."));
        }

        let known = self.known.insert(KnownSave::new(&self.save, &bytes));
        known.has_drift = !drifts.is_empty();
        if backup::exists(&self.journal) {
            let lines = read(&self.journal).map_err(|error| error.to_string());
            let replayed = lines.and_then(|lines| journal::replay(&lines, known.crc32, world));
            known.journal = replayed.map_or_else(
                |cause| {
                    let journal = self.journal.display();
                    self.notices.add(format!(
                        "{id}: resumed, but without the rest of {journal} ({cause})."
                    ));
                    Journal::Damaged
                },
                Journal::Good,
            );
        }
        Ok(())
    }

    /// Saves `world`, which is the last one saved after some ticks and then `request`.
    pub fn save(&mut self, world: &World<'_>, request: Option<&Request>) -> io::Result<()> {
        let is_large = |known: &&mut KnownSave| known.len > SMALL_SAVE_BYTES && !known.has_drift;
        let Some(known) = self.known.as_mut().filter(is_large) else {
            return self.rewrite(world);
        };
        let len = match known.journal {
            Journal::Good(len) if len < known.len => len,
            Journal::None => {
                let header = journal::header(known.crc32);
                atomic::replace(&self.journal, header.as_bytes())?;
                known.journal = Journal::Good(header.len() as u64);
                header.len() as u64
            }
            _ => return self.rewrite(world),
        };
        let line = journal::line(world.tick(), request);
        journal::append(&self.journal, len, &line)?;
        known.journal = Journal::Good(len + line.len() as u64);
        Ok(())
    }

    /// Leaves `world` in the save alone, where other programs can read it.
    pub fn compact(&mut self, world: &World<'_>) -> io::Result<()> {
        match self.known.as_ref().map(|known| known.journal) {
            None | Some(Journal::None) => Ok(()),
            Some(_) => self.rewrite(world),
        }
    }

    /// Writes `world` again unless its files are as this simulator left them.
    pub fn repair(&mut self, world: &World<'_>) -> io::Result<()> {
        let is_intact = match &self.known {
            None => !backup::exists(&self.save) && !backup::exists(&self.journal),
            Some(known) => known.is_in(&self.save) && known.journal.is_in(&self.journal),
        };
        if is_intact {
            Ok(())
        } else {
            self.rewrite(world)
        }
    }

    fn rewrite(&mut self, world: &World<'_>) -> io::Result<()> {
        match &self.known {
            Some(known) if known.is_in(&self.save) => {
                if known.journal == Journal::Damaged {
                    backup::set_aside(&[&self.journal], &self.notices)?;
                }
            }
            _ => backup::set_aside(&[&self.save, &self.journal], &self.notices)?,
        }
        let text = save::capture(world);
        atomic::replace(&self.save, text.as_bytes())?;
        self.known = Some(KnownSave::new(&self.save, text.as_bytes()));
        // A journal that stays behind names the old save, and so is never replayed.
        let _ = fs::remove_file(&self.journal);
        Ok(())
    }
}

impl KnownSave {
    fn new(path: &Path, bytes: &[u8]) -> Self {
        Self {
            len: bytes.len() as u64,
            modified: fs::metadata(path).and_then(|file| file.modified()).ok(),
            crc32: crc32fast::hash(bytes),
            has_drift: false,
            journal: Journal::None,
        }
    }

    /// The bytes are compared only if the file has been touched.
    fn is_in(&self, path: &Path) -> bool {
        let has_same_bytes = || read(path).is_ok_and(|bytes| crc32fast::hash(&bytes) == self.crc32);
        fs::metadata(path).is_ok_and(|file| {
            file.len() == self.len && (file.modified().ok() == self.modified || has_same_bytes())
        })
    }
}

impl Journal {
    fn is_in(self, path: &Path) -> bool {
        match self {
            Self::None => true,
            Self::Good(len) => fs::metadata(path).is_ok_and(|file| file.len() >= len),
            Self::Damaged => false,
        }
    }
}

pub fn save_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{SAVE_SUFFIX}"))
}

/// Refuses a pipe, which would wait for ever, and a file that is larger than any save.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        file if !file.is_file() => Err(io::Error::other("it is not a file")),
        file if file.len() > save::MAX_BYTES as u64 => Err(io::ErrorKind::FileTooLarge.into()),
        _ => fs::read(path),
    }
}
