//! Lines over a transport: time-outs, the port's log and the transcript.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crate::client::{Fault, Settings};
use crate::text::{printable, shortened};
use crate::transport::Transport;

const MAX_LINE_BYTES: usize = 64 << 20;
/// A line that is still arriving earns more time, up to this many bytes' worth.
const MAX_CREDIT_BYTES: usize = 256 << 10;
const KEPT_LOG_LINES: usize = 20;
const KEPT_LOG_WIDTH: usize = 300;
/// Keeps a port that logs without end from filling the disk.
const MAX_TRANSCRIBED_LOG_BYTES: usize = 64 << 20;

pub(crate) struct Lines {
    pub transport: Box<dyn Transport>,
    pub settings: Settings,
    received: Vec<u8>,
    /// Where the next line starts in `received`, and how far it is known to have no end.
    start: usize,
    scanned: usize,
    log: VecDeque<String>,
    logged_bytes: usize,
    transcript_error: Option<io::Error>,
}

impl Lines {
    pub fn new(transport: Box<dyn Transport>, settings: Settings) -> Self {
        Self {
            transport,
            settings,
            received: Vec::new(),
            start: 0,
            scanned: 0,
            log: VecDeque::new(),
            logged_bytes: 0,
            transcript_error: None,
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
        self.transcribe('>', line.trim());
        let mut rest = line.as_bytes();
        while !rest.is_empty() && Instant::now() < deadline {
            self.check_interrupt()?;
            rest = &rest[self.transport.write(rest)?..];
        }
        Ok(())
    }

    /// The next line, or none once `deadline` has passed.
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
            if Instant::now()
                >= deadline + self.transport.time_for(line.len().min(MAX_CREDIT_BYTES))
            {
                return Ok(None);
            }
            self.received.drain(..self.start);
            (self.start, self.scanned) = (0, self.received.len());
            self.transport.read(&mut self.received)?;
        }
    }

    fn check_interrupt(&self) -> Result<(), Fault> {
        if self.settings.interrupt.load(Ordering::Relaxed) {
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
            self.transcribe('!', line);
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

    pub fn transcribe(&mut self, mark: char, line: &str) {
        if let Some(transcript) = &mut self.settings.transcript
            && self.transcript_error.is_none()
        {
            self.transcript_error = writeln!(transcript, "{mark} {}", printable(line))
                .and_then(|()| transcript.flush())
                .err();
        }
    }

    pub fn take_transcript_error(&mut self) -> Option<io::Error> {
        self.transcript_error.take()
    }
}
