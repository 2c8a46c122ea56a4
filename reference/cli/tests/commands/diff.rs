//! `negg diff` and `negg corpus`, as a script sees them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use negg_protocol::Port;
use serde_json::json;

use crate::{PATIENT, command, negg, status_and_json, text};

/// Serves the reference on loopback, with `from` replaced by `to` in its replies.
fn board(from: &'static str, to: &'static str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for stream in listener.incoming().map(Result::unwrap) {
            let mut port = Port::default();
            let lines = BufReader::new(&stream).split(b'\n').map_while(Result::ok);
            let mut replies = lines.filter_map(|line| port.answer(&line));
            // The runner may hang up at any time.
            let _ = replies
                .try_for_each(|it| (&stream).write_all((it.replace(from, to) + "\n").as_bytes()));
        }
    });
    address
}

#[test]
fn agreement_exits_with_0_and_writes_nothing() {
    let scratch = tempfile::tempdir().unwrap();
    let seed = u64::MAX.to_string();
    let (status, reply) = negg(
        scratch.path(),
        &format!("diff {PATIENT} --runs 5 --seed {seed}"),
    );
    assert_eq!(
        (status, &reply["agreed"], &reply["seed"]),
        (0, &json!(5), &json!(seed))
    );
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
}

#[test]
fn verdicts_only_says_what_it_did_not_compare() {
    let scratch = tempfile::tempdir().unwrap();
    let args = format!("diff {PATIENT} --runs 5 --verdicts-only");
    let (status, reply) = negg(scratch.path(), &args);
    assert_eq!(
        (status, &reply["verdicts_only"], &reply["levels"]),
        (0, &json!(true), &json!(["egg", "egg-runs", "save"]))
    );
    assert!(text(scratch.path(), &args).contains("was not compared"));
}

#[test]
fn the_published_cases_can_judge_verdicts_alone() {
    let scratch = tempfile::tempdir().unwrap();
    let conform = |options: &str, from, to| {
        let args = format!(
            "conform {PATIENT} --rule DESC-7{options} --tcp {}",
            board(from, to)
        );
        negg(scratch.path(), &args)
    };
    assert_eq!(conform("", "name", "none").0, 1);
    let (status, reply) = conform(" --verdicts-only", "name", "none");
    assert_eq!((status, &reply["failed"]), (0, &json!(0)));
    assert_eq!(
        conform(" --verdicts-only", r#""ok":false"#, r#""ok":true"#).0,
        1
    );

    let all = text(
        scratch.path(),
        &format!("conform {PATIENT} --verdicts-only --level egg-runs"),
    );
    assert!(all.contains("Levels passed in full: none"), "{all}");
}

#[test]
fn the_printed_command_replays_a_difference() {
    let scratch = tempfile::tempdir().unwrap();
    let address = board(r#""state":"wander""#, r#""state":"idle""#);
    let mut diff = command(
        scratch.path(),
        &format!("--json diff {PATIENT} --tcp {address}"),
    );
    let (status, reply) = status_and_json(diff.args(["--failures", "my cases"]));
    let difference = &reply["difference"];
    assert_eq!((status, &difference["repeats"]), (1, &json!(true)));
    assert_eq!(difference["failure"]["differences"][0]["path"], "state");

    let mut check = command(scratch.path(), "--json check");
    assert_eq!(status_and_json(check.args(difference["egg"].as_str())).0, 0);

    let words = shlex::split(difference["replay"].as_str().unwrap()).unwrap();
    let (status, replayed) = status_and_json(command(scratch.path(), "--json").args(&words[1..]));
    assert_eq!((status, &replayed["failed"]), (1, &json!(1)));
}

#[test]
fn verdicts_only_finds_a_save_that_is_wrongly_accepted() {
    let scratch = tempfile::tempdir().unwrap();
    let address = board(r#""ok":false,"code":"save."#, r#""ok":true,"code":""#);
    let args = format!("diff {PATIENT} --verdicts-only --shrink 0 --tcp {address}");
    let (status, reply) = negg(scratch.path(), &args);
    assert_eq!(
        (status, &reply["difference"]["failure"]["request"]["op"]),
        (1, &json!("restore"))
    );
}

#[test]
fn files_of_any_name_are_played_and_the_first_difference_is_shrunk() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("own/below");
    fs::create_dir_all(&folder).unwrap();
    let diff = |port: &str| negg(scratch.path(), &format!("diff {PATIENT} --files own{port}"));
    assert_eq!(diff("").0, 2, "an empty folder is no agreement");
    fs::write(folder.join("not-utf-8"), b"{\xFF").unwrap();
    assert_eq!(diff("").0, 1, "nor is one of which nothing is sent");

    let newer = r#"{"schemaVersion": 2, "more": [1, 2, 3]}"#;
    for (name, bytes) in [
        ("0a1b", negg_scenario::mutator::egg(&[], 1)),
        ("empty.json", Vec::new()),
        ("newer", newer.into()),
        ("save.egg", negg_scenario::mutator::save(&[], 1)),
        (".hidden", newer.into()),
    ] {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let (status, reply) = diff("");
    assert_eq!(
        (status, &reply["agreed"], &reply["unsent"]),
        (0, &json!(4), &json!(1))
    );

    let address = board(r#""ok":false,"code":"save.migrate.newer""#, r#""ok":true"#);
    let (status, reply) = diff(&format!(" --tcp {address}"));
    let difference = &reply["difference"];
    assert!(status == 1 && difference["from"].as_str().unwrap().ends_with("newer"));
    assert_eq!(
        difference["failure"]["request"]["text"],
        r#"{"schemaVersion":2}"#
    );
}

#[test]
fn a_port_that_can_hold_no_egg_does_not_pass() {
    let scratch = tempfile::tempdir().unwrap();
    let address = board(r#""max_egg":"#, r#""max_egg":0,"was":"#);
    let (status, reply) = negg(
        scratch.path(),
        &format!("diff {PATIENT} --runs 3 --tcp {address}"),
    );
    assert_eq!((status, &reply["too_large"]), (1, &json!(3)));
}

#[test]
fn the_corpus_has_each_seed_that_it_counts() {
    let scratch = tempfile::tempdir().unwrap();
    let (status, reply) = negg(scratch.path(), "corpus .");
    assert_eq!(status, 0);
    for kind in ["egg", "save", "request", "protocol", "scenario"] {
        let files = fs::read_dir(scratch.path().join(kind)).unwrap().count();
        assert!(
            files > 100 && reply["seeds"][kind] == files,
            "{kind}: {files}"
        );
    }
    let dictionary = fs::read_to_string(scratch.path().join("negg.dict")).unwrap();
    for word in [r#""NEGG""#, r#""\"at\":""#, r#""\"schemaVersion\":""#] {
        assert!(dictionary.lines().any(|line| line == word), "{word}");
    }
}
