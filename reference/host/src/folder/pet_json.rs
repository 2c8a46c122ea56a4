//! `pet.json`: the pet's words and scene, and what unpacking needs to lose nothing.

use std::collections::BTreeMap;

use negg::egg::{Words, limits};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::text::{self, in_plain_words};

pub(super) const FILE: &str = "pet.json";

/// The most bytes in the file, blank space aside. Half as many fill an egg's description.
const MAX_DENSE_BYTES: usize = 2 * limits::DESCRIPTION_BYTES;

/// Each object takes over 600 bytes once it is parsed.
const MAX_OBJECTS: usize = 1 << 17;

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
    /// By animation and frame: `[x, y, w, h]` that the frame's box takes in, beyond what shows.
    pub boxes: Option<BTreeMap<String, BTreeMap<u16, [u16; 4]>>>,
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
        check_size(json)?;
        let written: Map<String, Value> =
            serde_json::from_str(json).map_err(|error| {
                match error.to_string().starts_with("recursion limit") {
                    true => too_deep(&format!("line {}", error.line())),
                    false => format!("not a JSON object: {error}"),
                }
            })?;
        let is_named = written.contains_key("name");
        let written = outline(written);
        let mut pet = Self {
            words: typed(json)?,
            ..typed(json)?
        };
        if !is_named {
            pet.words.name = default_name.into();
        }
        let extra = pet.extra.take();
        let known = pet.to_value();
        for (key, value) in extra.iter().flatten() {
            // The description is the outermost object, and its `anims` are as deep as these.
            if 1 + depth(value) > limits::DEPTH {
                return Err(too_deep(&format!("extra.{key}")));
            }
        }
        pet.extra = extra;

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

    /// The file's text, without the keys that are not set; or why packing would not read it.
    pub(super) fn write(&self) -> Result<String, String> {
        let mut value = self.to_value();
        for (pointer, _) in OBJECTS {
            if let Some(Value::Object(object)) = value.pointer_mut(pointer) {
                object.retain(|_, field| !field.is_null());
            }
        }
        let dense = format!("{value}\n");
        check_size(&dense)?;
        let indented = format!("{value:#}\n");
        Ok(if indented.len() as u64 > text::MAX_BYTES {
            dense
        } else {
            indented
        })
    }

    /// With every key present, if only as `null`.
    fn to_value(&self) -> Value {
        serde_json::to_value(self).expect("every map has string keys")
    }
}

/// Whether the field at `path` in a description is one of NestBox's that is known to hold no offset.
pub(super) fn holds_no_offset(path: &str) -> bool {
    let (owner, key) = path.rsplit_once('.').unwrap_or(("", path));
    let is_newer = |(pointer, newer): &(&str, &[&str])| {
        pointer.trim_start_matches('/') == owner && newer.contains(&key)
    };
    key != "ambient" && OBJECTS.iter().any(is_newer)
}

/// Parsed, a text takes many times its size.
fn check_size(json: &str) -> Result<(), String> {
    if json
        .bytes()
        .filter(|byte| !byte.is_ascii_whitespace())
        .count()
        > MAX_DENSE_BYTES
    {
        let most = MAX_DENSE_BYTES >> 20;
        return Err(format!(
            "over {most} MiB, blank space aside, which no egg can hold; shorten it"
        ));
    }
    if json.matches('{').count() > MAX_OBJECTS {
        return Err(format!("over {MAX_OBJECTS} objects; shorten it"));
    }
    Ok(())
}

/// The keys of `object` and of the objects in it, which is all that the search for unknown ones needs.
fn outline(object: Map<String, Value>) -> Value {
    let inner = |(key, value)| match value {
        Value::Object(object) => (key, outline(object)),
        _ => (key, Value::Null),
    };
    object.into_iter().map(inner).collect::<Map<_, _>>().into()
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

fn too_deep(place: &str) -> String {
    let most = limits::DEPTH;
    format!(
        "{place}: nested too deeply, since an egg holds {most} levels of objects and arrays; flatten or remove it"
    )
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
