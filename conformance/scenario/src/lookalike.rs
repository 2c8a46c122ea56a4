//! Values that a dynamic language takes for the right ones.
//!
//! It converts types, finds inherited properties by name, matches patterns up to a newline, trims and
//! splits, reads any script's digits, and rounds long numbers.

use serde_json::{Map, Value, json};

use crate::choices::Choose;
use crate::json::{Place, nodes, priority, raw_number};

/// Names that every object, list or dictionary of JavaScript, Python, Lua or Ruby answers to.
#[rustfmt::skip]
pub const INHERITED: &[&str] = &[
    "constructor", "constructor", "__proto__", "__proto__", "toString", "valueOf", "hasOwnProperty",
    "length", "prototype", "__class__", "__index", "keys", "name", "0",
];
/// What `trim` or `strip` removes, and what `$` matches before.
#[rustfmt::skip]
const SPACES: &[&str] = &[
    "\n", "\n", "\n", " ", " ", "\t", "\r\n", "\u{a0}", "\u{85}", "\u{2028}", "\u{feff}",
];

/// Puts a look-alike in the place of one value of `document`, which may or may not leave it valid.
pub fn edit(document: &mut Value, choices: &mut impl Choose) -> Place {
    // Each field is as likely, however long its list. Texts count double, as they have more look-alikes.
    let (draw, item) = (choices.up_to(0xFFFF), choices.up_to(0xFF));
    let node = nodes(document).into_iter().max_by_key(|node| {
        let field = node.path.replace(|c: char| c.is_ascii_digit(), "");
        let weight = 1 + u64::from(
            document
                .pointer(&node.pointer)
                .is_some_and(Value::is_string),
        );
        (
            priority(draw, &field, weight),
            priority(item, &node.path, 1),
        )
    })?;
    let value = document.pointer_mut(&node.pointer)?;
    let new = match &*value {
        Value::String(text) if choices.up_to(3) != 0 => of_text(text, choices).into(),
        Value::Object(fields) if choices.up_to(2) != 0 => of_fields(fields.clone(), choices).into(),
        Value::Number(number) if choices.one_in(3) => of_number(number.as_i64()?, choices),
        other => converted(other, choices),
    };
    // A list or an object that stays one may have several defects.
    let is_single = !(new.is_array() && value.is_array() || new.is_object() && value.is_object());
    *value = new;
    is_single.then_some(node.path)
}

/// A value of another type that `==`, a lookup, a loop or a test for truth takes for `value`.
fn converted(value: &Value, choices: &mut impl Choose) -> Value {
    let text = value.as_str().map_or(value.to_string(), String::from);
    let mut options = match value {
        Value::Null => vec![json!(text)],
        Value::Bool(flag) => vec![json!(u8::from(*flag)), json!(u8::from(*flag)), json!(text)],
        Value::Number(_) => vec![json!(text), json!(text), json!(*value != 0), json!(true)],
        Value::String(_) => vec![
            json!(text.parse::<u64>().unwrap_or(1)),
            json!([value]),
            json!([[value]]),
            json!({&text: true}),
            json!(Vec::from_iter(text.chars().take(40))),
        ],
        Value::Array(items) => {
            let by_index = (0..).map(|index| index.to_string()).zip(items.clone());
            let length = ("length".into(), items.len().into());
            let like_a_list = Map::from_iter(by_index.chain([length]));
            vec![
                like_a_list.into(),
                json!("1".repeat(items.len())),
                json!(text),
            ]
        }
        Value::Object(fields) => vec![
            json!(Vec::from_iter(fields)),
            json!(Vec::from_iter(fields.keys())),
            json!(text),
        ],
    };
    options.push(json!([value]));
    if choices.one_in(4) {
        options = vec![
            json!(null),
            json!(false),
            json!(0),
            json!(""),
            json!([]),
            json!({}),
        ];
    }
    options.swap_remove(choices.index(options.len()))
}

