//! What a port's limits may skip, and what they may not.

use negg_runner::limits::rules_in_reach;
use negg_runner::select::Selection;
use negg_vectors::Level;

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
