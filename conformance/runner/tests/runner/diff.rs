//! Generated scenarios find each flaw, shrink it, and leave a case that replays.

use std::time::Duration;

use negg_broken_port::Flaw;
use negg_runner::Client;
use negg_runner::diff::{Finding, Outcome, Search, diff};
use serde_json::{Value, json};

use crate::{broken, connect, outcomes, process, run, spoiled};

fn plan(runs: u64, shrink_seconds: u64) -> Search {
    Search {
        seed: 0,
        runs,
        shrink_time: Duration::from_secs(shrink_seconds),
        verdicts_only: false,
    }
}

fn search(port: &mut Client, runs: u64, shrink_seconds: u64) -> Outcome {
    diff(port, plan(runs, shrink_seconds), || {})
}

fn find(start: impl Fn() -> Client, shrink_seconds: u64) -> Finding {
    find_by(start, plan(300, shrink_seconds))
}

/// The first difference of the port that `start` gives, after a replay from its case file.
fn find_by(start: impl Fn() -> Client, search: Search) -> Finding {
    let finding = diff(&mut start(), search, || {}).finding;
    let finding = finding.expect("a difference");
    assert!(finding.repeats);
    let file = negg_vectors::write(std::slice::from_ref(&finding.case));
    let cases = negg_vectors::read(file.as_bytes()).unwrap();
    assert_eq!(outcomes(&run(&mut start(), &cases)), ["failed"]);
    assert_eq!(outcomes(&run(&mut Client::reference(), &cases)), ["passed"]);
    finding
}

fn ops(finding: &Finding) -> Vec<&str> {
    finding.case.steps.iter().map(|step| step.op()).collect()
}

#[test]
fn the_reference_agrees_with_itself() {
    let outcome = search(&mut Client::reference(), 30, 0);
    assert!(outcome.finding.is_none());
    assert_eq!((outcome.agreed, outcome.too_large), (30, 0));
}

#[test]
fn a_wrong_world_is_shrunk_to_the_steps_that_show_it() {
    let finding = find(|| broken(Flaw::Stumble), 600);
    assert_eq!(ops(&finding), ["load", "new", "advance"]);
    assert!(finding.case.egg.size() < 600);
    let divergence = finding.failure.diagnosis.divergence.unwrap();
    assert_eq!(divergence.fields[0].path, "pose.feet.x");
}

#[test]
fn a_wrong_save_is_shrunk_to_the_steps_that_show_it() {
    let finding = find(|| broken(Flaw::Forgetful), 600);
    assert_eq!(ops(&finding), ["load", "new", "advance", "capture"]);
    assert_eq!(finding.failure.differences[0].path, "save.tick");
}

#[test]
fn wrong_verdicts_codes_and_pixels_are_differences() {
    for (flaw, problem) in [
        (Flaw::Lenient, "expected a refusal"),
        (Flaw::WrongCode, "the port refused with another code"),
        (Flaw::Throws, "the port reported an error"),
        (Flaw::Smudge, "the reply differs"),
    ] {
        let found = find(|| broken(flaw), 0).failure.problem;
        assert!(found.starts_with(problem), "{flaw:?}: {found}");
    }
}

#[test]
fn a_crash_is_a_difference_and_is_shrunk_across_restarts() {
    let finding = find(|| connect(process("crashes")), 600);
    assert!(finding.case.steps.len() <= 3, "{:?}", ops(&finding));
    assert_eq!(finding.failure.log, ["bad egg, giving up"]);
}

#[test]
fn a_lenient_check_is_shrunk_and_the_reference_says_what_is_wrong() {
    let takes_any_type = || {
        spoiled(|_, reply| {
            if reply["code"] == "egg.type" {
                reply["ok"] = true.into();
            }
        })
    };
    let finding = find(takes_any_type, 600);
    assert!(finding.case.egg.size() < 700, "{}", finding.case.egg.size());
    assert!(finding.refusal.unwrap().starts_with("egg.type: "));
}

#[test]
fn a_port_without_facts_is_judged_by_its_verdicts_only_when_asked() {
    assert!(find(|| broken(Flaw::Terse), 0).failure.lacks_facts());

    let verdicts = Search {
        verdicts_only: true,
        ..plan(300, 600)
    };
    let outcome = diff(&mut broken(Flaw::Terse), verdicts, || {});
    assert_eq!(outcome.agreed, 300, "{:?}", outcome.finding);

    let finding = find_by(|| broken(Flaw::TerseAndLoose), verdicts);
    assert_eq!(
        (ops(&finding), finding.failure.lacks_facts()),
        (vec!["load"], false)
    );
    assert!(finding.refusal.unwrap().starts_with("egg.box: "));
}

#[test]
fn a_hang_is_a_difference() {
    let hangs = || {
        let mut port = broken(Flaw::Hangs);
        port.set_timeout(Duration::from_millis(1));
        port
    };
    let problem = find(hangs, 0).failure.problem;
    assert!(problem.starts_with("no reply within"), "{problem}");
}

#[test]
fn a_small_port_is_sent_only_what_it_can_take() {
    let outcome = search(&mut broken(Flaw::Small), 40, 0);
    assert!(outcome.finding.is_none(), "{:?}", outcome.finding);
    assert!(outcome.agreed > 0 && outcome.too_large > 0);
}

#[test]
fn what_an_earlier_egg_leaves_behind_is_found_with_that_egg() {
    let keeps_the_scene = || {
        let mut scene = Value::Null;
        spoiled(move |request, reply| match request["op"].as_str() {
            Some("hello") => scene = Value::Null,
            Some("load") if reply["scene"].is_null() => reply["scene"] = scene.clone(),
            Some("load") => scene = reply["scene"].clone(),
            _ => {}
        })
    };
    let finding = find(keeps_the_scene, 0);
    assert!(finding.case.eggs().count() >= 2);
    assert_eq!(finding.failure.differences[0].path, "scene");
}

#[test]
fn a_difference_that_does_not_come_again_is_still_reported() {
    let mut loads = 0;
    let mut flaky = spoiled(move |request, reply| {
        loads += u32::from(request["op"] == "load");
        if loads == 5 && request["op"] == "load" {
            reply["error"] = json!("a cosmic ray");
        }
    });
    let finding = search(&mut flaky, 10, 600).finding.unwrap();
    assert!(!finding.repeats);
    assert!(finding.failure.problem.ends_with("a cosmic ray"));
}

#[test]
fn skipping_over_half_of_the_scenarios_names_the_least_limit_that_will_do() {
    let holding = |max_egg: usize| {
        let mut port = spoiled(move |_, reply| reply["max_egg"] = max_egg.into());
        search(&mut port, 21, 0)
    };
    let [raise] = holding(100).raise.0[..] else {
        panic!("one limit is too low");
    };
    assert_eq!((raise.limit, raise.declared), ("max_egg", 100));
    let (enough, short) = (holding(raise.needed), holding(raise.needed - 1));
    assert!(enough.raise.is_empty() && enough.too_large <= 10);
    assert!(!short.raise.is_empty() && short.too_large > 10);
}
