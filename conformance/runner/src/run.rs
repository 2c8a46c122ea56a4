//! Many cases against one port.

use std::collections::BTreeSet;
use std::time::Instant;

use negg_vectors::{Case, Level};

use crate::diagnose::diagnose;
use crate::{CaseResult, Client, Failure, Fault, Hello, Outcome, Results, Tally, play};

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
    progress: impl FnMut(&CaseResult<'a>),
) -> Results<'a> {
    let (port, mut restarts, mut failures) = (client.hello().clone(), 0, 0);
    let results = run_with(port, cases, options, progress, |case| {
        restart_if_lost(client, &mut restarts).map_err(NoVerdict::Stop)?;
        let mut verdict = play(client, case).map_err(|fault| match fault {
            Fault::TooLarge(why) => NoVerdict::Skip(why),
            fault => NoVerdict::Stop(fault.to_string()),
        })?;
        if let Some(failure) = &mut verdict
            && options.diagnose
            && !options.known_failures.contains(&case.name)
        {
            failures += 1;
            if let Some(step) = failure.step
                && failures <= MAX_DIAGNOSES
                && !failure.differences.is_empty()
            {
                failure.diagnosis = diagnose(client, case, step);
            }
        }
        Ok(verdict)
    });
    Results {
        restarts,
        ..results
    }
}

/// Makes sure of a living port, or tells why the run must end.
fn restart_if_lost(client: &mut Client, restarts: &mut usize) -> Result<(), String> {
    if !client.is_lost() {
        return Ok(());
    }
    if *restarts == MAX_RESTARTS {
        return Err(format!(
            "the port crashed or hung again after {MAX_RESTARTS} restarts"
        ));
    }
    *restarts += 1;
    client
        .restart()
        .map_err(|fault| format!("the port did not come back: {fault}"))
}

/// Why a case neither passed nor failed.
pub(crate) enum NoVerdict {
    /// It does not apply to this port.
    Skip(String),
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
        let outcome = match (verdict, options.known_failures.contains(&case.name)) {
            (Ok(None), false) => Outcome::Passed,
            (Ok(None), true) => Outcome::UnexpectedPass,
            (Ok(Some(failure)), false) => Outcome::Failed(failure.into()),
            (Ok(Some(failure)), true) => Outcome::KnownFailure(failure.into()),
            (Err(NoVerdict::Skip(why)), _) => Outcome::Skipped(why),
            (Err(NoVerdict::Stop(why)), _) => {
                stopped = Some(why);
                Outcome::Skipped("the run was cut short".into())
            }
        };
        let time = start.elapsed();
        let result = results.push_mut(CaseResult {
            case,
            outcome,
            time,
        });
        tally = tally.count(result);
        progress(result);
    }

    let undeclared = options.required.iter();
    let problems = undeclared
        .filter(|level| !port.levels.contains(level))
        .map(|level| format!("the port does not declare the level {level}"))
        .chain(stopped.map(|why| format!("the run was cut short: {why}")))
        .chain((tally.ran() == 0).then(|| "no case was run".into()))
        .collect();
    Results {
        port,
        cases: results,
        problems,
        restarts: 0,
        time: start.elapsed(),
    }
}
