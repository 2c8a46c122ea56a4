//! A child process that does not outlive its use, with all that it starts.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::io;
use std::process::{Command, ExitStatus};

use crate::Deadline;

pub use os::shell;

/// A child and its descendants, which are ended on drop: a port is often behind a script.
pub struct Group {
    leader: os::Leader,
    is_released: bool,
}

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        Self::spawn_with(command, os::Leader::spawn)
    }

    /// Runs `command` until `deadline`. If it succeeds, what it has started lives on.
    pub fn launch(command: Command, deadline: Deadline<'_>) -> io::Result<Option<ExitStatus>> {
        let mut group = Self::spawn_with(command, os::Leader::spawn_releasable)?;
        let status = group.wait(deadline);
        group.is_released = status.is_some_and(|status| status.success());
        Ok(status)
    }

    fn spawn_with(
        command: Command,
        spawn: fn(Command) -> io::Result<os::Leader>,
    ) -> io::Result<Self> {
        let program = command.get_program().to_owned();
        let leader = spawn(command).map_err(|error| {
            let message = format!("cannot run {}: {error}", program.display());
            io::Error::new(error.kind(), message)
        })?;
        Ok(Self {
            leader,
            is_released: false,
        })
    }

    /// How the child has ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.leader.status()
    }

    pub fn wait(&mut self, deadline: Deadline<'_>) -> Option<ExitStatus> {
        deadline.wait_for(|| self.status())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.is_released {
            self.leader.end_group();
        }
    }
}
