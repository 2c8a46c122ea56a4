//! Lines over a transport: time-outs, interrupts and the port's log.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::text::{printable, shortened};
use crate::transcript::Transcript;
use crate::transport::Transport;
use crate::{Fault, Settings};

const MAX_LINE_BYTES: usize = 64 << 20;
/// A line that is still arriving earns more time, up to this many bytes' worth.
const MAX_CREDIT_BYTES: usize = 256 << 10;
const KEPT_LOG_LINES: usize = 20;
const KEPT_LOG_WIDTH: usize = 300;
/// Keeps a port that logs without end from filling the disk.
const MAX_TRANSCRIBED_LOG_BYTES: usize = 64 << 20;

pub(crate) struct Lines {
    pub transport: Box<dyn Transport>,
    pub transcript: Transcript,
    interrupt: Arc<AtomicBool>,
    received: Vec<u8>,
    /// Where the next line starts in `received`, and how far it is known to have no end.
    start: usize,
    scanned: usize,
    /// When the last read of the transport began.
    looked: Instant,
    log: VecDeque<String>,
    logged_bytes: usize,
}

impl Lines {
    pub fn new(transport: Box<dyn Transport>, settings: Settings) -> Self {
        Self {
            transport,
            transcript: Transcript::new(settings.transcript),
            interrupt: settings.interrupt,
            received: Vec::new(),
            start: 0,
            scanned: 0,
            looked: Instant::now(),
            log: VecDeque::new(),
            logged_bytes: 0,
        }
    }

    pub fn open(&mut self, patience: Duration) -> Result<(), Fault> {
        (self.received, self.start, self.scanned) = (Vec::new(), 0, 0);
        self.transport
            .open(patience)
            .map_err(|error| Fault::Unreachable(error.to_string()))
    }

    /// Sends `line`, which ends in LF, unless `deadline` passes first.
    pub fn send(&mut self, line: &str, deadline: Instant) -> Result<(), Fault> {
        self.transcript.write('>', line.trim());
        let mut rest = line.as_bytes();
        loop {
            self.check_interrupt()?;
            rest = &rest[self.transport.write(rest)?..];
            if rest.is_empty() || Instant::now() >= deadline {
                return Ok(());
            }
        }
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

    fn check_interrupt(&self) -> Result<(), Fault> {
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
        if self.log.len() == KEPT_LOG_LINES {
            self.log.pop_front();
        }
        self.log
            .push_back(printable(&shortened(line, KEPT_LOG_WIDTH)));
    }

    /// Logs what the port wrote without ending the line: often a reply that lacks its LF.
    pub fn log_unfinished(&mut self) {
        let rest = String::from_utf8_lossy(&self.received[self.start..]).into_owned();
        if !rest.is_empty() {
            self.log(&format!("(no end of line) {rest}"));
        }
    }

    /// Takes the last lines that the port has logged.
    pub fn take_log(&mut self) -> Vec<String> {
        let side = self.transport.take_log();
        String::from_utf8_lossy(&side)
            .lines()
            .for_each(|line| self.log(line));
        self.log.drain(..).collect()
    }
}
