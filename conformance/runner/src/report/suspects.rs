//! Which rules a port has most likely got wrong.

use std::collections::BTreeMap;

use negg_vectors::Case;

use crate::{Failure, Results};

const SHOWN_SUSPECTS: usize = 5;
/// The weight of a rule that a case does not cite first.
const SECONDARY: f64 = 0.75;
/// Where the first wrong field is known: the weight of a rule that is cited or decides it, but not both.
const UNCONFIRMED: f64 = 0.25;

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

/// The rules of the first level that fails, the likeliest first.
///
/// A level's cases go from the simple to the compound, and a broken rule fails many later cases
/// that do not cite it. So the nth failure counts 1 / n², and the number of failures only by its root.
pub fn suspects<'a>(results: &Results<'a>) -> Vec<Suspect<'a>> {
    let Some((first, _)) = results.failures().next() else {
        return Vec::new();
    };
    let failures = results.failures();
    let failures = failures.filter(|(case, _)| case.level == first.level);
    let mut evidence = BTreeMap::<&str, (f64, usize)>::new();
    for ((case, failure), nth) in failures.zip(1u32..) {
        for (rule, weight) in accused(case, failure) {
            let (sum, failed) = evidence.entry(rule).or_default();
            *sum += weight / f64::from(nth).powi(2);
            *failed += usize::from(failure.diagnosis.breach.is_some() || cites(case, rule));
        }
    }
    let score = |(sum, failed): (f64, usize)| sum * (failed as f64).sqrt();
    let mut ranked = Vec::from_iter(evidence.into_iter().filter(|(_, (_, failed))| *failed > 0));
    ranked.sort_by(|a, b| score(b.1).total_cmp(&score(a.1)));
    let suspect = |(rule, (_, failed)): (&'a str, _)| {
        let cases = results.of_level(first.level);
        let passed = cases.filter(|it| it.outcome.has_passed());
        let passed = passed.filter(|it| cites(it.case, rule));
        let ran = failed + passed.count();
        Suspect { rule, failed, ran }
    };
    let shown = ranked.into_iter().take(SHOWN_SUSPECTS);
    shown.map(suspect).collect()
}

/// The rules that one failure points at, each with a weight of up to 1.
fn accused<'a>(case: &'a Case, failure: &Failure) -> Vec<(&'a str, f64)> {
    if let Some(breach) = &failure.diagnosis.breach {
        return vec![(breach.rule, 1.0)];
    }
    let deciding = failure.cause(case).map(|cause| cause.rules);
    let weighed = |(index, rule): (usize, &'a String)| {
        let weight = if index == 0 { 1.0 } else { SECONDARY };
        match deciding
            .as_ref()
            .is_none_or(|rules| rules.contains(&rule.as_str()))
        {
            true => (rule.as_str(), weight),
            false => (rule.as_str(), weight * UNCONFIRMED),
        }
    };
    let cited = case.rules.iter().enumerate().map(weighed);
    let others = deciding.iter().flatten().filter(|rule| !cites(case, rule));
    cited
        .chain(others.map(|&rule| (rule, UNCONFIRMED)))
        .collect()
}

fn cites(case: &Case, rule: &str) -> bool {
    case.rules.iter().any(|id| id == rule)
}

#[cfg(test)]
mod tests {
    use negg_vectors::Level;

    use super::*;
    use crate::{CaseResult, Outcome};

    #[test]
    fn an_early_failure_outweighs_many_late_ones_and_any_in_a_later_level() {
        let case = |level, rule: &str| Case {
            name: String::new(),
            level,
            rules: vec![rule.into()],
            purpose: String::new(),
            egg: Default::default(),
            steps: Vec::new(),
        };
        let early = case(Level::Stage, "A-1");
        let (late, later) = (case(Level::Stage, "A-2"), case(Level::World, "A-3"));
        let result = |case, outcome| CaseResult {
            case,
            outcome,
            shortfalls: Default::default(),
            time: Default::default(),
        };
        let failing = [vec![&early], vec![&late; 3], vec![&later; 50]].concat();
        let failed = |case| result(case, Outcome::Failed(Box::default()));
        let mut results = Results::default();
        results.cases.push(result(&early, Outcome::Passed));
        results.cases.extend(failing.into_iter().map(failed));
        let ranked = suspects(&results).into_iter();
        let ranked: Vec<_> = ranked.map(|it| (it.rule, it.failed, it.ran)).collect();
        assert_eq!(ranked, [("A-1", 1, 2), ("A-2", 3, 3)]);
    }
}
