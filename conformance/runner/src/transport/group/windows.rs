//! A group on Windows is a job object, which the child joins before its first instruction.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};

/// Keeps the console's Ctrl-C from the child, whose end would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub struct Leader {
    job: Box<dyn ChildWrapper>,
}

impl Leader {
    /// The system ends this job when the runner dies.
    pub fn spawn(command: Command) -> io::Result<Self> {
        Self::in_job(CommandWrap::from(command).wrap(KillOnDrop))
    }

    pub fn spawn_releasable(command: Command) -> io::Result<Self> {
        Self::in_job(&mut command.into())
    }

    fn in_job(command: &mut CommandWrap) -> io::Result<Self> {
        let command = command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP));
        let job = command.wrap(JobObject).spawn()?;
        Ok(Self { job })
    }

    pub fn status(&mut self) -> Option<ExitStatus> {
        // The job itself has none until all its processes have ended.
        self.job.inner_mut().try_wait().ok().flatten()
    }

    pub fn end_group(&mut self) {
        let _ = self.job.kill();
    }
}

/// The system's shell, running `line`.
pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    // `arg` would write a quote as `\"`, which cmd does not read. `/S` strips just the outer pair.
    shell.raw_arg(format!("/D /S /C \"{line}\""));
    shell
}
