//! Replacing a file so that a crash or a full disk leaves the old contents or the new, never a mix.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::durable;

/// How the name of a file starts until it is whole.
pub(crate) const DRAFT_PREFIX: &str = ".negg-";

/// Makes `bytes` the contents of `path`, and returns once they are on the disk.
///
/// An existing file keeps its permissions, and a symbolic link is followed, even to a file that is
/// not there yet. A device or a pipe is simply written to.
///
/// # Errors
///
/// Any failure to write. The old file is then as it was, unless only the last step failed, which
/// flushes the folder.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let target = target(path)?;
    let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;

    // `tempfile`'s own files are private to their owner, whatever the umask.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    durable::flush(draft.as_file(), fs::File::sync_all)?;
    // `tempfile`'s `persist` fails on Windows whenever another program has the old file open.
    durable::rename(draft.path(), &target)?;
    draft.disable_cleanup(true);
    durable::flush_folder(folder)
}

/// Makes a new file, and its folder. It does not wait for the disk, since no old file is at stake.
///
/// # Errors
///
/// The name is taken, or any failure to write, which leaves no file.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let written = fs::File::create_new(path)?.write_all(bytes);
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// The file that [`replace`] would write for `path`: an absolute path without links.
///
/// # Errors
///
/// Its folder is missing, or the links go round in a circle.
pub fn target(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (fs::canonicalize(&path), path.parent(), path.file_name()) {
        (Err(error), Some(folder), Some(name)) if error.kind() == io::ErrorKind::NotFound => {
            match fs::read_link(&path) {
                Ok(next) => target(&folder.join(next)),
                Err(_) => Ok(fs::canonicalize(folder)?.join(name)),
            }
        }
        (resolved, ..) => resolved,
    }
}

/// Finds out, ahead of long work, whether [`replace`] could write `target`.
///
/// # Errors
///
/// Its folder takes no new file.
pub fn probe(target: &Path) -> io::Result<()> {
    tempfile::tempfile_in(target.parent().ok_or(io::ErrorKind::IsADirectory)?).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn creates_then_replaces_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pet.egg");
        replace(&path, b"the longer first").unwrap();
        replace(&path, b"second").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_missing_folder_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let error = replace(&folder.path().join("absent/pet.egg"), b"").unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::NotFound);
    }

    #[cfg(unix)]
    #[test]
    fn follows_a_link_and_keeps_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&file, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();

        replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(
            fs::metadata(&file).unwrap().permissions().mode() & 0o777,
            0o640
        );
    }
}
