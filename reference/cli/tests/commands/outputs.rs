//! No command destroys what it did not write.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::negg;

const MINE: &str = "# My own work\n> and a quote\n";

/// Each call, and the last of the files that it writes. `pet` is a pet folder.
const CALLS: [(&str, &str); 10] = [
    ("pack pet -o out/a.egg", "a.egg"),
    ("unpack frog -o out", "AnimData.xml"),
    ("render frog -o out/a.png", "a.png"),
    ("render frog --ticks 9 -o out/a.gif", "a.gif"),
    ("inspect frog --sheet out/a.png", "a.png"),
    ("run frog --save out/a.json", "a.json"),
    ("bundle frog -o out", "eggs.rs"),
    ("export out", "world.adapter.json"),
    ("export out", "README.md"),
    ("corpus out", "negg.dict"),
];

fn scratch() -> TempDir {
    let scratch = tempfile::tempdir().unwrap();
    assert_eq!(negg(scratch.path(), "unpack frog -o pet").0, 0);
    fs::create_dir(scratch.path().join("out")).unwrap();
    scratch
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    paths.map(|it| (it.clone(), fs::read(it).ok())).collect()
}

/// `args` fails, names `file`, and leaves `out` as it was.
fn assert_refused(here: &Path, args: &str, file: &str) {
    let before = contents(&here.join("out"));
    let (status, reply) = negg(here, args);
    assert_ne!(status, 0, "{args}");
    assert!(reply["message"].as_str().unwrap().contains(file), "{reply}");
    assert!(contents(&here.join("out")) == before, "{args}");
}

#[test]
fn a_users_file_stops_everything_until_forced_and_neggs_own_does_not() {
    for (args, name) in CALLS {
        let scratch = scratch();
        let (here, file) = (scratch.path(), scratch.path().join("out").join(name));
        fs::write(&file, MINE).unwrap();
        assert_refused(here, args, name);
        assert_eq!(negg(here, &format!("{args} --force")).0, 0, "{args}");
        assert_ne!(fs::read(&file).unwrap(), MINE.as_bytes());
        assert_eq!(negg(here, args).0, 0, "{args}");
    }
}

#[test]
fn an_earlier_output_with_other_contents_is_replaced() {
    let scratch = scratch();
    for args in [
        "pack pet -o a.egg",
        "pack pet -o a.egg --layout runs",
        "inspect otter --sheet frog.png",
        "render frog",
        "render otter -o frog.png",
        "render frog --ticks 2 -o a.gif",
        "render otter --ticks 4 -o a.gif",
        "bundle frog -o out",
        "bundle otter -o out",
        "run frog --save a.json",
        "run frog --seed 2 --save a.json",
    ] {
        assert_eq!(negg(scratch.path(), args).0, 0, "{args}");
    }
}

#[test]
fn what_others_made_or_edited_in_the_same_format_is_kept() {
    let scratch = scratch();
    let here = scratch.path();
    let art = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../pets/goose/scene-day.png");
    fs::copy(art, here.join("out/art.png")).unwrap();
    assert_refused(here, "render frog -o out/art.png", "art.png");

    assert_eq!(negg(here, "unpack frog -o out").0, 0);
    assert_refused(here, "render frog -o out/Idle-Anim.png", "Idle-Anim.png");
    fs::write(here.join("out/pet.json"), "{}").unwrap();
    assert_refused(here, "unpack frog -o out", "pet.json");

    let mut egg = negg_pets::by_name("frog").unwrap().to_vec();
    let key = egg.windows(8).position(|it| it == b"\"layout\"").unwrap();
    egg[key + 1] = b'p';
    fs::write(here.join("out/theirs.egg"), egg).unwrap();
    assert_eq!(negg(here, "check out/theirs.egg").0, 0);
    assert_refused(here, "pack pet -o out/theirs.egg", "theirs.egg");
}

#[test]
fn another_pets_save_is_kept_and_a_redrawn_pet_goes_on_from_its_own() {
    let scratch = scratch();
    let here = scratch.path();
    assert_eq!(negg(here, "run frog --save out/a.json").0, 0);
    assert_refused(here, "run otter --save out/a.json", "another egg");
    assert_refused(
        here,
        "run otter --load out/a.json --save out/a.json",
        "another egg",
    );
    assert_eq!(negg(here, "pack pet -o redrawn.egg --layout runs").0, 0);
    assert_eq!(
        negg(
            here,
            "run redrawn.egg --load out/a.json --save ./out/a.json"
        )
        .0,
        0
    );
}

