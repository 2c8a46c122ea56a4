//! The `api` level: cases that talk HTTP to a device (`spec/api.md`).
//!
//! A device runs in real time and has pets of its own, so these cases are code rather than vectors.
//! Their results are those of any other level, and go into the same reports.

mod about;
mod call;
mod cases;
mod device;
mod http;
mod reply;

use negg_vectors::{Case, Level};

pub use device::Device;

use crate::run::{NoVerdict, run_with};
use crate::{CaseResult, Failure, Hello, Options, Results};

/// After this many calls in a row without an answer, the device is taken to be gone.
const MAX_UNANSWERED: usize = 3;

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
    progress: impl FnMut(&CaseResult<'a>),
) -> Results<'a> {
    let port = Hello {
        name: Some(device.url().into()),
        levels: vec![Level::Api],
        ..Hello::default()
    };
    let before = device.status();
    let mut results = run_with(port, chosen, options, progress, |case| play(device, case));
    let problems = &mut results.problems;
    if let Err(Stop::Failed(failure)) = before.and_then(|before| device.restore(&before)) {
        let problem = failure.problem;
        problems.push(format!("the pet was not put back as it was: {problem}"));
    }
    for slot in device.leftovers() {
        problems.push(format!("the slot {slot} may be left on the device"));
    }
    results
}

fn play(device: &mut Device, case: &Case) -> Result<Option<Failure>, NoVerdict> {
    if device.http.is_interrupted() {
        return Err(NoVerdict::Stop("it was interrupted".into()));
    }
    if device.http.unanswered() >= MAX_UNANSWERED {
        return Err(NoVerdict::Stop("the device has stopped answering".into()));
    }
    let Some((_, script)) = cases::all().find(|(name, _)| *name == case.name) else {
        return Err(NoVerdict::Skip("it is no case of the level api".into()));
    };
    if let Some(feature) = device.lacks(case) {
        return Err(NoVerdict::Skip(format!(
            "the device does not offer the optional feature {feature}"
        )));
    }
    device.http.begin(&case.name);
    let verdict = (script.check)(device);
    let log = device.http.last_exchanges();
    device.empty_slots();
    match verdict {
        Ok(()) => Ok(None),
        Err(Stop::Failed(failure)) => Ok(Some(Failure { log, ..*failure })),
        // Or a run that is interrupted in its last case would look whole.
        Err(Stop::Skipped(why)) if device.http.is_interrupted() => Err(NoVerdict::Stop(why)),
        Err(Stop::Skipped(why)) => Err(NoVerdict::Skip(why)),
    }
}
