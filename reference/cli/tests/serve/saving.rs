//! The data folder: what a simulator finds there, and what it leaves.

use std::fs;
use std::path::{Path, PathBuf};

use negg::Screen;
use negg_host::simulator::{Config, Pet};
use serde_json::json;
use tempfile::tempdir;

use crate::client::tick;
use crate::{PARTY, base_pet, egg, save, saving_in, serve, serve_goose};

fn goose_file(data: &Path) -> PathBuf {
    data.join("worlds/goose.save.json")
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
    let told = served.notices();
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
fn a_save_that_does_not_load_is_set_aside_and_saving_goes_on() {
    let good = String::from_utf8(save(7)).unwrap();
    let bad_saves = [
        (
            good.replace(r#""schemaVersion":1"#, r#""schemaVersion":2,"hat":1"#),
            "save.migrate.newer",
        ),
        (good[..good.len() / 2].into(), "save.parse.json"),
        (String::new(), "save.parse.json"),
        (
            good.replace("anim:Idle", "anim:Gone"),
            "save.rebuild.reference",
        ),
    ];
    let data = tempdir().unwrap();
    let backup = |number| format!("goose.save.json.{number}.bak");
    drop(serve_goose(saving_in(data.path())));
    for ((bad, code), number) in bad_saves.iter().zip(1..) {
        fs::write(goose_file(data.path()), bad).unwrap();
        let served = serve_goose(saving_in(data.path()));
        let notices = served.notices();
        assert!(
            notices.contains(code) && notices.contains(&backup(number)),
            "{notices}"
        );
        assert_eq!(served.mood(), "wander");
        served.client.post("/v1/state", PARTY);
        drop(served);

        let again = serve_goose(saving_in(data.path()));
        assert_eq!([again.mood(), again.notices()], ["party", ""]);
    }
    for ((bad, _), number) in bad_saves.iter().zip(1..) {
        let kept = fs::read_to_string(data.path().join("worlds").join(backup(number)));
        assert_eq!(&kept.unwrap(), bad);
    }
}

#[test]
fn a_file_that_another_program_puts_there_meanwhile_is_set_aside() {
    let data = tempdir().unwrap();
    let (served, file) = (serve_goose(saving_in(data.path())), goose_file(data.path()));
    fs::write(&file, save(99)).unwrap();
    served.client.post("/v1/state", PARTY);
    assert!(
        served
            .notices()
            .contains("set aside as goose.save.json.1.bak")
    );
    assert_eq!(
        fs::read(file.with_added_extension("1.bak")).unwrap(),
        save(99)
    );
    assert!(fs::read_to_string(&file).unwrap().contains("state:party"));
}

/// Windows does not let a folder with an open file go.
#[cfg(unix)]
#[test]
fn a_change_that_cannot_be_stored_changes_nothing_and_saving_resumes() {
    use crate::{DOWN, PLACE_HOME};
    let scratch = tempdir().unwrap();
    let data = scratch.path().join("data");
    let start = || {
        serve(
            vec![base_pet("goose"), base_pet("frog")],
            Config {
                clock: "03:00".parse().ok(),
                ..saving_in(&data)
            },
        )
    };
    let served = start();
    let client = &served.client;
    client.post("/v1/state", DOWN);
    client.post("/v1/pet", r#"{"pet":"frog"}"#);
    client.post("/v1/state", r#"{"state":"quiet"}"#);
    let before = client.lasting_state();

    fs::rename(&data, scratch.path().join("gone")).unwrap();
    fs::write(&data, "no folder").unwrap();
    for (path, body) in [
        ("/v1/state", PARTY),
        ("/v1/event", r#"{"event":"done"}"#),
        ("/v1/clock", r#"{"clock":"18:00"}"#),
        ("/v1/mutate", PLACE_HOME),
        ("/v1/pet", r#"{"pet":"goose"}"#),
    ] {
        client.assert_not_stored("POST", path, body.as_bytes());
        assert_eq!(client.lasting_state(), before, "{path}");
    }
    client.assert_not_stored("PUT", "/v1/saves/a", &save(1));
    client.assert_not_stored("DELETE", "/v1/saves/a", b"");
    let status = client.get("/v1/state");
    assert_eq!(
        (&status["state"], &status["time"].as_str().unwrap()[..2]),
        (&json!("quiet"), "03")
    );
    assert!(served.notices().starts_with("Changes are refused"));

    // The folder is made anew, with the world of the pet that is away too.
    fs::remove_file(&data).unwrap();
    client.post("/v1/event", r#"{"event":"tap"}"#);
    assert_eq!(client.get("/v1")["notices"], json!([]));
    let saved = fs::read_to_string(data.join("worlds/frog.save.json")).unwrap();
    assert!(saved.contains(r#""mutations":[]"#), "{saved}");
    drop(served);
    let again = start();
    assert_eq!(again.client.lasting_state(), before);
    assert_eq!(
        again.client.post("/v1/pet", r#"{"pet":"goose"}"#)["mood"],
        "down"
    );
}

#[cfg(unix)]
#[test]
fn a_folder_that_another_simulator_has_taken_meanwhile_is_left_to_it() {
    let data = tempdir().unwrap();
    let first = serve_goose(saving_in(data.path()));
    let other = tempdir().unwrap();
    let second = serve_goose(saving_in(other.path()));
    // The lock is swapped in one step, so that the first cannot make it anew.
    let (lock, link) = (data.path().join("worlds/.lock"), data.path().join("link"));
    fs::hard_link(other.path().join("worlds/.lock"), &link).unwrap();
    fs::rename(link, lock).unwrap();

    first
        .client
        .assert_not_stored("POST", "/v1/state", PARTY.as_bytes());
    assert!(first.notices().contains("another simulator"));
    drop(second);
    first.client.post("/v1/state", PARTY);
}

#[test]
fn without_a_usable_folder_it_runs_and_refuses_changes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let served = serve_goose(saving_in(file.path()));
    assert!(served.notices().contains("cannot be saved"));
    served
        .client
        .assert_not_stored("POST", "/v1/state", PARTY.as_bytes());
    assert_eq!(served.mood(), "wander");
}

#[test]
fn a_half_written_file_of_a_killed_simulator_is_removed() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("worlds")).unwrap();
    let files = [".negg-a1B2c3", "notes.txt"].map(|name| data.path().join("worlds").join(name));
    files.iter().for_each(|file| fs::write(file, "{").unwrap());
    drop(serve_goose(saving_in(data.path())));
    assert_eq!(files.map(|file| file.exists()), [false, true]);
}

#[test]
fn a_clock_that_was_set_runs_on_after_a_restart() {
    let data = tempdir().unwrap();
    let start = |clock: &str| {
        let clock = clock.parse().ok();
        serve_goose(Config {
            clock,
            ..saving_in(data.path())
        })
    };
    let hour = |served: &crate::Served| {
        served.client.get("/v1/state")["time"].as_str().unwrap()[..2].to_owned()
    };
    let local = hour(&start(""));
    let set = format!("{:02}", (local.parse::<u8>().unwrap() + 6) % 24);
    let request = json!({"clock": format!("{set}:10")}).to_string();
    start("").client.post("/v1/clock", &request);
    assert_eq!(hour(&start(&format!("{local}:10"))), local);
    let served = start("");
    assert_eq!(hour(&served), set);
    assert!(served.notices().contains("ahead of local time"));
    drop(served);

    fs::write(data.path().join("worlds/clock.txt"), "noon").unwrap();
    let served = start("");
    assert_ne!(hour(&served), set);
    assert!(served.notices().contains("clock.txt.1.bak"));
}
