//! `pet.json`: the pet's words and scene, and what unpacking needs to lose nothing.

use std::collections::BTreeMap;

use negg::egg::draft::Extra;
use negg::egg::fields::{self, Field};
use negg::egg::{Words, limits};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Number, Value};

use super::{lenient, newer_keys};
use crate::text::{self, in_plain_words};

pub(super) const FILE: &str = "pet.json";

/// The most bytes in the file, blank space aside. Half as many fill an egg's description.
const MAX_DENSE_BYTES: usize = 2 * limits::DESCRIPTION_BYTES;

/// Each object takes over 600 bytes once it is parsed.
const MAX_OBJECTS: usize = 1 << 17;

/// What to do about a picture that is not there.
pub(super) const MISNAMED: &str = "put it there, or correct its name in pet.json";

/// The objects with fixed keys, but for the ambient parts, each with the newer fields that it may have.
const OBJECTS: [(&str, &[Field]); 5] = [
    ("", &fields::NEWER),
    ("/throw", &fields::THROW),
    ("/scene", &fields::NEWER_SCENE),
    ("/scene/workspot", &[]),
    ("/scene/swish", &[]),
];

#[derive(Debug, Deserialize, Serialize)]
#[serde(expecting = "an object")]
pub(super) struct PetJson {
    /// Read apart, since serde cannot say which key of a flattened struct is wrong.
    #[serde(flatten, skip_deserializing)]
    pub words: Words,
    #[serde(default, deserialize_with = "lenient::flag")]
    pub private: Option<bool>,
    #[serde(default, deserialize_with = "lenient::whole")]
    pub scale: Option<u8>,
    #[serde(default, deserialize_with = "lenient::whole")]
    pub feet: Option<u16>,
    #[serde(default, deserialize_with = "lenient::whole")]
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
    /// NestBox's newer fields, as they stand.
    #[serde(flatten, skip_deserializing)]
    pub newer: Extra,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(expecting = "an object")]
pub(super) struct Scene {
    #[serde(default, deserialize_with = "lenient::name")]
    pub background: Option<String>,
    /// Another name for `background`.
    #[serde(default, deserialize_with = "lenient::name")]
    pub day: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub morning: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub afternoon: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub evening: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub night: Option<String>,
    #[serde(default, deserialize_with = "lenient::whole")]
    pub scale: Option<u8>,
    pub floor: Option<Vec<[Number; 2]>>,
    pub home: Option<Vec<Number>>,
    pub keep: Option<Vec<Number>>,
    pub target: Option<Vec<Number>>,
    pub workspot: Option<Workspot>,
    pub swish: Option<Swish>,
    pub ambient: Option<Vec<Ambient>>,
    /// Groups of backgrounds that share a block only among themselves.
    pub apart: Option<Vec<Vec<String>>>,
    /// NestBox's newer fields, as they stand.
    #[serde(flatten, skip_deserializing)]
    pub newer: Extra,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(expecting = "an object")]
pub(super) struct Ambient {
    pub at: [Number; 2],
    #[serde(default, deserialize_with = "lenient::whole")]
    pub frames: Option<u16>,
    /// One number, or one for each frame.
    #[serde(default)]
    pub durations: Value,
    #[serde(default, deserialize_with = "lenient::name")]
    pub day: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub morning: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub afternoon: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub evening: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub night: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub name: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub cue: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub during: Option<String>,
    #[serde(default, deserialize_with = "lenient::color")]
    pub fill: Option<[u8; 3]>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(expecting = "an object")]
pub(super) struct Workspot {
    pub at: Option<[Number; 2]>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub on: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub off: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub night: Option<String>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(expecting = "an object")]
pub(super) struct Swish {
    pub at: Option<[Number; 2]>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub day: Option<String>,
    #[serde(default, deserialize_with = "lenient::name")]
    pub night: Option<String>,
}

