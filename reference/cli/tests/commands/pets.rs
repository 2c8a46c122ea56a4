//! The commands that make, check and play pets, as a script sees them.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use negg_host::image::Image;
use serde_json::{Value, json};

use crate::{command, negg};

fn refusal(folder: &Path, args: &str) -> (i32, Value) {
    let (status, reply) = negg(folder, args);
    (status, reply["code"].clone())
}

#[test]
fn a_failed_pack_leaves_the_egg_as_it_was() {
    let scratch = tempfile::tempdir().unwrap();
    let here = scratch.path();
    assert_eq!(negg(here, "unpack frog -o pet").0, 0);
    let (status, reply) = negg(here, "pack pet -o pet.egg --layout runs");
    assert_eq!((status, &reply["layout"]), (0, &json!("runs")));
    assert_eq!(reply["states"]["wander"], json!({"anim": "Walk"}));
    let egg = fs::read(here.join("pet.egg")).unwrap();

    fs::remove_file(here.join("pet/Walk-Anim.png")).unwrap();
    assert_eq!(
        refusal(here, "pack pet -o pet.egg"),
        (1, json!("folder.missing"))
    );
    assert_eq!(
        refusal(here, "pack absent -o pet.egg"),
        (2, json!("folder.io"))
    );
    assert_eq!(fs::read(here.join("pet.egg")).unwrap(), egg);
}

#[test]
fn bundle_names_the_private_egg_that_it_leaves_out() {
    let scratch = tempfile::tempdir().unwrap();
    let here = scratch.path();
    negg(here, "unpack frog -o pet");
    fs::write(
        here.join("pet/pet.json"),
        r#"{"name": "Secret", "private": true}"#,
    )
    .unwrap();
    negg(here, "pack pet -o pet.egg");
    let (_, reply) = negg(here, "bundle pet.egg frog -o out");
    assert_eq!(
        [&reply["included"], &reply["left_out"]],
        [&json!(["Frog"]), &json!(["Secret"])]
    );
}

#[test]
fn json_output_escapes_what_could_steer_a_terminal() {
    let scratch = tempfile::tempdir().unwrap();
    let (here, name) = (scratch.path(), "é\u{7f}\u{9b}2J\u{202e}\u{2066}\u{200f}");
    negg(here, "unpack frog -o pet");
    fs::write(here.join("pet/pet.json"), json!({"name": name}).to_string()).unwrap();
    for args in ["pack pet -o a.egg", "check a.egg", "inspect a.egg"] {
        let json = crate::text(here, &format!("--json {args}"));
        assert!(
            json.contains(r"é\u007f\u009b2J\u202e\u2066\u200f"),
            "{json}"
        );
        assert_eq!(negg(here, args).1["name"], name);
    }
}

