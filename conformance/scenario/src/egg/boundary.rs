//! The numbers of a description at the ends of their ranges, where a reader is off by one.

use std::sync::LazyLock;

use negg::egg::fields::{self, Kind};
use serde_json::Value;

use crate::choices::Choose;

/// Each number whose range a reader checks, and that range. Offsets and counts of frames have
/// flaws of their own, since other values would have to follow them.
static RANGES: LazyLock<Vec<(String, [i64; 2])>> = LazyLock::new(|| {
    let places = fields::places(&fields::PET).into_iter();
    let free = places.filter(|place| place.kind != Kind::Offset && place.field.key != "frames");
    free.filter_map(|place| Some((place.pointer, place.kind.range()?)))
        .collect()
});

/// Puts one number just past an end of its range, or on it. None if the egg lacks the chosen part.
pub fn move_number(description: &mut Value, choices: &mut impl Choose) -> Option<()> {
    let (ref pointer, [least, most]) = RANGES[choices.index(RANGES.len())];
    let (past, is_upper) = (choices.pick(&[1, 1, 1, 0]), choices.one_in(2));
    let (mut value, mut most) = (description, most);
    let mut keys = pointer.split('/').skip(1).peekable();
    while let Some(key) = keys.next() {
        most = last_marker(value, key).unwrap_or(most);
        value = if key == "*" {
            let length = value.as_array()?.len();
            value.get_mut(choices.index(length.max(1)))?
        } else if keys.peek().is_some() {
            value.get_mut(key)?
        } else {
            // The number itself may be missing, but not what holds it.
            value.as_object_mut()?.entry(key).or_insert(Value::Null)
        };
    }
    *value = Value::from(if is_upper { most + past } else { least - past });
    Some(())
}

/// The latest frame that `key` of `anim` may name, if it is a marker.
fn last_marker(anim: &Value, key: &str) -> Option<i64> {
    match (key, anim["return"].as_i64()) {
        ("rush", Some(back @ 0..)) => Some(back),
        ("rush" | "hit" | "return", _) => Some(anim["frames"].as_i64()? - 1),
        _ => None,
    }
}
