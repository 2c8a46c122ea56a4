//! The calls that put a change on the disk, with what each system needs for them.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// How long a file may be in another program's hands before it counts as locked.
const BUSY_PAUSE: Duration = Duration::from_millis(20);
const BUSY_TRIES: usize = 50;

/// Waits until `file` is on the disk. `sync` is [`File::sync_all`] or [`File::sync_data`].
pub fn flush(file: &File, sync: fn(&File) -> io::Result<()>) -> io::Result<()> {
    match sync(file) {
        // On macOS both ask for `F_FULLFSYNC`, which network folders lack.
        #[cfg(unix)]
        Err(error) if is_unsupported(&error) => Ok(rustix::fs::fsync(file)?),
        synced => synced,
    }
}

/// A name that was added or removed is durable only once its folder is.
///
/// Where a folder cannot be flushed, as on some network drives, there is nothing more to ask for.
#[cfg(unix)]
pub fn flush_folder(folder: &Path) -> io::Result<()> {
    match flush(&File::open(folder)?, File::sync_all) {
        Err(error) if is_unsupported(&error) => Ok(()),
        flushed => flushed,
    }
}

/// As on Unix. Windows does not document this for folders, so a refusal is no failure.
#[cfg(windows)]
pub fn flush_folder(folder: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
    let mut options = File::options();
    options.write(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    let _ = options.open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Each file system has its own way to say so.
#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let ways = [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL];
    Errno::from_io_error(error).is_some_and(|errno| ways.contains(&errno))
}

/// Renames `from` over `to`. On Windows that fails while a virus scanner or an indexer reads either.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_busy = |error: &io::Error| {
        cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(ACCESS_DENIED | SHARING_VIOLATION)
            )
    };
    for _ in 1..BUSY_TRIES {
        match fs::rename(from, to) {
            Err(error) if is_busy(&error) => sleep(BUSY_PAUSE),
            renamed => return renamed,
        }
    }
    fs::rename(from, to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_sync_that_the_file_system_lacks_falls_back_but_a_failed_one_does_not() {
        use rustix::io::Errno;
        let file = tempfile::tempfile().unwrap();
        assert!(flush(&file, |_| Err(Errno::NOTSUP.into())).is_ok());
        assert!(flush(&file, |_| Err(Errno::NOTTY.into())).is_ok());
        assert!(flush(&file, |_| Err(Errno::IO.into())).is_err());
        // The fallback is a real `fsync`, which a pipe refuses.
        let pipe = std::os::fd::OwnedFd::from(io::pipe().unwrap().1).into();
        assert!(flush(&pipe, |_| Err(Errno::NOTSUP.into())).is_err());
    }

    #[test]
    fn a_rename_outlasts_a_reader_of_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
        fs::write(&old, "old").and(fs::write(&new, "new")).unwrap();
        let reader = File::open(&old).unwrap();
        std::thread::spawn(move || {
            sleep(BUSY_PAUSE * 3);
            drop(reader);
        });
        rename(&new, &old).unwrap();
        assert_eq!(fs::read(&old).unwrap(), b"new");
    }
}
