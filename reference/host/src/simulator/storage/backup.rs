//! Moving files out of the way, so that nothing is replaced that the simulator cannot account for.

use std::io;
use std::path::Path;

use crate::durable;
use crate::simulator::notices::Notices;

/// Renames those of `files` that exist to `FILE.N.bak`, with one `N` that is free for them all.
pub fn set_aside(files: &[&Path], notices: &Notices) -> io::Result<()> {
    let backup = |file: &Path, number: u64| file.with_added_extension(format!("{number}.bak"));
    let mut number = 1;
    while files.iter().any(|file| exists(&backup(file, number))) {
        number += 1;
    }
    for file in files.iter().filter(|file| exists(file)) {
        let backup = backup(file, number);
        durable::rename(file, &backup)?;
        let new_name = backup.file_name().unwrap_or_default().display();
        notices.add(format!("{} is set aside as {new_name}.", file.display()));
    }
    Ok(())
}

/// Unlike [`Path::exists`], this counts a link to nothing.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
