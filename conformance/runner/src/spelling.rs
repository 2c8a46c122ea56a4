//! Other spellings of a reply's numbers, as ordinary libraries write them.

use negg_protocol::Crc;
use serde_json::Value;

use crate::Fields;

/// Past this a double does not hold every whole number.
const MAX_EXACT: f64 = (1_u64 << 53) as f64;

/// Rewrites each number, tick and hash of `reply` as the protocol spells it.
pub(crate) fn normalize(reply: &mut Fields) {
    for (key, value) in reply {
        match (key.as_str(), value) {
            // A save is a stored format, which other ports must read as it stands. Notes are text.
            ("save" | "notes", _) => {}
            ("pictures", Value::Object(hashes)) => hashes.values_mut().for_each(hash),
            ("hash" | "crc32" | "trail" | "changes", value) => hash(value),
            ("tick", value) => tick(value),
            (_, value) => numbers(value),
        }
    }
}

fn numbers(value: &mut Value) {
    match value {
        Value::Object(fields) => normalize(fields),
        Value::Array(items) => items.iter_mut().for_each(numbers),
        Value::Number(number) if number.is_f64() => {
            let is_whole = |float: &f64| float.fract() == 0.0 && float.abs() <= MAX_EXACT;
            if let Some(whole) = number.as_f64().filter(is_whole) {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}

fn tick(value: &mut Value) {
    numbers(value);
    if let Some(tick) = value.as_u64() {
        *value = tick.to_string().into();
    }
}

fn hash(value: &mut Value) {
    numbers(value);
    let number = match &*value {
        Value::String(hex) => u32::from_str_radix(hex.strip_prefix("0x").unwrap_or(hex), 16).ok(),
        other => other.as_u64().and_then(|number| number.try_into().ok()),
    };
    if let Some(number) = number {
        *value = Crc(number).to_string().into();
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_has_one_reading_is_rewritten() {
        let mut reply = json!({
            "a": [3.0, 8.192e3, -0.0, 0.5, 1e19], "tick": 600.0, "name": "ABC", "hash": "0xABC",
            "anims": [{"crc32": 255}], "pictures": {"day": "F", "on": null}, "save": {"n": 1.0},
        });
        normalize(reply.as_object_mut().unwrap());
        let expected = json!({
            "a": [3, 8192, 0, 0.5, 1e19], "tick": "600", "name": "ABC", "hash": "00000abc",
            "anims": [{"crc32": "000000ff"}], "pictures": {"day": "0000000f", "on": null},
            "save": {"n": 1.0},
        });
        assert_eq!(reply, expected);
    }
}
