//! The report for a person at a terminal.

use super::suspects::suspects;
use super::{Report, suite};
use crate::results::Outcome;
use crate::text::{printable, shortened};

const SHOWN_FAILURES: usize = 10;
const SHOWN_SKIPS: usize = 3;

impl Report<'_> {
    /// Printable lines: the first failures, or all when `verbose`, and then the summary.
    pub fn text(&self, verbose: bool) -> String {
        let sections = [
            self.failure_section(verbose),
            self.suspect_section(),
            self.remark_section(verbose),
            self.level_section(),
        ];
        let sections: Vec<_> = sections
            .into_iter()
            .filter(|section| !section.is_empty())
            .collect();
        sections.join("\n")
    }

    fn failure_section(&self, verbose: bool) -> String {
        let tally = self.results.tally();
        let all_failed = tally.failed == tally.ran();
        let shown = match (verbose, all_failed) {
            (true, _) => usize::MAX,
            (false, true) => 1,
            (false, false) => SHOWN_FAILURES,
        };
        let failures = self.results.failures().take(shown);
        let mut blocks: Vec<_> = failures
            .map(|(case, failure)| {
                format!(
                    "FAIL {}\n{}",
                    printable(&case.name),
                    self.details_text(case, failure)
                )
            })
            .collect();
        if tally.failed > shown {
            let hint = if all_failed {
                " Every case failed, so start with the one above."
            } else {
                ""
            };
            blocks.push(format!(
                "{} more failed; --verbose shows them.{hint}\n",
                tally.failed - shown
            ));
        }
        blocks.join("\n")
    }

    fn suspect_section(&self) -> String {
        let tally = self.results.tally();
        if tally.failed < 2 || tally.passed == 0 {
            return String::new();
        }
        let lines = suspects(self.results).into_iter().map(|suspect| {
            let (rule, count) = (
                printable(suspect.rule),
                format!("{} of {} failed", suspect.failed, suspect.ran),
            );
            format!(
                "  {rule:<9} {count:<16} {}\n",
                shortened(&suspect.says(), 80)
            )
        });
        format!(
            "Rules to look at first (`negg explain RULE`):\n{}",
            lines.collect::<String>()
        )
    }

    fn remark_section(&self, verbose: bool) -> String {
        let (mut lines, mut skips) = (Vec::new(), Vec::new());
        for result in &self.results.cases {
            let name = printable(&result.case.name);
            match &result.outcome {
                Outcome::UnexpectedPass => lines.push(format!(
                    "FIXED {name}: it passes; take it off the known failures\n"
                )),
                Outcome::KnownFailure(failure) if verbose => lines.push(format!(
                    "KNOWN {name}\n{}",
                    self.details_text(result.case, failure)
                )),
                Outcome::Skipped(why) if self.results.port.levels.contains(&result.case.level) => {
                    skips.push(format!("SKIP {name}: {why}\n"))
                }
                _ => {}
            }
        }
        if !verbose && skips.len() > SHOWN_SKIPS {
            let more = skips.split_off(SHOWN_SKIPS).len();
            skips.push(format!("{more} more were skipped; --verbose shows them.\n"));
        }
        [lines, skips].concat().concat()
    }

    fn level_section(&self) -> String {
        let mut text = format!(
            "{:<9} {:>6} {:>6} {:>7}  {}\n",
            "level",
            "passed",
            "failed",
            "skipped",
            self.port_name()
        );
        for (level, tally) in self.results.levels() {
            let (passed, failed) = (tally.all_passed(), tally.all_failed());
            text += &format!(
                "{level:<9} {passed:>6} {failed:>6} {:>7}  {}\n",
                tally.skipped,
                self.standing(level, tally)
            );
        }
        let problems = remarks(&self.results.problems, &self.results.notes);
        format!("{text}\n{}\n{problems}{}\n", suite::stamp(), self.verdict())
    }
}

/// What is wrong with a run as a whole, and what qualifies its verdict, each from a new line.
pub fn remarks(problems: &[String], notes: &[String]) -> String {
    let problems = problems.iter().map(|problem| format!("error: {problem}\n"));
    problems
        .chain(notes.iter().map(|note| format!("note: {note}\n")))
        .collect()
}
