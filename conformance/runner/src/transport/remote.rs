//! A port on a board: at the end of a serial line or a TCP connection.

use std::fmt;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::thread::sleep;
use std::time::Duration;

use super::group::Group;
use super::{Exit, POLL, Transport};
use crate::Deadline;

/// A start bit, eight data bits and a stop bit.
const BITS_PER_BYTE: f64 = 10.0;
/// How long a board is listened to after the last request. Most never close the connection.
const LINGER_TIME: Duration = Duration::from_millis(500);
const RESET_PULSE: Duration = Duration::from_millis(100);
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

impl Stream for Box<dyn serialport::SerialPort> {}

impl Stream for TcpStream {
    fn end_input(&self) {
        let _ = self.shutdown(Shutdown::Write);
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
        match &self.address {
            Address::Serial { path, baud } => {
                let mut line = serialport::new(path, *baud).timeout(POLL).open()?;
                if let Some(pin @ (Reset::Rts | Reset::Dtr)) =
                    self.reset.as_ref().filter(|_| self.is_pulse_due)
                {
                    for pressed in [true, false] {
                        line.write_data_terminal_ready(pressed && *pin == Reset::Dtr)?;
                        line.write_request_to_send(pressed && *pin == Reset::Rts)?;
                        sleep(RESET_PULSE);
                    }
                }
                Ok(Box::new(line))
            }
            Address::Tcp(address) => {
                let stream = connect_tcp(address, timeout)?;
                stream.set_nodelay(true)?;
                stream.set_read_timeout(Some(POLL))?;
                stream.set_write_timeout(Some(POLL))?;
                Ok(Box::new(stream))
            }
        }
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
        // A serial write blocks until all of it is queued, so it is kept below the driver's buffer.
        let most = if matches!(self.address, Address::Serial { .. }) {
            256
        } else {
            usize::MAX
        };
        self.transfer(|stream| stream.write(&bytes[..bytes.len().min(most)]))
    }

    fn read(&mut self, received: &mut Vec<u8>) -> io::Result<()> {
        let mut buffer = [0; 8192];
        let count = self.transfer(|stream| stream.read(&mut buffer))?;
        received.extend_from_slice(&buffer[..count]);
        Ok(())
    }

    fn time_for(&self, bytes: usize) -> Duration {
        match self.address {
            Address::Serial { baud, .. } => {
                Duration::from_secs_f64(bytes as f64 * BITS_PER_BYTE / f64::from(baud.max(1)))
            }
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

/// Connects to the first of the addresses of `HOST:PORT` that answers.
///
/// `TcpStream::connect` does the same, but without a time-out.
pub(crate) fn connect_tcp(address: &str, timeout: Duration) -> io::Result<TcpStream> {
    let mut stream = Err(io::Error::other("the host has no address"));
    for address in address.to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, timeout));
    }
    stream
}

fn run_reset(command: &str, interrupt: &AtomicBool) -> io::Result<()> {
    let (shell, flag) = if cfg!(windows) {
        ("cmd", "/C")
    } else {
        ("sh", "-c")
    };
    let mut shell = Command::new(shell);
    // Standard output may be holding a JSON report.
    shell
        .args([flag, command])
        .stdin(Stdio::null())
        .stdout(io::stderr());
    let mut group = Group::spawn(&mut shell)?;
    match group.wait(Deadline::new(RESET_COMMAND_TIME, interrupt)) {
        Some(status) if status.success() => {
            // It may have started the board's emulator.
            group.release();
            Ok(())
        }
        Some(status) => Err(io::Error::other(format!(
            "the reset command failed ({status})"
        ))),
        None => Err(io::Error::other("the reset command did not end")),
    }
}
