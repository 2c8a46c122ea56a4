//! How a command ends.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use negg_host::folder::{self, Fault};
use serde::Serialize;

/// The exit status, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Good = 0,
    /// The input or the port is wrong.
    Wrong = 1,
    /// The call is wrong, or a file cannot be read or written.
    BadCall = 2,
}

impl Status {
    /// The status of a command that has judged its input.
    pub fn of(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Wrong }
    }
}

/// A status that the command has already explained, or a failure that is still to be printed.
pub type Outcome = Result<Status, Failure>;

/// A refusal. With `--json` it is printed as it stands here.
#[derive(Debug, Serialize)]
pub struct Failure {
    #[serde(skip)]
    pub status: Status,
    ok: bool,
    pub code: String,
    pub message: String,
    /// A place in a JSON document.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// A place in a file's bytes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset: Option<usize>,
}

impl Failure {
    /// The input or the port is wrong.
    pub fn wrong(code: &str, message: impl Display) -> Self {
        Self {
            status: Status::Wrong,
            ok: false,
            code: code.into(),
            message: message.to_string(),
            path: None,
            offset: None,
        }
    }

    /// The egg, request or save that is called `name` is refused.
    pub fn refused(name: impl Display, refusal: &negg::Error) -> Self {
        Self {
            path: refusal.path().map(String::from),
            offset: refusal.offset(),
            ..Self::wrong(refusal.code().as_str(), format_args!("{name}: {refusal}"))
        }
    }

    /// The call is wrong.
    pub fn call(code: &str, message: impl Display) -> Self {
        Self {
            status: Status::BadCall,
            ..Self::wrong(code, message)
        }
    }

    /// The arguments are wrong in a way that parsing them does not show.
    pub fn usage(message: impl Display) -> Self {
        Self::call("usage", message)
    }

    /// `file` cannot be read.
    pub fn read(file: &Path, error: &io::Error) -> Self {
        Self::call(
            "io.read",
            format!("cannot read {}: {error}", file.display()),
        )
    }

    /// `file` cannot be written.
    pub fn write(file: &Path, error: &io::Error) -> Self {
        Self::call(
            "io.write",
            format!("cannot write {}: {error}", file.display()),
        )
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "error[{}]: {}", self.code, self.message)
    }
}

impl From<folder::Error> for Failure {
    fn from(error: folder::Error) -> Self {
        let code = error.fault.code();
        match error.fault {
            Fault::Io => Self::call(code, error),
            _ => Self::wrong(code, error),
        }
    }
}
