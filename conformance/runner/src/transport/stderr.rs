//! The end of what a command has written to its standard error.

use std::io::{self, PipeWriter, Write};
use std::sync::mpsc::{self, Receiver, TrySendError};
use std::{mem, thread};

use super::pump;
use crate::sanitizer::is_report;

/// How much is kept between two replies.
const KEPT_BYTES: usize = 64 << 10;
/// How much is kept of a sanitizer's report that a flood follows.
const REPORT_BYTES: usize = 4 << 10;
/// In no UTF-8 text. A port that writes it anyway only moves where its log is cut.
const MARK: u8 = 0xFF;

/// A pipe that a thread keeps empty, so that a flood cannot block the port.
pub(super) struct Stderr {
    pipe: PipeWriter,
    marked: Receiver<Vec<u8>>,
}

impl Stderr {
    /// The log, and the end of the pipe to give to the command.
    pub fn new() -> io::Result<(Self, PipeWriter)> {
        let (reader, pipe) = io::pipe()?;
        let (sender, marked) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut kept = Vec::new();
            pump(reader, |bytes| {
                for part in bytes.split_inclusive(|&byte| byte == MARK) {
                    kept.extend_from_slice(part.strip_suffix(&[MARK]).unwrap_or(part));
                    if part.ends_with(&[MARK])
                        && let Err(TrySendError::Full(unsent)) =
                            sender.try_send(mem::take(&mut kept))
                    {
                        kept = unsent;
                    }
                }
                trim(&mut kept);
                true
            });
        });
        let for_command = pipe.try_clone()?;
        Ok((Self { pipe, marked }, for_command))
    }

    /// What has been written since the last call.
    ///
    /// The thread can lag behind the port's reply. A mark sent through the pipe comes out after all
    /// that the port wrote before it.
    pub fn take(&mut self) -> Vec<u8> {
        let mut log = self.marked.try_recv().unwrap_or_default();
        if self.pipe.write_all(&[MARK]).is_ok() {
            log.extend(self.marked.recv().unwrap_or_default());
        }
        log
    }
}

/// Drops the oldest bytes of a long `log`, but for the start of the first sanitizer's report.
fn trim(log: &mut Vec<u8>) {
    let excess = log.len().saturating_sub(KEPT_BYTES);
    let mut start = 0;
    for line in log.split_inclusive(|&byte| byte == b'\n') {
        if start >= excess || is_report(&String::from_utf8_lossy(line)) {
            break;
        }
        start += line.len();
    }
    if start < excess {
        log.drain((start + REPORT_BYTES).min(excess)..excess);
    }
    log.drain(..start.min(excess));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_take_has_all_that_was_written_before_it() {
        let (mut stderr, mut port) = Stderr::new().unwrap();
        for number in 0..2000 {
            write!(port, "line {number}").unwrap();
            assert_eq!(stderr.take(), format!("line {number}").as_bytes());
        }
    }

    #[test]
    fn a_flood_does_not_wash_out_a_sanitizers_report() {
        let (mut stderr, mut port) = Stderr::new().unwrap();
        let (flood, report) = (
            "noise\n".repeat(50_000),
            "a.c:1:2: runtime error: overflow\n",
        );
        write!(port, "{flood}{report}{flood}").unwrap();
        let log = stderr.take();
        assert!(log.starts_with(report.as_bytes()) && log.len() < 3 * KEPT_BYTES);
    }

    #[test]
    fn a_flood_of_marks_blocks_nothing() {
        let (mut stderr, mut port) = Stderr::new().unwrap();
        port.write_all(&[MARK; 1 << 18]).unwrap();
        port.write_all(b"end").unwrap();
        assert!((0..).any(|_| stderr.take().ends_with(b"end")));
    }
}
