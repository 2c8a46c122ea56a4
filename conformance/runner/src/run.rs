//! Many cases against one port.

use std::collections::BTreeSet;
use std::time::Instant;

use negg_vectors::{Case, Level};

use crate::diagnose::{diagnose, has_world};
use crate::limits::Shortfalls;
use crate::results::Untested;
use crate::{CaseResult, Client, Failure, Fault, Hello, Outcome, Results, Tally, behaviour, play};

/// How often a port that crashes or hangs is restarted in one run, known failures aside.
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
    /// The rules that the other shards of the run test.
    pub tested_elsewhere: BTreeSet<String>,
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
    progress: impl FnMut(&CaseResult<'a>),
) -> Results<'a> {
    let port = client.hello().clone();
    let (mut restarts, mut new_crashes, mut diagnoses) = (0, 0, 0);
    let results = run_with(port, cases, options, progress, |case| {
        if behaviour::is_waived(case, client.hello()) {
            let why = "the port does not offer the optional extra own-saves";
            return Err(NoVerdict::Skip(why.into()));
        }
        if client.is_lost() {
            if new_crashes > MAX_RESTARTS {
                let why = format!("the port crashed or hung again after {MAX_RESTARTS} restarts");
                return Err(NoVerdict::Stop(why));
            }
            restarts += 1;
            let gone = |fault| NoVerdict::Stop(format!("the port did not come back: {fault}"));
            client.restart().map_err(gone)?;
        }
        let mut verdict = play(client, case).map_err(|fault| match fault {
            Fault::TooLarge(shortfalls) => NoVerdict::TooLarge(shortfalls),
            fault => NoVerdict::Stop(fault.to_string()),
        })?;
        if options.known_failures.contains(&case.name) {
            return Ok(verdict);
        }
        if let Some(failure) = verdict.as_mut().filter(|_| options.diagnose)
            && let Some(step) = failure.step
            && !failure.differences.is_empty()
            && has_world(case, step)
        {
            diagnoses += 1;
            if diagnoses <= MAX_DIAGNOSES {
                failure.diagnosis = diagnose(client, case, step);
            } else {
                failure.diagnosis.undiagnosed = Some(format!(
                    "only the first {MAX_DIAGNOSES} failures are searched for their tick and pixel; the repeat command finds this one's"
                ));
            }
        }
        new_crashes += usize::from(client.is_lost());
        Ok(verdict)
    });
    Results {
        restarts,
        ..results
    }
}

/// Why a case neither passed nor failed.
pub(crate) enum NoVerdict {
    /// It does not apply to this port.
    Skip(String),
    /// It is over the port's limits.
    TooLarge(Shortfalls),
    /// The run cannot go on.
    Stop(String),
}

/// The bookkeeping of a run, whatever carries it. `play` gives a case's failure, if it has one.
pub(crate) fn run_with<'a>(
    port: Hello,
    cases: impl IntoIterator<Item = &'a Case>,
    options: &Options,
    mut progress: impl FnMut(&CaseResult<'a>),
    mut play: impl FnMut(&Case) -> Result<Option<Failure>, NoVerdict>,
) -> Results<'a> {
    let start = Instant::now();
    let (mut results, mut tally, mut stopped) = (Vec::new(), Tally::default(), None);
    for case in cases {
        let start = Instant::now();
        let verdict = if !port.levels.contains(&case.level) {
            Err(NoVerdict::Skip(
                "the port does not declare the level".into(),
            ))
        } else if let Some(why) = stopped.take() {
            Err(NoVerdict::Stop(why))
        } else if options.fail_fast && tally.failed > 0 {
            Err(NoVerdict::Stop(
                "it was to stop at the first failure".into(),
            ))
        } else {
            play(case)
        };
        let mut shortfalls = Shortfalls::default();
        let outcome = match (verdict, options.known_failures.contains(&case.name)) {
            (Ok(None), false) => Outcome::Passed,
            (Ok(None), true) => Outcome::UnexpectedPass,
            (Ok(Some(failure)), false) => Outcome::Failed(failure.into()),
            (Ok(Some(failure)), true) => Outcome::KnownFailure(failure.into()),
            (Err(NoVerdict::Skip(why)), _) => Outcome::Skipped(why),
            (Err(NoVerdict::TooLarge(over)), _) => {
                shortfalls = over.clone();
                Outcome::Skipped(Fault::TooLarge(over).to_string())
            }
            (Err(NoVerdict::Stop(why)), _) => {
                stopped = Some(why);
                Outcome::Skipped("the run was cut short".into())
            }
        };
        let time = start.elapsed();
        let result = results.push_mut(CaseResult {
            case,
            outcome,
            shortfalls,
            time,
        });
        tally = tally.count(result);
        progress(result);
    }

    let untested = Untested::find(&results, &port, &options.tested_elsewhere);
    let undeclared = options.required.iter();
    let problems = undeclared
        .filter(|level| !port.levels.contains(level))
        .map(|level| format!("the port does not declare the level {level}"))
        .chain(untested.problem())
        .chain(stopped.map(|why| format!("the run was cut short: {why}")))
        .chain((tally.ran() == 0).then(|| "no case was run".into()))
        .collect();
    Results {
        port,
        cases: results,
        problems,
        notes: Vec::new(),
        untested,
        restarts: 0,
        time: start.elapsed(),
    }
}
