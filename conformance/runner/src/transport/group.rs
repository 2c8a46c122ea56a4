//! A child process that does not outlive its use.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

/// Asks `ready` until it gives something, or `patience` has run out.
fn wait_for<T>(patience: Duration, mut ready: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let is_last = start.elapsed() >= patience;
        let value = ready();
        if value.is_some() || is_last {
            return value;
        }
        thread::sleep(Duration::from_millis(2));
    }
}

/// A child that is ended on drop, with its own children: a hung port is often behind a script.
pub struct Group(pub Child);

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
        Ok(Self(child))
    }

    pub fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        wait_for(patience, || self.0.try_wait().ok().flatten())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Once the child has been reaped, its id may be another process's.
        if !matches!(self.0.try_wait(), Ok(None)) {
            return;
        }
        #[cfg(unix)]
        {
            use nix::sys::signal::{Signal, killpg};
            let _ = killpg(
                nix::unistd::Pid::from_raw(self.0.id().cast_signed()),
                Signal::SIGKILL,
            );
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
