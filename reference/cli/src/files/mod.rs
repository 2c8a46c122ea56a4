//! The files that commands write. None replaces what negg did not write, short of `--force`.
//!
//! A command claims all its files from one [`Outputs`] before it writes the first, so that a
//! refusal leaves everything as it was.

mod kind;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use negg_host::{atomic, portable};
use same_file::Handle;

use crate::failure::Failure;
pub use kind::Kind;

/// `--force`, for every command that writes a file.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Overwrite {
    /// Also replace files that negg did not write
    #[arg(long, display_order = 99, help_heading = None::<&str>)]
    force: bool,
}

/// The files that one command may write.
pub struct Outputs {
    overwrite: Overwrite,
    /// The inputs and the files claimed so far, with their links resolved.
    in_use: Vec<PathBuf>,
}

/// A file that may be written.
pub struct OutputFile {
    path: PathBuf,
}

/// A file whose name negg chooses: that name inside its folder, its kind and its contents.
pub type NamedFile = (PathBuf, Kind, Vec<u8>);

impl Outputs {
    /// The outputs of a command that reads `inputs`, which even `--force` does not replace.
    pub fn new(overwrite: Overwrite, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let in_use = inputs.into_iter().flat_map(fs::canonicalize).collect();
        Self { overwrite, in_use }
    }

    /// Claims a file that the user named. A link is followed, even to a file that is not there yet.
    pub fn claim(&mut self, path: &Path, kind: Kind) -> Result<OutputFile, Failure> {
        let failed = |error| Failure::write(path, &error);
        if !is_stream(path) {
            let target = atomic::target(path).map_err(failed)?;
            self.check(path, kind, None)?;
            self.check_unused(path, &target)?;
            atomic::probe(&target).map_err(failed)?;
            self.in_use.push(target);
        }
        Ok(OutputFile { path: path.into() })
    }

    /// Writes all of `files` into `folder`, which is made if need be, or refuses and writes none.
    ///
    /// Only a link to negg's own output is followed. `--force` replaces any other link itself.
    pub fn write_folder(&self, folder: &Path, files: &[NamedFile]) -> Result<(), Failure> {
        let mut plan = Vec::new();
        for (name, kind, bytes) in files {
            let path = folder.join(name);
            let found = self.check(&path, *kind, Some(bytes))?;
            if found == Found::Nothing && path.is_symlink() {
                self.allow(kind.refusal(&path))?;
            } else if let Ok(target) = path.canonicalize() {
                self.check_unused(&path, &target)?;
            }
            plan.push((path, found, bytes));
        }
        fs::create_dir_all(folder).map_err(|error| Failure::write(folder, &error))?;
        plan.into_iter().try_for_each(|(path, found, bytes)| {
            write_over(&path, found, bytes).map_err(|error| Failure::write(&path, &error))
        })
    }

    /// What is at `path`, unless it must be kept.
    fn check(&self, path: &Path, kind: Kind, new: Option<&[u8]>) -> Result<Found, Failure> {
        let failed = |error| Failure::write(path, &error);
        let old = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Found::Nothing),
            old => old.map_err(failed)?,
        };
        if old.is_dir() {
            return Err(failed(io::ErrorKind::IsADirectory.into()));
        }
        if old.is_file() {
            let holds = |new: &[u8]| {
                old.len() == new.len() as u64 && fs::read(path).is_ok_and(|old| old == new)
            };
            if new.is_some_and(holds) {
                return Ok(Found::Same);
            }
            if old.len() == 0 && !path.is_symlink() || kind.recognizes(path) {
                return Ok(Found::Own);
            }
            if old.len() == 0 {
                return Ok(Found::Nothing);
            }
        }
        self.allow(kind.refusal(path)).map(|()| Found::Foreign)
    }

    fn allow(&self, refusal: Failure) -> Result<(), Failure> {
        self.overwrite.force.then_some(()).ok_or(refusal)
    }

    fn check_unused(&self, path: &Path, target: &Path) -> Result<(), Failure> {
        if self.in_use.iter().any(|used| used == target) {
            return Err(Failure::usage(format_args!(
                "this command also reads or writes {} for another purpose; choose another name",
                path.display()
            )));
        }
        Ok(())
    }
}

/// What a file would replace.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    Nothing,
    Same,
    Own,
    Foreign,
}

fn write_over(path: &Path, found: Found, bytes: &[u8]) -> io::Result<()> {
    let is_plain_file = path.symlink_metadata().map(|old| old.is_file());
    match (found, is_plain_file) {
        (Found::Same, _) => Ok(()),
        (Found::Own, _) | (_, Ok(true)) => atomic::replace(path, bytes),
        (_, Ok(false)) => fs::remove_file(path).and_then(|()| atomic::create(path, bytes)),
        (_, Err(_)) => atomic::create(path, bytes),
    }
}

impl OutputFile {
    /// Replaces the file with `bytes`, whole or not at all.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        if is_stream(&self.path) {
            self.open()?.write_all(bytes)
        } else {
            atomic::replace(&self.path, bytes)
        }
        .map_err(|error| Failure::write(&self.path, &error))
    }

    /// Whether each write adds to the ones before, as on a pipe.
    pub fn is_stream(&self) -> bool {
        is_stream(&self.path)
    }

    /// Empties the file, and opens it to be written bit by bit.
    pub fn open(&self) -> Result<File, Failure> {
        match standard_stream(&self.path) {
            Some(stream) => stream.as_file().try_clone(),
            // A device has no length to cut.
            None if self.is_stream() => File::options().write(true).open(&self.path),
            None => File::create(&self.path),
        }
        .map_err(|error| Failure::write(&self.path, &error))
    }
}

/// Whether writing to `path` replaces nothing: a pipe, a terminal, `/dev/null` or `/dev/stdout`.
fn is_stream(path: &Path) -> bool {
    #[cfg(unix)]
    if let Ok(kind) = fs::metadata(path).map(|it| it.file_type()) {
        use std::os::unix::fs::FileTypeExt;
        if kind.is_char_device() || kind.is_fifo() || kind.is_socket() {
            return true;
        }
    }
    let is_named = |device| path.as_os_str().eq_ignore_ascii_case(device);
    cfg!(windows) && (is_named("NUL") || is_named("CON")) || standard_stream(path).is_some()
}

/// Standard output or error, when the shell has redirected it to the file at `path`.
fn standard_stream(path: &Path) -> Option<Handle> {
    let file = path.is_file().then(|| Handle::from_path(path))?.ok()?;
    let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    streams.find(|stream| *stream == file)
}

/// A case's name as part of a file's name, which cannot leave its folder.
pub fn file_name(case: &str) -> String {
    let plain = |c: char| match c {
        '/' => '.',
        c if c.is_ascii_alphanumeric() || c == '-' => c,
        _ => '_',
    };
    portable::file_name(&String::from_iter(case.chars().take(200).map(plain)))
}

/// Whether `file` ends in a dot and `kind`, in any letter case.
pub fn has_extension(file: &Path, kind: &str) -> bool {
    file.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(kind))
}