impl PetJson {
    /// What `json` says, with warnings about it; or what is wrong with it.
    pub(super) fn parse(json: &str, default_name: &str) -> Result<(Self, Vec<String>), String> {
        check_size(json)?;
        let mut written: Map<String, Value> = serde_json::from_str(json).map_err(|error| {
            match error.to_string().starts_with("recursion limit") {
                true => too_deep(&format!("line {}", error.line())),
                false => format!("not a JSON object: {error}"),
            }
        })?;
        // It may be large, and is read again below.
        written.remove("extra");
        let mut warnings = Vec::new();
        let words = lenient::words(&mut written, default_name, &mut warnings)?;
        let mut written = Value::from(written);
        let mut pet: Self =
            serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
                .map_err(|error| in_plain_words(&error))?;
        pet.words = words;
        let extra = pet.extra.take();
        let known = pet.to_value();
        for (key, value) in extra.iter().flatten() {
            // The description is the outermost object, and its `anims` are as deep as these.
            if 1 + depth(value) > limits::DEPTH {
                return Err(too_deep(&format!("extra.{key}")));
            }
        }
        pet.extra = extra;

        for (pointer, newer) in objects(&known) {
            let newer = newer.iter().map(|field| field.key);
            let known: Vec<&str> = keys(&known, &pointer).chain(newer).collect();
            for key in keys(&written, &pointer).filter(|key| !known.contains(key)) {
                let path: Vec<&str> = pointer.split('/').skip(1).chain([key]).collect();
                let path = path.join(".");
                if let Some(meant) = misspelt(key, &known) {
                    return Err(format!("unknown key {path:?}; did you mean {meant:?}?"));
                }
                warnings.push(format!("left out the unknown key {path:?}; what is under \"extra\" is copied as it stands"));
            }
        }
        if let Some(scene) = &mut pet.scene {
            scene.newer = newer_keys::take(&mut written["scene"], &fields::NEWER_SCENE);
        }
        pet.newer = newer_keys::take(&mut written, &fields::NEWER);
        Ok((pet, warnings))
    }

    /// The file's text, without the keys that are not set; or why packing would not read it.
    pub(super) fn write(&self) -> Result<String, String> {
        let mut value = self.to_value();
        for (pointer, _) in objects(&value) {
            if let Some(Value::Object(object)) = value.pointer_mut(&pointer) {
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
    let (table, key): (&[_], _) = match path.strip_prefix("scene.") {
        Some(key) => (&fields::NEWER_SCENE, key),
        None => (&fields::NEWER, path),
    };
    key != "ambient" && fields::find(table, key).is_some()
}

/// A JSON Pointer to each object with fixed keys that `pet` may have, and the newer fields among them.
fn objects(pet: &Value) -> Vec<(String, &'static [Field])> {
    let parts = pet["scene"]["ambient"].as_array().map_or(0, Vec::len);
    let parts = (0..parts).map(|index| (format!("/scene/ambient/{index}"), &[][..]));
    let fixed = OBJECTS.map(|(pointer, newer)| (pointer.into(), newer));
    fixed.into_iter().chain(parts).collect()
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

fn keys<'a>(value: &'a Value, pointer: &str) -> impl Iterator<Item = &'a str> {
    let object = value.pointer(pointer).and_then(Value::as_object);
    object.into_iter().flat_map(Map::keys).map(String::as_str)
}

/// The one of `known` that `key` is a slip of the fingers away from: one, or from a long key two.
fn misspelt<'a>(key: &str, known: &[&'a str]) -> Option<&'a str> {
    let (key, letters) = (key.to_lowercase(), key.chars().count());
    let slips = |&meant: &&'a str| {
        // Two from a short key is another word: `weather` is no `water`.
        let most = if meant.len() < 7 { 1 } else { 2 };
        let is_near = meant.len().abs_diff(letters) <= most;
        let distance = is_near.then(|| strsim::damerau_levenshtein(&key, meant))?;
        (distance <= most).then_some((distance, meant))
    };
    known.iter().filter_map(slips).min().map(|(_, meant)| meant)
}
