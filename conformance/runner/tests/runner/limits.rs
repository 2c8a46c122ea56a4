//! What a port's limits may skip, and what they may not.

use negg_runner::limits::rules_in_reach;
use negg_runner::select::Selection;
use negg_vectors::{Level, Step};
use serde_json::json;

use super::*;

fn holding(max_egg: usize, max_line: usize) -> Client {
    spoiled(move |request, reply| {
        if request["op"] == "hello" {
            (reply["max_egg"], reply["max_line"]) = (max_egg.into(), max_line.into());
        }
    })
}

#[test]
fn a_rule_that_was_skipped_whole_fails_the_run_and_the_advice_is_exact() {
    let saves = || PUBLISHED.iter().filter(|case| case.level == Level::Save);
    let results = run(&mut holding(1 << 16, 256), saves());
    let [line] = results.untested.raise.0[..] else {
        panic!("{:?}", results.untested);
    };
    assert!(results.tally().passed > 0 && results.tally().failed == 0);
    let advice = format!("raise max_line from 256 to {}", line.needed);
    assert!(results.problems[0].ends_with(&advice));
    assert!(run(&mut holding(1 << 16, line.needed), saves()).is_good());
    assert!(!run(&mut holding(1 << 16, line.needed - 1), saves()).is_good());
}

#[test]
fn every_limit_that_a_case_is_over_is_named() {
    let mut large = case(STATES).clone();
    large.steps[0]
        .send
        .insert("padding".into(), "x".repeat(300).into());
    let results = run(&mut holding(9, 256), [&large]);
    let limits: Vec<_> = results.untested.raise.0.iter().map(|it| it.limit).collect();
    assert_eq!(limits, ["max_egg", "max_line"]);
    assert_eq!(results.untested.raise.0[0].needed, large.egg.size());
}

#[test]
fn a_rule_that_another_case_or_shard_tests_is_not_missed() {
    let large = Case {
        egg: vec![0; 1 << 17].into(),
        ..case(GOOD).clone()
    };
    let port = &mut holding(1 << 16, 8192);
    assert!(run(port, [&large, case(GOOD)]).is_good());
    assert_eq!(
        run(port, [&large, case(STATES)]).untested.rules,
        ["PROTO-1"]
    );
    let options = Options {
        tested_elsewhere: rules_in_reach(&[&large, case(GOOD)], port.hello()),
        ..Options::default()
    };
    assert!(negg_runner::run(port, [&large, case(STATES)], &options, |_| {}).is_good());
}

#[test]
fn a_port_with_64_kib_for_eggs_and_8_kib_lines_reaches_every_rule_of_each_level() {
    let port = holding(1 << 16, 8192);
    let all = [PUBLISHED.clone(), negg_runner::behaviour::cases()].concat();
    for &level in &port.hello().levels {
        let selection = Selection {
            levels: vec![level],
            ..Selection::default()
        };
        let cases = selection.apply(&all).unwrap();
        let reached = rules_in_reach(&cases, port.hello());
        let mut missed: Vec<_> = cases.iter().flat_map(|case| &case.rules).collect();
        missed.retain(|&rule| !rule.starts_with("LIMIT-") && !reached.contains(rule));
        assert!(missed.is_empty(), "{level}: {missed:?}");
    }
}

/// The reference, declaring capacities.
fn with_room(spans: usize, mutation_bytes: usize) -> Client {
    spoiled(move |request, reply| {
        if request["op"] == "hello" {
            (reply["max_spans"], reply["max_mutation_bytes"]) =
                (spans.into(), mutation_bytes.into());
        }
    })
}

#[test]
fn a_case_needs_the_capacities_of_its_largest_stage() {
    let screen = json!({"w": 280, "h": 240, "round": false});
    let home = json!({"mutate": {"kind": "placed", "address": "scene:home", "data": [40, 90]}});
    let new = Step::send(json!({"op": "new", "screen": screen, "seed": "1"}));
    let apply = Step::send(json!({"op": "apply", "request": home, "times": 3}));
    let moved = Case {
        steps: vec![new.clone(), apply, new],
        ..case(STATES).clone()
    };
    let raise = run(&mut with_room(0, 0), [&moved]).untested.raise;
    let [bytes, spans] = raise.0[..] else {
        panic!("{raise}");
    };
    // MUT-9: 15 bytes, the address and one position.
    assert_eq!((bytes.limit, bytes.needed), ("max_mutation_bytes", 3 * 29));
    assert_eq!(spans.limit, "max_spans");
    assert!(run(&mut with_room(spans.needed, 87), [&moved]).is_good());
    assert!(!run(&mut with_room(spans.needed - 1, 87), [&moved]).is_good());
    assert!(run(&mut with_room(0, 0), [case(GOOD), case(STATES)]).is_good());
}

#[test]
fn the_limit_on_mutations_may_be_out_of_a_ports_reach() {
    let cases = PUBLISHED
        .iter()
        .filter(|it| it.name.starts_with("world/mutation"));
    let results = run(&mut with_room(1000, 4096), cases);
    let mut of_the_limit = results
        .cases
        .iter()
        .filter(|it| it.case.rules.contains(&"MUT-10".into()));
    assert!(of_the_limit.all(|it| it.outcome.name() == "skipped"));
    assert!(results.is_good(), "{:?}", results.problems);
}

#[test]
fn lack_of_room_does_not_pass_for_a_refusal() {
    let mut without_codes = case(REFUSED).clone();
    without_codes.steps.iter_mut().for_each(|it| it.code = None);
    let mut port = spoiled(|_, reply| {
        if reply["ok"] == false {
            reply["code"] = "capacity.spans".into();
        }
    });
    let results = run(&mut port, [&without_codes]);
    let problem = &first_failure(&results).problem;
    assert!(problem.contains("refused with capacity.spans"), "{problem}");
}

#[test]
fn every_capacity_code_is_explained() {
    let codes = negg::Code::NAMES
        .iter()
        .filter(|it| it.starts_with("capacity."));
    let explained = codes.map(|code| negg_runner::explain::meaning(code).is_some());
    assert_eq!(explained.collect::<Vec<_>>(), [true; 3]);
}
