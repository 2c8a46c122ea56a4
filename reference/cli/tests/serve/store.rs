//! The store over HTTP.

use std::fs;

use negg::save::{SaveStore, Slot, StoreError};
use negg_host::simulator::{Config, HttpStore, MAX_SAVE_BYTES, MAX_SLOTS};
use negg_host::store::check_contract;
use tempfile::tempdir;

use crate::{save, saving_in, serve_goose, unthrottled};

fn slot(name: &str) -> Slot {
    name.parse().unwrap()
}

#[test]
fn passes_the_contract_on_files_in_memory_and_at_the_least_rate() {
    let data = tempdir().unwrap();
    for config in [
        saving_in(data.path()),
        unthrottled(),
        Config {
            rate: 10,
            ..unthrottled()
        },
    ] {
        let served = serve_goose(config);
        assert_eq!(
            check_contract(&mut HttpStore::new(&served.client.url)),
            Ok(())
        );
    }
}

#[test]
fn a_slot_outlasts_the_simulator_and_is_not_the_pets_own() {
    let data = tempdir().unwrap();
    let first = serve_goose(saving_in(data.path()));
    HttpStore::new(&first.client.url)
        .write(&slot("goose"), &save(99))
        .unwrap();
    drop(first);

    let second = serve_goose(saving_in(data.path()));
    assert_eq!(
        HttpStore::new(&second.client.url).read(&slot("goose")),
        Ok(Some(save(99)))
    );
    assert_eq!(second.client.get("/v1/world")["seed"], "0");
}

#[test]
fn refusals_arrive_as_what_they_are() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("saves")).unwrap();
    fs::write(
        data.path().join("saves/newer.save.json"),
        r#"{"schemaVersion":2}"#,
    )
    .unwrap();
    let served = serve_goose(saving_in(data.path()));
    let mut store = HttpStore::new(&served.client.url);

    assert_eq!(
        served.client.call("PUT", "/v1/saves/newer", &save(1)).0,
        409
    );
    assert!(
        matches!(store.write(&slot("newer"), &save(1)), Err(StoreError::Protected(why)) if why.code() == "save.migrate.newer")
    );
    assert!(
        matches!(store.write(&slot("a"), b""), Err(StoreError::Invalid(why)) if why.code() == "save.parse.json")
    );
    let mut long = save(1);
    long.resize(MAX_SAVE_BYTES + 1, b' ');
    assert!(
        matches!(store.write(&slot("a"), &long), Err(StoreError::Failed(why)) if why.contains("over 8388608 bytes"))
    );
}

#[test]
fn a_full_store_replaces_but_does_not_add() {
    let served = serve_goose(unthrottled());
    let (mut store, save) = (HttpStore::new(&served.client.url), save(1));
    (0..MAX_SLOTS).for_each(|number| store.write(&slot(&number.to_string()), &save).unwrap());
    assert_eq!(served.client.call("PUT", "/v1/saves/more", &save).0, 507);
    assert_eq!(store.write(&slot("0"), &save), Ok(()));
}
