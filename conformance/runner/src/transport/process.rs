//! A port that is a command, on its standard input and output.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use super::group::Group;
use super::orphans::Orphans;
use super::stderr::Stderr;
use super::{Exit, POLL, Transport, pump};
use crate::Deadline;

/// How long a port that has closed its output has to exit. Only one that lives on uses it up.
const EXIT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long the children of a command that has exited may keep its output open.
const LINGER_TIME: Duration = Duration::from_secs(3);
/// How much is kept of what a port prints as it exits.
const MAX_FINAL_BYTES: usize = 1 << 20;

/// A command. Each of its pipes has a thread, so that none can block the others.
pub struct Process {
    program: OsString,
    args: Vec<OsString>,
    running: Option<Running>,
    /// It outlasts the command, whose last lines are read after its end.
    stderr: Option<Stderr>,
    orphans: Option<Orphans>,
}

struct Running {
    group: Group,
    input: Sender<Vec<u8>>,
    output: Receiver<Vec<u8>>,
}

impl Process {
    /// A port that runs `program` with `args`.
    pub fn new(
        program: impl Into<OsString>,
        args: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        Self {
            program: program.into(),
            args: args.into_iter().map(Into::into).collect(),
            running: None,
            stderr: None,
            orphans: None,
        }
    }

    /// On Linux, also ends what the port starts outside its process group.
    ///
    /// Every later child of this process is then taken for the port's, so it must start no others.
    #[must_use]
    pub fn adopting_orphans(mut self) -> Self {
        self.orphans = Orphans::adopt();
        self
    }

    fn kill(&mut self) {
        self.running = None;
        self.orphans.iter_mut().for_each(Orphans::kill);
    }

    fn running(&mut self) -> io::Result<&mut Running> {
        self.running
            .as_mut()
            .ok_or(io::ErrorKind::NotConnected.into())
    }
}

impl Transport for Process {
    fn open(&mut self, _deadline: Deadline<'_>) -> io::Result<()> {
        self.kill();
        let (stderr, log) = Stderr::new()?;
        self.stderr = Some(stderr);
        let ((port_input, mut stdin), (stdout, port_output)) = (io::pipe()?, io::pipe()?);
        let mut command = Command::new(&self.program);
        command
            .args(&self.args)
            .stdin(port_input)
            .stdout(port_output)
            .stderr(log);
        let group = Group::spawn(command)?;

        let (input, requests) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || requests.iter().try_for_each(|line| stdin.write_all(&line)));
        let (replies, output) = mpsc::sync_channel(16);
        thread::spawn(move || pump(stdout, |bytes| replies.send(bytes.to_vec()).is_ok()));
        self.running = Some(Running {
            group,
            input,
            output,
        });
        Ok(())
    }

    fn close(&mut self, deadline: Deadline<'_>, received: &mut Vec<u8>) -> Exit {
        let Some(Running {
            mut group,
            input,
            output,
        }) = self.running.take()
        else {
            return Exit::Unseen;
        };
        drop(input);
        // Reads one piece, so that the port is not blocked, and tells whether the output has ended.
        let mut drain = || match output.try_recv() {
            Ok(bytes) if received.len() < MAX_FINAL_BYTES => {
                received.extend(bytes);
                None
            }
            Err(TryRecvError::Disconnected) => Some(()),
            _ => None,
        };
        let status = deadline.wait_for(|| {
            drain();
            group.status()
        });
        Deadline::after(deadline.left().min(LINGER_TIME)).wait_for(&mut drain);
        drop(group);
        self.kill();
        Deadline::after(POLL).wait_for(drain);
        status.map_or(Exit::Killed, Exit::Status)
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A port that has closed its input is found out by the read, which can say how it ended.
        let _ = self.running()?.input.send(bytes.to_vec());
        Ok(bytes.len())
    }

    fn read(&mut self, received: &mut Vec<u8>) -> io::Result<()> {
        let running = self.running()?;
        // Asked first, so that all that the port wrote before its end is read.
        let crash = running.group.status().filter(|status| !status.success());
        let status = match running.output.recv_timeout(POLL) {
            Ok(bytes) => {
                received.extend(bytes);
                return Ok(());
            }
            // A child of a crashed command may hold its output open.
            Err(RecvTimeoutError::Timeout) if crash.is_some() => crash,
            Err(RecvTimeoutError::Timeout) => return Ok(()),
            Err(RecvTimeoutError::Disconnected) => {
                running.group.wait(Deadline::after(EXIT_TIMEOUT))
            }
        };
        Err(io::Error::other(match status {
            Some(status) => format!("the port ended ({status})"),
            None => "the port closed its output".into(),
        }))
    }

    fn take_log(&mut self) -> Vec<u8> {
        self.stderr.as_mut().map_or_else(Vec::new, Stderr::take)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
