//! Worlds that are too large to write whole for each change.

use std::fs;
use std::path::PathBuf;

use negg::{Screen, Stage, World};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::client::tick;
use crate::process::Process;
use crate::{DOWN, PARTY, PLACE_HOME, base_egg, saving_in, serve_goose};

const DISCOVER: &str = r#"{"mutate":{"kind":"discovered","address":"anim:Idle"}}"#;

/// A data folder whose goose has this many mutations, and the paths of its save and its journal.
fn folder_with(mutations: usize) -> (TempDir, PathBuf, PathBuf) {
    let goose = base_egg("goose");
    let mut world = World::new(Stage::new(goose.egg(), Screen::default()), 7);
    let request = DISCOVER.parse().unwrap();
    (0..mutations).for_each(|_| world.apply(&request).unwrap());
    let data = tempdir().unwrap();
    let worlds = data.path().join("worlds");
    fs::create_dir(&worlds).unwrap();
    let save = worlds.join("goose.save.json");
    fs::write(&save, negg::save::capture(&world)).unwrap();
    (data, save, worlds.join("goose.journal"))
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_world_with_the_most_mutations_writes_next_to_nothing() {
    let (data, _, journal) = folder_with(20_000);
    let process = Process::start(data.path());
    let lines = || fs::read_to_string(&journal).unwrap().lines().count();
    let first = lines();
    let autosaved = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        lines() > first
    });
    let written = process.statistic("io", "wchar:");
    assert!(autosaved && written < 2000, "{written} bytes");
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_of_changes_writes_in_proportion_and_a_kill_loses_none() {
    const CHANGES: u64 = 400;
    let (data, save, journal) = folder_with(100);
    let size = |file| fs::metadata(file).map_or(0, |file| file.len());
    let (first_size, process) = (size(&save), Process::start(data.path()));
    (0..CHANGES).for_each(|_| drop(process.client.post("/v1/mutate", PLACE_HOME)));
    // Replies count too. Whole saves would take over 20,000 bytes each.
    let written = process.statistic("io", "wchar:") / CHANGES;
    assert!(written < 1000, "{written} bytes for each change");
    assert!(size(&save) > first_size && size(&journal) < size(&save) + 100);

    let before = process.client.lasting_state();
    drop(process);
    assert_eq!(Process::start(data.path()).client.lasting_state(), before);
}

#[test]
fn a_killed_world_resumes_on_the_same_walk_and_a_stop_leaves_one_file() {
    let (data, save, journal) = folder_with(100);
    let process = Process::start(data.path());
    process.client.post("/v1/mutate", PLACE_HOME);
    process.client.post("/v1/event", r#"{"event":"tap"}"#);
    process.client.post("/v1/state", PARTY);
    let running = process.client.call("GET", "/v1/world", b"").1;
    process.client.post("/v1/clock", r#"{"clock":"03:00"}"#);
    drop(process);
    assert!(journal.exists());

    drop(serve_goose(saving_in(data.path())));
    assert!(!journal.exists());
    let goose = base_egg("goose");
    let restore = |save: &[u8]| negg::save::restore(goose.egg(), Screen::default(), save);
    let resumed = restore(&fs::read(save).unwrap()).unwrap().world;
    let mut expected = restore(&running).unwrap().world;
    expected.advance(resumed.tick() - expected.tick());
    expected
        .apply(&negg::world::Request::Clock(resumed.time()))
        .unwrap();
    assert_eq!(resumed.hash(), expected.hash());
}

/// Serves a folder whose journal, with a party and then a change of base, has gone through `edit`.
fn resume_after(edit: fn(String) -> String) -> (Value, String) {
    let (data, _, journal) = folder_with(100);
    let process = Process::start(data.path());
    process.client.post("/v1/state", r#"{"state":"party"}"#);
    process.client.post("/v1/state", DOWN);
    drop(process);
    let edited = edit(fs::read_to_string(&journal).unwrap());
    fs::write(&journal, &edited).unwrap();

    let process = Process::start(data.path());
    let (status, notices) = (
        process.client.get("/v1/state"),
        process.client.get("/v1")["notices"].take(),
    );
    let backup = fs::read_to_string(journal.with_added_extension("1.bak")).ok();
    assert_eq!(backup, (notices != json!([])).then_some(edited));
    let last = process.client.post("/v1/state", r#"{"state":"quiet"}"#);
    drop(process);
    let after = Process::start(data.path()).client.get("/v1/state");
    assert!(after["mood"] == "quiet" && tick(&after) >= tick(&last));
    (status["mood"].clone(), notices.to_string())
}

#[test]
fn a_line_that_was_cut_off_is_dropped_without_a_word() {
    let resumed = resume_after(|journal| journal[..journal.find("down").unwrap()].into());
    assert_eq!(resumed, (json!("party"), "[]".into()));
}

#[test]
fn a_damaged_journal_is_replayed_up_to_the_damage_and_set_aside() {
    let (mood, notices) = resume_after(|journal| journal.replace("down", "dawn"));
    assert!(
        mood == "party" && notices.contains("request.state"),
        "{notices}"
    );
    let (mood, notices) = resume_after(|journal| journal + "9000000000000000000\n");
    assert!(
        mood == "down" && notices.contains("expected a tick"),
        "{notices}"
    );
    let (mood, notices) = resume_after(|journal| journal.replace("after ", "after 0"));
    assert!(
        mood == "wander" && notices.contains("another save"),
        "{notices}"
    );
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_in_the_middle_of_a_line_keeps_just_what_was_answered() {
    let (data, ..) = folder_with(100);
    let process = Process::with_file_limit(data.path(), 4);
    let post = || {
        process
            .client
            .call("POST", "/v1/mutate", PLACE_HOME.as_bytes())
            .0
    };
    let taken = (0..100).take_while(|_| post() == 200).count();
    assert!((1..100).contains(&taken), "{taken}");
    process
        .client
        .assert_not_stored("POST", "/v1/mutate", PLACE_HOME.as_bytes());
    let before = process.client.lasting_state();
    assert_eq!(before[3].as_array().unwrap().len(), 100 + taken);
    drop(process);
    assert_eq!(Process::start(data.path()).client.lasting_state(), before);
}
