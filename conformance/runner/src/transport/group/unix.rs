//! A group on Unix is a process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use crate::Deadline;

/// Between SIGTERM and SIGKILL, in which a wrapper can stop its container or emulator.
const TERMINATION_TIME: Duration = Duration::from_secs(1);

pub struct Leader {
    child: Child,
    /// Kills the group when the runner dies. As a member, it also keeps the group's id from reuse.
    watchdog: Option<Child>,
}

impl Leader {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let child = command.process_group(0).spawn()?;
        // Its input ends when the runner does, even by SIGKILL.
        let watchdog = Command::new("/bin/sh")
            .args(["-c", "trap '' TERM; read _; kill -s KILL 0"])
            .process_group(child.id().cast_signed())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok();
        Ok(Self { child, watchdog })
    }

    /// Any group is, since dropping its leader kills the watchdog.
    pub fn spawn_releasable(command: Command) -> io::Result<Self> {
        Self::spawn(command)
    }

    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn end_group(&mut self) {
        let id = Pid::from_child(&self.child);
        let _ = kill_process_group(id, Signal::TERM);
        Deadline::after(TERMINATION_TIME).wait_for(|| self.status());
        let _ = kill_process_group(id, Signal::KILL);
    }
}

impl Drop for Leader {
    fn drop(&mut self) {
        for child in self.watchdog.iter_mut().chain([&mut self.child]) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

/// The system's shell, running `line`.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}
