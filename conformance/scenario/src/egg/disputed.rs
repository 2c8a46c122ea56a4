//! Descriptions that a port may accept or refuse (DESC-33, LIMIT-3), which an edit can make by chance.

use serde_json::Value;

use crate::json::RAW_NUMBER;

/// As deep as every reader goes.
const DEPTH: usize = 8;

pub fn is_disputed(description: &Value) -> bool {
    let scene = &description["scene"];
    let mut anims = description["anims"].as_array().into_iter().flatten();
    let idle = anims.find(|anim| anim["name"] == "Idle");
    let corners = ["workspot", "swish"].map(|part| [&scene[part]["x"], &scene[part]["y"]]);
    let points = ["floor", "home", "keep", "target"].map(|key| &scene[key]);
    idle.is_some_and(|idle| idle.get("rows").is_none_or(|rows| rows == 1))
        || scene.get("floor").is_some_and(Value::is_null)
        || (corners.into_iter().flatten().chain(points)).any(has_fraction)
        || depth(description) > DEPTH
}

/// Whether a newer `field` may be played or ignored (EXT-1), or nests its egg too deeply.
pub fn is_unsettled(field: &Value) -> bool {
    has_long_number(field) || depth(field) > DEPTH - 2
}

fn has_long_number(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_long_number),
        Value::Object(fields) => fields.values().any(has_long_number),
        Value::String(text) => text.starts_with(RAW_NUMBER),
        other => other.as_f64().is_some_and(|number| number.abs() >= 1e15),
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

fn has_fraction(value: &Value) -> bool {
    let mut items = value.as_array().into_iter().flatten();
    // A whole number of over 64 bits is a float in a tree too.
    let is_small = value.as_f64().is_some_and(|number| number.abs() < 1e15);
    (value.is_f64() && is_small) || items.any(has_fraction)
}
