//! `negg budget` and `negg bench`, as a script sees them.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{PATIENT, negg, text};

/// A folder that holds `profile` as `board.json`.
fn folder_with(profile: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.json"), profile).unwrap();
    folder
}

fn report(args: &str, profile: impl AsRef<[u8]>) -> (i32, Value) {
    negg(folder_with(profile).path(), args)
}

/// A roomy board, but for `changes`.
fn board(changes: Value) -> String {
    let mut board = json!({
        "name": "board", "screen": {"w": 125, "h": 100}, "fps": 30, "bus_hz": 8_000_000,
        "egg_flash": 1_000_000, "ram": 100_000, "strip_rows": 4, "strips": 2,
    });
    for (field, value) in changes.as_object().unwrap() {
        board[field] = value.clone();
    }
    serde_json::to_string_pretty(&board).unwrap()
}

#[test]
fn every_base_pet_fits_every_built_in_device() {
    for device in negg_host::device::Device::built_in().filter(|it| it.name != "nestbox") {
        for pet in negg_pets::ALL {
            let (status, report) =
                report(&format!("budget {} --device {}", pet.name, device.name), "");
            assert_eq!((status, &report["over"]), (0, &json!([])), "{report}");
            assert_eq!(report["states"].as_array().unwrap().len(), 26);
        }
    }
}

#[test]
fn nestbox_gets_an_egg_that_it_takes_or_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args| negg(folder.path(), args);
    assert_eq!(run("unpack frog -o frog").0, 0);
    assert_eq!(run("pack frog -o plain.egg").1["layout"], "plain");
    let (status, report) = run("budget plain.egg --device nestbox");
    assert_eq!((status, &report["over"]), (1, &json!(["layout"])));

    let (_, packed) = run("pack frog -o runs.egg --device nestbox");
    assert_eq!(packed["layout"], "runs");
    let (status, report) = run("budget runs.egg --device nestbox");
    assert_eq!((status, &report["flash"]), (0, &packed["bytes"]));
    assert_eq!((report.get("states"), report.get("ram")), (None, None));

    let mut bytes = fs::read(folder.path().join("runs.egg")).unwrap();
    for (size, over) in [(2 << 20, json!([])), ((2 << 20) + 1, json!(["flash"]))] {
        bytes.resize(size, 0);
        fs::write(folder.path().join("large.egg"), &bytes).unwrap();
        assert_eq!(run("budget large.egg --device nestbox").1["over"], over);
    }

    let deep = r#"{"extra": {"a": [[[[[[[[1]]]]]]]]}}"#;
    fs::write(folder.path().join("frog/pet.json"), deep).unwrap();
    let (status, refusal) = run("pack frog -o deep.egg --device nestbox");
    assert_eq!((status, &refusal["code"]), (1, &json!("device.refuses")));
    assert!(!folder.path().join("deep.egg").exists());
}

#[test]
fn a_fade_costs_a_whole_screen() {
    let (status, report) = report("budget frog --device board.json", board(json!({})));
    assert_eq!(status, 0);
    // The frog has only the plain room's day and night, and dusk is the change between them.
    let evening = &report["fades"][2];
    assert_eq!(evening["name"], "evening");
    assert_eq!(evening["frames"], 45);
    assert_eq!(evening["pixels"]["worst"], 12_500);
    // 25,000 bytes of pixels and 11 of commands, at a byte a microsecond.
    assert_eq!(evening["bus_ms"]["worst"], 25.011);
    assert_eq!(report["ram"]["strips"], 2000);
}

#[test]
fn the_worst_state_has_the_longest_frame() {
    let (_, report) = report("budget goose", "");
    let states = report["states"].as_array().unwrap();
    let time = |state: &Value| state["bus_ms"]["worst"].as_f64().unwrap();
    let named = states.iter().find(|it| it["name"] == report["worst_state"]);
    let longest = states.iter().map(time).fold(0.0, f64::max);
    assert_eq!(time(named.unwrap()), longest);
    assert!(states.iter().any(|state| time(state) < longest));
}

#[test]
fn each_limit_is_met_exactly_and_then_missed() {
    let budget = |changes| report("budget frog --device board.json", board(changes));
    let (_, roomy) = budget(json!({}));
    let [flash, ram] = [&roomy["flash"], &roomy["ram"]["total"]].map(|it| it.as_u64().unwrap());
    for (field, least, name) in [
        ("egg_flash", flash, "flash"),
        ("ram", ram, "ram"),
        ("bus_hz", 25_011 * 8 * 30, "bus"),
    ] {
        assert_eq!(budget(json!({field: least})).0, 0, "{field}");
        let (status, report) = budget(json!({field: least - 1}));
        assert_eq!((status, &report["over"]), (1, &json!([name])));
    }
}

#[test]
fn the_text_marks_what_is_over_and_what_is_estimated() {
    let folder = folder_with(board(json!({"ram": 1})));
    let text = text(folder.path(), "budget frog --device board.json");
    let over: Vec<_> = text.lines().filter(|it| it.ends_with("OVER")).collect();
    assert!(
        matches!(over[..], [line] if line.starts_with("RAM **")),
        "{text}"
    );
    assert!(text.contains("\n** Estimated from"), "{text}");
    assert!(text.ends_with("over budget: ram\n"), "{text}");
}

#[test]
fn an_unknown_device_gets_the_list() {
    let (status, report) = report("budget frog --device esp32", "");
    assert_eq!((status, &report["code"]), (2, &json!("device.unknown")));
    assert!(
        report["message"]
            .as_str()
            .unwrap()
            .contains("round-240, rp2040")
    );
}

#[test]
fn a_wrong_profile_names_its_field() {
    for changes in [
        json!({"fps": 0}),
        json!({"fps": 61}),
        json!({"bus_hz": "40 MHz"}),
        json!({"strips": 3}),
        json!({"strip_rows": 101}),
        json!({"screen": {"w": 4, "h": 100}}),
        json!({"colour": 16}),
    ] {
        let field = changes.as_object().unwrap().keys().next().unwrap().clone();
        let (status, report) = report("budget frog --device board.json", board(changes));
        assert_eq!((status, &report["path"]), (1, &json!(field)), "{report}");
    }
}

#[test]
fn a_profile_may_come_from_notepad() {
    let (args, clean) = ("budget frog --device board.json", board(json!({})));
    let saved = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    assert_eq!(report(args, saved), report(args, clean));
}

#[test]
fn bench_times_the_reference_and_judges_the_bus() {
    // A frame a second leaves any machine time, but this bus takes two for a whole screen.
    let slow = board(json!({"fps": 1, "bus_hz": 100_000, "screen": {"w": 125, "h": 100}}));
    let (status, report) = report(
        &format!("bench {PATIENT} --egg frog --device board.json"),
        slow,
    );
    assert_eq!(status, 1);
    let redraw = &report["workloads"][6];
    assert_eq!(
        (&redraw["name"], &redraw["fits"]),
        (&json!("redraw"), &json!(false))
    );
    assert_eq!(redraw["pixels"], json!({"mean": 12_500, "worst": 12_500}));
    assert!(redraw["frame_ns"]["mean"].as_u64().unwrap() > 0);
}
