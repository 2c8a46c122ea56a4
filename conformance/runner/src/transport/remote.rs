//! A port on a board: at the end of a serial line or a TCP connection.

use std::fmt;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::group::Group;
use super::{POLL, Transport};

/// A start bit, eight data bits and a stop bit.
const BITS_PER_BYTE: f64 = 10.0;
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

trait Stream: Read + Write {}

impl<T: Read + Write> Stream for T {}

/// A board, which may boot slowly, vanish and come back.
pub struct Remote {
    address: Address,
    reset: Option<Reset>,
    stream: Option<Box<dyn Stream>>,
    was_open: bool,
}

impl Remote {
    /// The board at `address`. `reset` is used before each reconnection.
    pub fn new(address: Address, reset: Option<Reset>) -> Self {
        Self {
            address,
            reset,
            stream: None,
            was_open: false,
        }
    }

    fn connect(&self, patience: Duration) -> io::Result<Box<dyn Stream>> {
        match &self.address {
            Address::Serial { path, baud } => {
                let mut line = serialport::new(path, *baud).timeout(POLL).open()?;
                if let Some(pin @ (Reset::Rts | Reset::Dtr)) =
                    self.reset.as_ref().filter(|_| self.was_open)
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
                let stream = connect_tcp(address, patience)?;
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
    fn open(&mut self, patience: Duration) -> io::Result<()> {
        // A flashing tool needs the serial device to itself.
        self.stream = None;
        if let Some(Reset::Command(command)) = self.reset.as_ref().filter(|_| self.was_open) {
            run_reset(command)?;
        }
        let start = Instant::now();
        self.stream = Some(loop {
            match self.connect(patience) {
                Ok(stream) => break stream,
                // A board that was there is given time to come back; a mistyped address is not.
                Err(_) if self.was_open && start.elapsed() < patience => sleep(POLL),
                Err(error) => {
                    return Err(io::Error::new(
                        error.kind(),
                        format!("cannot open {}: {error}", self.address),
                    ));
                }
            }
        });
        self.was_open = true;
        Ok(())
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

    fn boots(&self) -> bool {
        true
    }
}

/// Connects to the first of the addresses of `HOST:PORT` that answers.
///
/// `TcpStream::connect` does the same, but without a time-out.
pub(crate) fn connect_tcp(address: &str, patience: Duration) -> io::Result<TcpStream> {
    let mut stream = Err(io::Error::other("the host has no address"));
    for address in address.to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, patience));
    }
    stream
}

fn run_reset(command: &str) -> io::Result<()> {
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
    match Group::spawn(&mut shell)?.wait(RESET_COMMAND_TIME) {
        Some(status) if status.success() => Ok(()),
        Some(status) => Err(io::Error::other(format!(
            "the reset command failed ({status})"
        ))),
        None => Err(io::Error::other("the reset command did not end")),
    }
}
