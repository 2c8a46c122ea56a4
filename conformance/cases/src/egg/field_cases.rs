//! The cases that every field of the description gets.

use negg::egg::limits::POSITION;
use serde_json::{Value, json};

use super::pet::Pet;
use crate::Topic;
use Need::{Item, Optional, Required};

/// What a field's absence means.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Required,
    Optional,
    /// It is an item of an array, whose length has cases of its own.
    Item,
}

/// One field of a valid egg.
pub struct Field<'a> {
    pub pet: Pet,
    pub pointer: &'a str,
    pub rule: &'a str,
    pub need: Need,
}

pub fn field<'a>(pet: &Pet, pointer: &'a str, rule: &'a str, need: Need) -> Field<'a> {
    Field {
        pet: pet.clone(),
        pointer,
        rule,
        need,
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
    pub fn shape(&self, cases: &mut Topic, wrong: &[Value]) {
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

    pub fn mistyped(&self, cases: &mut Topic, wrong: &[Value]) {
        for value in [&Value::Null].into_iter().chain(wrong) {
            let kind = match value {
                Value::Null => "null",
                Value::Bool(_) => "boolean",
                Value::Number(_) => "number",
                Value::String(_) => "string",
                Value::Array(_) => "array",
                Value::Object(_) => "object",
            };
            if (self.pointer, value) == ("/scene/floor", &Value::Null) {
                let purpose = "A reader that takes a `floor` of `null` has no floor.";
                let (pet, meant) = (self.with(Value::Null), self.with(json!([])));
                cases.either(
                    &self.name(kind),
                    "DESC-33",
                    purpose,
                    &pet,
                    &meant,
                    self.pointer,
                );
                continue;
            }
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

    pub fn text(&self, cases: &mut Topic) {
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
    pub fn container(&self, cases: &mut Topic) {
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

    pub fn number(&self, cases: &mut Topic, least: i64, most: i64) {
        let (path, valid) = (
            self.path(),
            self.pet.get(self.pointer).as_i64().expect("a number"),
        );
        self.shape(cases, &[json!(valid.to_string()), json!(true)]);
        let rules = format!("{} DESC-4", self.rule);
        let (name, halfway) = (self.name("fraction"), self.with(valid as f64 + 0.5));
        if least == -i64::from(POSITION) {
            let purpose = format!("A reader that takes a fraction in {path} cuts it off.");
            let meant = self.with((valid as f64 + 0.5) as i64);
            cases.either(&name, "DESC-33", &purpose, &halfway, &meant, self.pointer);
        } else {
            cases.refuse(
                &name,
                &rules,
                &format!("{path} is whole."),
                &halfway,
                "type",
            );
        }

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
