//! A difference, as a case that `negg conform` can replay.

use negg_vectors::judge::{field, is_empty};
use negg_vectors::{Case, Level, Step, Verdict};

use crate::Failure;

/// A scenario in which the port is not like the reference, or crashes or hangs.
#[derive(Debug)]
pub struct Finding {
    /// Its number, from 0.
    pub run: u64,
    /// The steps up to the wrong reply, expecting the reference's replies.
    pub case: Case,
    /// What the port did.
    pub failure: Failure,
    /// The reference's code and message, when it refuses the last step.
    pub refusal: Option<String>,
    /// Whether the case failed again on a port that was started afresh.
    pub repeats: bool,
}

impl Finding {
    /// Cuts `case` off after the failing step, and gives it that step's rule and level.
    pub(super) fn new(run: u64, mut case: Case, failure: Failure) -> Self {
        // A sanitizer's report alone does not tell which step it came from.
        if !failure.request.is_empty() {
            case.steps.truncate(failure.step.unwrap_or(0) + 1);
        }
        case.rules = Vec::from_iter(case.steps.last().map(|step| rule_of(step).into()));
        case.level = case.steps.iter().map(level_of).fold(case.level, Level::max);
        Self {
            run,
            case,
            failure,
            refusal: None,
            repeats: false,
        }
    }
}

fn level_of(step: &Step) -> Level {
    match step.op() {
        "load" if !is_empty(field(&step.expect, "extended")) => Level::Extended,
        "load" => Level::Egg,
        "states" => Level::States,
        "stage" | "route" => Level::Stage,
        "frame" | "pixels" => Level::Render,
        "capture" | "restore" => Level::Save,
        _ => Level::World,
    }
}

/// The rule that says what the reply to `step` is, which is all that is known of the cause.
fn rule_of(step: &Step) -> &'static str {
    match step.op() {
        "load" if step.verdict == Verdict::Refuse => "EGG-4",
        "apply" if step.verdict == Verdict::Refuse => "WORLD-5",
        "load" if step.expect.is_empty() => "PROTO-2",
        "load" => "PROTO-3",
        "states" => "PROTO-4",
        "stage" | "route" => "PROTO-5",
        "frame" => "PROTO-9",
        "pixels" => "PROTO-10",
        "capture" => "SAVE-1",
        "restore" => "SAVE-14",
        _ => "PROTO-6",
    }
}
