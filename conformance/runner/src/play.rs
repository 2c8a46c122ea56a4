//! One case against one port.

use negg_spec::Rule;
use negg_vectors::judge::{Difference, Mismatch, field, judge, reason};
use negg_vectors::{Case, Step};
use serde::Serialize;
use serde_json::{Value, json};

use crate::adapt::adapted;
use crate::diagnose::{Cause, Diagnosis};
use crate::explain::rules_of;
use crate::limits::Shortfalls;
use crate::steps::{brief_load, perform, preload, starts_world};
use crate::{Client, Fault, Fields, behaviour};

/// Why a case failed.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Failure {
    /// The index of the step; none when the case's egg could not be loaded beforehand, or no
    /// request went wrong.
    pub step: Option<usize>,
    /// The request that went wrong.
    pub request: Fields,
    /// The fault in a few words.
    pub problem: String,
    /// The values of the reply that differ.
    pub differences: Vec<Difference>,
    /// The last lines that the port logged during the case.
    pub log: Vec<String>,
    /// Whether `log` starts with a sanitizer's report.
    pub sanitizer: bool,
    /// What further questions to the port brought to light.
    #[serde(flatten)]
    pub diagnosis: Diagnosis,
}

impl Failure {
    /// The rule that is broken, where that is known; or else those that `case` cites.
    pub fn rules(&self, case: &Case) -> Vec<Rule> {
        match &self.diagnosis.breach {
            Some(breach) => negg_spec::rule(breach.rule).into_iter().collect(),
            None => rules_of(case),
        }
    }

    /// The first wrong field and the rules that decide it, where that is known.
    pub fn cause(&self, case: &Case) -> Option<Cause> {
        let divergence = self.diagnosis.divergence.as_ref();
        let in_world = divergence.and_then(|it| it.cause.clone());
        let cause = in_world.or_else(|| Cause::of_reply(&self.differences))?;
        Some(cause.at_level(case.level))
    }

    /// A PNG file of the pet's path, where that helps.
    pub fn sketch(&self) -> Option<&[u8]> {
        self.diagnosis.breach.as_ref()?.sketch.as_deref()
    }

    /// Whether the port accepted an egg and said nothing of it, as a bare validator would.
    pub fn lacks_facts(&self) -> bool {
        self.differences
            .iter()
            .any(|it| it.path == "name" || it.path == "anims")
            && self.differences.iter().all(|it| it.got.is_null())
    }
}

/// Plays `case` up to its first wrong reply, and gives that failure. A crash, a hang or a
/// sanitizer's report is one.
///
/// # Errors
/// When there is no verdict: the case is too large for the port, or the run was interrupted.
pub fn play(client: &mut Client, case: &Case) -> Result<Option<Failure>, Fault> {
    client.remark(&case.name);
    let case = &*adapted(case, client.hello());
    let shortfalls = Shortfalls::of(case, client.hello());
    if !shortfalls.is_empty() {
        return Err(Fault::TooLarge(shortfalls));
    }
    let failure = match behaviour::script(case) {
        Some(script) => behaviour::play(client, case, script)?,
        None => first_wrong_reply(client, case)?,
    };
    let log = client.take_case_log();
    let reported = log.has_sanitizer_report.then(|| Failure {
        problem: "every reply was right, but the port logged a sanitizer's report".into(),
        ..Failure::default()
    });
    Ok(failure.or(reported).map(|failure| Failure {
        log: log.lines,
        sanitizer: log.has_sanitizer_report,
        ..failure
    }))
}

fn first_wrong_reply(client: &mut Client, case: &Case) -> Result<Option<Failure>, Fault> {
    let preload = preload(client, case);
    let numbered = case
        .steps
        .iter()
        .enumerate()
        .map(|(index, step)| (Some(index), step));
    let mut screen = Value::Null;
    for (index, step) in preload.iter().map(|step| (None, step)).chain(numbered) {
        let mismatch = match check(client, case, step, &mut screen) {
            Ok(None) => continue,
            Ok(Some(mismatch)) => mismatch,
            Err(fault @ (Fault::TooLarge(_) | Fault::Interrupted)) => return Err(fault),
            Err(fault) => fault.to_string().into(),
        };
        return Ok(Some(Failure {
            step: index,
            request: step.send.clone(),
            problem: mismatch.problem,
            differences: mismatch.differences,
            ..Failure::default()
        }));
    }
    Ok(None)
}

/// Sends and judges one step. `screen` follows that of the port's world.
fn check(
    client: &mut Client,
    case: &Case,
    step: &Step,
    screen: &mut Value,
) -> Result<Option<Mismatch>, Fault> {
    let reply = perform(client, case, step)?;
    let mismatch = judge(step, &reply).err();
    if mismatch.is_some() || reply["ok"] != true {
        return Ok(mismatch);
    }
    if starts_world(step) {
        screen.clone_from(field(&step.send, "screen"));
    }
    if step.op() == "capture" {
        return restore_in_reference(client, case, screen, field(&reply, "save"));
    }
    Ok(None)
}

/// The reference must make the port's own world of the port's `save`.
fn restore_in_reference(
    port: &mut Client,
    case: &Case,
    screen: &Value,
    save: &Value,
) -> Result<Option<Mismatch>, Fault> {
    let current = perform(port, case, &Step::send(json!({"op": "hash"})))?;
    let mut reference = Client::reference();
    reference.load(port.loaded().unwrap_or(&case.egg), &brief_load().send)?;
    let restore = Step::send(json!({"op": "restore", "screen": screen, "text": save.to_string()}));
    let reply = reference.call(&restore.send)?;
    if reply["ok"] != true {
        let mut problem = format!("the reference refuses the port's save{}", reason(&reply));
        let code = field(&reply, "code").as_str().unwrap_or_default();
        if [
            "save.validate.type",
            "save.validate.missing",
            "save.migrate.version",
        ]
        .contains(&code)
        {
            problem += "; a save is stored as it stands, so in it an empty list is [], an empty object {} and a whole number has no fraction";
        }
        return Ok(Some(problem.into()));
    }
    let same_world = restore.expect(json!({"drift": [], "hash": field(&current, "hash")}));
    let problem = "the reference restores another world from the port's save".into();
    Ok(judge(&same_world, &reply).err().map(|mismatch| Mismatch {
        problem,
        ..mismatch
    }))
}