#[test]
fn an_input_is_not_replaced_even_by_force() {
    let scratch = scratch();
    let here = scratch.path();
    fs::write(here.join("out/eggs.h"), negg_pets::by_name("frog").unwrap()).unwrap();
    assert_refused(here, "run out/eggs.h --save ./out/eggs.h --force", "eggs.h");
    assert_refused(here, "bundle out/eggs.h -o out --force", "eggs.h");
}

#[cfg(unix)]
#[test]
fn a_link_that_the_user_names_is_followed_and_stays() {
    let scratch = scratch();
    let here = scratch.path();
    std::os::unix::fs::symlink("../far.json", here.join("out/link")).unwrap();
    for _dangling_then_not in 0..2 {
        assert_eq!(negg(here, "run frog --save out/link").0, 0);
        assert!(here.join("out/link").is_symlink());
        assert_eq!(negg(here, "check far.json").0, 0);
    }
    fs::write(here.join("far.json"), MINE).unwrap();
    assert_refused(here, "run frog --save out/link", "link");
}

#[cfg(unix)]
#[test]
fn a_link_inside_a_folder_never_leads_a_write_outside() {
    for outside in [Some(MINE), Some(""), None] {
        let scratch = scratch();
        let (here, far) = (scratch.path(), scratch.path().join("far"));
        outside.inspect(|text| fs::write(&far, text).unwrap());
        std::os::unix::fs::symlink(&far, here.join("out/pet.json")).unwrap();
        assert_refused(here, "unpack frog -o out", "pet.json");
        assert_eq!(negg(here, "unpack frog -o out --force").0, 0);
        assert_eq!(fs::read_to_string(&far).ok().as_deref(), outside);
    }
}

#[cfg(unix)]
#[test]
fn streams_are_written_to_and_a_redirected_log_keeps_its_lines() {
    let scratch = scratch();
    let (here, log) = (scratch.path(), scratch.path().join("log"));
    assert_eq!(negg(here, "run frog --save /dev/null").0, 0);
    let mut run = crate::command(here, "run frog --save /dev/stdout");
    assert!(
        run.output()
            .unwrap()
            .stdout
            .starts_with(b"{\"schemaVersion\"")
    );

    fs::write(&log, MINE).unwrap();
    run.stdout(fs::File::options().append(true).open(&log).unwrap());
    assert!(run.status().unwrap().success());
    let text = fs::read_to_string(log).unwrap();
    assert!(text.starts_with(&format!("{MINE}{{\"schemaVersion\"")) && text.contains("tick 0"));
}

#[test]
fn a_run_that_cannot_start_leaves_no_earlier_report() {
    let scratch = scratch();
    let here = scratch.path();
    let (page, transcript) = (
        "<!DOCTYPE html><title>· negg </title>",
        "# negg transcript\n# ",
    );
    for (start, args) in [
        (page, "bench --html old --no-such-option"),
        (page, "--json budget frog --tolerance x --html=old"),
        (transcript, "diff --transcript old --files missing"),
    ] {
        fs::write(here.join("old"), format!("{start}earlier run")).unwrap();
        assert_eq!(negg(here, args).0, 2, "{args}");
        let report = fs::read_to_string(here.join("old")).unwrap();
        assert!(!report.contains("earlier run"), "{args}");
    }
}

#[cfg(unix)]
#[test]
fn an_earlier_page_is_gone_while_the_port_is_timed() {
    let scratch = scratch();
    let here = scratch.path();
    negg(here, "bench --html page -- cp page seen");
    let seen = fs::read_to_string(here.join("seen")).unwrap();
    assert!(seen.contains("has not finished"));
}

#[test]
fn a_screen_does_not_replace_an_unpacked_background() {
    let scratch = scratch();
    let here = scratch.path();
    assert_eq!(negg(here, "unpack goose -o out").0, 0);
    assert_refused(here, "render goose -o out/day.png", "day.png");
    for _new_then_not in 0..2 {
        assert_eq!(negg(here, "render goose -o out/preview.png").0, 0);
    }
}

#[test]
fn a_loaded_save_is_kept_when_its_egg_is_another_pets() {
    let scratch = scratch();
    let here = scratch.path();
    for (name, egg) in [("Cat", "cat"), ("Dog", "dog"), ("Cat", "cat-2")] {
        let json = format!(r#"{{"name": "{name}", "about": "{egg}"}}"#);
        fs::write(here.join("pet/pet.json"), json).unwrap();
        assert_eq!(negg(here, &format!("pack pet -o {egg}.egg")).0, 0);
    }
    assert_eq!(negg(here, "run cat.egg --save out/a.json").0, 0);
    let go_on = |egg| format!("run {egg} --load out/a.json --save out/a.json");
    assert_refused(here, &go_on("dog.egg"), "another egg");
    assert_refused(here, &go_on("frog"), "another egg");
    assert_eq!(negg(here, &go_on("cat-2.egg")).0, 0);
}
