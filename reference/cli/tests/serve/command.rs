//! `negg serve` and `negg conform --url` as processes.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, tick};
use crate::faults::{self, Fault};
use crate::{serve_goose, unhurried};

/// Killed when dropped, with no chance to save.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

fn negg() -> Command {
    Command::new(env!("CARGO_BIN_EXE_negg"))
}

fn start(data: &Path) -> (Process, Client) {
    let mut command = negg();
    command
        .args(["serve", "--port", "0", "--json", "--data"])
        .arg(data);
    let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
    let line = BufReader::new(process.0.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let hello: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(hello["url"], format!("http://127.0.0.1:{}", hello["port"]));
    assert_eq!(
        hello["pets"],
        json!(
            negg_pets::ALL
                .iter()
                .map(|pet| pet.name)
                .collect::<Vec<_>>()
        )
    );
    (process, Client::new(hello["url"].as_str().unwrap()))
}

fn run(args: &[&str]) -> (Option<i32>, Value) {
    let Output { status, stdout, .. } = negg().arg("--json").args(args).output().unwrap();
    (status.code(), serde_json::from_slice(&stdout).unwrap())
}

#[test]
fn a_request_that_was_answered_survives_a_kill() {
    let data = tempdir().unwrap();
    let (process, client) = start(data.path());
    let before = client.post("/v1/state", r#"{"state":"party","for":600}"#);
    drop(process);

    let (_process, client) = start(data.path());
    let after = client.get("/v1/state");
    assert_eq!(after["timers"][0]["mood"], "party");
    assert!(tick(&after) >= tick(&before));
    assert_eq!(client.get("/v1")["notices"], json!([]));
}

#[test]
fn a_taken_port_and_a_bad_egg_are_explained() {
    let served = serve_goose(unhurried());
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
    let served = serve_goose(unhurried());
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

    let url = faults::spoil(&served.client, Fault::Reply(r#""tick":""#, r#""tick":"0"#));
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
