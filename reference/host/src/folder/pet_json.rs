//! `pet.json`: the pet's words and scene, and what unpacking needs to lose nothing.

use std::collections::BTreeMap;

use negg::egg::Words;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::text::in_plain_words;

pub(super) const FILE: &str = "pet.json";

/// The objects with fixed keys, each with the keys that only NestBox's newer engine plays.
const OBJECTS: [(&str, &[&str]); 4] = [
    ("", &["pace", "throw", "free_time", "screen_palette"]),
    (
        "/scene",
        &[
            "blocked",
            "water",
            "water_depth",
            "water_shallow",
            "watch",
            "gauges",
            "ambient",
        ],
    ),
    ("/scene/workspot", &[]),
    ("/scene/swish", &[]),
];

#[derive(Debug, Deserialize, Serialize)]
#[serde(expecting = "an object")]
pub(super) struct PetJson {
    /// Read apart, since serde cannot say which key of a flattened struct is wrong.
    #[serde(flatten, skip_deserializing)]
    pub words: Words,
    pub private: Option<bool>,
    pub scale: Option<u8>,
    pub feet: Option<u16>,
    pub tall: Option<u16>,
    pub dash: Option<Vec<String>>,
    pub scene: Option<Scene>,
    /// From an animation's name in `AnimData.xml` to its name in the egg.
    pub rename: Option<BTreeMap<String, String>>,
    /// `#rrggbb` colours, from index 0 on.
    pub palette: Option<Vec<String>>,
    pub extra: Option<Map<String, Value>>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(expecting = "an object")]
pub(super) struct Scene {
    pub background: Option<String>,
    /// Another name for `background`.
    pub day: Option<String>,
    pub morning: Option<String>,
    pub afternoon: Option<String>,
    pub evening: Option<String>,
    pub night: Option<String>,
    pub scale: Option<u8>,
    pub floor: Option<Vec<[i16; 2]>>,
    pub home: Option<[i16; 2]>,
    pub keep: Option<[i16; 4]>,
    pub target: Option<[i16; 2]>,
    pub workspot: Option<Workspot>,
    pub swish: Option<Swish>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(expecting = "an object")]
pub(super) struct Workspot {
    pub at: [i16; 2],
    pub on: String,
    pub off: Option<String>,
    pub night: Option<String>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(expecting = "an object")]
pub(super) struct Swish {
    pub at: [i16; 2],
    pub day: String,
    pub night: Option<String>,
}

impl PetJson {
    /// What `json` says, with the keys in it that negg has no use for; or what is wrong with it.
    pub(super) fn parse(json: &str, default_name: &str) -> Result<(Self, Vec<String>), String> {
        let written: Map<String, Value> =
            serde_json::from_str(json).map_err(|error| format!("not a JSON object: {error}"))?;
        let mut pet = Self {
            words: typed(json)?,
            ..typed(json)?
        };
        if !written.contains_key("name") {
            pet.words.name = default_name.into();
        }

        let written = Value::Object(written);
        let known = pet.to_value();
        let mut unused = Vec::new();
        for (pointer, newer) in OBJECTS {
            let known: Vec<&str> = keys(&known, pointer).collect();
            for key in keys(&written, pointer).filter(|key| !known.contains(key)) {
                let path: Vec<&str> = pointer.split('/').skip(1).chain([key]).collect();
                let path = path.join(".");
                if !newer.contains(&key) {
                    return Err(format!("unknown key {path:?}; {}", advice(key, &known)));
                }
                unused.push(path);
            }
        }
        Ok((pet, unused))
    }

    /// The file's text, without the keys that are not set.
    pub(super) fn write(&self) -> String {
        let mut value = self.to_value();
        for (pointer, _) in OBJECTS {
            if let Some(Value::Object(object)) = value.pointer_mut(pointer) {
                object.retain(|_, field| !field.is_null());
            }
        }
        format!("{value:#}\n")
    }

    /// With every key present, if only as `null`.
    fn to_value(&self) -> Value {
        serde_json::to_value(self).expect("every map has string keys")
    }
}

/// Reads `json`. An error names its key, and no Rust type.
fn typed<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
        .map_err(|error| in_plain_words(&error))
}

fn keys<'a>(value: &'a Value, pointer: &str) -> impl Iterator<Item = &'a str> {
    let object = value.pointer(pointer).and_then(Value::as_object);
    object.into_iter().flat_map(Map::keys).map(String::as_str)
}

fn advice(key: &str, known: &[&str]) -> String {
    let distance = |other: &str| strsim::damerau_levenshtein(&key.to_lowercase(), other);
    match known
        .iter()
        .min_by_key(|other| distance(other))
        .filter(|other| distance(other) <= 2)
    {
        Some(nearest) => format!("did you mean {nearest:?}?"),
        None => format!(
            "use one of {}, or move it under \"extra\"",
            known.join(", ")
        ),
    }
}

/// The red, green and blue of `#rrggbb`.
pub(super) fn parse_color(text: &str) -> Option<[u8; 3]> {
    let digits = text
        .strip_prefix('#')
        .filter(|digits| digits.len() == 6 && !digits.starts_with('+'))?;
    let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(rgb)
}
