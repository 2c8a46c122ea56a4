//! A run written down: for a terminal, as JSON, as JUnit XML and as a web page.

mod details;
mod html;
mod json;
mod junit;
mod markdown;
pub mod suite;
mod suspects;
mod terminal;

use negg_vectors::{Case, Level};

pub use details::{Repeat, failure_text};
pub use terminal::remarks;

use crate::text::{printable, shortened};
use crate::{Failure, Results, Tally};

/// A run, and what is needed to put it in context.
pub struct Report<'a> {
    /// The run.
    pub results: &'a Results<'a>,
    /// The published cases, from which the run's were chosen; none when they came from a user's file.
    pub published: &'a [Case],
    /// Gives the command that repeats one case.
    pub repeat: Repeat<'a>,
}

impl Report<'_> {
    /// The levels of which every published case was run and passed.
    pub fn levels_passed(&self) -> Vec<Level> {
        let levels = self.results.levels().into_iter();
        levels
            .filter(|&(level, tally)| self.is_whole(level, tally))
            .map(|(level, _)| level)
            .collect()
    }

    fn is_whole(&self, level: Level, tally: Tally) -> bool {
        let published = self
            .published
            .iter()
            .filter(|case| case.level == level)
            .count();
        published > 0 && tally.all_passed() == published
    }

    fn standing(&self, level: Level, tally: Tally) -> &'static str {
        if !self.results.port.levels.contains(&level) {
            "not declared"
        } else if tally.all_failed() > 0 {
            "failed"
        } else if self.is_whole(level, tally) {
            "passed in full"
        } else {
            "incomplete"
        }
    }

    fn port_name(&self) -> String {
        printable(&shortened(
            self.results.port.name.as_deref().unwrap_or("the port"),
            80,
        ))
    }

    /// The counts, the time, and the levels passed in full.
    fn verdict(&self) -> String {
        let Tally {
            passed,
            failed,
            skipped,
            known_failures,
            unexpected_passes,
        } = self.results.tally();
        let rare = [
            (known_failures, "known to fail"),
            (unexpected_passes, "passed unexpectedly"),
            (self.results.restarts, "restarts"),
        ];
        let rare: String = rare
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!(", {count} {what}"))
            .collect();
        let levels: Vec<_> = self.levels_passed().into_iter().map(Level::name).collect();
        format!(
            "{passed} passed, {failed} failed, {skipped} skipped{rare} in {:.1} s. Levels passed in full: {}.",
            self.results.time.as_secs_f64(),
            if levels.is_empty() {
                "none".into()
            } else {
                levels.join(", ")
            },
        )
    }

    fn details(&self, case: &Case, failure: &Failure) -> Vec<(&'static str, String)> {
        details::findings(case, failure, self.repeat)
    }

    fn details_text(&self, case: &Case, failure: &Failure) -> String {
        failure_text(case, failure, self.repeat)
    }
}
