//! The level `extended` is optional: a port without it never meets a field in play.

use negg::Egg;
use negg_runner::diff::{Search, diff, diff_files};
use negg_runner::report::Report;
use negg_runner::select::Selection;
use negg_vectors::{EggData, Level};
use serde_json::json;

use super::*;

const ALL_SIX: &str = "extended/fields/all";

fn plays_a_field(egg: &EggData) -> bool {
    Egg::parse(&egg.to_bytes()).is_ok_and(|egg| egg.extended_fields().next().is_some())
}

fn search(runs: u64) -> Search {
    Search {
        seed: 0,
        runs,
        shrink_time: PATIENT,
        verdicts_only: false,
    }
}

/// A port without the level. It has no list of fields, and fails if it is asked to play one.
fn without_the_level() -> Client {
    let mut has_fields = false;
    spoiled(move |request, reply| match request["op"].as_str() {
        Some("hello") => reply["levels"]
            .as_array_mut()
            .unwrap()
            .retain(|it| it != "extended"),
        Some("load") => has_fields = reply.as_object_mut().unwrap().remove("extended").is_some(),
        Some("egg") => {}
        _ if has_fields => reply["error"] = json!("it would play this egg in another way"),
        _ => {}
    })
}

#[test]
fn below_the_level_an_egg_with_a_field_in_play_is_only_loaded() {
    let others = [PUBLISHED.clone(), negg_runner::behaviour::cases()].concat();
    let is_played =
        |case: &&Case| case.level > Level::EggRuns || case.steps.iter().any(|it| it.op() != "load");
    let played = others
        .iter()
        .filter(|it| it.level != Level::Extended)
        .filter(is_played);
    let wrong: Vec<_> = played
        .filter(|it| it.eggs().any(plays_a_field))
        .map(|it| &it.name)
        .collect();
    assert!(wrong.is_empty(), "{wrong:?}");
    assert!(plays_a_field(&case(ALL_SIX).egg));
}

#[test]
fn a_port_without_the_level_is_green_unless_the_level_is_asked_for() {
    let (port, cases) = (&mut without_the_level(), [STATES, ALL_SIX].map(case));
    let results = run(port, cases);
    assert_eq!(outcomes(&results), ["passed", "skipped"]);
    assert!(results.is_good());
    let report = Report {
        results: &results,
        published: &PUBLISHED,
        repeat: &|_, _| String::new(),
    };
    assert!(
        report
            .text(false)
            .contains("extended       0      0       1  not declared")
    );

    let options = Options {
        required: vec![Level::Extended],
        ..Options::default()
    };
    let results = negg_runner::run(port, cases, &options, |_| {});
    assert_eq!(
        results.problems,
        ["the port does not declare the level extended"]
    );
}

#[test]
fn the_level_takes_no_quick_case_from_the_others() {
    let quick = |cases: &[Case]| {
        let chosen = Selection {
            quick: true,
            ..Selection::default()
        }
        .apply(cases)
        .unwrap();
        let others = chosen.into_iter().filter(|it| it.level != Level::Extended);
        Vec::from_iter(others.map(|it| it.name.clone()))
    };
    let mut others = PUBLISHED.clone();
    others.retain(|it| it.level != Level::Extended);
    assert_eq!(quick(&PUBLISHED), quick(&others));
}

#[test]
fn a_users_egg_with_the_fields_is_loaded_and_not_played_by_such_a_port() {
    let files = vec![case(ALL_SIX).egg.to_bytes(); 5];
    let outcome = diff_files(&mut without_the_level(), search(0), &files, || {});
    assert_eq!(
        (outcome.agreed, outcome.requests),
        (5, 5),
        "{:?}",
        outcome.finding
    );
    assert!(diff_files(&mut Client::reference(), search(0), &files, || {}).requests > 5);
}

#[test]
fn a_field_that_is_not_played_is_found_and_shrunk_to_that_field() {
    let mut port = spoiled(|_, reply| {
        if let Some(Value::Array(names)) = reply.get_mut("extended") {
            names.retain(|it| it != "blocked");
        }
    });
    let found = diff(&mut port, search(100), || {})
        .finding
        .expect("a difference")
        .case;
    assert_eq!(found.level, Level::Extended);
    assert_eq!(
        found.steps.last().unwrap().expect["extended"],
        json!(["blocked"])
    );
}
