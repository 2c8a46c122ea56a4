//! The published vectors are what the builders make.

use std::collections::BTreeMap;

#[test]
fn the_vectors_are_in_step_with_the_builders() {
    let mut published: BTreeMap<_, _> = negg_vectors::files()
        .filter(|(name, _)| name.ends_with(".json"))
        .collect();
    let mut stale = Vec::new();
    for topic in negg_cases::topics() {
        let name = topic.file_name();
        if published.remove(name.as_str()) != Some(negg_vectors::write(topic.cases()).as_bytes()) {
            stale.push(name);
        }
    }
    stale.extend(published.into_keys().map(String::from));
    assert!(
        stale.is_empty(),
        "{stale:?} differ: if that is meant, run `cargo run -p negg-cases`"
    );
}

#[test]
fn the_specification_is_in_step_with_the_reference() {
    for (name, text) in negg_cases::published::spec_files() {
        let is_fresh = negg_spec::file(name) == Some(&text);
        assert!(
            is_fresh,
            "spec/{name} is stale: run `cargo run -p negg-cases`"
        );
    }
}
