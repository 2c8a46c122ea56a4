//! Each field missing, of the wrong type, and at and past both ends of its range.
//!
//! The cases follow from the table of fields. The other ports have their ranges from the rules' own
//! words, so running these cases on them holds the table to the rules.

use negg::egg::Layout;
use negg::egg::fields::{self, Kind, Place};
use serde_json::json;

use super::field_cases::{Need, field};
use super::pet::{HOP, Pet};
use crate::Topic;

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "fields");
    for place in fields::places(&fields::PET) {
        for pointer in &tried(&place) {
            let pet = sample(Pet::new(layout), pointer);
            assert!(!pet.get(pointer).is_null(), "no sample has {pointer}");
            add(&mut cases, &pet, pointer, &place);
        }
    }
    let home = |point| Pet::new(layout).with_scene().set("/scene/home", point);
    let (pet, meant) = (home(json!([-3.75, 1024.5])), home(json!([-3, 1024])));
    let purpose = "A fraction is cut off toward zero, before the range is tested.";
    cases.either(
        "fraction-toward-zero",
        "DESC-33",
        purpose,
        &pet,
        &meant,
        "/scene/home",
    );
    cases
}

fn add(cases: &mut Topic, pet: &Pet, pointer: &str, place: &Place) {
    let need = match place.field.need {
        _ if place.pointer.ends_with('*') => Need::Item,
        fields::Need::Required => Need::Required,
        _ => Need::Optional,
    };
    let rule = match (place.kind, need) {
        (Kind::Coordinate, Need::Item) => &format!("DESC-16 {}", place.field.rule),
        _ => place.field.rule,
    };
    let field = field(pet, pointer, rule, need);
    match (place.kind, place.kind.range(), need) {
        (Kind::Marker, ..) => field.number(cases, -1, 2),
        (_, Some([least, most]), _) => field.number(cases, least, most),
        (Kind::Boolean, ..) => field.shape(cases, &[json!(1), json!("true")]),
        (Kind::Name, ..) => field.shape(cases, &[json!(7), json!(["Hop"])]),
        _ if pointer == "/color" => field.shape(cases, &[json!(0xE8_9646), json!([232, 150, 70])]),
        (Kind::Text, _, Need::Item) => field.mistyped(cases, &[json!(1), json!(["a"]), json!({})]),
        (Kind::Text, ..) => field.text(cases),
        (_, _, Need::Item) => field.mistyped(cases, &[json!([]), json!("Hop")]),
        _ => field.container(cases),
    }
}

/// Where the values of `place` are tried.
fn tried(place: &Place) -> Vec<String> {
    let pointer = place.pointer.replace("/anims/*", HOP);
    let items: &[&str] = match (&*pointer, place.kind) {
        // These have topics of their own.
        ("/layout" | "/scene/floor/*", _) | (_, Kind::Offset) => &[],
        ("/notes/*", _) => &["Idle"],
        ("/scene/floor/*/*", _) => &["0/0", "2/1"],
        ("/scene/keep/*", _) => &["0", "1", "2", "3"],
        ("/anims/2/durations/*", _) => &["0", "2"],
        _ if pointer.ends_with('*') => &["0", "1"],
        _ => &[""],
    };
    let owner = pointer.split('*').next().unwrap_or_default();
    items.iter().map(|item| format!("{owner}{item}")).collect()
}

/// A valid egg that has a value at `pointer`.
fn sample(pet: Pet, pointer: &str) -> Pet {
    let steps: Vec<_> = pointer.split('/').skip(1).collect();
    match steps[..] {
        ["name"] | ["palette", ..] | ["anims"] => pet,
        ["color"] => pet.set(pointer, "#e89646"),
        ["notes", ..] => pet.set("/notes", json!({"Idle": "breathes"})),
        ["private"] => pet.set(pointer, true),
        ["feet"] => pet.set(pointer, 12),
        ["tall"] => pet.set(pointer, 26),
        ["scale"] => pet.set(pointer, 2),
        ["scene", ref inner @ ..] => scene_sample(pet.with_scene(), inner),
        ["anims", _, ref inner @ ..] => {
            let markers = ["rush", "hit", "return"];
            let unmarked = |pet: Pet, marker| pet.remove(&format!("{HOP}/{marker}"));
            let pet = markers.into_iter().fold(pet.with_strike(), unmarked);
            match inner {
                [key] if markers.contains(key) => pet.set(pointer, 1),
                _ => pet,
            }
        }
        _ => pet.set(pointer, format!("its {}", &pointer[1..])),
    }
}

fn scene_sample(pet: Pet, steps: &[&str]) -> Pet {
    match steps.first().copied() {
        Some("scale") => pet.set("/scene/scale", 2),
        Some("floor") => pet.set("/scene/floor", json!([[1, 2], [9, 3], [4, 8]])),
        Some("home") => pet.set("/scene/home", json!([3, 4])),
        Some("keep") => pet.set("/scene/keep", json!([1, 2, 3, 4])),
        Some("target") => pet.set("/scene/target", json!([5, 6])),
        Some("workspot") => pet.with_workspot(),
        Some("swish") => pet.with_swish(),
        _ => pet,
    }
}
