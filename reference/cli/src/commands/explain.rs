//! `negg explain`.

use negg_runner::explain::{Explanation, description, explain, heading, meaning, places, search};
use negg_runner::text::shortened;
use negg_vectors::{Case, Verdict};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;

/// The folder of the crate `negg` in the repository.
const CORE: &str = "reference/core";
const SHOWN_CHARACTERS: usize = 2000;

/// Print a rule with its place in the reference and its cases, the rules behind an error code, one case in full, or the rules with some words
#[derive(clap::Args)]
pub struct Args {
    /// Such as EGG-6, egg.block, a case's name, or words to search the rules for
    #[arg(value_name = "NAME-OR-WORDS", required = true)]
    words: Vec<String>,
}

pub fn run(Args { words }: Args, out: &mut Output) -> Outcome {
    let name = words.join(" ");
    let all = [
        negg_vectors::cases(),
        negg_runner::behaviour::cases(),
        negg_runner::api::cases(),
    ]
    .concat();
    let Some(explanation) = explain(&name, &all) else {
        return match meaning(&name) {
            Some(meaning) => print_meaning(&name, meaning, out),
            None => list_rules_with(&name, out),
        };
    };
    if out.json {
        out.value(&to_json(&explanation));
        return Ok(Status::Good);
    }
    for rule in &explanation.rules {
        out.lines(&format!(
            "{} (spec/{}:{}), {}\n{}\n\n",
            rule.id,
            rule.chapter,
            rule.line,
            rule.mark().name(),
            rule.text
        ));
        for place in places(rule.id) {
            let (item, file) = (place.item, place.file);
            out.lines(&format!("In the reference: `{item}` in {CORE}/{file}\n\n"));
        }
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

fn print_meaning(code: &str, meaning: &str, out: &mut Output) -> Outcome {
    if out.json {
        out.value(&json!({"rules": [], "cases": [], "meaning": meaning}));
    } else {
        out.line(format!("{code} (spec/errors.md)"));
        out.line(meaning);
    }
    Ok(Status::Good)
}

fn list_rules_with(words: &str, out: &mut Output) -> Outcome {
    let rules = search(words);
    if rules.is_empty() {
        return Err(Failure::usage(format!(
            "{words:?} is no rule, error code or case, and no rule has those words; names look like EGG-6, egg.block and those of `negg conform --list`"
        )));
    }
    if out.json {
        let cases = Vec::new();
        out.value(&to_json(&Explanation { rules, cases }));
    } else {
        for rule in rules {
            let (mark, summary) = (rule.mark().name(), shortened(&rule.summary(), 100));
            out.line(format!("{:<9} {mark:<8} {summary}", rule.id));
        }
    }
    Ok(Status::Good)
}

fn to_json(Explanation { rules, cases }: &Explanation<'_>) -> Value {
    let places_of = |id| {
        let places =
            places(id).map(|it| json!({"file": format!("{CORE}/{}", it.file), "item": it.item}));
        places.collect::<Value>()
    };
    let rules = rules.iter().map(|rule| json!({"id": rule.id, "mark": rule.mark().name(), "chapter": rule.chapter, "line": rule.line, "text": rule.text, "places": places_of(rule.id)}));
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
