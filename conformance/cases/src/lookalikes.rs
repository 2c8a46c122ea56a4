//! Wrong values that a dynamic language takes for right ones, for eggs, requests and saves alike.

use serde_json::{Value, json};

/// Names that a JavaScript object or array, or a Python or Ruby one, has without being given them.
pub const INHERITED: [&str; 6] = [
    "constructor",
    "__proto__",
    "toString",
    "hasOwnProperty",
    "length",
    "__class__",
];

/// Values of another JSON type that convert to `valid`, or that are false and so pass for missing.
pub fn coerced(valid: &Value) -> Vec<Value> {
    let (wrapped, no) = (json!([valid]), json!(false));
    match valid {
        Value::Null => vec![no, json!(0), json!([])],
        Value::Bool(_) => vec![wrapped, json!(0), json!(""), json!(valid.to_string())],
        Value::Number(_) => vec![wrapped, no, json!(true), json!("")],
        Value::String(text) => vec![wrapped, no, json!(0), json!({text: text})],
        Value::Object(_) => vec![wrapped, no, json!(valid.to_string()), json!([])],
        Value::Array(items) => {
            let mut indexed: Value = (0..)
                .map(|at: u8| at.to_string())
                .zip(items.clone())
                .collect();
            indexed["length"] = items.len().into();
            vec![indexed, no, json!("1".repeat(items.len())), json!({})]
        }
    }
}

/// What becomes `valid` when it is trimmed or its case is folded, or matches a pattern whose ends
/// also match at a line break.
pub fn padded(valid: &str) -> Vec<String> {
    let around = [
        ("", "\n"),
        ("\n", ""),
        ("", "\nx"),
        (" ", ""),
        ("", " "),
        ("\u{FEFF}", ""),
    ];
    let padded = around.map(|(before, after)| format!("{before}{valid}{after}"));
    let capitals = Some(valid.to_uppercase()).filter(|text| text != valid);
    padded.into_iter().chain(capitals).collect()
}

/// What gives the parts of the address `space:name` when it is split, searched or cut carelessly.
pub fn missplit(address: &str) -> Vec<String> {
    let (space, name) = address.split_once(':').expect("an address");
    vec![
        format!("{address}:"),
        format!("{address}:x"),
        format!("{space}::{name}"),
        format!("{space}:{address}"),
        format!("{space}: {name}"),
        format!("{name}{space}:"),
        format!("x{address}"),
        format!("{space}.{name}"),
        format!("{}:{name}", space.to_uppercase()),
        name.into(),
    ]
}

/// Whole numbers that are out of every range: one that a double holds roughly, and two that it
/// cannot hold.
pub fn huge() -> [String; 3] {
    let zeros = |count| "0".repeat(count);
    [
        format!("1{}1", zeros(200)),
        format!("1{}1", zeros(400)),
        format!("-1{}1", zeros(400)),
    ]
}

/// Names that an egg may give an animation, and that must come through unharmed.
pub const ODD_NAMES: [&str; 13] = [
    "constructor",
    "__proto__",
    "hasOwnProperty",
    "1",
    "0",
    " ",
    "a:b",
    "anim:Idle",
    "Idle\n",
    "a\nb",
    "\u{FEFF}Idle",
    "e\u{301}\u{2028}🪿",
    "$&%s\"\\",
];

/// The JSON Pointer of every value under `value`; of a list, those of its first item.
pub fn pointers(value: &Value, prefix: &str) -> Vec<String> {
    let members: Vec<(&str, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (&**key, it)).collect(),
        Value::Array(items) => items.iter().take(1).map(|item| ("0", item)).collect(),
        _ => Vec::new(),
    };
    let with_own = |(key, member)| {
        let pointer = format!("{prefix}/{key}");
        [vec![pointer.clone()], pointers(member, &pointer)].concat()
    };
    members.into_iter().flat_map(with_own).collect()
}
