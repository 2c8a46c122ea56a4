//! One simulator to a folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::atomic::DRAFT_PREFIX;

/// A folder, and the lock on it once that is acquired. The system releases the lock when the
/// process ends, however it ends.
pub struct FolderLock {
    folder: PathBuf,
    held: Option<Handle>,
}

impl FolderLock {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, held: None }
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// Makes and locks the folder, unless it is locked already and has not been removed since.
    ///
    /// Fails with [`io::ErrorKind::WouldBlock`] if another simulator has it.
    pub fn acquire(&mut self) -> io::Result<()> {
        let path = self.folder.join(".lock");
        if self.held.is_some() && self.held == Handle::from_path(&path).ok() {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        // Windows enforces locks, so emptying a locked file could fail before the lock is tried.
        let mut options = File::options();
        let file = options
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::Error(error) => error,
            TryLockError::WouldBlock => {
                io::Error::new(io::ErrorKind::WouldBlock, "another simulator is using it")
            }
        })?;
        self.held = Some(Handle::from_file(file)?);
        self.remove_drafts();
        Ok(())
    }

    /// Removes what a simulator was writing when it was killed, which it had not acknowledged.
    fn remove_drafts(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry
                .file_name()
                .to_string_lossy()
                .starts_with(DRAFT_PREFIX)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Closing is not enough while a child process that is just starting shares the file.
impl Drop for FolderLock {
    fn drop(&mut self) {
        if let Some(held) = &self.held {
            let _ = held.as_file().unlock();
        }
    }
}