#[test]
fn inspect_writes_the_sheet() {
    let scratch = tempfile::tempdir().unwrap();
    assert_eq!(negg(scratch.path(), "inspect frog --sheet frog.png").0, 0);
    assert!(
        fs::read(scratch.path().join("frog.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn packing_never_replaces_a_folders_own_file() {
    let scratch = tempfile::tempdir().unwrap();
    let here = scratch.path();
    assert_eq!(negg(here, "unpack frog -o pet").0, 0);
    assert_eq!(
        refusal(here, "pack pet -o pet/pet.json"),
        (2, json!("usage"))
    );
    assert_eq!(negg(here, "pack pet -o pet/pet.egg").0, 0);
}

#[test]
fn check_and_inspect_tell_good_from_broken_and_unreadable() {
    let scratch = tempfile::tempdir().unwrap();
    let here = scratch.path();
    fs::write(here.join("cut.egg"), b"NEGG\xFF\0\0\0{}").unwrap();
    assert_eq!(negg(here, "check otter").0, 0);
    assert_eq!(refusal(here, "check cut.egg"), (1, json!("egg.truncated")));
    assert_eq!(refusal(here, "check absent.egg"), (2, json!("io.read")));
    let (_, otter) = negg(here, "inspect otter");
    assert_eq!(
        (&otter["layout"], &otter["states"]["typing_fast"]["anim"]),
        (&json!("plain"), &json!("Shoot"))
    );
}

#[test]
fn check_says_why_it_takes_a_stray_file_for_a_save() {
    let scratch = tempfile::tempdir().unwrap();
    for (bytes, code, has_hint) in [
        (&b"\x89PNG"[..], "save.parse.json", true),
        (br#"{"name": "Dot"}"#, "save.migrate.version", true),
        (br#"{"schemaVersion": 2}"#, "save.migrate.newer", false),
    ] {
        fs::write(scratch.path().join("seed"), bytes).unwrap();
        let (status, reply) = negg(scratch.path(), "check seed");
        let is_hinted = reply["message"]
            .as_str()
            .unwrap()
            .contains("read as a save");
        assert_eq!(
            (status, &reply["code"], is_hinted),
            (1, &json!(code), has_hint)
        );
    }
}

#[test]
fn a_run_goes_on_from_its_save_in_another_process() {
    let scratch = tempfile::tempdir().unwrap();
    let here = scratch.path();
    let world =
        r#"--seed 18446744073709551615 --clock 17:59:52 --send 470:{"state":"party","for":2}"#;
    assert_eq!(
        negg(
            here,
            &format!("run goose {world} --ticks 500 --save pet.json")
        )
        .1["state"],
        "party"
    );
    let (_, unbroken) = negg(
        here,
        &format!("render goose {world} --ticks 800 -o whole.png"),
    );
    let (_, resumed) = negg(here, "run goose --load pet.json --ticks 300 --fps 30");
    assert_eq!(
        (&resumed["tick"], &resumed["state"]),
        (&json!("800"), &json!("wander"))
    );
    for field in ["hash", "screen_crc32", "drift"] {
        assert_eq!(resumed[field], unbroken[field]);
    }
    assert_eq!(
        negg(here, "run goose --load pet.json --round").1["drift"][0]["kind"],
        "screen"
    );
    assert_eq!(
        refusal(here, "check pet.json --egg frog"),
        (1, json!("save.rebuild.reference"))
    );
}

#[test]
fn a_request_on_the_saves_own_tick_gets_a_note() {
    let scratch = tempfile::tempdir().unwrap();
    assert_eq!(
        negg(scratch.path(), "run frog --ticks 100 --save a.json").0,
        0
    );
    for (tick, is_noted) in [(100, true), (101, false)] {
        let args = format!(r#"run frog --load a.json --ticks 5 --send {tick}:{{"event":"tap"}}"#);
        let notes = command(scratch.path(), &args).output().unwrap().stderr;
        assert_eq!(String::from_utf8_lossy(&notes).contains("twice"), is_noted);
    }
}

#[test]
fn a_gif_lasts_as_long_as_its_run_and_ends_on_its_last_picture() {
    let scratch = tempfile::tempdir().unwrap();
    let [gif, png] = ["run.gif", "end.png"].map(|name| {
        let args = format!("render goose --screen 120x100 --ticks 600 -o {name}");
        assert_eq!(negg(scratch.path(), &args).0, 0);
        Cursor::new(fs::read(scratch.path().join(name)).unwrap())
    });
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut film = options.read_info(gif).unwrap();
    let (mut screen, mut delays) = (vec![[0; 4]; 120 * 100], Vec::new());
    while let Some(frame) = film.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &pixel) in frame.buffer.as_chunks().0.iter().enumerate() {
            screen[(top + index / width) * 120 + left + index % width] = pixel;
        }
        delays.push(frame.delay);
    }
    assert!(delays.len() > 10, "the pet stands still");
    // In hundredths of a second. A change on the last tick is shown for two more.
    assert!([1000, 1002].contains(&delays.iter().sum()), "{delays:?}");
    assert!(screen == Image::from_png(png).unwrap().pixels);
}

#[test]
fn a_newer_save_is_neither_loaded_nor_replaced() {
    let scratch = tempfile::tempdir().unwrap();
    let (here, newer) = (scratch.path(), r#"{"schemaVersion": 2, "wings": true}"#);
    fs::write(here.join("pet.json"), newer).unwrap();
    for args in [
        "run frog --load pet.json --save pet.json",
        "run frog --save pet.json",
    ] {
        assert_eq!(refusal(here, args), (1, json!("save.migrate.newer")));
    }
    assert_eq!(fs::read_to_string(here.join("pet.json")).unwrap(), newer);
}

#[test]
fn a_run_that_would_take_hours_is_refused_at_once() {
    let here = Path::new(".");
    assert_eq!(
        refusal(here, "run frog --ticks 1000000000000"),
        (2, json!("usage"))
    );
    let (_, asleep) = negg(
        here,
        r#"run frog --ticks 1000000000000 --send 0:{"state":"asleep"}"#,
    );
    assert_eq!(asleep["tick"], "1000000000000");
}
