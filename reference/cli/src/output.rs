//! Everything that a command prints.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use negg_runner::text::{printable, printable_json};
use serde::Serialize;

use crate::failure::{Failure, Outcome};

/// Standard output. A closed pipe ends the printing and leaves the exit status as it would have been.
pub struct Output {
    /// Whether `--json` was given.
    pub json: bool,
    error: Option<io::Error>,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, error: None }
    }

    /// Prints one line. Control characters are escaped, so it may hold a user's text.
    pub fn line(&mut self, text: impl Display) {
        self.raw(&printable(&text.to_string()));
    }

    /// Prints each line of `text` as [`Self::line`] does.
    pub fn lines(&mut self, text: &str) {
        text.lines().for_each(|line| self.line(line));
    }

    /// Prints `value` as one line of JSON, with the characters escaped that [`Self::line`] escapes.
    pub fn value(&mut self, value: &impl Serialize) {
        let json = serde_json::to_string(value).expect("every key is a string");
        self.raw(&printable_json(&json));
    }

    /// Prints one line on stderr.
    pub fn note(&self, text: impl Display) {
        // There is nowhere left to report that stderr is closed.
        let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
    }

    /// Whether anything is still reading.
    pub fn is_open(&self) -> bool {
        self.error.is_none()
    }

    /// Prints one line that is for a program, as it stands.
    pub fn raw(&mut self, line: &str) {
        if self.error.is_none() {
            self.error = writeln!(io::stdout(), "{line}").err();
        }
    }

    /// Prints the failure, if there is one, and gives the exit status.
    pub fn finish(mut self, mut outcome: Outcome) -> ExitCode {
        if let Some(error) = self
            .error
            .as_ref()
            .filter(|error| error.kind() != io::ErrorKind::BrokenPipe)
        {
            outcome = Err(Failure::write(Path::new("standard output"), error));
            self.json = false;
        }
        let status = outcome.unwrap_or_else(|failure| {
            if self.json {
                self.value(&failure);
            } else {
                failure.to_string().lines().for_each(|line| self.note(line));
            }
            failure.status
        });
        ExitCode::from(status as u8)
    }
}
