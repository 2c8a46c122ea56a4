//! The reference passes the published cases.

use negg_runner::{Client, play};

#[test]
fn the_reference_passes_every_published_case() {
    let cases = negg_vectors::cases();
    assert!(!cases.is_empty());
    let mut reference = Client::reference();
    for case in &cases {
        let failure = play(&mut reference, case).unwrap();
        assert!(failure.is_none(), "{}: {failure:#?}", case.name);
    }
}

#[test]
fn the_reference_keeps_the_contract() {
    let mut reference = Client::reference();
    for case in negg_runner::behaviour::cases() {
        let failure = play(&mut reference, &case).unwrap();
        let breach = failure.map(|it| (it.problem, it.diagnosis.breach.map(|it| it.seen)));
        assert_eq!(breach, None, "{}", case.name);
    }
}
