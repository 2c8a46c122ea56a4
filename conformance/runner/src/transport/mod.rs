//! The ways to reach a port. Each carries bytes, and knows nothing of the protocol.

mod group;
mod in_process;
mod orphans;
mod process;
mod remote;
mod serial;
mod stderr;
mod tcp;

use std::io::{self, Read};
use std::process::ExitStatus;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use in_process::InProcess;
pub use process::Process;
pub(crate) use remote::retry;
pub use remote::{Address, Remote, Reset};
pub(crate) use tcp::connect_tcp;

use crate::Deadline;

/// The longest that a read or a write waits, so that time-outs and interrupts are noticed.
const POLL: Duration = Duration::from_millis(50);

/// How a port ended once its input had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It is no process of the runner's.
    Unseen,
    /// By itself.
    Status(ExitStatus),
    /// It was still running at the deadline.
    Killed,
}

/// A connection to a port.
pub trait Transport {
    /// Starts the port, or starts it afresh, trying until `deadline`.
    ///
    /// # Errors
    /// When the port cannot be reached.
    fn open(&mut self, deadline: Deadline<'_>) -> io::Result<()>;

    /// Ends the port's input, adds what it still sends to `received`, and ends the port by `deadline`.
    fn close(&mut self, _deadline: Deadline<'_>, _received: &mut Vec<u8>) -> Exit {
        Exit::Unseen
    }

    /// Resets a board, now or at the next [`Self::open`]. None when there is no way to.
    fn reset(&mut self, _interrupt: &AtomicBool) -> Option<io::Result<()>> {
        None
    }

    /// Sends what it can of `bytes` without waiting long, and tells how many that was.
    ///
    /// # Errors
    /// When the port is gone.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize>;

    /// Adds what the port has sent to `received`, waiting briefly if that is nothing.
    ///
    /// # Errors
    /// When the port is gone.
    fn read(&mut self, received: &mut Vec<u8>) -> io::Result<()>;

    /// Takes what the port has logged apart from its replies.
    fn take_log(&mut self) -> Vec<u8> {
        Vec::new()
    }

    /// How long `bytes` bytes take to travel.
    fn time_for(&self, _bytes: usize) -> Duration {
        Duration::ZERO
    }

    /// Whether the port runs by itself, so that it may be booting and may lose what it is sent.
    fn is_board(&self) -> bool {
        false
    }
}

/// Hands what `pipe` gives to `take`, until either has had enough.
fn pump(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = vec![0; 64 << 10];
    loop {
        match pipe.read(&mut buffer) {
            Ok(count @ 1..) if take(&buffer[..count]) => {}
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}
