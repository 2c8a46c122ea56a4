//! `negg serve` and `negg conform --url` as processes.

use std::process::Output;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::tick;
use crate::faults::{self, Fault};
use crate::process::{Process, negg};
use crate::{DOWN, PARTY, PLACE_HOME, save, saving_in, serve_goose, unthrottled};

fn run(args: &[&str]) -> (Option<i32>, Value) {
    let Output { status, stdout, .. } = negg().arg("--json").args(args).output().unwrap();
    (status.code(), serde_json::from_slice(&stdout).unwrap())
}

#[test]
fn every_kind_of_change_that_was_answered_survives_a_kill() {
    let data = tempdir().unwrap();
    let changes: [(_, _, &[u8]); 7] = [
        ("POST", "/v1/state", PARTY.as_bytes()),
        ("POST", "/v1/mutate", PLACE_HOME.as_bytes()),
        ("POST", "/v1/pet", br#"{"pet":"frog"}"#),
        ("POST", "/v1/state", DOWN.as_bytes()),
        ("POST", "/v1/event", br#"{"event":"done"}"#),
        ("PUT", "/v1/saves/a", &save(1)),
        ("DELETE", "/v1/saves/a", b""),
    ];
    let mut process = Process::start(data.path());
    for (method, path, body) in changes {
        let seen = |process: &Process| {
            let (status, client) = (process.client.get("/v1/state"), &process.client);
            let mutations = client.get("/v1/world")["mutations"].take();
            json!([
                status["pet"],
                status["base"],
                mutations,
                client.get("/v1/saves")
            ])
        };
        let (code, reply) = process.client.json(method, path, body);
        assert_eq!(code, 200);
        let before = seen(&process);
        drop(process);

        process = Process::start(data.path());
        assert_eq!(seen(&process), before, "{method} {path}");
        if method == "POST" {
            assert!(tick(&process.client.get("/v1/state")) >= tick(&reply));
        }
        assert_eq!(process.client.get("/v1")["notices"], json!([]));
    }
    let goose = process.client.post("/v1/pet", r#"{"pet":"goose"}"#);
    assert_eq!(goose["timers"][0]["mood"], "party");
}

#[test]
fn a_second_simulator_on_one_folder_says_so_and_stops() {
    let data = tempdir().unwrap();
    let first = serve_goose(saving_in(data.path()));
    // The folder is what matters, though the port is taken too.
    let port = first.client.url.rsplit(':').next().unwrap();
    let (status, refusal) = run(&[
        "serve",
        "--port",
        port,
        "--data",
        data.path().to_str().unwrap(),
    ]);
    assert_eq!((status, &refusal["code"]), (Some(2), &json!("io.locked")));
    assert!(refusal["message"].as_str().unwrap().contains("--no-save"));
    first.client.post("/v1/state", PARTY);
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_changes_are_refused_and_the_exit_status_says_so() {
    let data = tempdir().unwrap();
    let first = Process::start(data.path());
    first.client.post("/v1/state", PARTY);
    let before = first.client.lasting_state();
    assert_eq!(first.terminate(), Some(0));

    let full = Process::with_file_limit(data.path(), 0);
    full.client
        .assert_not_stored("POST", "/v1/state", DOWN.as_bytes());
    full.client
        .assert_not_stored("POST", "/v1/pet", br#"{"pet":"frog"}"#);
    full.client
        .assert_not_stored("PUT", "/v1/saves/a", &save(1));
    assert_eq!(full.client.lasting_state(), before);
    assert_eq!(full.terminate(), Some(2));

    let last = Process::start(data.path());
    assert_eq!(last.client.lasting_state(), before);
    assert_eq!(last.client.get("/v1/saves")["slots"], json!([]));
}

#[test]
fn a_taken_port_and_a_bad_egg_are_explained() {
    let served = serve_goose(unthrottled());
    let (status, refusal) = run(&[
        "serve",
        "--no-save",
        "--port",
        served.client.url.rsplit(':').next().unwrap(),
    ]);
    assert_eq!((status, &refusal["code"]), (Some(2), &json!("io.listen")));
    let (status, refusal) = run(&[
        "serve",
        "--no-save",
        "--port",
        "0",
        concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"),
    ]);
    assert_eq!((status, &refusal["code"]), (Some(1), &json!("egg.magic")));
}

#[test]
fn conform_exits_by_the_devices_verdict() {
    let served = serve_goose(unthrottled());
    let conform = |url: &str| {
        run(&[
            "conform",
            "--timeout=120",
            "--url",
            url,
            "--filter=api/routes/status",
        ])
    };
    let (status, report) = conform(&format!("{}/", served.client.url));
    assert_eq!(
        (status, &report["passed"], &report["levels_passed"]),
        (Some(0), &json!(1), &json!([]))
    );

    let url = faults::faulty_proxy(&served.client, Fault::Reply(r#""tick":""#, r#""tick":"0"#));
    let (status, report) = conform(&url);
    assert_eq!((status, &report["failed"]), (Some(1), &json!(1)));
    assert!(
        report["cases"][0]["repeat"]
            .as_str()
            .unwrap()
            .contains(&format!("--url {url} ")),
        "{report}"
    );

    assert_eq!(
        conform(&served.client.url.replace("http:", "https:")).0,
        Some(2)
    );
}
