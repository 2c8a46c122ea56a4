//! A run written down: for a terminal, as JSON, as JUnit XML and as a web page.

mod html;
mod json;
mod junit;
mod terminal;

use std::collections::BTreeMap;

use negg_vectors::{Case, Level};
use serde_json::Value;

use crate::explain::rules_of;
use crate::judge::Difference;
use crate::play::Failure;
use crate::results::{Outcome, Results, Tally};
use crate::text::{printable, shortened};

const SHOWN_DIFFERENCES: usize = 8;
/// A longer text is shown from where it starts to differ.
const LONG_TEXT: usize = 60;
const SHOWN_RULES: usize = 3;
const SHOWN_SUSPECTS: usize = 5;

/// A run, and what is needed to put it in context.
pub struct Report<'a> {
    /// The run.
    pub results: &'a Results<'a>,
    /// The published cases, from which the run's were chosen; none when they came from a user's file.
    pub published: &'a [Case],
    /// Gives the command that repeats one case.
    pub repeat: &'a dyn Fn(&Case) -> String,
}

/// A rule that failing cases cite.
#[derive(serde::Serialize)]
struct Suspect<'a> {
    rule: &'a str,
    failed: usize,
    ran: usize,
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

    /// The name of each case that failed, known or not, on a line of its own.
    pub fn failure_list(&self) -> String {
        let failed = self
            .results
            .cases
            .iter()
            .filter(|result| result.outcome.failure().is_some());
        failed
            .map(|result| printable(&result.case.name) + "\n")
            .collect()
    }

    fn is_whole(&self, level: Level, tally: Tally) -> bool {
        let published = self
            .published
            .iter()
            .filter(|case| case.level == level)
            .count();
        published > 0 && tally.passed + tally.unexpected_passes == published
    }

    fn standing(&self, level: Level, tally: Tally) -> &'static str {
        if !self.results.port.levels.contains(&level) {
            "not declared"
        } else if tally.failed + tally.known_failures > 0 {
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

    /// The rules whose cases come closest to being just the failing ones, best first.
    fn suspects(&self) -> Vec<Suspect<'_>> {
        let mut rules = BTreeMap::new();
        for result in self
            .results
            .cases
            .iter()
            .filter(|result| matches!(result.outcome, Outcome::Passed | Outcome::Failed(_)))
        {
            for rule in &result.case.rules {
                let suspect = rules.entry(rule).or_insert(Suspect {
                    rule,
                    failed: 0,
                    ran: 0,
                });
                suspect.ran += 1;
                suspect.failed += usize::from(result.outcome.failure().is_some());
            }
        }
        let mut suspects: Vec<_> = rules
            .into_values()
            .filter(|suspect| suspect.failed > 0)
            .collect();
        // By failed² / ran, the Ochiai measure of fault localisation.
        suspects.sort_by(|a, b| (b.failed.pow(2) * a.ran).cmp(&(a.failed.pow(2) * b.ran)));
        suspects.truncate(SHOWN_SUSPECTS);
        suspects
    }

    fn details(&self, case: &Case, failure: &Failure) -> Vec<(&'static str, String)> {
        details(case, failure, &(self.repeat)(case))
    }

    fn details_text(&self, case: &Case, failure: &Failure) -> String {
        failure_text(case, failure, &(self.repeat)(case))
    }
}

/// One failure as printable, indented lines. `repeat` is the command that repeats it.
pub fn failure_text(case: &Case, failure: &Failure, repeat: &str) -> String {
    let rows = details(case, failure, repeat).into_iter();
    rows.map(|(label, text)| format!("  {label:<9} {text}\n"))
        .collect()
}

/// A failure as labelled lines, which every format shows. A line that carries on has no label.
fn details(case: &Case, failure: &Failure, repeat: &str) -> Vec<(&'static str, String)> {
    let mut rows = Vec::new();
    let mut add = |label, lines: Vec<String>| {
        let labels = std::iter::once(label).chain(std::iter::repeat(""));
        rows.extend(labels.zip(lines.iter().map(|line| printable(line))));
    };
    add("purpose", vec![case.purpose.clone()]);
    let rules = rules_of(case).into_iter().take(SHOWN_RULES);
    add(
        "rules",
        rules
            .map(|rule| {
                format!(
                    "{} ({}:{}) {}",
                    rule.id,
                    rule.chapter,
                    rule.line,
                    shortened(&rule.summary(), 200)
                )
            })
            .collect(),
    );
    let place = match failure.step {
        Some(index) => format!("step {} of {}", index + 1, case.steps.len()),
        None => "loading the case's egg".into(),
    };
    if !failure.request.is_empty() {
        add(
            "request",
            vec![format!(
                "{} ({place})",
                brief(&failure.request.clone().into())
            )],
        );
    }
    add(
        "problem",
        [
            vec![shortened(&failure.problem, 500)],
            difference_lines(&failure.differences),
        ]
        .concat(),
    );
    if let Some(divergence) = &failure.diagnosis.divergence {
        let how = if divergence.only_in_one_go {
            ", when advanced in one go but not tick by tick"
        } else {
            ""
        };
        let mut lines = vec![format!(
            "first differs on tick {}, in step {}{how}",
            divergence.tick,
            divergence.step + 1
        )];
        lines.extend(difference_lines(&divergence.fields));
        if divergence.fields.is_empty() {
            lines.push(
                "the canonical bytes are right, so the fault is in how they are hashed".into(),
            );
        }
        add("world", lines);
    }
    add(
        "pixels",
        failure
            .diagnosis
            .pictures
            .iter()
            .map(|pictures| pictures.summary())
            .collect(),
    );
    add(
        "note",
        failure
            .diagnosis
            .undiagnosed
            .iter()
            .map(|why| format!("could not look further: {why}"))
            .collect(),
    );
    add("port log", failure.log.clone());
    add("repeat", vec![repeat.into()]);
    rows
}

fn brief(value: &Value) -> String {
    shortened(&value.to_string(), 160)
}

fn difference_lines(differences: &[Difference]) -> Vec<String> {
    let line = |Difference {
                    path,
                    expected,
                    got,
                }: &Difference| match (expected, got) {
        (Value::Array(wanted), Value::Array(given)) => {
            format!(
                "{path}: expected {} items {}, got {} items {}",
                wanted.len(),
                brief(expected),
                given.len(),
                brief(got)
            )
        }
        (Value::String(wanted), Value::String(given)) if wanted.len() > LONG_TEXT => {
            let same = wanted
                .chars()
                .zip(given.chars())
                .take_while(|(a, b)| a == b)
                .count();
            let [wanted, given] = [wanted, given]
                .map(|text| shortened(&text.chars().skip(same).collect::<String>(), LONG_TEXT));
            format!("{path}, from character {same}: expected {wanted:?}, got {given:?}")
        }
        _ => format!("{path}: expected {}, got {}", brief(expected), brief(got)),
    };
    let mut lines: Vec<_> = differences
        .iter()
        .take(SHOWN_DIFFERENCES)
        .map(line)
        .collect();
    if differences.len() > SHOWN_DIFFERENCES {
        lines.push(format!(
            "and {} more",
            differences.len() - SHOWN_DIFFERENCES
        ));
    }
    lines
}

fn rule_summary(id: &str) -> String {
    negg_spec::rule(id)
        .map(|rule| rule.summary())
        .unwrap_or_default()
}
