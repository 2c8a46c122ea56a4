//! A port that is a command, on its standard input and output.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::group::Group;
use super::stderr::Stderr;
use super::{POLL, Transport, pump};

/// How long a port has to exit by itself, which lets it write coverage or a leak report.
const GRACE: Duration = Duration::from_secs(1);
/// How long a port that has closed its output has to end. Only one that lives on uses it up.
const EXIT_TIMEOUT: Duration = Duration::from_secs(10);

/// A command. Each of its pipes has a thread, so that none can block the others.
pub struct Process {
    program: OsString,
    args: Vec<OsString>,
    running: Option<Running>,
}

struct Running {
    group: Group,
    input: Sender<Vec<u8>>,
    output: Receiver<Vec<u8>>,
    stderr: Stderr,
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
        }
    }

    fn running(&mut self) -> io::Result<&mut Running> {
        self.running
            .as_mut()
            .ok_or(io::ErrorKind::NotConnected.into())
    }
}

impl Transport for Process {
    fn open(&mut self, _patience: Duration) -> io::Result<()> {
        self.running = None;
        let (stderr, log) = Stderr::new()?;
        let mut command = Command::new(&self.program);
        command
            .args(&self.args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(log);
        let mut group = Group::spawn(&mut command)?;
        let child = &mut group.0;
        let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) else {
            unreachable!("both are piped");
        };

        let (input, requests) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || requests.iter().try_for_each(|line| stdin.write_all(&line)));
        let (replies, output) = mpsc::sync_channel(16);
        thread::spawn(move || pump(stdout, |bytes| replies.send(bytes.to_vec()).is_ok()));
        self.running = Some(Running {
            group,
            input,
            output,
            stderr,
        });
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A port that has closed its input is found out by the read, which can say how it ended.
        let _ = self.running()?.input.send(bytes.to_vec());
        Ok(bytes.len())
    }

    fn read(&mut self, received: &mut Vec<u8>) -> io::Result<()> {
        let running = self.running()?;
        match running.output.recv_timeout(POLL) {
            Ok(bytes) => received.extend_from_slice(&bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                let Some(status) = running.group.wait(EXIT_TIMEOUT) else {
                    return Err(io::Error::other("the port closed its output"));
                };
                return Err(io::Error::other(format!("the port ended ({status})")));
            }
        }
        Ok(())
    }

    fn take_log(&mut self) -> Vec<u8> {
        let running = self.running.as_mut();
        running.map_or_else(Vec::new, |running| running.stderr.take())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(Running {
            mut group, input, ..
        }) = self.running.take()
        {
            drop(input);
            group.wait(GRACE);
        }
    }
}
