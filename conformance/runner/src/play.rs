//! One case against one port.

use std::borrow::Cow;

use negg::egg::{Draft, Egg, Layout};
use negg_vectors::{Case, EggData, Level, Step};
use serde::Serialize;
use serde_json::json;

use crate::client::{Client, Fault, Fields};
use crate::diagnose::Diagnosis;
use crate::judge::{Difference, Mismatch, judge};

/// Why a case failed.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Failure {
    /// The index of the step; none when the case's egg could not be loaded beforehand.
    pub step: Option<usize>,
    /// The request that went wrong.
    pub request: Fields,
    /// The fault in a few words.
    pub problem: String,
    /// The values of the reply that differ.
    pub differences: Vec<Difference>,
    /// The last lines that the port logged during the case.
    pub log: Vec<String>,
    /// What further questions to the port brought to light.
    #[serde(flatten)]
    pub diagnosis: Diagnosis,
}

/// Plays `case` up to its first wrong reply, and gives that failure. A crash or a hang is one.
///
/// # Errors
/// When there is no verdict: the case is too large for the port, or the run was interrupted.
pub fn play(client: &mut Client, case: &Case) -> Result<Option<Failure>, Fault> {
    client.remark(&case.name);
    let preload = preload(client, case);
    let numbered = case
        .steps
        .iter()
        .enumerate()
        .map(|(index, step)| (Some(index), step));
    for (index, step) in preload.iter().map(|step| (None, step)).chain(numbered) {
        let Mismatch {
            problem,
            differences,
        } = match perform(client, case, step) {
            Ok(reply) => match judge(step, &reply) {
                Ok(()) => continue,
                Err(mismatch) => mismatch,
            },
            Err(fault @ (Fault::TooLarge(_) | Fault::Interrupted)) => return Err(fault),
            Err(fault) => Mismatch {
                problem: fault.to_string(),
                differences: Vec::new(),
            },
        };
        let (request, log) = (step.send.clone(), client.take_log());
        return Ok(Some(Failure {
            step: index,
            request,
            problem,
            differences,
            log,
            diagnosis: Diagnosis::default(),
        }));
    }
    client.take_log();
    Ok(None)
}

/// The `load` that must come before the steps of `case`, unless they start with one or it is done.
pub(crate) fn preload(client: &Client, case: &Case) -> Option<Step> {
    let loads_itself = case.steps.first().is_some_and(|step| step.op() == "load");
    let needed = !loads_itself && !client.holds(&readable(client, case, &case.egg));
    needed.then(|| Step::send(json!({"op": "load", "brief": true})))
}

/// Sends one step of `case`.
pub(crate) fn perform(client: &mut Client, case: &Case, step: &Step) -> Result<Fields, Fault> {
    if step.op() != "load" {
        return client.call(&step.send);
    }
    let egg = readable(client, case, step.egg.as_ref().unwrap_or(&case.egg));
    client.load(&egg, &step.send)
}

/// `egg` in a layout that the port reads. At the egg levels the layout is what is being tested.
fn readable<'a>(client: &Client, case: &Case, egg: &'a EggData) -> Cow<'a, EggData> {
    let levels = &client.hello().levels;
    let layout = match (
        levels.contains(&Level::Egg),
        levels.contains(&Level::EggRuns),
    ) {
        (true, false) if case.level > Level::EggRuns => Layout::Plain,
        (false, true) if case.level > Level::EggRuns => Layout::Runs,
        _ => return Cow::Borrowed(egg),
    };
    let bytes = egg.to_bytes();
    let other = Egg::parse(&bytes).ok().filter(|egg| egg.layout() != layout);
    let encoded = other.and_then(|egg| {
        Draft::from_egg(&egg)
            .and_then(|draft| draft.encode(layout))
            .ok()
    });
    encoded.map_or(Cow::Borrowed(egg), |bytes| Cow::Owned(bytes.into()))
}
