//! Updating a list of known failures.

use negg_runner::known::{names, updated};

use super::*;

#[test]
fn only_a_case_that_passed_leaves_the_list() {
    let large = Case {
        name: "states/large".into(),
        egg: vec![0; 40_000].into(),
        ..case(STATES).clone()
    };
    let wrong = Case {
        name: "states/wrong".into(),
        egg: vec![0; 4].into(),
        ..case(STATES).clone()
    };
    let late = case("world/adapter/trail");
    let options = Options {
        fail_fast: true,
        ..Options::default()
    };
    // The port does not declare the level of GOOD, and the run stops before `late`.
    let cases = [case(GOOD), &large, case(STATES), &wrong, late];
    let results = negg_runner::run(&mut broken(Flaw::Small), cases, &options, |_| {});
    assert_eq!(
        outcomes(&results),
        ["skipped", "skipped", "passed", "failed", "skipped"]
    );

    let kept = format!(
        "# Later.\r\n{GOOD} # why\r\n\r\nstates/large\r\n{}\r\nsave/unselected\r\n",
        late.name
    );
    let other_list = names(&format!("{STATES}\n{GOOD}\nsave/elsewhere"));
    let list = updated(
        &format!("{STATES} # fixed\r\n{kept}"),
        &other_list,
        &results,
        |_| true,
    );
    assert_eq!(list, format!("{kept}states/wrong\r\nsave/elsewhere\r\n"));
    assert_eq!(updated(&list, &other_list, &results, |_| true), list);
}
