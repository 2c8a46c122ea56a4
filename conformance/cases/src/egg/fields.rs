//! Each field missing, of the wrong type, and at and past both ends of its range.

use negg::egg::Layout;
use serde_json::{Value, json};

use super::{
    Loads,
    pet::{HOP, Pet},
};
use crate::Topic;

/// What a field's absence means.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Required,
    Optional,
    /// It is an item of an array, whose length has cases of its own.
    Item,
}
use Need::{Item, Optional, Required};

/// One field of a valid egg.
pub struct Field<'a> {
    pub pet: Pet,
    pub pointer: &'a str,
    pub rule: &'a str,
    pub need: Need,
}

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Loads::new(layout, "fields");
    let pet = Pet::new(layout);
    pet_fields(&mut cases, &pet);
    scene_fields(&mut cases, &pet.clone().with_scene());
    anim_fields(&mut cases, &pet.with_strike());
    cases.0
}

fn field<'a>(pet: &Pet, pointer: &'a str, rule: &'a str, need: Need) -> Field<'a> {
    Field {
        pet: pet.clone(),
        pointer,
        rule,
        need,
    }
}

fn pet_fields(cases: &mut Loads, pet: &Pet) {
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

fn scene_fields(cases: &mut Loads, pet: &Pet) {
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

fn anim_fields(cases: &mut Loads, strike: &Pet) {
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

impl Field<'_> {
    pub fn name(&self, what: &str) -> String {
        format!(
            "{}-{what}",
            self.pointer[1..].replace('/', "-").to_lowercase()
        )
    }

    /// Its place as the specification writes it.
    pub fn path(&self) -> String {
        let step = |step: &str| {
            if step.parse::<u8>().is_ok() {
                format!("[{step}]")
            } else {
                format!(".{step}")
            }
        };
        format!(
            "`{}`",
            &self
                .pointer
                .split('/')
                .skip(1)
                .map(step)
                .collect::<String>()[1..]
        )
    }

    /// An animation's or a picture's size is seen in its hash too, so those facts are expected whole.
    fn focus(&self) -> &str {
        match self.pointer.rsplit_once('/') {
            Some((owner, "w" | "h" | "rows" | "frames")) => owner,
            _ => self.pointer,
        }
    }

    fn with(&self, value: impl Into<Value>) -> Pet {
        self.pet.clone().set(self.pointer, value)
    }

    /// Present, missing, `null`, and each of the `wrong` values.
    pub fn shape(&self, cases: &mut Loads, wrong: &[Value]) {
        let (path, rule) = (self.path(), self.rule);
        let without = || self.pet.clone().remove(self.pointer);
        match self.need {
            Required => {
                let purpose = format!("{path} is required.");
                cases.refuse(
                    &self.name("missing"),
                    &format!("{rule} DESC-3"),
                    &purpose,
                    &without(),
                    "missing",
                );
            }
            Optional => {
                cases.accept(
                    &self.name("present"),
                    rule,
                    &format!("{path} is read."),
                    &self.pet,
                    self.focus(),
                );
                // An egg that lacks a field of the pet itself is the smallest egg, which has its own case.
                if self.pointer.rfind('/') != Some(0) {
                    cases.accept(
                        &self.name("missing"),
                        rule,
                        &format!("{path} may be left out."),
                        &without(),
                        self.focus(),
                    );
                }
            }
            Item => {}
        }
        self.mistyped(cases, wrong);
    }

    fn mistyped(&self, cases: &mut Loads, wrong: &[Value]) {
        for value in [&Value::Null].into_iter().chain(wrong) {
            let kind = match value {
                Value::Null => "null",
                Value::Bool(_) => "boolean",
                Value::Number(_) => "number",
                Value::String(_) => "string",
                Value::Array(_) => "array",
                Value::Object(_) => "object",
            };
            let purpose = format!("{} is not a JSON {kind}.", self.path());
            cases.refuse(
                &self.name(kind),
                &format!("{} DESC-3", self.rule),
                &purpose,
                &self.with(value.clone()),
                "type",
            );
        }
    }

    fn text(&self, cases: &mut Loads) {
        self.shape(cases, &[json!(7), json!(["text"])]);
        cases.accept(
            &self.name("empty"),
            self.rule,
            &format!("{} may be empty.", self.path()),
            &self.with(""),
            self.pointer,
        );
    }

    /// The other kind of container holds the same items, which cJSON walks in the same way.
    fn container(&self, cases: &mut Loads) {
        let other: Value = match self.pet.get(self.pointer) {
            Value::Array(items) => items
                .into_iter()
                .enumerate()
                .map(|(index, item)| (index.to_string(), item))
                .collect(),
            Value::Object(fields) => fields.into_values().collect(),
            _ => panic!("{} is no container", self.pointer),
        };
        self.shape(cases, &[other, json!(0), json!("")]);
    }

    fn number(&self, cases: &mut Loads, least: i64, most: i64) {
        let (path, valid) = (
            self.path(),
            self.pet.get(self.pointer).as_i64().expect("a number"),
        );
        self.shape(cases, &[json!(valid.to_string()), json!(true)]);
        let rules = format!("{} DESC-4", self.rule);
        cases.refuse(
            &self.name("fraction"),
            &rules,
            &format!("{path} is whole."),
            &self.with(valid as f64 + 0.5),
            "type",
        );

        for (name, value) in [("least", least), ("most", most)] {
            if value != valid {
                cases.accept(
                    &self.name(name),
                    &rules,
                    &format!("{path} may be {value}."),
                    &self.sized(value),
                    self.focus(),
                );
            }
        }
        for (name, value) in [("too-small", least - 1), ("too-large", most + 1)] {
            cases.refuse(
                &self.name(name),
                &rules,
                &format!("{path} may not be {value}."),
                &self.sized(value),
                "range",
            );
        }
        for bits in [if most < 256 { 8 } else { 16 }, 32] {
            let value = valid + (1 << bits);
            let purpose = format!("{path} may not be {value}, which {bits} bits hold as {valid}.");
            cases.refuse(
                &self.name(&format!("wraps-on-{bits}-bits")),
                &rules,
                &purpose,
                &self.with(value),
                "range",
            );
        }
    }

    /// With `value`, and blocks and durations to match: only the range can be wrong.
    fn sized(&self, value: i64) -> Pet {
        match self.pointer.strip_suffix("/frames") {
            Some(anim) => self
                .with(value)
                .set(&format!("{anim}/durations"), vec![5; value as usize])
                .fitted(),
            None => self.with(value).fitted(),
        }
    }
}
