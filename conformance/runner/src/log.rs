//! What is kept of the lines of a port that are no replies.

use std::collections::VecDeque;
use std::mem;

use crate::sanitizer::is_report;
use crate::text::{printable, shortened};

const KEPT_LINES: usize = 20;
const KEPT_WIDTH: usize = 300;

/// The last lines, and the first lines of a sanitizer's report, which later ones do not push out.
#[derive(Default)]
pub(crate) struct Log {
    last: VecDeque<String>,
    report: Vec<String>,
}

impl Log {
    pub fn push(&mut self, line: &str) {
        let shown = printable(&shortened(line, KEPT_WIDTH));
        if (1..KEPT_LINES).contains(&self.report.len()) || self.report.is_empty() && is_report(line)
        {
            return self.report.push(shown);
        }
        if self.last.len() == KEPT_LINES {
            self.last.pop_front();
        }
        self.last.push_back(shown);
    }

    pub fn take(&mut self) -> Logged {
        let has_sanitizer_report = !self.report.is_empty();
        let mut lines = mem::take(&mut self.report);
        lines.extend(self.last.drain(..));
        Logged {
            lines,
            has_sanitizer_report,
        }
    }
}

/// What a port logged in some stretch of a run.
pub(crate) struct Logged {
    /// Printable lines: a sanitizer's report, if there is one, and then the last of the others.
    pub lines: Vec<String>,
    pub has_sanitizer_report: bool,
}
