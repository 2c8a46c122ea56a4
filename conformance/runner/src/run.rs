//! Many cases against one port.

use std::collections::BTreeSet;
use std::time::Instant;

use negg_vectors::{Case, Level};

use crate::client::{Client, Fault};
use crate::diagnose::diagnose;
use crate::play::play;
use crate::results::{CaseResult, Outcome, Results};

/// How often a port that crashes or hangs is restarted in one run.
pub const MAX_RESTARTS: usize = 10;
/// A diagnosis takes many round trips, and later failures mostly have the same cause.
const MAX_DIAGNOSES: usize = 10;

/// What a run does beyond playing its cases.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Levels that the port must declare.
    pub required: Vec<Level>,
    /// The names of the cases that are expected to fail.
    pub known_failures: BTreeSet<String>,
    /// Whether the first failure ends the run.
    pub fail_fast: bool,
    /// Whether to look for the first differing tick and fetch wrong pixels.
    pub diagnose: bool,
}

/// Plays `cases`, telling `progress` of each. Whatever ends the run early, the results so far are kept.
pub fn run<'a>(
    client: &mut Client,
    cases: impl IntoIterator<Item = &'a Case>,
    options: &Options,
    mut progress: impl FnMut(&CaseResult<'a>),
) -> Results<'a> {
    let start = Instant::now();
    let mut run = Run {
        client,
        options,
        restarts: 0,
        failures: 0,
        stopped: None,
    };
    let mut results = Vec::new();
    for case in cases {
        let start = Instant::now();
        let outcome = run.outcome(case);
        let result = CaseResult {
            case,
            outcome,
            time: start.elapsed(),
        };
        progress(&result);
        results.push(result);
    }

    let port = run.client.hello().clone();
    let undeclared = options
        .required
        .iter()
        .filter(|level| !port.levels.contains(level));
    let mut problems: Vec<_> = undeclared
        .map(|level| format!("the port does not declare the level {level}"))
        .collect();
    problems.extend(
        run.stopped
            .map(|why| format!("the run was cut short: {why}")),
    );
    let mut results = Results {
        port,
        cases: results,
        problems,
        restarts: run.restarts,
        time: start.elapsed(),
    };
    if results.tally().ran() == 0 {
        results.problems.push("no case was run".into());
    }
    results
}

struct Run<'r> {
    client: &'r mut Client,
    options: &'r Options,
    restarts: usize,
    failures: usize,
    stopped: Option<String>,
}

impl Run<'_> {
    fn outcome(&mut self, case: &Case) -> Outcome {
        let cut_short = || Outcome::Skipped("the run was cut short".into());
        if !self.client.hello().levels.contains(&case.level) {
            return Outcome::Skipped("the port does not declare the level".into());
        }
        if self.stopped.is_none() {
            self.stopped = self.get_ready().err();
        }
        if self.stopped.is_some() {
            return cut_short();
        }
        let is_known = self.options.known_failures.contains(&case.name);
        match play(self.client, case) {
            Ok(None) if is_known => Outcome::UnexpectedPass,
            Ok(None) => Outcome::Passed,
            Ok(Some(failure)) if is_known => Outcome::KnownFailure(failure.into()),
            Ok(Some(mut failure)) => {
                self.failures += 1;
                if self.options.diagnose
                    && self.failures <= MAX_DIAGNOSES
                    && !failure.differences.is_empty()
                {
                    failure.diagnosis = failure
                        .step
                        .map(|step| diagnose(self.client, case, step))
                        .unwrap_or_default();
                }
                Outcome::Failed(failure.into())
            }
            Err(Fault::TooLarge(why)) => Outcome::Skipped(why),
            Err(fault) => {
                self.stopped = Some(fault.to_string());
                cut_short()
            }
        }
    }

    /// Makes sure of a living port, or tells why the run must end.
    fn get_ready(&mut self) -> Result<(), String> {
        if self.options.fail_fast && self.failures > 0 {
            return Err("it was to stop at the first failure".into());
        }
        if !self.client.is_lost() {
            return Ok(());
        }
        if self.restarts == MAX_RESTARTS {
            return Err(format!(
                "the port crashed or hung again after {MAX_RESTARTS} restarts"
            ));
        }
        self.restarts += 1;
        self.client
            .restart()
            .map_err(|fault| format!("the port did not come back: {fault}"))
    }
}
