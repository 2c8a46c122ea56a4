//! What a run found.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use negg_vectors::{Case, Level};
use serde::Serialize;

use crate::limits::Shortfalls;
use crate::text::printable;
use crate::{Failure, Hello};

/// How one case ended.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// Every reply was right.
    Passed,
    /// A reply was wrong, or never came.
    Failed(Box<Failure>),
    /// It failed, as the list of known failures says.
    KnownFailure(Box<Failure>),
    /// It passed, though it is on that list.
    UnexpectedPass,
    /// It was not run, for this reason.
    Skipped(String),
}

impl Outcome {
    /// Its name in reports.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed(_) => "failed",
            Self::KnownFailure(_) => "known-failure",
            Self::UnexpectedPass => "unexpected-pass",
            Self::Skipped(_) => "skipped",
        }
    }

    /// Whether it passed, expected to or not.
    pub fn has_passed(&self) -> bool {
        matches!(self, Self::Passed | Self::UnexpectedPass)
    }

    /// The failure, known or not.
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Failed(failure) | Self::KnownFailure(failure) => Some(failure),
            _ => None,
        }
    }
}

/// One case and how it ended.
#[derive(Clone, Debug)]
pub struct CaseResult<'a> {
    /// The case.
    pub case: &'a Case,
    /// How it ended.
    pub outcome: Outcome,
    /// The limits of the port that it was skipped for.
    pub shortfalls: Shortfalls,
    /// How long it took.
    pub time: Duration,
}

/// The number of cases with each [`Outcome`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "each is named after its outcome")]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    pub known_failures: usize,
    pub unexpected_passes: usize,
}

impl Tally {
    pub(crate) fn count(mut self, result: &CaseResult<'_>) -> Self {
        *match result.outcome {
            Outcome::Passed => &mut self.passed,
            Outcome::Failed(_) => &mut self.failed,
            Outcome::Skipped(_) => &mut self.skipped,
            Outcome::KnownFailure(_) => &mut self.known_failures,
            Outcome::UnexpectedPass => &mut self.unexpected_passes,
        } += 1;
        self
    }

    /// The cases that passed, whether or not they were expected to.
    pub fn all_passed(&self) -> usize {
        self.passed + self.unexpected_passes
    }

    /// The cases that failed, whether or not they were expected to.
    pub fn all_failed(&self) -> usize {
        self.failed + self.known_failures
    }

    /// The cases that got a verdict.
    pub fn ran(&self) -> usize {
        self.all_passed() + self.all_failed()
    }
}

/// Whether `rule` is a limit of size, whose cases a small port has no room for.
fn is_size_limit(rule: &str) -> bool {
    rule.starts_with("LIMIT-") || rule == "MUT-10"
}

/// The rules of which a port's limits skipped every selected case, the limits of size aside.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Untested {
    /// Their ids.
    pub rules: Vec<String>,
    /// The limits that would let one case of each run.
    pub raise: Shortfalls,
}

impl Untested {
    pub(crate) fn find(
        results: &[CaseResult<'_>],
        port: &Hello,
        tested: &BTreeSet<String>,
    ) -> Self {
        let mut by_rule = BTreeMap::<_, Vec<_>>::new();
        for result in results
            .iter()
            .filter(|it| port.levels.contains(&it.case.level))
        {
            for rule in &result.case.rules {
                by_rule.entry(rule).or_default().push(&result.shortfalls);
            }
        }
        by_rule.retain(|&rule, cases| {
            !is_size_limit(rule) && !tested.contains(rule) && cases.iter().all(|it| !it.is_empty())
        });
        let cheapest = by_rule
            .values()
            .filter_map(|cases| cases.iter().min_by_key(|it| it.total()));
        Self {
            raise: Shortfalls::highest(cheapest.flat_map(|it| it.0.clone())),
            rules: by_rule.into_keys().cloned().collect(),
        }
    }

    pub(crate) fn problem(&self) -> Option<String> {
        const NAMED_RULES: usize = 5;
        let (named, rest) = self.rules.split_at(self.rules.len().min(NAMED_RULES));
        let mut rules = printable(&named.join(", "));
        if !rest.is_empty() {
            rules += &format!(" and {} more rules", rest.len());
        }
        let problem = format!(
            "the port's limits skipped every selected case of {rules}; {}",
            self.raise
        );
        (!named.is_empty()).then_some(problem)
    }
}

/// A whole run.
#[derive(Clone, Debug, Default)]
pub struct Results<'a> {
    /// What the port said of itself.
    pub port: Hello,
    /// Every selected case, in order.
    pub cases: Vec<CaseResult<'a>>,
    /// What is wrong with the run as a whole, such as its having been cut short.
    pub problems: Vec<String>,
    /// What qualifies the verdict without changing it.
    pub notes: Vec<String>,
    /// What the port's limits kept from being tested, which is one of the problems.
    pub untested: Untested,
    /// How often the port was restarted.
    pub restarts: usize,
    /// How long it took.
    pub time: Duration,
}

impl<'a> Results<'a> {
    /// The counts over all levels.
    pub fn tally(&self) -> Tally {
        self.cases.iter().fold(Tally::default(), Tally::count)
    }

    /// The counts of each level that had a case selected.
    pub fn levels(&self) -> BTreeMap<Level, Tally> {
        let mut levels = BTreeMap::<_, Tally>::new();
        for result in &self.cases {
            let tally = levels.entry(result.case.level).or_default();
            *tally = tally.count(result);
        }
        levels
    }

    /// The cases of `level`.
    pub fn of_level(&self, level: Level) -> impl Iterator<Item = &CaseResult<'a>> {
        let cases = self.cases.iter();
        cases.filter(move |result| result.case.level == level)
    }

    /// The failures that are not known ones.
    pub fn failures(&self) -> impl Iterator<Item = (&'a Case, &Failure)> {
        self.cases
            .iter()
            .filter_map(|result| match &result.outcome {
                Outcome::Failed(failure) => Some((result.case, &**failure)),
                _ => None,
            })
    }

    /// Whether the run should exit with 0.
    pub fn is_good(&self) -> bool {
        let tally = self.tally();
        self.problems.is_empty() && tally.failed + tally.unexpected_passes == 0
    }
}
