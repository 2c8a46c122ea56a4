//! Sending the steps of a case, without judging the replies.

use negg_vectors::judge::field;
use negg_vectors::{Case, Step};
use serde_json::json;

use crate::{Client, Fault, Fields};

pub(crate) fn starts_world(step: &Step) -> bool {
    matches!(step.op(), "new" | "restore")
}

/// A `load` whose facts are not looked at (PROTO-3).
pub(crate) fn brief_load() -> Step {
    Step::send(json!({"op": "load", "brief": true}))
}

/// The `load` that must come before the steps of `case`, unless they start with one or it is done.
pub(crate) fn preload(client: &Client, case: &Case) -> Option<Step> {
    let loads_itself = case.steps.first().is_some_and(|step| step.op() == "load");
    (!loads_itself && client.loaded() != Some(&case.egg)).then(brief_load)
}

/// Sends one step of `case`.
pub(crate) fn perform(client: &mut Client, case: &Case, step: &Step) -> Result<Fields, Fault> {
    match step.op() {
        "load" => client.load(step.egg.as_ref().unwrap_or(&case.egg), &step.send),
        _ => client.call(&step.send),
    }
}

/// How far `step` goes, if it is an `advance`.
pub(crate) fn ticks(step: &Step) -> Option<u64> {
    field(&step.send, "ticks")
        .as_str()
        .filter(|_| step.op() == "advance")?
        .parse()
        .ok()
}

/// The `advance` of `step`, by other `ticks` and with nothing expected.
pub(crate) fn with_ticks(step: &Step, ticks: u64) -> Step {
    let mut step = step.clone();
    step.expect.clear();
    step.send.insert("ticks".into(), ticks.to_string().into());
    step
}
