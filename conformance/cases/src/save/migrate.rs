//! The second stage of loading: versions, and moving version 0 to 1.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::edit::{Edit, slug};
use super::{SCREEN, running, sample};
use crate::Topic;

fn version_0() -> Value {
    let (save, pet) = (sample(), sample()["entities"][0].take());
    json!({
        "schemaVersion": 0, "seed": "7", "tick": "100", "egg": save["generation"]["egg"], "screen": [40, 40],
        "pet": {"clock": 61, "mood": "party", "epoch": pet["epoch"], "state": pet["state"]},
    })
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "migrate");
    let versioned = |version: Value| sample().with("/schemaVersion", version);
    for (name, save) in [
        ("no-object", json!([1])),
        ("no-version", sample().without("/schemaVersion")),
        ("version-text", versioned(json!("1"))),
        ("version-fraction", versioned(json!(1.5))),
        ("version-negative", versioned(json!(-1))),
    ] {
        cases.add(
            name,
            "SAVE-8",
            "A save without a usable version is refused.",
            running().refuse_save(SCREEN, save, "save.migrate.version"),
        );
    }
    for (name, save) in rows![
        "version-2", versioned(json!(2));
        "version-2-with-more", versioned(json!(2)).with("/wings", true).without("/entities");
        "version-2-32-plus-1", versioned(json!((1_u64 << 32) + 1));
    ] {
        cases.add(
            name,
            "SAVE-8",
            "A newer save is refused as newer, whatever it holds.",
            running().refuse_save(SCREEN, save, "save.migrate.newer"),
        );
    }

    let migrated = "seed=7 tick=100 clock=61 base=party timer0.mood=none reaction=none mutations.count=0 pose.feet=12,30";
    table! { cases.add =>
        /// Version 0 becomes version 1.
        "v0" ["SAVE-9"]: running().restore(SCREEN, version_0(), &[]).has(migrated).trail(60);
        /// Version 0 has the width first.
        "v0-sides" ["SAVE-9"]:
            running()
                .restore(
                    (40, 44, false),
                    version_0()
                        .with("/screen/1", 44)
                        .with("/pet/epoch/from/1", 32)
                        .with("/pet/epoch/to/1", 32)
                        .with("/pet/state/position/1", 32),
                    &[],
                );
    }
    let mut refuse = |name: &str, purpose, save: Value, code| {
        cases.add(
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
    table! { refuse =>
        /// A migrated save is validated like any other.
        "bad-mood": version_0().with("/pet/mood", "oops"), "save.validate.range";
        /// The migration moves values without checking them.
        "seed-number": version_0().with("/seed", 7), "save.validate.type";
    }
    cases
}
