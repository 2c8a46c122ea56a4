//! The first two stages of loading, and the saves that every later version must open.

use negg_vectors::EggData;
use serde_json::{Value, json};

use super::{Edit, SCREEN, running, sample, slug, topic};
use crate::Topic;
use crate::script::Script;

const RESTORED: &str = "seed=7 tick=100 state=party base=idle timer0.until=150 pose.feet=12,30";

pub fn parse() -> Topic {
    let mut topic = topic("parse");
    let text = sample().to_string();
    let pretty = format!("{:#}", sample());
    let version_first = format!(
        r#"{{"schemaVersion":1,{}"#,
        &sample().without("/schemaVersion").to_string()[1..]
    );
    for (name, rules, purpose, text) in [
        (
            "sample",
            "SAVE-14 SAVE-16",
            "A save written from the specification loads.",
            text.clone(),
        ),
        (
            "indented-crlf",
            "SAVE-1 SAVE-7",
            "White space, CRLF included, means nothing.",
            format!("\r\n{}\r\n", pretty.replace('\n', "\r\n")),
        ),
        (
            "reordered",
            "SAVE-1",
            "The order of the fields means nothing.",
            version_first,
        ),
        (
            "bom",
            "SAVE-7",
            "A byte order mark is skipped.",
            format!("\u{FEFF}{text}"),
        ),
        (
            "escapes",
            "SAVE-7",
            "Keys and values may be written with escapes.",
            text.replace("pet", r"p\u0065t")
                .replace("seed", r"s\u0065ed"),
        ),
    ] {
        topic.add(
            name,
            rules,
            purpose,
            running().restore(SCREEN, text, &[]).has(RESTORED),
        );
    }
    let nested = |depth: usize| {
        format!(
            r#"{{"schemaVersion":2,"deep":{}{}}}"#,
            "[".repeat(depth - 1),
            "]".repeat(depth - 1)
        )
    };
    for (name, purpose, text, code) in [
        (
            "empty",
            "An empty file is not JSON.",
            String::new(),
            "save.parse.json",
        ),
        (
            "cut-in-a-string",
            "A save that ends inside a string is not JSON.",
            text[..20].into(),
            "save.parse.json",
        ),
        (
            "cut-last-byte",
            "A save without its last brace is not JSON.",
            text[..text.len() - 1].into(),
            "save.parse.json",
        ),
        (
            "trailing-text",
            "Nothing may follow the object.",
            format!("{text}}}"),
            "save.parse.json",
        ),
        (
            "bom-alone",
            "A byte order mark is no save.",
            "\u{FEFF}".into(),
            "save.parse.json",
        ),
        (
            "depth-32",
            "32 levels pass this stage.",
            nested(32),
            "save.migrate.newer",
        ),
        (
            "depth-33",
            "33 levels are too deep.",
            nested(33),
            "save.parse.limit",
        ),
    ] {
        let rules = if code.starts_with("save.migrate") {
            "SAVE-7 SAVE-8"
        } else {
            "SAVE-7"
        };
        topic.add(
            name,
            rules,
            purpose,
            running().refuse_save(SCREEN, text, code),
        );
    }
    topic
}

fn version_0() -> Value {
    let (save, pet) = (sample(), sample()["entities"][0].take());
    json!({
        "schemaVersion": 0, "seed": "7", "tick": "100", "egg": save["generation"]["egg"], "screen": [40, 40],
        "pet": {"clock": 61, "mood": "party", "epoch": pet["epoch"], "state": pet["state"]},
    })
}