fn of_text(text: &str, choices: &mut impl Choose) -> String {
    let has_digits = text.starts_with(|c: char| c.is_ascii_digit());
    if has_digits && choices.up_to(2) != 0 {
        return of_digits(text, choices);
    }
    // An address is looked up in two parts.
    let (prefix, name) = text.split_at(
        text.find(':')
            .filter(|_| !has_digits)
            .map_or(0, |at| at + 1),
    );
    let space = choices.pick(SPACES);
    match choices.up_to(15) {
        0..=3 => format!("{text}{space}"),
        4..=7 => format!("{prefix}{}", choices.pick(INHERITED)),
        8 => format!("{space}{text}"),
        9 => format!("{prefix}{space}{name}"),
        10 => format!("{text}{}", choices.pick(&[":", ":x", "\nx", ",", "x"])),
        11 => format!("{}{text}", choices.pick(&[prefix, ":", "x\n", "x"])),
        12 => format!("{}:{name}", choices.pick(INHERITED)),
        // A test by `in` or `includes` takes a part for the whole.
        13 => choices
            .pick(&[
                name,
                prefix,
                &text[..text.floor_char_boundary(text.len() / 2)],
            ])
            .into(),
        // These two letters change case to ASCII ones.
        14 => text.replace('k', "\u{212a}").replace('s', "\u{17f}"),
        _ => format!(
            "{prefix}{}",
            choices.pick(&[&name.to_uppercase(), &name.replace('-', "_")])
        ),
    }
}

/// A tick, a seed, a hash or a time, as `Number`, `BigInt`, `int` or `\d` would still take it.
fn of_digits(text: &str, choices: &mut impl Choose) -> String {
    let (first, rest) = text.split_at(1);
    match choices.up_to(7) {
        0 | 1 => {
            let zero = choices.pick(&[0x660, 0xFF10]);
            let foreign = |c: char| c.to_digit(10).and_then(|it| char::from_u32(zero + it));
            // Only the last, half of the time, since a pattern may spell the first one out.
            let from = choices.pick(&[0, text.floor_char_boundary(text.len() - 1)]);
            let digits = text[from..].chars().map(|c| foreign(c).unwrap_or(c));
            text[..from].chars().chain(digits).collect()
        }
        2 => format!("{}{text}", choices.pick(&["+", "-", "0", "0x", "0b", "0o"])),
        3 => format!("{}{rest}", choices.pick(&["", "+", "-", " "])),
        4 => format!("{text}{}", choices.pick(&[".0", ".", "e0", "n", ":00"])),
        5 => format!("{first}_{rest}"),
        // Past what a double holds, and past what Python converts.
        6 => format!("{text}{}", "0".repeat(choices.pick(&[400, 4400]))),
        _ => choices.pick(&["NaN", "Infinity", "-0", ""]).into(),
    }
}

/// A whole number that is `number` once it has wrapped, or that no double holds.
fn of_number(number: i64, choices: &mut impl Choose) -> Value {
    let sign = choices.pick(&["", "", "-"]);
    raw_number(&match choices.up_to(3) {
        0 => format!("{sign}1{}", "0".repeat(choices.pick(&[21, 58]))),
        1 => format!("{sign}{}", "9".repeat(choices.pick(&[100, 400]))),
        _ => (i128::from(number) + (1 << choices.pick(&[32, 53, 64]))).to_string(),
    })
}

/// One more field under an inherited name, or a field moved to where only a careless lookup finds it.
fn of_fields(mut fields: Map<String, Value>, choices: &mut impl Choose) -> Map<String, Value> {
    let key = fields.keys().nth(choices.index(fields.len().max(1)));
    let key = key.cloned().unwrap_or_default();
    let (new_key, value) = match choices.up_to(5) {
        0 => ("__proto__".into(), json!({&key: fields.remove(&key)})),
        1 => (
            key.clone() + choices.pick(SPACES),
            fields.remove(&key).into(),
        ),
        _ => (
            choices.pick(INHERITED).into(),
            converted(&json!(1), choices),
        ),
    };
    fields.insert(new_key, value);
    fields
}

/// The numbers up to `most` whose share `[numerator, denominator]` is another once a float has rounded it.
pub fn float_slips([numerator, denominator]: [i32; 2], most: i32) -> Vec<i32> {
    let (n, d) = (f64::from(numerator), f64::from(denominator));
    let slips = |&whole: &i32| {
        let (x, exact) = (f64::from(whole), whole * numerator / denominator);
        [x * (n / d), x / d * n]
            .iter()
            .any(|&it| it as i32 != exact)
    };
    (1..=most).filter(slips).collect()
}

#[test]
fn seven_tenths_of_90_slips() {
    // 90 × 0.7 is 62.99999999999999.
    assert_eq!(float_slips([7, 10], 100), [90]);
    // So no screen tells a float horizon (STAGE-8) from the right one.
    assert!(float_slips([36, 100], 2048).is_empty());
}
