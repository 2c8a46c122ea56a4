//! One failure as labelled lines, which every format shows.

use std::iter;

use negg_vectors::Case;
use serde_json::Value;

use crate::diagnose::{Cause, Description, Diagnosis, Divergence, Pictures};
use crate::text::{printable, shortened};
use crate::{Difference, Failure};

const SHOWN_DIFFERENCES: usize = 8;
const SHOWN_RULES: usize = 3;
/// A longer text is shown from where it starts to differ.
const LONG_TEXT: usize = 60;

/// Gives the command that repeats one case, with some more options.
pub type Repeat<'a> = &'a dyn Fn(&Case, &[&str]) -> String;

/// One failure as printable, indented lines.
pub fn failure_text(case: &Case, failure: &Failure, repeat: Repeat<'_>) -> String {
    let about = labelled([
        ("purpose", vec![case.purpose.clone()]),
        ("rules", rule_lines(case, failure)),
    ]);
    let rows = about.into_iter().chain(findings(case, failure, repeat));
    rows.map(|(label, text)| format!("  {label:<9} {text}\n"))
        .collect()
}

/// What went wrong in `case`, and how to see it again.
pub fn findings(case: &Case, failure: &Failure, repeat: Repeat<'_>) -> Vec<(&'static str, String)> {
    let Diagnosis {
        divergence,
        pictures,
        breach,
        undiagnosed,
    } = &failure.diagnosis;
    let problem = iter::once(shortened(&failure.problem, 500));
    let note = |why| format!("could not look further: {why}");
    let world_lines = |side: fn(&Divergence) -> &Description| {
        let worlds = divergence
            .iter()
            .filter(|it| !it.fields.is_empty())
            .map(side);
        worlds
            .flat_map(|it| [it.epoch.clone(), it.pose.clone()])
            .collect()
    };
    labelled([
        ("request", request_line(case, failure).into_iter().collect()),
        (
            "problem",
            problem
                .chain(difference_lines(&failure.differences))
                .collect(),
        ),
        ("seen", breach.iter().map(|it| it.seen.clone()).collect()),
        (
            "allowed",
            breach.iter().map(|it| it.allowed.clone()).collect(),
        ),
        (
            "asked",
            breach.iter().flat_map(|it| it.asked.clone()).collect(),
        ),
        (
            "world",
            divergence.iter().flat_map(divergence_lines).collect(),
        ),
        ("expected", world_lines(|it| &it.expected)),
        ("got", world_lines(|it| &it.got)),
        (
            "look at",
            Vec::from_iter(failure.cause(case).map(cause_line)),
        ),
        ("pixels", pictures.iter().map(Pictures::summary).collect()),
        ("note", undiagnosed.iter().map(note).collect()),
        ("port log", failure.log.clone()),
        ("repeat", vec![repeat(case, &[])]),
        ("stop", Vec::from_iter(stop_command(case, failure, repeat))),
    ])
}

/// The command that plays `case` up to the last moment at which the port's world is right.
pub fn stop_command(case: &Case, failure: &Failure, repeat: Repeat<'_>) -> Option<String> {
    let stop = failure.diagnosis.divergence.as_ref()?.stop?;
    Some(repeat(case, &["--stop-before", &stop.to_string()]))
}

/// Each line after its label. A line that carries on has an empty one.
fn labelled(
    sections: impl IntoIterator<Item = (&'static str, Vec<String>)>,
) -> Vec<(&'static str, String)> {
    let rows = |(label, lines): (&'static str, Vec<String>)| {
        let labels = iter::once(label).chain(iter::repeat(""));
        labels.zip(lines.into_iter().map(|line| printable(&line)))
    };
    sections.into_iter().flat_map(rows).collect()
}

fn rule_lines(case: &Case, failure: &Failure) -> Vec<String> {
    let line = |rule: negg_spec::Rule| {
        let summary = shortened(&rule.summary(), 200);
        let mark = rule.mark().name();
        format!(
            "{} ({}:{}, {mark}) {summary}",
            rule.id, rule.chapter, rule.line
        )
    };
    let rules = failure.rules(case).into_iter().take(SHOWN_RULES);
    rules.map(line).collect()
}

/// None for the level `api`, whose requests are in the log.
fn request_line(case: &Case, failure: &Failure) -> Option<String> {
    let place = match failure.step {
        Some(index) => format!("step {} of {}", index + 1, case.steps.len()),
        None if case.steps.is_empty() => "the last one sent".into(),
        None => "loading the case's egg".into(),
    };
    let request = &failure.request;
    (!request.is_empty()).then(|| format!("{} ({place})", brief(&request.clone().into())))
}

fn divergence_lines(divergence: &Divergence) -> Vec<String> {
    let (tick, step) = (&divergence.tick, divergence.step + 1);
    let mut first = format!("first differs on tick {tick}, in step {step}");
    if divergence.only_in_one_go {
        first += ", when advanced in one go but not tick by tick";
    }
    let mut lines = [vec![first], difference_lines(&divergence.fields)].concat();
    if divergence.fields.is_empty() {
        lines.push("the canonical bytes are right, so the fault is in how they are hashed".into());
    }
    lines
}

fn cause_line(Cause { field, rules }: Cause) -> String {
    format!("the rules that decide {field}: {}", rules.join(", "))
}

fn difference_lines(differences: &[Difference]) -> Vec<String> {
    let (shown, rest) = differences.split_at(differences.len().min(SHOWN_DIFFERENCES));
    let more = (!rest.is_empty()).then(|| format!("and {} more", rest.len()));
    shown.iter().map(difference_line).chain(more).collect()
}

fn difference_line(difference: &Difference) -> String {
    let (path, expected, got) = (&difference.path, &difference.expected, &difference.got);
    match (expected, got) {
        (Value::Array(wanted), Value::Array(given)) => format!(
            "{path}: expected {} items {}, got {} items {}",
            wanted.len(),
            brief(expected),
            given.len(),
            brief(got)
        ),
        (Value::String(wanted), Value::String(given)) if wanted.len() > LONG_TEXT => {
            let pairs = wanted.chars().zip(given.chars());
            let same = pairs.take_while(|(a, b)| a == b).count();
            let [wanted, given] = [wanted, given]
                .map(|text| shortened(&text.chars().skip(same).collect::<String>(), LONG_TEXT));
            format!("{path}, from character {same}: expected {wanted:?}, got {given:?}")
        }
        _ => format!("{path}: expected {}, got {}", brief(expected), brief(got)),
    }
}

fn brief(value: &Value) -> String {
    shortened(&value.to_string(), 160)
}
