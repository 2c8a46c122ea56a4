//! The reference passes the published vectors.

use negg_runner::{Client, play};

#[test]
fn the_reference_passes_every_published_case() {
    let mut cases = negg_vectors::cases();
    assert!(!cases.is_empty());
    // Huge eggs go last, so that most mutants fail before them.
    cases.sort_by_key(|case| case.egg.size() > 1 << 20);
    let mut reference = Client::reference();
    for case in &cases {
        let failure = play(&mut reference, case).unwrap();
        assert!(failure.is_none(), "{}: {failure:#?}", case.name);
    }
}
