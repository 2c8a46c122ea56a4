//! Keeps the pets' worlds in the data folder (`docs/simulator.md`, "Saves").

mod backup;
mod clock;
mod folder_lock;
mod index;
mod journal;
mod world_file;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use negg::OwnedWorld;
use negg::world::{Request, TimeOfDay, World};

pub use folder_lock::FolderLock;

use super::notices::Notices;
use super::pet::Pet;
use crate::{atomic, text};
use index::Index;
use world_file::WorldFile;

/// Holds the name of the world that shows.
const SHOWING: &str = "showing.txt";

#[derive(Debug, thiserror::Error)]
#[error("the pets cannot be saved in {}: {cause}", folder.display())]
pub struct NotSaved {
    folder: PathBuf,
    cause: io::Error,
}

/// Each method that saves is given every pet's world, to write again whatever the folder has lost.
pub struct Storage {
    folder: FolderLock,
    /// What [`index::FILE`] should hold.
    index: String,
    /// One for each pet.
    files: Vec<WorldFile>,
    showing: usize,
    /// The ticks by which a client has set the clock ahead of local time.
    clock_lead: Option<u32>,
    notices: Arc<Notices>,
}

impl Storage {
    /// Replaces each of `worlds`, which are new, by its pet's saved world if it has one.
    pub fn open(
        folder: FolderLock,
        pets: &[Pet],
        worlds: &mut [OwnedWorld],
        notices: &Arc<Notices>,
    ) -> Self {
        let mut index = Index::read(folder.path(), notices);
        let names = index.assign(pets, notices);
        let last = text::read(&folder.path().join(SHOWING)).unwrap_or_default();
        let showing = names.iter().position(|name| name == last.trim());
        let open = |((name, pet), world): (_, &mut OwnedWorld)| {
            world.with_world_mut(|world| WorldFile::open(folder.path(), name, pet, world, notices))
        };
        Self {
            files: names.into_iter().zip(pets).zip(worlds).map(open).collect(),
            index: index.to_json(),
            showing: showing.unwrap_or(0),
            clock_lead: clock::read(folder.path(), notices),
            notices: notices.clone(),
            folder,
        }
    }

    /// The pet that showed last.
    pub fn showing(&self) -> usize {
        self.showing
    }

    /// The pets' time of day at the local time `local`.
    pub fn time_at(&self, local: TimeOfDay) -> TimeOfDay {
        local.after(self.clock_lead.unwrap_or(0).into())
    }

    /// Saves that `request`, at the local time `local`, has made `changed` of the world that shows.
    pub fn save_request(
        &mut self,
        worlds: &[OwnedWorld],
        request: &Request,
        local: TimeOfDay,
        changed: &World<'_>,
    ) -> Result<(), NotSaved> {
        self.save(worlds, |this| {
            this.files[this.showing].save(changed, Some(request))?;
            // Last, since a start takes the time of day from this alone.
            if let Request::Clock(time) = request {
                let lead = Some(time.before(local.ticks().into()).ticks());
                clock::write(this.folder.path(), lead)?;
                this.clock_lead = lead;
            }
            Ok(())
        })
    }

    /// Saves how far the world that shows has run.
    pub fn save_tick(&mut self, worlds: &[OwnedWorld]) -> Result<(), NotSaved> {
        self.save(worlds, |this| this.write_tick(worlds))
    }

    /// Saves that `pet` shows from now on.
    pub fn save_switch(&mut self, worlds: &[OwnedWorld], pet: usize) -> Result<(), NotSaved> {
        self.save(worlds, |this| {
            this.write_tick(worlds)?;
            this.write_showing(pet)
        })
    }

    /// Saves the last tick, and folds each journal into its save.
    pub fn close(&mut self, worlds: &[OwnedWorld]) -> Result<(), NotSaved> {
        self.save(worlds, |this| {
            this.write_tick(worlds)?;
            let mut files = this.files.iter_mut().zip(worlds);
            files.try_for_each(|(file, world)| file.compact(world.world()))
        })
    }

    fn save(
        &mut self,
        worlds: &[OwnedWorld],
        write: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> Result<(), NotSaved> {
        let written = self.repair(worlds).and_then(|()| write(self));
        let saved = written.map_err(|cause| NotSaved {
            folder: self.folder.path().into(),
            cause,
        });
        let failure = saved.as_ref().err();
        self.notices
            .set_failure(failure.map(|cause| format!("Changes are refused, because {cause}.")));
        saved
    }

    /// Makes the folder hold all that was saved before, even if it was removed meanwhile.
    fn repair(&mut self, worlds: &[OwnedWorld]) -> io::Result<()> {
        self.folder.acquire()?;
        write_if_changed(&self.folder.path().join(index::FILE), &self.index)?;
        for (file, world) in self.files.iter_mut().zip(worlds) {
            file.repair(world.world())?;
        }
        clock::write(self.folder.path(), self.clock_lead)?;
        self.write_showing(self.showing)
    }

    fn write_tick(&mut self, worlds: &[OwnedWorld]) -> io::Result<()> {
        self.files[self.showing].save(worlds[self.showing].world(), None)
    }

    fn write_showing(&mut self, pet: usize) -> io::Result<()> {
        write_if_changed(&self.folder.path().join(SHOWING), self.files[pet].name())?;
        self.showing = pet;
        Ok(())
    }
}

fn write_if_changed(path: &Path, text: &str) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    atomic::replace(path, text.as_bytes())
}
