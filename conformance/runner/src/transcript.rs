//! The record of everything that was said to a port or a device, and by it.

use std::io::{self, Write};

use crate::text::printable;

/// Lines that start with `>` (sent), `<` (a reply), `!` (the port's log) or `#` (a remark).
pub(crate) struct Transcript {
    file: Option<Box<dyn Write>>,
    /// A full disk ends the transcript and not the run, so this waits until the end.
    error: Option<io::Error>,
}

impl Transcript {
    pub fn new(file: Option<Box<dyn Write>>) -> Self {
        Self { file, error: None }
    }

    /// Flushes each line, so that the file shows where a run is stuck.
    pub fn write(&mut self, mark: char, line: &str) {
        if let (Some(file), None) = (&mut self.file, &self.error) {
            let written = writeln!(file, "{mark} {}", printable(line));
            self.error = written.and_then(|()| file.flush()).err();
        }
    }

    /// Fails unless every line was written.
    pub fn close(self) -> io::Result<()> {
        self.error.map_or(Ok(()), Err)
    }
}
