//! `conform`, `port`, `explain`, `export` and `completions`, as a user calls them.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::{PATIENT, command, negg, text};

#[test]
fn a_wrong_call_exits_with_2() {
    let folder = tempfile::tempdir().unwrap();
    for args in [
        "conform --filter nothing",
        "conform --level nothing",
        "conform --level api",
        "conform --shard 3/2",
        "conform --timeout 0",
        "conform --known-failures missing.txt",
        "conform --junit missing/report.xml",
        "conform -- ./missing",
        "conform --stop-before 2",
        "conform --filter world/adapter/trail --stop-before 1",
        "conform --filter world/adapter/trail --stop-before 2:0",
        "conform --filter world/adapter/trail --stop-before 99",
        "explain EGG-0",
    ] {
        let (status, refusal) = negg(folder.path(), args);
        assert_eq!((status, &refusal["ok"]), (2, &json!(false)), "{args}");
    }
}

#[test]
fn a_near_miss_is_told_what_was_meant() {
    let here = Path::new(".");
    for (args, status, says) in [
        ("conform node port.js", 2, "conform -- node port.js"),
        (
            "conform --level egg egg -v",
            2,
            "conform --level egg -- egg -v",
        ),
        ("diff --runs 5 ./port", 2, "diff --runs 5 -- ./port"),
        ("conform --rule API-20 --list", 2, "--level api --list"),
        ("conform --level api", 2, "--url"),
        ("conform --level api -- ./port", 1, "--url"),
    ] {
        let (got, refusal) = negg(here, args);
        let message = refusal["message"].as_str().unwrap();
        assert!(
            got == status && message.contains(says),
            "{args}: {got}, {message}"
        );
    }
    for args in ["conform --levle egg", "run goose frog"] {
        let (_, refusal) = negg(here, args);
        assert!(
            !refusal.to_string().contains("the port's command"),
            "{args}"
        );
    }
}

#[test]
fn an_export_has_the_protocol_and_the_bytes_of_every_expected_hash() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(negg(folder.path(), "export .").0, 0);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("protocol.md").contains("## Case files"));

    let checkpoints = read("checkpoints.tsv");
    let mut lines = checkpoints.lines().skip(1);
    for case in negg_vectors::cases() {
        for (index, step) in case.steps.iter().enumerate() {
            let Some(hash) = step.expect.get("hash") else {
                continue;
            };
            let place = format!("{}\t{index}\t", case.name);
            let hex = lines.next().unwrap().strip_prefix(&place).expect(&place);
            let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
            let bytes: Vec<_> = (0..hex.len()).step_by(2).map(byte).collect();
            assert_eq!(*hash, format!("{:08x}", crc32fast::hash(&bytes)), "{place}");
        }
    }
    assert_eq!(lines.next(), None);
}

#[test]
fn an_exported_file_is_replayed_and_judged() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(negg(folder, "export .").0, 0);
    let published = fs::read_to_string(folder.join("render.adapter.json")).unwrap();
    let replay = |text: String, more: &str| {
        fs::write(folder.join("cases.json"), text).unwrap();
        negg(
            folder,
            &format!("conform {PATIENT} --cases cases.json{more}"),
        )
    };

    let (status, report) = replay(format!("\u{feff}{}", published.replace('\n', "\r\n")), "");
    assert_eq!(
        (status, &report["passed"], &report["levels_passed"]),
        (0, &json!(4), &json!([]))
    );

    let (status, refusal) = replay(published.replacen("\"world\":", "\"world\":9", 1), "");
    assert_eq!((status, &refusal["code"]), (1, &json!("cases")));

    let spoiled = published.replacen("\"crc32\":\"", "\"crc32\":\"0", 1);
    let (status, report) = replay(
        spoiled.clone(),
        " --list-failures known.txt --html r.html --junit r.xml",
    );
    assert_eq!((status, &report["failed"]), (1, &json!(1)));
    assert!(
        report["cases"][2]["repeat"].as_str().unwrap().ends_with(
            "--cases cases.json --filter render/adapter/frame-of-one-pixel --timeout 120"
        )
    );
    for file in [
        "r.html",
        "r.xml",
        "negg-failures/render.adapter.frame-of-one-pixel.got.png",
    ] {
        assert!(folder.join(file).is_file(), "{file}");
    }
    assert_eq!(replay(spoiled, " --known-failures known.txt").0, 0);
    assert_eq!(replay(published, "").0, 0);
    assert_eq!(
        fs::read_dir(folder.join("negg-failures")).unwrap().count(),
        0
    );
}

#[test]
fn a_search_by_words_lists_rules_with_their_marks() {
    let found = text(Path::new("."), "explain EVENING period");
    assert!(found.contains("RENDER-3  contract "), "{found}");
    assert!(!found.contains("WORLD-4"), "{found}");
    let rule = text(Path::new("."), "explain WORLD-4");
    assert!(rule.lines().next().unwrap().ends_with(", exact"), "{rule}");
}

#[test]
fn a_rule_a_code_and_a_case_are_explained() {
    for (name, says) in [
        ("egg-2", "starts with the magic"),
        ("WORLD-37", "`World::hash` in reference/core/src/world/"),
        ("egg.magic", "EGG-2"),
        ("api.host", "api/guards/foreign-host"),
        ("states/hoop/shot", "\"name\":\"Shoot\""),
    ] {
        let text = text(Path::new("."), &format!("explain {name}"));
        assert!(text.contains(says), "{name}");
    }
}

#[test]
fn the_port_answers_bad_lines_with_errors_and_carries_on() {
    let lines = [
        "nonsense",
        r#"{"id":1,"op":"nothing"}"#,
        r#"{"id":2,"op":"load"}"#,
        r#"{"id":3,"op":"egg","size":1,"at":0,"data":"AAAA"}"#,
        r#"{"id":4,"op":"egg","size":1,"at":5,"data":""}"#,
        r#"{"id":5,"op":"egg","size":99999999999,"at":0,"data":""}"#,
        r#"{"id":6,"op":"new","screen":{"w":0,"h":0},"seed":"1"}"#,
        r#"{"id":7,"op":"frame"}"#,
        "",
        r#"{"id":8,"op":"hello"}"#,
    ];
    let mut port = command(Path::new("."), "port")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    port.stdin
        .take()
        .unwrap()
        .write_all(lines.join("\r\n").as_bytes())
        .unwrap();
    let output = port.wait_with_output().unwrap();
    let replies = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .map(Result::unwrap);
    let errors: Vec<_> = replies
        .map(|reply| (reply["id"].as_u64().unwrap(), reply["error"].is_string()))
        .collect();
    assert_eq!(errors, (0..=8).map(|id| (id, id < 8)).collect::<Vec<_>>());
    assert!(output.status.success());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(Path::new("."), "completions bash")
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
