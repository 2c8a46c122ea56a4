//! Why a folder was not packed or unpacked.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// A refusal, which names the file at fault and says what to change.
#[derive(Debug, thiserror::Error)]
#[error("{}: {message}", file.display())]
pub struct Error {
    /// The kind of fault.
    pub fault: Fault,
    /// The file or folder at fault.
    pub file: PathBuf,
    /// What is wrong, and the fix.
    pub message: String,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The system would not read a file.
    Io,
    /// A zip file is damaged, past a limit, or holds several pets.
    Zip,
    /// A file or an animation that the pet needs is not there.
    Missing,
    /// `AnimData.xml` is wrong.
    AnimData,
    /// `pet.json` is wrong.
    PetJson,
    /// A picture is not a PNG, or a damaged one.
    Png,
    /// A picture has the wrong size, or the pet is too large.
    Size,
    /// The pictures have more colours than a palette holds.
    Colors,
    /// The egg holds what a folder cannot.
    Egg,
}

impl Fault {
    /// A stable name for scripts.
    pub fn code(self) -> &'static str {
        match self {
            Self::Io => "folder.io",
            Self::Zip => "folder.zip",
            Self::Missing => "folder.missing",
            Self::AnimData => "folder.anim_data",
            Self::PetJson => "folder.pet_json",
            Self::Png => "folder.png",
            Self::Size => "folder.size",
            Self::Colors => "folder.colors",
            Self::Egg => "folder.egg",
        }
    }

    pub(super) fn at(self, file: &Path, message: impl Display) -> Error {
        Error {
            fault: self,
            file: file.to_owned(),
            message: message.to_string(),
        }
    }

    /// The error of reading `file`: this fault when its size is to blame.
    pub(super) fn reading(self, file: &Path, error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::FileTooLarge => self.at(file, error),
            _ => Self::Io.at(file, error),
        }
    }
}
