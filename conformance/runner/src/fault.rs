//! What can go wrong in talking to a port.

use std::io;

use crate::limits::Shortfalls;

/// Why a request got neither an acceptance nor a refusal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The command cannot be run, or the device or address cannot be opened.
    #[error("{0}")]
    Unreachable(String),
    /// The port crashed or hung, and must be restarted.
    #[error("{0}")]
    Lost(String),
    /// The port replied with `error`, or not as the protocol says.
    #[error("{0}")]
    Broken(String),
    /// The work is over limits that the port declared, and was not sent.
    #[error("too large for the port; {0}")]
    TooLarge(Shortfalls),
    /// [`Settings::interrupt`](crate::Settings::interrupt) was set.
    #[error("interrupted")]
    Interrupted,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Lost(error.to_string())
    }
}
