//! A TCP connection whose reads and writes wait only briefly.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::POLL;

/// It polls, since Windows leaves a socket in an unknown state once a call on it has timed out.
pub struct Tcp(TcpStream);

impl Tcp {
    pub fn open(address: &str, timeout: Duration) -> io::Result<Self> {
        let stream = connect_tcp(address, timeout)?;
        stream.set_nodelay(true)?;
        stream.set_nonblocking(true)?;
        Ok(Self(stream))
    }

    /// Tells the other end that no more will come.
    pub fn shut_down(&self) {
        let _ = self.0.shutdown(Shutdown::Write);
    }

    fn wait_for(&mut self, event: PollFlags) -> io::Result<&mut TcpStream> {
        let timeout = Timespec::try_from(POLL).map_err(io::Error::other)?;
        poll(&mut [PollFd::new(&self.0, event)], Some(&timeout))?;
        Ok(&mut self.0)
    }
}

impl Read for Tcp {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.wait_for(PollFlags::IN)?.read(buffer)
    }
}

impl Write for Tcp {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.wait_for(PollFlags::OUT)?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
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
