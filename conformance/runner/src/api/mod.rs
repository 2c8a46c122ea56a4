//! The `api` level: cases that talk HTTP to a device (`spec/api.md`).
//!
//! A device runs in real time and has pets of its own, so these cases are code rather than vectors.
//! Their results are those of any other level, and go into the same reports.

mod cases;
mod device;
mod http;
mod reply;

use std::time::Instant;

use negg_vectors::{Case, Level};

pub use device::Device;

use crate::{CaseResult, Failure, Hello, Options, Outcome, Results};

/// After this many calls in a row without an answer, the device is taken to be gone.
const MAX_SILENCES: usize = 3;

/// Why a case did not pass.
#[derive(Debug)]
enum Stop {
    Failed(Box<Failure>),
    Skipped(String),
}

type Check<T = ()> = Result<T, Stop>;

/// Fails unless `holds`. The report shows the last exchanges beside `problem`.
fn require(holds: bool, problem: impl Into<String>) -> Check {
    if holds { Ok(()) } else { Err(failed(problem)) }
}

fn failed(problem: impl Into<String>) -> Stop {
    Stop::Failed(Box::new(Failure {
        problem: problem.into(),
        ..Failure::default()
    }))
}

/// The name, rules and purpose of each case. They have no egg and no steps.
pub fn cases() -> Vec<Case> {
    let describe = |(name, script): (String, &cases::Script)| Case {
        name,
        level: Level::Api,
        rules: script.rules.split(' ').map(String::from).collect(),
        purpose: script.purpose.into(),
        egg: Default::default(),
        steps: Vec::new(),
    };
    cases::all().map(describe).collect()
}

/// Plays those of [`cases`] that are given, telling `progress` of each, and leaves the device as it was.
pub fn run<'a>(
    device: &mut Device,
    chosen: impl IntoIterator<Item = &'a Case>,
    options: &Options,
    mut progress: impl FnMut(&CaseResult<'a>),
) -> Results<'a> {
    let start = Instant::now();
    let port = Hello {
        name: Some(device.url().into()),
        levels: vec![Level::Api],
        ..Hello::default()
    };
    let mut results = Results {
        port,
        cases: Vec::new(),
        problems: Vec::new(),
        restarts: 0,
        time: start.elapsed(),
    };
    let before = device.status();
    let mut stopped = None;
    for case in chosen {
        stopped = stopped.or_else(|| reason_to_stop(device, options, &results));
        let start = Instant::now();
        let outcome = match stopped {
            Some(_) => Outcome::Skipped("the run was cut short".into()),
            None => play(device, case, options.known_failures.contains(&case.name)),
        };
        let result = CaseResult {
            case,
            outcome,
            time: start.elapsed(),
        };
        progress(&result);
        results.cases.push(result);
    }

    results
        .problems
        .extend(stopped.map(|why| format!("the run was cut short: {why}")));
    if let Err(Stop::Failed(failure)) = before.and_then(|before| device.put_back(&before)) {
        results.problems.push(format!(
            "the pet was not put back as it was: {}",
            failure.problem
        ));
    }
    results.problems.extend(
        device
            .leftovers()
            .map(|slot| format!("the slot {slot} may be left on the device")),
    );
    let undeclared = options
        .required
        .iter()
        .filter(|&&level| level != Level::Api);
    results
        .problems
        .extend(undeclared.map(|level| format!("the level {level} cannot be tested over HTTP")));
    if results.tally().ran() == 0 {
        results.problems.push("no case was run".into());
    }
    results.time = start.elapsed();
    results
}

fn reason_to_stop(
    device: &Device,
    options: &Options,
    results: &Results<'_>,
) -> Option<&'static str> {
    if device.http.is_interrupted() {
        Some("it was interrupted")
    } else if device.http.silences() >= MAX_SILENCES {
        Some("the device has stopped answering")
    } else if options.fail_fast && results.tally().failed > 0 {
        Some("it was to stop at the first failure")
    } else {
        None
    }
}

fn play(device: &mut Device, case: &Case, is_known: bool) -> Outcome {
    let Some((_, script)) = cases::all().find(|(name, _)| *name == case.name) else {
        return Outcome::Skipped("it is no case of the level api".into());
    };
    if let Some(feature) = device.lacks(case) {
        return Outcome::Skipped(format!(
            "the device does not offer the optional feature {feature}"
        ));
    }
    device.http.begin(&case.name);
    let verdict = (script.check)(device);
    let log = device.http.last_exchanges();
    device.empty_slots();
    match verdict {
        Ok(()) if is_known => Outcome::UnexpectedPass,
        Ok(()) => Outcome::Passed,
        Err(Stop::Skipped(why)) => Outcome::Skipped(why),
        Err(Stop::Failed(mut failure)) => {
            failure.log = log;
            if is_known {
                Outcome::KnownFailure(failure)
            } else {
                Outcome::Failed(failure)
            }
        }
    }
}
