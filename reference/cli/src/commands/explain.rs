//! `negg explain`.

use negg_runner::explain::{Explanation, description, explain, heading};
use negg_runner::text::shortened;
use negg_vectors::{Case, Verdict};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;

const SHOWN_CHARACTERS: usize = 2000;

/// Print a rule and its cases, the rules behind an error code, or one case in full
#[derive(clap::Args)]
pub struct Args {
    /// Such as EGG-6, egg.block, or a case's name
    #[arg(value_name = "RULE-OR-CODE")]
    name: String,
}

pub fn run(Args { name }: Args, out: &mut Output) -> Outcome {
    let all = [negg_vectors::cases(), negg_runner::api::cases()].concat();
    let unknown = || {
        Failure::usage(format!(
            "{name:?} is no rule, error code or case; they look like EGG-6, egg.block and the names of `negg conform --list`"
        ))
    };
    let explanation = explain(&name, &all).ok_or_else(unknown)?;
    if out.json {
        out.value(&to_json(&explanation));
        return Ok(Status::Good);
    }
    for rule in &explanation.rules {
        out.lines(&format!(
            "{} (spec/{}:{})\n{}\n\n",
            rule.id, rule.chapter, rule.line, rule.text
        ));
    }
    match explanation.cases[..] {
        [case] => print_case(case, out),
        ref cases => {
            out.line(format!("{} cases:", cases.len()));
            cases
                .iter()
                .for_each(|case| out.line(format!("  {}: {}", case.name, case.purpose)));
        }
    }
    Ok(Status::Good)
}

fn to_json(Explanation { rules, cases }: &Explanation<'_>) -> Value {
    let rules = rules.iter().map(|rule| json!({"id": rule.id, "chapter": rule.chapter, "line": rule.line, "text": rule.text}));
    let cases = cases.iter().copied().map(heading);
    json!({"rules": rules.collect::<Value>(), "cases": cases.collect::<Value>()})
}

fn print_case(case: &Case, out: &mut Output) {
    out.line(format!("{}: {}", case.name, case.purpose));
    if case.steps.is_empty() {
        return;
    }
    let mut row = |label: &str, text: &str| {
        out.line(format!(
            "  {label:<12} {}",
            shortened(text, SHOWN_CHARACTERS)
        ))
    };
    row(
        "egg",
        &format!(
            "{} bytes; `negg export DIR --eggs {}` writes it",
            case.egg.size(),
            case.name
        ),
    );
    if let Some(text) = description(&case.egg.to_bytes()) {
        row("description", &text);
    }
    for (number, step) in (1..).zip(&case.steps) {
        row(&format!("step {number}"), &json!(step.send).to_string());
        match step.verdict {
            Verdict::Accept => row("  accept", &json!(step.expect).to_string()),
            Verdict::Refuse => row("  refuse", step.code.as_deref().unwrap_or_default()),
            Verdict::Either => row("  either", "it may be accepted or refused"),
        }
    }
}
