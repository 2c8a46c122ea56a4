//! Lines over a transport: time-outs, interrupts and the port's log.

use std::io::BufRead;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::log::{Log, Logged};
use crate::transcript::Transcript;
use crate::transport::{Exit, Transport};
use crate::{Deadline, Fault, Pace, Settings};

const MAX_LINE_BYTES: usize = 64 << 20;
/// A line that is still arriving earns more time, up to this many bytes' worth.
const MAX_CREDIT_BYTES: usize = 256 << 10;
/// Keeps a port that logs without end from filling the disk.
const MAX_TRANSCRIBED_LOG_BYTES: usize = 64 << 20;

pub(crate) struct Lines {
    pub transport: Box<dyn Transport>,
    pub transcript: Transcript,
    pub interrupt: Arc<AtomicBool>,
    pub pace: Option<Pace>,
    received: Vec<u8>,
    /// Where the next line starts in `received`, and how far it is known to have no end.
    start: usize,
    scanned: usize,
    /// When the last read of the transport began.
    looked: Instant,
    log: Log,
    logged_bytes: usize,
}

impl Lines {
    pub fn new(transport: Box<dyn Transport>, settings: Settings) -> Self {
        Self {
            transport,
            transcript: Transcript::new(settings.transcript),
            interrupt: settings.interrupt,
            pace: settings.pace,
            received: Vec::new(),
            start: 0,
            scanned: 0,
            looked: Instant::now(),
            log: Log::default(),
            logged_bytes: 0,
        }
    }

    pub fn open(&mut self, deadline: Deadline<'_>) -> Result<(), Fault> {
        self.take_unread();
        let opened = self.transport.open(deadline);
        self.check_interrupt()?;
        opened.map_err(|error| Fault::Unreachable(error.to_string()))
    }

    /// Ends the port, and gives how it ended and what it sent that has not been read.
    pub fn close(&mut self, deadline: Deadline<'_>) -> (Exit, String) {
        let exit = self.transport.close(deadline, &mut self.received);
        (exit, self.take_unread())
    }

    /// Sends `line`, which ends in LF. The port may take none of it for as long as `timeout`.
    pub fn send(&mut self, line: &str, timeout: Duration) -> Result<(), Fault> {
        self.transcript.write('>', line.trim());
        let size = self.pace.map_or(usize::MAX, |pace| pace.bytes.get());
        let timeout = timeout + self.transport.time_for(line.len());
        for (index, mut burst) in line.as_bytes().chunks(size).enumerate() {
            if let Some(pace) = self.pace.filter(|_| index > 0) {
                // A write returns when its bytes are queued, not when they have left.
                sleep(self.transport.time_for(size) + pace.pause);
            }
            let mut progress = Instant::now();
            while !burst.is_empty() {
                self.check_interrupt()?;
                let is_last = progress.elapsed() > timeout;
                match self.transport.write(burst)? {
                    0 if is_last => return Err(Fault::Lost("the port has stopped reading".into())),
                    0 => {}
                    count => (burst, progress) = (&burst[count..], Instant::now()),
                }
            }
        }
        Ok(())
    }

    /// The next line, or none once a read that began after `deadline` has not brought one.
    ///
    /// So a port is not blamed when it is the runner that was suspended or kept waiting.
    pub fn receive(&mut self, deadline: Instant) -> Result<Option<String>, Fault> {
        loop {
            self.check_interrupt()?;
            self.scanned += (&self.received[self.scanned..]).skip_until(b'\n')?;
            let line = &self.received[self.start..self.scanned];
            if line.ends_with(b"\n") {
                self.start = self.scanned;
                return Ok(Some(String::from_utf8_lossy(line).trim().into()));
            }
            if line.len() > MAX_LINE_BYTES {
                return Err(Fault::Lost(format!(
                    "the port wrote a line of over {} MiB",
                    MAX_LINE_BYTES >> 20
                )));
            }
            let credit = self.transport.time_for(line.len().min(MAX_CREDIT_BYTES));
            if self.looked >= deadline + credit {
                return Ok(None);
            }
            self.received.drain(..self.start);
            (self.start, self.scanned) = (0, self.received.len());
            self.looked = Instant::now();
            self.transport.read(&mut self.received)?;
        }
    }

    pub fn check_interrupt(&self) -> Result<(), Fault> {
        if self.interrupt.load(Ordering::Relaxed) {
            return Err(Fault::Interrupted);
        }
        Ok(())
    }

    /// Keeps a line that is no reply.
    pub fn log(&mut self, line: &str) {
        if line.is_empty() {
            return;
        }
        self.logged_bytes = self.logged_bytes.saturating_add(line.len());
        if self.logged_bytes <= MAX_TRANSCRIBED_LOG_BYTES {
            self.transcript.write('!', line);
        }
        self.log.push(line);
    }

    /// Takes what has been received and not read: often a reply that lacks its LF.
    pub fn take_unread(&mut self) -> String {
        let unread = String::from_utf8_lossy(&self.received[self.start..]).into_owned();
        (self.received, self.start, self.scanned) = (Vec::new(), 0, 0);
        unread
    }

    /// Takes what the port has logged.
    pub fn take_log(&mut self) -> Logged {
        let side = self.transport.take_log();
        String::from_utf8_lossy(&side)
            .lines()
            .for_each(|line| self.log(line));
        self.log.take()
    }
}
