//! Keeps the pets' worlds in the data folder, and says when it cannot.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use negg::save::{self, SaveStore};
use negg::stage::Stage;
use negg::world::World;

use super::live::Live;
use super::{Config, Pet, lock};
use crate::atomic;
use crate::store::FileStore;

/// Holds the id of the pet that shows.
const SHOWING: &str = "showing.txt";

type Notify = Box<dyn Fn(&str) + Send + Sync>;

pub struct Keeper {
    /// None when nothing is saved. Held while saving, so an older world never lands on a newer.
    folder: Option<Mutex<Folder>>,
    notices: Mutex<Vec<String>>,
    notify: Notify,
}

struct Folder {
    path: PathBuf,
    /// Locked. The system releases it when the process ends, however it ends.
    claim: File,
    /// The pets whose save did not load, and so is never replaced.
    spared: Vec<usize>,
    /// What [`SHOWING`] is known to hold.
    showing: Option<usize>,
    /// The notice of the last attempt, if that failed.
    failure: Option<String>,
}

/// Closing is not enough while a child process that is just starting shares the file.
impl Drop for Folder {
    fn drop(&mut self) {
        let _ = self.claim.unlock();
    }
}

impl Keeper {
    /// Also gives each pet's world, and the number of the pet that showed last.
    pub fn open(
        pets: &[Pet],
        config: &Config,
        notify: Notify,
    ) -> (Self, Vec<World<'static>>, usize) {
        let mut keeper = Self {
            folder: None,
            notices: Mutex::default(),
            notify,
        };
        let new_world = |pet: &Pet| World::new(Stage::new(pet.egg, config.screen), config.seed);
        let Some(path) = config.data.as_ref().map(|data| data.join("worlds")) else {
            return (keeper, pets.iter().map(new_world).collect(), 0);
        };
        let claimed = claim(&path);

        let mut spared = Vec::new();
        let worlds = pets.iter().enumerate().map(|(number, pet)| {
            let resumed = keeper.resume(&path, pet, config).unwrap_or_else(|cause| {
                spared.push(number);
                keeper.tell(format!(
                    "{}: {} does not load ({cause}). The file is left as it is, so this pet starts anew and is not saved; move the file away to save again.",
                    pet.id(),
                    FileStore::new(&path).path(&pet.slot()).display(),
                ));
                None
            });
            resumed.unwrap_or_else(|| new_world(pet))
        });
        let worlds = worlds.collect();
        let last = fs::read_to_string(path.join(SHOWING)).unwrap_or_default();
        let showing = pets.iter().position(|pet| pet.id() == last.trim());

        match claimed {
            Ok(claim) => keeper.folder = Some(Mutex::new(Folder { path, claim, spared, showing, failure: None })),
            Err(TryLockError::WouldBlock) => keeper.tell(format!(
                "Another simulator saves its pets in {}, so this one does not save them. Give it a folder of its own with --data.",
                path.display()
            )),
            Err(TryLockError::Error(error)) => keeper.tell(cannot_save(&path, error)),
        }
        (keeper, worlds, showing.unwrap_or(0))
    }

    fn resume(
        &self,
        path: &Path,
        pet: &Pet,
        config: &Config,
    ) -> Result<Option<World<'static>>, String> {
        if !path.is_dir() {
            return Ok(None);
        }
        let bytes = FileStore::new(path)
            .read(&pet.slot())
            .map_err(|error| error.to_string())?;
        let Some(bytes) = bytes else { return Ok(None) };
        let restored = save::restore(pet.egg, config.screen, &bytes)
            .map_err(|error| format!("{}: {error}", error.code()))?;
        for drift in &restored.drift {
            self.tell(format!("{}: resumed, but {drift}.", pet.id()));
        }
        Ok(Some(restored.world))
    }

    /// Writes the worlds that have changed. Callers that wait their turn find the work done.
    pub fn save<'a>(&self, pets: &[Pet], live: impl Fn() -> MutexGuard<'a, Live>) {
        let Some(mut folder) = self.folder.as_ref().map(lock) else {
            return;
        };
        let (changed, showing) = {
            let mut live = live();
            (live.take_changed(), live.showing())
        };
        let mut failure = None;
        for (pet, world) in changed
            .iter()
            .filter(|(pet, _)| !folder.spared.contains(pet))
        {
            if let Err(error) = FileStore::new(&folder.path)
                .write(&pets[*pet].slot(), save::capture(world).as_bytes())
            {
                live().mark_changed(*pet);
                failure = Some(cannot_save(&folder.path, error));
            }
        }
        if folder.showing != Some(showing) {
            match atomic::replace(&folder.path.join(SHOWING), pets[showing].id().as_bytes()) {
                Ok(()) => folder.showing = Some(showing),
                Err(error) => failure = Some(cannot_save(&folder.path, error)),
            }
        }
        // One notice for a spell of failures, withdrawn when it is over.
        match (&folder.failure, failure) {
            (None, Some(notice)) => {
                self.tell(notice.clone());
                folder.failure = Some(notice);
            }
            (Some(old), None) => {
                lock(&self.notices).retain(|notice| notice != old);
                (self.notify)("The pets are being saved again.");
                folder.failure = None;
            }
            _ => {}
        }
    }

    /// Whether the last attempt to save failed.
    pub fn is_failing(&self) -> bool {
        self.folder
            .as_ref()
            .is_some_and(|folder| lock(folder).failure.is_some())
    }

    /// What the user should know about the saves.
    pub fn notices(&self) -> Vec<String> {
        lock(&self.notices).clone()
    }

    fn tell(&self, notice: String) {
        (self.notify)(&notice);
        lock(&self.notices).push(notice);
    }
}

fn claim(path: &Path) -> Result<File, TryLockError> {
    let file = fs::create_dir_all(path).and_then(|()| File::create(path.join(".lock")));
    let file = file.map_err(TryLockError::Error)?;
    file.try_lock()?;
    Ok(file)
}

fn cannot_save(path: &Path, error: impl Display) -> String {
    format!("The pets cannot be saved in {}: {error}.", path.display())
}
