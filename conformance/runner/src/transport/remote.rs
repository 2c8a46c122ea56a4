//! A port on a board: at the end of a serial line or a TCP connection.

use std::fmt;
use std::io::{self, ErrorKind, Read, Write};
use std::process::Stdio;
use std::sync::atomic::AtomicBool;
use std::thread::sleep;
use std::time::Duration;

use super::group::{Group, shell};
use super::serial::{self, Pin, Serial};
use super::tcp::Tcp;
use super::{Exit, POLL, Transport};
use crate::Deadline;

/// How long a board is listened to after the last request. Most never close the connection.
const LINGER_TIME: Duration = Duration::from_millis(500);
const RESET_COMMAND_TIME: Duration = Duration::from_secs(120);

/// Where a board is.
#[derive(Clone, Debug)]
pub enum Address {
    /// A serial device.
    Serial {
        /// Its path, or its name on Windows.
        path: String,
        /// Bits per second; not 0.
        baud: u32,
    },
    /// `HOST:PORT`.
    Tcp(String),
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Serial { path: name, .. } | Self::Tcp(name)) = self;
        f.write_str(name)
    }
}

/// How to bring back a board that has hung.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reset {
    /// Pulse RTS with DTR off, as ESP32 boards are wired.
    Rts,
    /// Pulse DTR with RTS off, as Arduino boards are wired.
    Dtr,
    /// Run a shell command.
    Command(String),
}

trait Stream: Read + Write {
    /// Tells the other end that no more will come, where the line has a way to.
    fn end_input(&self) {}
}

impl Stream for Serial {}

impl Stream for Tcp {
    fn end_input(&self) {
        self.shut_down();
    }
}

/// A board, which may boot slowly, vanish and come back.
pub struct Remote {
    address: Address,
    reset: Option<Reset>,
    stream: Option<Box<dyn Stream>>,
    is_pulse_due: bool,
}

impl Remote {
    /// The board at `address`. `reset` is for when it does not answer.
    pub fn new(address: Address, reset: Option<Reset>) -> Self {
        Self {
            address,
            reset,
            stream: None,
            is_pulse_due: false,
        }
    }

    fn connect(&self, timeout: Duration) -> io::Result<Box<dyn Stream>> {
        let pulse = match self.reset {
            Some(Reset::Rts) if self.is_pulse_due => Some(Pin::Rts),
            Some(Reset::Dtr) if self.is_pulse_due => Some(Pin::Dtr),
            _ => None,
        };
        Ok(match &self.address {
            Address::Serial { path, baud } => Box::new(Serial::open(path, *baud, pulse)?),
            Address::Tcp(address) => Box::new(Tcp::open(address, timeout)?),
        })
    }

    /// Does one read or write. Having to wait moves no bytes; the end of the stream is an error.
    fn transfer(
        &mut self,
        io: impl FnOnce(&mut dyn Stream) -> io::Result<usize>,
    ) -> io::Result<usize> {
        match io(self.stream.as_deref_mut().ok_or(ErrorKind::NotConnected)?) {
            Ok(0) => Err(io::Error::other(format!(
                "{} closed the connection",
                self.address
            ))),
            Ok(count) => Ok(count),
            Err(error) => match error.kind() {
                ErrorKind::TimedOut | ErrorKind::WouldBlock | ErrorKind::Interrupted => Ok(0),
                _ => Err(io::Error::other(format!("lost {}: {error}", self.address))),
            },
        }
    }
}

impl Transport for Remote {
    fn open(&mut self, deadline: Deadline<'_>) -> io::Result<()> {
        self.stream = None;
        let stream = retry(deadline, |timeout| self.connect(timeout));
        self.stream = Some(stream.map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot open {}: {error}", self.address),
            )
        })?);
        self.is_pulse_due = false;
        Ok(())
    }

    fn close(&mut self, deadline: Deadline<'_>, received: &mut Vec<u8>) -> Exit {
        self.stream.iter().for_each(|stream| stream.end_input());
        let linger = Deadline::after(deadline.left().min(LINGER_TIME));
        linger.wait_for(|| self.read(received).err());
        self.stream = None;
        Exit::Unseen
    }

    fn reset(&mut self, interrupt: &AtomicBool) -> Option<io::Result<()>> {
        // A flashing tool needs the serial device to itself.
        self.stream = None;
        self.is_pulse_due = true;
        Some(match self.reset.as_ref()? {
            Reset::Command(command) => run_reset(command, interrupt),
            Reset::Rts | Reset::Dtr => Ok(()),
        })
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.transfer(|stream| stream.write(bytes))
    }

    fn read(&mut self, received: &mut Vec<u8>) -> io::Result<()> {
        let mut buffer = [0; 8192];
        let count = self.transfer(|stream| stream.read(&mut buffer))?;
        received.extend_from_slice(&buffer[..count]);
        Ok(())
    }

    fn time_for(&self, bytes: usize) -> Duration {
        match self.address {
            Address::Serial { baud, .. } => serial::time_for(bytes, baud),
            Address::Tcp(_) => Duration::ZERO,
        }
    }

    fn is_board(&self) -> bool {
        true
    }
}

/// Tries `connect`, which is told the time that is left, until `deadline`.
pub(crate) fn retry<T>(
    deadline: Deadline<'_>,
    connect: impl Fn(Duration) -> io::Result<T>,
) -> io::Result<T> {
    loop {
        let is_last = deadline.has_passed();
        match connect(deadline.left().max(POLL)) {
            // Only an address that is malformed will never come to life.
            Err(error) if !is_last && error.kind() != ErrorKind::InvalidInput => sleep(POLL),
            connected => return connected,
        }
    }
}

fn run_reset(command: &str, interrupt: &AtomicBool) -> io::Result<()> {
    let mut shell = shell(command);
    // Standard output may be holding a JSON report.
    shell.stdin(Stdio::null()).stdout(io::stderr());
    // It may start the board's emulator.
    match Group::launch(shell, Deadline::new(RESET_COMMAND_TIME, interrupt))? {
        Some(status) if status.success() => Ok(()),
        Some(status) => Err(io::Error::other(format!(
            "the reset command failed ({status})"
        ))),
        None => Err(io::Error::other("the reset command did not end")),
    }
}
