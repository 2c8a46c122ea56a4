//! Each slip in a folder is answered with its file and its fix.

use std::fs;

use negg_host::image::Image;

use crate::fixture::{Pet, RED, anim, copy};

/// One of 256 colours that differ in RGB565, none of them the fixture's red.
fn shade(number: usize) -> [u8; 4] {
    [0, (number / 32 * 4) as u8, (number % 32 * 8) as u8, 255]
}

fn with_shades(pet: &Pet, count: usize) -> &Pet {
    let sheet = Image {
        w: count,
        h: 1,
        pixels: (0..count).map(shade).collect(),
    };
    pet.list(&anim("Pose", [count, 1], &[1], ""))
        .draw("Pose-Anim.png", &sheet)
}

fn without<'a>(pet: &'a Pet, name: &str) -> &'a Pet {
    fs::remove_file(pet.folder().join(name)).unwrap();
    pet
}

fn nested(depth: usize) -> String {
    format!(
        r#"{{"extra": {{"x": {}{}}}}}"#,
        "[".repeat(depth),
        "]".repeat(depth)
    )
}

#[test]
fn extra_may_be_as_deep_as_a_description() {
    assert!(Pet::new().json(&nested(31)).try_pack().is_ok());
}

#[test]
fn a_palette_holds_255_colours() {
    assert_eq!(with_shades(&Pet::new(), 254).draft().palette.len(), 256);
}

#[test]
fn messages() {
    type Slip = fn(&Pet) -> &Pet;
    let slips: &[(&str, Slip)] = &[
        ("no list", |pet| without(pet, "AnimData.xml")),
        ("no sheet", |pet| without(pet, "Walk-Anim.png")),
        ("no Walk", |pet| {
            pet.list_only(&anim("Idle", [2, 2], &[8], ""))
        }),
        ("Idle in lower case", |pet| {
            pet.list_only(&anim("idle", [2, 2], &[8], ""))
        }),
        ("Walk with one row", |pet| {
            pet.draw("Walk-Anim.png", &Image::filled(2, 2, RED))
        }),
        ("sheet too wide", |pet| {
            pet.draw("Walk-Anim.png", &Image::filled(3, 16, RED))
        }),
        ("sheet of four rows", |pet| {
            pet.draw("Walk-Anim.png", &Image::filled(2, 8, RED))
        }),
        ("not a PNG", |pet| {
            pet.write("Walk-Anim.png", "GIF89a, renamed")
        }),
        ("256 colours", |pet| with_shades(pet, 255)),
        ("unclosed tag", |pet| pet.list("<Anim>")),
        ("no frame size", |pet| {
            pet.list("<Anim><Name>Hop</Name></Anim>")
        }),
        ("no frames", |pet| pet.list(&anim("Hop", [2, 2], &[], ""))),
        ("duration 0", |pet| pet.list(&anim("Hop", [2, 2], &[0], ""))),
        ("frame too wide", |pet| {
            pet.list(&anim("Hop", [513, 2], &[1], ""))
        }),
        ("marker past the end", |pet| {
            pet.list(&anim("Hop", [2, 2], &[1, 1], "<HitFrame>2</HitFrame>"))
        }),
        ("name used twice", |pet| pet.list(&copy("Idle", "Walk"))),
        ("copy of nothing", |pet| pet.list(&copy("Hop", "Jump"))),
        ("copy of itself", |pet| pet.list(&copy("Hop", "Hop"))),
        ("trailing comma", |pet| pet.json(r#"{"name": "Dot",}"#)),
        ("Latin-1", |pet| {
            pet.write("pet.json", b"{\"name\": \"Zo\xEB\"}")
        }),
        ("misspelt key", |pet| pet.json(r#"{"licence": "CC0"}"#)),
        ("misspelt scene key", |pet| {
            pet.json(r#"{"scene": {"backgruond": "day.png"}}"#)
        }),
        ("wrong type", |pet| {
            pet.json(r#"{"scene": {"home": ["1", 2]}}"#)
        }),
        ("scale 5", |pet| pet.json(r#"{"scale": 5}"#)),
        ("known field as extra", |pet| {
            pet.json(r#"{"extra": {"feet": 1}}"#)
        }),
        ("extra too deep for an egg", |pet| pet.json(&nested(32))),
        ("extra too deep to parse", |pet| pet.json(&nested(9000))),
        ("box outside its frame", |pet| {
            pet.json(r#"{"boxes": {"Idle": {"0": [1, 0, 2, 2]}}}"#)
        }),
        ("XML nested without end", |pet| {
            pet.list(&"<a>".repeat(100_000))
        }),
        ("two backgrounds", |pet| {
            pet.json(r#"{"scene": {"day": "a", "background": "b"}}"#)
        }),
        ("picture outside", |pet| {
            pet.json(r#"{"scene": {"day": "../dot/Idle-Anim.png"}}"#)
        }),
        ("pictures of two sizes", |pet| {
            pet.draw("night.png", &Image::filled(3, 3, RED));
            pet.json(r#"{"scene": {"day": "Idle-Anim.png", "night": "night.png"}}"#)
        }),
    ];
    let report = slips.iter().map(|(name, slip)| {
        let pet = Pet::new();
        let error = slip(&pet).try_pack().expect_err(name);
        let file = error.file.strip_prefix(pet.folder()).unwrap().display();
        format!(
            "# {name}\n{} {file}: {}\n",
            error.fault.code(),
            error.message
        )
    });
    insta::assert_snapshot!(report.collect::<String>());
}
