//! The files that commands write, and their names.

use std::path::Path;

use crate::failure::Failure;

/// Replaces `file` with `bytes`, whole or not at all.
pub fn write_file(file: &Path, bytes: &[u8]) -> Result<(), Failure> {
    negg_host::atomic::replace(file, bytes).map_err(|error| Failure::write(file, &error))
}

/// Makes `folder`, unless it is there.
pub fn create_folder(folder: &Path) -> Result<(), Failure> {
    std::fs::create_dir_all(folder).map_err(|error| Failure::write(folder, &error))
}

/// A case's name as part of a file's name, which cannot leave its folder.
pub fn file_name(case: &str) -> String {
    let plain = |c: char| match c {
        '/' => '.',
        c if c.is_ascii_alphanumeric() || c == '-' => c,
        _ => '_',
    };
    case.chars().take(200).map(plain).collect()
}

/// Whether `file` ends in a dot and `kind`, in any letter case.
pub fn has_extension(file: &Path, kind: &str) -> bool {
    file.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(kind))
}
