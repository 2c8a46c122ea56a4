//! `negg pack`, `unpack`, `bundle` and `inspect --sheet`, as a script sees them.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// The exit status and the JSON of a command run in `folder`.
fn negg(folder: &Path, args: &str) -> (i32, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_negg"));
    let output = command
        .current_dir(folder)
        .args(args.split(' '))
        .arg("--json")
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        serde_json::from_slice(&output.stdout).unwrap(),
    )
}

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
fn unpack_overwrites_only_with_force() {
    let scratch = tempfile::tempdir().unwrap();
    let here = scratch.path();
    assert_eq!(negg(here, "unpack frog -o pet").0, 0);
    assert_eq!(
        refusal(here, "unpack frog -o pet"),
        (2, json!("folder.exists"))
    );
    assert_eq!(negg(here, "unpack frog -o pet --force").0, 0);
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
fn inspect_writes_the_sheet() {
    let scratch = tempfile::tempdir().unwrap();
    assert_eq!(negg(scratch.path(), "inspect frog --sheet frog.png").0, 0);
    assert!(
        fs::read(scratch.path().join("frog.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}
