//! Files of hostile sizes get their verdict in little memory.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::{negg, status_and_json};

/// Descriptions are padded to end here, the furthest that they may.
const START: usize = 8 + (2 << 20);

/// The code that refuses `args`, if any, when the program has `mib` of address space.
fn code_within(mib: u32, folder: &Path, args: &str) -> Value {
    let script = format!("ulimit -v {}; exec \"$0\" --json {args}", mib << 10);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_negg")]);
    status_and_json(shell.current_dir(folder)).1["code"].take()
}

/// An egg of `count` animations that all use `block`; `extra` starts the description.
fn egg(layout: &str, [count, side, frames]: [usize; 3], block: &[u8], extra: &str) -> Vec<u8> {
    let anims = ["Idle", "Walk"].into_iter().chain(["A"].repeat(count - 2)).map(|name| {
        json!({"name": name, "w": side, "h": side, "rows": 8, "frames": frames, "durations": vec![1; frames], "at": START + 4})
    });
    let palette = json!({"count": 2, "at": START});
    let description =
        json!({"name": "", "layout": layout, "palette": palette, "anims": Vec::from_iter(anims)});
    let mut text = format!("{{{extra}{}", &description.to_string()[1..]).into_bytes();
    assert!(text.len() <= START - 8);
    text.resize(START - 8, b' ');
    [
        b"NEGG",
        &(text.len() as u32).to_le_bytes(),
        &text[..],
        &[0; 4],
        block,
    ]
    .concat()
}

#[test]
fn hostile_eggs_are_judged_in_512_mib() {
    let whole = [0, 0, 0, 0, 0, 2, 0, 2].repeat(8);
    let coded = [
        whole.clone(),
        [96, 0, 0, 0].repeat(8),
        [0xC0, 1].repeat(512 * 512),
    ]
    .concat();
    let plain = [whole, vec![1; 8 * 512 * 512]].concat();
    let offsets = (12 * 2048_u32).to_le_bytes().repeat(2048);
    let dots = [[0, 0, 0, 0, 1, 0, 1, 0].repeat(2048), offsets, vec![0]].concat();
    let with = |extra: String| egg("plain", [2, 1, 1], &[0; 64], &extra);
    let million = |text: &str| text.repeat(1_000_000);
    let limit = Some("egg.limit");
    let eggs = [
        ("2^26 codes", egg("runs", [32, 512, 1], &coded, ""), None),
        (
            "thousands on one coded block",
            egg("runs", [4096, 512, 1], &coded, ""),
            limit,
        ),
        (
            "thousands on one plain block",
            egg("plain", [4096, 512, 1], &plain, ""),
            limit,
        ),
        (
            "seven million frames",
            egg("runs", [3500, 1, 256], &dots, ""),
            None,
        ),
        (
            "too many animations",
            egg("plain", [20_000, 1, 1], &[0; 64], ""),
            limit,
        ),
        (
            "a million brackets",
            with(format!("\"x\":{}{},", million("["), million("]"))),
            limit,
        ),
        (
            "400,000 unknown fields",
            with("\"\":0,".repeat(400_000)),
            None,
        ),
        (
            "300,000 notes",
            with(format!(
                "\"notes\":{{{}\"\":0}},",
                "\"\":\"\",".repeat(300_000)
            )),
            Some("egg.type"),
        ),
        (
            "two million digits",
            with(format!("\"feet\":{},", million("99"))),
            Some("egg.range"),
        ),
        (
            "a length of 4 GiB",
            b"NEGG\xff\xff\xff\xff{}".into(),
            Some("egg.truncated"),
        ),
    ];
    let scratch = tempfile::tempdir().unwrap();
    for (name, bytes, code) in eggs {
        fs::write(scratch.path().join("a.egg"), bytes).unwrap();
        assert_eq!(
            code_within(512, scratch.path(), "check a.egg"),
            json!(code),
            "{name}"
        );
    }
}

#[test]
fn a_gigabyte_is_refused_in_160_mib() {
    for (file, start, args, code) in [
        ("a.egg", "NEGG", "check a.egg", "egg.limit"),
        ("a.egg", "NEGG", "unpack a.egg -o out", "egg.limit"),
        ("a.json", "{", "check a.json", "save.parse.limit"),
        ("a.json", "{", "run frog --load a.json", "save.parse.limit"),
        ("a.json", "{", "budget frog --device a.json", "io.read"),
        ("a.png", "", "render frog -o a.png", "io.exists"),
        ("a.zip", "PK", "pack a.zip -o a.egg", "folder.zip"),
        ("pet/pet.json", "{", "pack pet -o a.egg", "folder.pet_json"),
        (
            "pet/AnimData.xml",
            "<",
            "pack pet -o a.egg",
            "folder.anim_data",
        ),
        ("pet/Idle-Anim.png", "", "pack pet -o a.egg", "folder.size"),
    ] {
        let scratch = tempfile::tempdir().unwrap();
        let (here, path) = (scratch.path(), scratch.path().join(file));
        assert_eq!(negg(here, "unpack frog -o pet").0, 0);
        fs::write(&path, start).unwrap();
        File::options()
            .append(true)
            .open(path)
            .unwrap()
            .set_len(1 << 30)
            .unwrap();
        assert_eq!(code_within(160, here, args), code, "{args}");
    }
}
