//! What the routes share.

use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::State;
use negg::OwnedWorld;
use negg::save::{MemoryStore, SaveStore};

use super::config::Config;
use super::lock;
use super::notices::Notices;
use super::pet::{self, Pet};
use super::refusal::Refusal;
use super::screenshot::ScreenshotCache;
use super::storage::{FolderLock, Storage};
use super::worlds::Worlds;
use crate::store::FileStore;

pub type Shared = State<Arc<Device>>;

pub struct Device {
    pub pets: Vec<Pet>,
    pub config: Config,
    pub notices: Arc<Notices>,
    pub screenshot: Mutex<ScreenshotCache>,
    /// The clients' saves, which are apart from the pets' own.
    pub slots: Mutex<Box<dyn SaveStore + Send>>,
    worlds: Mutex<Worlds>,
}

impl Device {
    pub fn new(
        mut pets: Vec<Pet>,
        config: Config,
        folder: Option<FolderLock>,
        notices: Notices,
    ) -> Self {
        pet::make_ids_unique(&mut pets);
        let notices = Arc::new(notices);
        let new_world = |pet: &Pet| pet.new_world(config.screen, config.seed);
        let mut worlds: Vec<_> = pets.iter().map(new_world).collect();
        let storage = folder.map(|folder| Storage::open(folder, &pets, &mut worlds, &notices));
        Self {
            worlds: Mutex::new(Worlds::new(worlds, storage, config.clock)),
            slots: Mutex::new(match &config.data {
                Some(data) => Box::new(FileStore::new(data.join("saves"))),
                None => Box::new(MemoryStore::default()),
            }),
            screenshot: Mutex::default(),
            notices,
            config,
            pets,
        }
    }

    /// The worlds, with the one that shows on the present tick.
    ///
    /// This waits while a change is being saved, so a route calls it inside [`blocking`].
    pub fn worlds(&self) -> MutexGuard<'_, Worlds> {
        let mut worlds = lock(&self.worlds);
        worlds.catch_up();
        worlds
    }

    /// The pet that shows and a copy of its world, for work that is too long to hold the lock over.
    pub fn snapshot(&self) -> (usize, OwnedWorld) {
        let worlds = self.worlds();
        (worlds.showing(), worlds.copy_of_world())
    }

    pub fn find(&self, id: &str) -> Result<usize, Refusal> {
        let found = self.pets.iter().position(|pet| pet.id() == id);
        found.ok_or_else(|| Refusal::unknown_pet(&self.pets))
    }
}

/// Runs what waits for the disk or takes long, off the thread that serves every connection.
pub async fn blocking<T: Send + 'static>(
    device: Arc<Device>,
    work: impl FnOnce(&Device) -> T + Send + 'static,
) -> T {
    let work = tokio::task::spawn_blocking(move || work(&device));
    work.await.expect("the work does not panic")
}
