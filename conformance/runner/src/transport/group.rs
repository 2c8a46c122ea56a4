//! A child process that does not outlive its use, with all that it starts.

use std::io;
use std::process::{Child, Command, ExitStatus};

use crate::Deadline;

/// A child that leads a process group, which is ended on drop: a port is often behind a script.
pub struct Group {
    pub child: Child,
    /// Kills the group when the runner dies. As a member, it also keeps the group's id from reuse.
    watchdog: Option<Child>,
    is_released: bool,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.spawn().map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot run {}: {error}", command.get_program().display()),
            )
        })?;
        Ok(Self {
            watchdog: os::watchdog(&child),
            child,
            is_released: false,
        })
    }

    /// How the child has ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn wait(&mut self, deadline: Deadline<'_>) -> Option<ExitStatus> {
        deadline.wait_for(|| self.status())
    }

    /// Lets what the child has started live on.
    pub fn release(mut self) {
        self.is_released = true;
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.is_released {
            os::end(self);
        }
        for child in self.watchdog.iter_mut().chain([&mut self.child]) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

#[cfg(unix)]
mod os {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process_group};

    use super::{Deadline, Group};

    /// Between SIGTERM and SIGKILL, in which a wrapper can stop its container or emulator.
    const TERMINATION_TIME: Duration = Duration::from_secs(1);

    /// Its input ends when the runner does, even by SIGKILL.
    pub fn watchdog(leader: &Child) -> Option<Child> {
        Command::new("/bin/sh")
            .args(["-c", "trap '' TERM; read _; kill -s KILL 0"])
            .process_group(leader.id().cast_signed())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok()
    }

    pub fn end(group: &mut Group) {
        let id = Pid::from_child(&group.child);
        let _ = kill_process_group(id, Signal::TERM);
        group.wait(Deadline::after(TERMINATION_TIME));
        let _ = kill_process_group(id, Signal::KILL);
    }
}

#[cfg(not(unix))]
mod os {
    use super::{Child, Group};

    pub fn watchdog(_leader: &Child) -> Option<Child> {
        None
    }

    pub fn end(_group: &mut Group) {}
}
