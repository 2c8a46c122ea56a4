//! The numbers of a description at the ends of their ranges, where a reader is off by one.

use serde_json::Value;

use crate::choices::Choose;

const COORDINATE: [i64; 2] = [-1024, 1024];
/// The upper end depends on the animation.
const MARKER: [i64; 2] = [-1, 255];

/// The path of each number, with `*` for any index, and its least and greatest value.
const RANGES: &[(&str, [i64; 2])] = &[
    ("feet", [0, 512]),
    ("tall", [0, 512]),
    ("scale", [0, 4]),
    ("palette.count", [1, 256]),
    ("anims.*.w", [1, 512]),
    ("anims.*.h", [1, 512]),
    ("anims.*.rows", [1, 8]),
    ("anims.*.durations.*", [1, 65_535]),
    ("anims.*.rush", MARKER),
    ("anims.*.hit", MARKER),
    ("anims.*.return", MARKER),
    ("anims.*.dash", [0, 1]),
    ("scene.w", [1, 1024]),
    ("scene.h", [1, 1024]),
    ("scene.scale", [1, 4]),
    ("scene.floor.*.*", COORDINATE),
    ("scene.home.*", COORDINATE),
    ("scene.keep.*", COORDINATE),
    ("scene.target.*", COORDINATE),
    ("scene.workspot.x", COORDINATE),
    ("scene.workspot.y", COORDINATE),
    ("scene.workspot.w", [1, 1024]),
    ("scene.workspot.h", [1, 1024]),
    ("scene.swish.x", COORDINATE),
    ("scene.swish.y", COORDINATE),
    ("scene.swish.w", [1, 256]),
    ("scene.swish.h", [1, 256]),
];

/// Puts one number just past an end of its range, or on it. None if the egg lacks the chosen part.
pub fn move_number(description: &mut Value, choices: &mut impl Choose) -> Option<()> {
    let (path, [least, most]) = choices.pick(RANGES);
    let (past, is_upper) = (choices.pick(&[1, 1, 1, 0]), choices.one_in(2));
    let (mut value, mut most) = (description, most);
    let mut keys = path.split('.').peekable();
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
