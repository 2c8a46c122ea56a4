//! The facts (PROTO-3) of a valid [`Pet`], from what was put into it.

use serde_json::{Value, json};

use super::pet::Pet;
use crate::model::crc32;

const TEXTS: [&str; 8] = [
    "name",
    "theme",
    "personality",
    "style",
    "about",
    "color",
    "credit",
    "license",
];

pub fn of(pet: &Pet) -> Value {
    let egg = &pet.description;
    let palette = bytes_at(
        pet,
        &egg["palette"]["at"],
        2 * number(&egg["palette"]["count"]),
    );
    let mut facts = pick(egg, &TEXTS);
    facts["layout"] = pet.layout.name().into();
    facts["private"] = or(&egg["private"], false);
    facts["notes"] = or(&egg["notes"], json!({}));
    for field in ["feet", "tall", "scale"] {
        facts[field] = or(&egg[field], 0);
    }
    facts["palette"] = palette
        .chunks(2)
        .map(|pair| u32::from(pair[0]) + 256 * u32::from(pair[1]))
        .collect();
    facts["anims"] = egg["anims"]
        .as_array()
        .expect("anims")
        .iter()
        .map(|entry| anim(pet, entry))
        .collect();
    facts["scene"] = egg.get("scene").map(|entry| scene(pet, entry)).into();
    facts
}

/// The facts with everything off the way to `pointer` left open. Arrays of numbers stay whole.
pub fn only(facts: &Value, pointer: &str) -> Value {
    let Some(steps) = pointer.strip_prefix('/') else {
        return facts.clone();
    };
    let (key, rest) = steps.split_at(steps.find('/').unwrap_or(steps.len()));
    match facts {
        Value::Object(fields) if fields.contains_key(key) => json!({key: only(&fields[key], rest)}),
        Value::Array(items) if items.first().is_some_and(Value::is_object) => {
            let item = |(index, item): (usize, &Value)| {
                if index.to_string() == key {
                    only(item, rest)
                } else {
                    json!({})
                }
            };
            items.iter().enumerate().map(item).collect()
        }
        _ => facts.clone(),
    }
}

fn anim(pet: &Pet, entry: &Value) -> Value {
    let mut facts = pick(entry, &["name", "w", "h", "frames", "durations"]);
    facts["rows"] = or(&entry["rows"], 1);
    for marker in ["rush", "hit", "return"] {
        facts[marker] = entry[marker].as_u64().into();
    }
    facts["dash"] = (entry["dash"] == 1).into();

    let (w, h) = (number(&entry["w"]), number(&entry["h"]));
    let cels = &pet
        .block(&entry["at"].as_str().expect("a block's name")[1..])
        .cels;
    assert_eq!(
        cels.len(),
        number(&facts["rows"]) * number(&facts["frames"])
    );
    let pixels: Vec<u8> = cels
        .iter()
        .flat_map(|cel| (0..w * h).map(move |i| cel.at(i % w, i / w)))
        .collect();
    facts["crc32"] = crc32(&pixels).into();
    facts
}

fn scene(pet: &Pet, entry: &Value) -> Value {
    let mut facts = pick(entry, &["w", "h", "home", "keep", "target"]);
    facts["scale"] = or(&entry["scale"], 1);
    facts["floor"] = or(&entry["floor"], json!([]));
    if facts["home"] == json!([-1, -1]) {
        facts["home"] = Value::Null;
    }
    facts["pictures"] = pictures(
        pet,
        entry,
        &["day", "morning", "afternoon", "evening", "night"],
    );
    for (field, names) in [
        ("workspot", &["on", "off", "night"][..]),
        ("swish", &["day", "night"]),
    ] {
        let placed = entry.get(field).map(|entry| {
            let mut facts = pick(entry, &["x", "y", "w", "h"]);
            facts["pictures"] = pictures(pet, entry, names);
            facts
        });
        facts[field] = placed.into();
    }
    facts
}

fn pictures(pet: &Pet, owner: &Value, names: &[&str]) -> Value {
    let length = number(&owner["w"]) * number(&owner["h"]);
    let hash = |name| {
        owner["pictures"]
            .get(name)
            .map(|offset| crc32(&bytes_at(pet, offset, length)))
    };
    names.iter().map(|&name| (name, hash(name))).collect()
}

fn bytes_at(pet: &Pet, offset: &Value, length: usize) -> Vec<u8> {
    pet.body()[pet.place(offset.as_str().expect("a block's name")) as usize..][..length].into()
}

fn pick(object: &Value, fields: &[&str]) -> Value {
    fields
        .iter()
        .map(|&field| (field, object[field].clone()))
        .collect()
}

fn or(value: &Value, default: impl Into<Value>) -> Value {
    if value.is_null() {
        default.into()
    } else {
        value.clone()
    }
}

fn number(value: &Value) -> usize {
    value.as_u64().expect("a number") as usize
}
