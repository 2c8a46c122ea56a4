//! Which rules a port has most likely got wrong.

use std::collections::BTreeMap;

use crate::{Outcome, Results};

const SHOWN_SUSPECTS: usize = 5;

/// A rule that failing cases cite.
#[derive(serde::Serialize)]
pub struct Suspect<'a> {
    pub rule: &'a str,
    pub failed: usize,
    pub ran: usize,
}

impl Suspect<'_> {
    /// The rule's mark and the start of its text; empty for one that a user's case file made up.
    pub fn says(&self) -> String {
        let says = |rule: negg_spec::Rule| format!("({}) {}", rule.mark().name(), rule.summary());
        negg_spec::rule(self.rule).map_or_else(String::new, says)
    }
}

/// The rules whose cases come closest to being just the failing ones, best first.
pub fn suspects<'a>(results: &Results<'a>) -> Vec<Suspect<'a>> {
    let mut counts = BTreeMap::<&str, (usize, usize)>::new();
    for result in &results.cases {
        let has_failed = match result.outcome {
            Outcome::Passed => false,
            Outcome::Failed(_) => true,
            _ => continue,
        };
        let breach = result
            .outcome
            .failure()
            .and_then(|it| it.diagnosis.breach.as_ref());
        let is_suspect = |rule: &&String| breach.is_none_or(|breach| breach.rule == *rule);
        for rule in result.case.rules.iter().filter(is_suspect) {
            let (failed, ran) = counts.entry(rule).or_default();
            *failed += usize::from(has_failed);
            *ran += 1;
        }
    }
    let mut suspects: Vec<_> = counts
        .into_iter()
        .map(|(rule, (failed, ran))| Suspect { rule, failed, ran })
        .filter(|suspect| suspect.failed > 0)
        .collect();
    // By failed² / ran, the Ochiai measure of fault localisation.
    suspects.sort_by(|a, b| (b.failed.pow(2) * a.ran).cmp(&(a.failed.pow(2) * b.ran)));
    suspects.truncate(SHOWN_SUSPECTS);
    suspects
}
