//! Descriptions that a port may accept or refuse (DESC-33), which an edit can make by chance.

use serde_json::Value;

pub fn is_disputed(description: &Value) -> bool {
    let scene = &description["scene"];
    let mut anims = description["anims"].as_array().into_iter().flatten();
    let idle = anims.find(|anim| anim["name"] == "Idle");
    let corners = ["workspot", "swish"].map(|part| [&scene[part]["x"], &scene[part]["y"]]);
    let points = ["floor", "home", "keep", "target"].map(|key| &scene[key]);
    idle.is_some_and(|idle| idle.get("rows").is_none_or(|rows| rows == 1))
        || scene.get("floor").is_some_and(Value::is_null)
        || (corners.into_iter().flatten().chain(points)).any(has_fraction)
}

fn has_fraction(value: &Value) -> bool {
    let mut items = value.as_array().into_iter().flatten();
    value.is_f64() || items.any(has_fraction)
}
