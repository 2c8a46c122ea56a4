//! The data folder: what a simulator finds there, and what it leaves.

use std::fs;
use std::path::{Path, PathBuf};

use negg::Screen;
use negg_host::simulator::{Config, Pet};
use serde_json::json;
use tempfile::tempdir;

use crate::client::tick;
use crate::{Served, base_pet, egg, saving_in, serve, serve_goose};

const PARTY: &str = r#"{"state":"party","for":600}"#;

fn goose_file(data: &Path) -> PathBuf {
    data.join("worlds/goose.save.json")
}

/// The one notice, which the user and the API must both have been given.
fn only_notice(served: &Served) -> String {
    let told = served.told.lock().unwrap().clone();
    assert_eq!(served.client.get("/v1")["notices"], json!(told));
    assert_eq!(told.len(), 1, "{told:?}");
    told[0].clone()
}

#[test]
fn each_pet_resumes_its_own_world_and_the_last_one_shows() {
    let data = tempdir().unwrap();
    let start = |seed| {
        serve(
            vec![base_pet("goose"), base_pet("frog")],
            Config {
                seed,
                ..saving_in(data.path())
            },
        )
    };
    let first = start(u64::MAX);
    let party = first.client.post("/v1/state", PARTY);
    first.client.post("/v1/pet", r#"{"pet":"frog"}"#);
    first.client.post("/v1/state", r#"{"state":"down"}"#);
    drop(first);

    let second = start(1);
    let frog = second.client.get("/v1/state");
    assert_eq!([&frog["pet"], &frog["state"]], ["frog", "down"]);
    let goose = second.client.post("/v1/pet", r#"{"pet":"goose"}"#);
    assert_eq!(goose["timers"][0]["mood"], "party");
    assert!(tick(&goose) >= tick(&party));
    assert_eq!(
        second.client.get("/v1/world")["seed"],
        "18446744073709551615"
    );
    assert_eq!(second.client.get("/v1")["notices"], json!([]));
}

#[test]
fn drift_is_explained_and_the_mood_kept() {
    let data = tempdir().unwrap();
    serve_goose(saving_in(data.path()))
        .client
        .post("/v1/state", PARTY);

    let renamed = Pet::new("goose", egg(|draft| draft.words.name = "Gander".into()));
    let screen = Screen::new(240, 240, true).unwrap();
    let served = serve(
        vec![renamed],
        Config {
            screen,
            ..saving_in(data.path())
        },
    );
    assert_eq!(served.client.get("/v1/state")["mood"], "party");
    let told = served.told.lock().unwrap().join("\n");
    assert!(
        told.contains("goose: resumed, but the egg has changed"),
        "{told}"
    );
    assert!(
        told.contains("it was 280x240 and is 240x240 round"),
        "{told}"
    );
}

#[test]
fn a_save_that_does_not_load_is_never_replaced() {
    let good = String::from_utf8(crate::save(7)).unwrap();
    let bad_saves = [
        (
            good.replace(r#""schemaVersion":1"#, r#""schemaVersion":2,"hat":1"#),
            "save.migrate.newer",
        ),
        (good[..good.len() / 2].into(), "save.parse.json"),
        // Valid, so that the store alone would replace it.
        (
            good.replace("anim:Idle", "anim:Gone"),
            "save.rebuild.reference",
        ),
    ];
    for (bad, code) in bad_saves {
        let data = tempdir().unwrap();
        fs::create_dir(data.path().join("worlds")).unwrap();
        fs::write(goose_file(data.path()), &bad).unwrap();

        let served = serve(
            vec![base_pet("goose"), base_pet("frog")],
            saving_in(data.path()),
        );
        served.client.post("/v1/state", PARTY);
        served.client.post("/v1/pet", r#"{"pet":"frog"}"#);
        let notice = only_notice(&served);
        assert!(
            notice.contains(code) && notice.contains("goose.save.json"),
            "{notice}"
        );
        drop(served);
        assert_eq!(fs::read_to_string(goose_file(data.path())).unwrap(), bad);
        assert!(data.path().join("worlds/frog.save.json").exists());
    }
}

#[test]
fn a_newer_save_that_appears_meanwhile_is_kept_and_saving_resumes_without_it() {
    let data = tempdir().unwrap();
    let (served, file, newer) = (
        serve_goose(saving_in(data.path())),
        goose_file(data.path()),
        r#"{"schemaVersion":2}"#,
    );
    fs::write(&file, newer).unwrap();
    served.client.post("/v1/state", PARTY);
    served.client.post("/v1/state", PARTY);
    assert!(only_notice(&served).contains("cannot be saved"));
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);

    fs::remove_file(&file).unwrap();
    served.client.post("/v1/event", r#"{"event":"tap"}"#);
    assert_eq!(served.client.get("/v1")["notices"], json!([]));
    assert!(fs::read_to_string(&file).unwrap().contains("state:party"));
}

#[test]
fn a_second_simulator_on_one_folder_runs_and_writes_no_world() {
    let data = tempdir().unwrap();
    let first = serve_goose(saving_in(data.path()));
    first.client.post("/v1/state", PARTY);

    let second = serve_goose(saving_in(data.path()));
    assert!(only_notice(&second).starts_with("Another simulator"));
    assert_eq!(second.client.get("/v1/state")["mood"], "party");
    drop(first);
    second.client.post("/v1/state", r#"{"state":"down"}"#);
    drop(second);
    assert_eq!(
        serve_goose(saving_in(data.path())).client.get("/v1/state")["mood"],
        "party"
    );
}

#[test]
fn without_a_usable_folder_it_runs_and_says_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let served = serve_goose(saving_in(file.path()));
    assert_eq!(served.client.post("/v1/state", PARTY)["state"], "party");
    assert!(only_notice(&served).contains("cannot be saved"));
    let (status, refusal) = served.client.json("PUT", "/v1/saves/a", &crate::save(1));
    assert_eq!((status, &refusal["code"]), (500, &json!("api.store")));
}
