//! Each field missing, of the wrong type, and at and past both ends of its range.

use negg::egg::Layout;
use serde_json::{Value, json};

use super::field_cases::{
    Need::{Item, Optional, Required},
    field,
};
use super::pet::{HOP, Pet};
use crate::Topic;

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "fields");
    let pet = Pet::new(layout);
    pet_fields(&mut cases, &pet);
    scene_fields(&mut cases, &pet.clone().with_scene());
    anim_fields(&mut cases, &pet.with_strike());
    cases
}

fn pet_fields(cases: &mut Topic, pet: &Pet) {
    let with = |pointer, value: Value, rule| {
        field(&pet.clone().set(pointer, value), pointer, rule, Optional)
    };
    field(pet, "/name", "DESC-7", Required).text(cases);
    for pointer in [
        "/theme",
        "/personality",
        "/style",
        "/about",
        "/credit",
        "/license",
    ] {
        with(pointer, json!(format!("its {}", &pointer[1..])), "DESC-8").text(cases);
    }
    with("/color", json!("#e89646"), "DESC-8")
        .shape(cases, &[json!(0xE8_9646), json!([232, 150, 70])]);
    with("/notes", json!({"Idle": "breathes"}), "DESC-9").container(cases);
    let noted = pet.clone().set("/notes", json!({"Idle": "breathes"}));
    field(&noted, "/notes/Idle", "DESC-9", Item)
        .mistyped(cases, &[json!(1), json!(["a"]), json!({})]);
    with("/private", json!(true), "DESC-10").shape(cases, &[json!(1), json!("true")]);
    with("/feet", json!(12), "DESC-11").number(cases, 0, 512);
    with("/tall", json!(26), "DESC-11").number(cases, 0, 512);
    with("/scale", json!(2), "DESC-12").number(cases, 0, 4);
    field(pet, "/palette", "DESC-13", Required).container(cases);
    field(pet, "/palette/count", "DESC-13", Required).number(cases, 1, 256);
    field(pet, "/anims", "DESC-23", Required).container(cases);
}

fn scene_fields(cases: &mut Topic, pet: &Pet) {
    field(pet, "/scene", "DESC-14", Optional).container(cases);
    field(
        &pet.clone().set("/scene/scale", 2),
        "/scene/scale",
        "DESC-14",
        Optional,
    )
    .number(cases, 1, 4);
    field(pet, "/scene/w", "DESC-14", Required).number(cases, 1, 1024);
    field(pet, "/scene/h", "DESC-14", Required).number(cases, 1, 1024);
    field(pet, "/scene/pictures", "DESC-15", Required).container(cases);

    for (owner, rule, value, coordinates) in [
        (
            "/scene/floor",
            "DESC-17",
            json!([[1, 2], [9, 3], [4, 8]]),
            &["0/0", "2/1"][..],
        ),
        ("/scene/home", "DESC-18", json!([3, 4]), &["0", "1"]),
        (
            "/scene/keep",
            "DESC-19",
            json!([1, 2, 3, 4]),
            &["0", "1", "2", "3"],
        ),
        ("/scene/target", "DESC-20", json!([5, 6]), &["0", "1"]),
    ] {
        let pet = pet.clone().set(owner, value);
        field(&pet, owner, rule, Optional).container(cases);
        for item in coordinates {
            field(
                &pet,
                &format!("{owner}/{item}"),
                &format!("DESC-16 {rule}"),
                Item,
            )
            .number(cases, -1024, 1024);
        }
    }
    for (pet, owner, rule, side) in [
        (
            pet.clone().with_workspot(),
            "/scene/workspot",
            "DESC-21",
            1024,
        ),
        (pet.clone().with_swish(), "/scene/swish", "DESC-22", 256),
    ] {
        field(&pet, owner, rule, Optional).container(cases);
        field(&pet, &format!("{owner}/pictures"), rule, Required).container(cases);
        for (name, least, most) in [
            ("w", 1, side),
            ("h", 1, side),
            ("x", -1024, 1024),
            ("y", -1024, 1024),
        ] {
            field(&pet, &format!("{owner}/{name}"), rule, Required).number(cases, least, most);
        }
    }
}

fn anim_fields(cases: &mut Topic, strike: &Pet) {
    let markers = ["/anims/2/rush", "/anims/2/hit", "/anims/2/return"];
    let pet = &markers
        .iter()
        .fold(strike.clone(), |pet, marker| pet.remove(marker));
    field(pet, HOP, "DESC-23", Item).mistyped(cases, &[json!([]), json!("Hop")]);
    field(pet, "/anims/2/name", "DESC-24", Required).shape(cases, &[json!(7), json!(["Hop"])]);
    field(pet, "/anims/2/w", "DESC-25", Required).number(cases, 1, 512);
    field(pet, "/anims/2/h", "DESC-25", Required).number(cases, 1, 512);
    field(pet, "/anims/2/rows", "DESC-26", Optional).number(cases, 1, 8);
    field(pet, "/anims/2/frames", "DESC-27", Required).number(cases, 1, 256);
    field(pet, "/anims/2/durations", "DESC-28", Required).container(cases);
    field(pet, "/anims/2/durations/0", "DESC-28", Item).number(cases, 1, 65_535);
    field(pet, "/anims/2/durations/2", "DESC-28", Item).number(cases, 1, 65_535);
    field(pet, "/anims/2/dash", "DESC-31", Optional).number(cases, 0, 1);
    for marker in markers {
        field(&pet.clone().set(marker, 1), marker, "DESC-29", Optional).number(cases, -1, 2);
    }
}
