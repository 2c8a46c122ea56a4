//! The specification and the cases account for each other.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use negg_runner::explain::explain;
use negg_vectors::{Case, Level};

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    [
        negg_vectors::cases(),
        negg_runner::behaviour::cases(),
        negg_runner::api::cases(),
    ]
    .concat()
});

/// The limits on size, whose cases are large by nature.
const SIZE_LIMITS: [&str; 4] = ["LIMIT-1", "LIMIT-2", "LIMIT-4", "LIMIT-7"];

fn names(is_wrong: impl Fn(&Case) -> bool) -> Vec<&'static str> {
    CASES
        .iter()
        .filter(|case| is_wrong(case))
        .map(|case| case.name.as_str())
        .collect()
}

fn uncited(by: impl Fn(&Case) -> bool) -> Vec<&'static str> {
    let cited: BTreeSet<_> = CASES
        .iter()
        .filter(|case| by(case))
        .flat_map(|case| case.rules.iter().map(move |id| (case.level, id.as_str())))
        // A port never meets the api cases, so they stand only for their own chapter.
        .filter(|(level, id)| *level != Level::Api || id.starts_with("API-"))
        .map(|(_, id)| id)
        .collect();
    negg_spec::rules()
        .map(|rule| rule.id)
        .filter(|id| !cited.contains(id))
        .collect()
}

#[test]
fn every_rule_has_a_case() {
    assert_eq!(uncited(|_| true), [""; 0]);
}

#[test]
fn every_rule_but_the_size_limits_has_a_case_under_32_kb() {
    let mut rules = uncited(|case| case.eggs().all(|egg| egg.size() < 32_000));
    rules.retain(|id| !SIZE_LIMITS.contains(id));
    assert_eq!(rules, [""; 0]);
}

#[test]
fn every_case_cites_rules_that_exist() {
    let ids: BTreeSet<_> = negg_spec::rules().map(|rule| rule.id).collect();
    assert_eq!(
        ids.len(),
        negg_spec::rules().count(),
        "two rules have one id"
    );
    assert_eq!(
        names(
            |case| case.rules.is_empty() || case.rules.iter().any(|id| !ids.contains(id.as_str()))
        ),
        [""; 0]
    );
}

#[test]
fn every_case_has_a_purpose_and_a_name_that_a_shell_leaves_alone() {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/-_.".contains(c);
    assert_eq!(
        names(|case| !case.purpose.ends_with('.') || !case.name.chars().all(is_plain)),
        [""; 0]
    );
}

#[test]
fn no_two_cases_have_the_same_name_or_the_same_test() {
    let (mut names, mut tests) = (HashSet::new(), HashSet::new());
    let is_twin = |case: &&'static Case| {
        let test = (
            case.level,
            case.eggs().collect::<Vec<_>>(),
            serde_json::to_string(&case.steps).unwrap(),
        );
        // Some cases are code, and have no steps to compare.
        !names.insert(case.name.to_lowercase()) || !case.steps.is_empty() && !tests.insert(test)
    };
    let twins: Vec<_> = CASES
        .iter()
        .filter(is_twin)
        .map(|case| &case.name)
        .collect();
    assert_eq!(twins, [""; 0]);
}

#[test]
fn the_vectors_are_under_8_mb() {
    assert!(
        negg_vectors::files()
            .map(|(_, bytes)| bytes.len())
            .sum::<usize>()
            < 8_000_000
    );
}

#[test]
fn the_vectors_are_of_the_cores_algorithms() {
    assert_eq!(
        BTreeSet::from(negg_vectors::ALGORITHMS),
        negg::ALGORITHMS
            .map(|(name, version)| (name, version.into()))
            .into()
    );
}

#[test]
fn every_code_of_the_decoder_can_be_explained() {
    for code in negg::egg::Code::OF_EGGS {
        assert!(explain(code.as_str(), &CASES).is_some(), "{code:?}");
    }
}