pub fn migrate() -> Topic {
    let mut topic = topic("migrate");
    let versioned = |version: Value| sample().with("/schemaVersion", version);
    for (name, save) in [
        ("no-object", json!([1])),
        ("no-version", sample().without("/schemaVersion")),
        ("version-text", versioned(json!("1"))),
        ("version-fraction", versioned(json!(1.5))),
        ("version-negative", versioned(json!(-1))),
    ] {
        topic.add(
            name,
            "SAVE-8",
            "A save without a usable version is refused.",
            running().refuse_save(SCREEN, save, "save.migrate.version"),
        );
    }
    for (name, save) in [
        ("version-2", versioned(json!(2))),
        (
            "version-2-with-more",
            versioned(json!(2))
                .with("/wings", true)
                .without("/entities"),
        ),
        ("version-2-32-plus-1", versioned(json!((1_u64 << 32) + 1))),
    ] {
        topic.add(
            name,
            "SAVE-8",
            "A newer save is refused as newer, whatever it holds.",
            running().refuse_save(SCREEN, save, "save.migrate.newer"),
        );
    }

    let migrated = "seed=7 tick=100 clock=61 base=party timer0.mood=none reaction=none mutations.count=0 pose.feet=12,30";
    topic.add(
        "v0",
        "SAVE-9",
        "Version 0 becomes version 1.",
        running()
            .restore(SCREEN, version_0(), &[])
            .has(migrated)
            .trail(60),
    );
    topic.add(
        "v0-sides",
        "SAVE-9",
        "Version 0 has the width first.",
        running().restore(
            (40, 44, false),
            version_0()
                .with("/screen/1", 44)
                .with("/pet/epoch/from/1", 32)
                .with("/pet/epoch/to/1", 32)
                .with("/pet/state/position/1", 32),
            &[],
        ),
    );
    let mut refuse = |name: &str, purpose, save: Value, code| {
        topic.add(
            &format!("v0-{name}"),
            "SAVE-9",
            purpose,
            running().refuse_save(SCREEN, save, code),
        )
    };
    for pointer in [
        "/seed",
        "/tick",
        "/egg",
        "/screen",
        "/pet",
        "/pet/clock",
        "/pet/mood",
        "/pet/epoch",
        "/pet/state",
    ] {
        refuse(
            &format!("no-{}", slug(pointer)),
            "Version 0 needs each of its keys.",
            version_0().without(pointer),
            "save.migrate.shape",
        );
    }
    for (name, pointer, value) in [
        ("unknown-key", "/mutations", json!([])),
        ("unknown-pet-key", "/pet/timers", json!([])),
        ("screen-object", "/screen", json!({"w": 40, "h": 40})),
        ("screen-of-three", "/screen", json!([40, 40, 1])),
        ("mood-number", "/pet/mood", json!(12)),
        ("pet-list", "/pet", json!([])),
    ] {
        refuse(
            name,
            "What the migration cannot move is refused, not dropped.",
            version_0().with(pointer, value),
            "save.migrate.shape",
        );
    }
    refuse(
        "bad-mood",
        "A migrated save is validated like any other.",
        version_0().with("/pet/mood", "oops"),
        "save.validate.range",
    );
    refuse(
        "seed-number",
        "The migration moves values without checking them.",
        version_0().with("/seed", 7),
        "save.validate.type",
    );
    topic
}

/// These files and hashes never change. A new schema version adds one more.
pub fn frozen() -> Topic {
    let mut topic = topic("frozen");
    let egg = EggData::from(include_bytes!("../../frozen/pet.egg").to_vec());
    for (name, rules, save, now, later) in [
        (
            "v0",
            "SAVE-9",
            include_str!("../../frozen/v0.json"),
            "29c04a02",
            "17684e69",
        ),
        (
            "v1",
            "SAVE-1 SAVE-14",
            include_str!("../../frozen/v1.json"),
            "967ecb5c",
            "a0e6f97d",
        ),
    ] {
        let world = Script::of(egg.clone())
            .restore((280, 240, false), save, &[])
            .hash_is(now)
            .advance(300)
            .hash_is(later);
        topic.add(
            name,
            rules,
            "A stored save of this version opens whole, for good.",
            world,
        );
    }
    topic
}
