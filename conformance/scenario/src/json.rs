//! JSON documents: spelled in unusual ways, and changed in one place.

use std::fmt::Write;

use negg::world::random;
use serde_json::{Value, json};

use crate::choices::{Choose, Rng};

/// The ends of the specification's ranges, their neighbours, and numbers that wrap to small ones.
#[rustfmt::skip]
const NUMBERS: &[i64] = &[
    0, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 255, 256, 257, 512, 513, 1024, 1025, 2048, 2049, 8192, 8193,
    65_535, 65_536, 65_537, 86_400, 86_401, 5_183_999, 5_184_000, 1 << 31, (1 << 32) - 1, 1 << 32,
    (1 << 32) + 1, i64::MAX, -1, -2, -255, -1024, -1025, -8192, -8193, -65_535, 1 - (1 << 32),
];

/// Texts that are right in some other place, or nearly right.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "", "0", "1", "-1", "+1", "01", " 1", "1e1", "0x1", "4294967296", "9223372036854775807",
    "9223372036854775808", "18446744073709551615", "18446744073709551616", "00000000", "0000000g",
    "plain", "runs", "Idle", "Walk", "pet", "wait", "pause", "walk", "play", "down", "up-left",
    "right", "wander", "done", "tap", "24:00", "23:60", "23:59:60", "1:00", "12:30:", "placed",
    "destroyed", "terrain", "discovered", "scene:home", "scene:floor", "scene:target", "scene:",
    "state:idle", "state:working", "state:yawn", "state:", "anim:Idle", "anim:Walk", "anim:None",
    "anim:",
];

const KEYS: &[&str] = &["extra", "", "Name", "for", "data", "clock", "tick"];

/// The place that an edit changed, written as in a refusal. There is none when the new value could
/// be taken for two defects.
pub type Place = Option<String>;

/// Changes one value of `document`, which may or may not leave it valid.
pub fn edit(document: &mut Value, choices: &mut impl Choose) -> Place {
    let how = choices.up_to(7);
    let (mut value, mut path) = (document, String::new());
    while let Some(child) = Child::of(value, choices) {
        let is_last = !child.has_children(value) || choices.one_in(6);
        if is_last && how == 1 {
            return Some(child.remove(value, path));
        }
        path = child.path(&path);
        value = child.enter(value);
        if is_last {
            break;
        }
    }
    match (how, &*value) {
        (2, _) => *value = other_type(choices),
        (3, Value::Number(number)) => {
            // Never a whole number such as `3.0`, even after another edit. It may be out of range too.
            *value = json!(f64::from(number.as_i64().unwrap_or(0) as i32) + 0.5);
            return None;
        }
        (4.., Value::Number(_)) => *value = choices.pick(NUMBERS).into(),
        (4.., Value::String(_)) => *value = choices.pick(WORDS).into(),
        _ => return Some(nudge(value, path, choices)),
    }
    Some(path)
}

/// Adds a key to an object, or makes another value a little different.
pub fn nudge(value: &mut Value, path: String, choices: &mut impl Choose) -> String {
    let step = choices.pick(&[1, -1, 2, -8, 60]);
    match value {
        Value::Null => *value = choices.pick(WORDS).into(),
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) => {
            *number = number.as_i64().unwrap_or(0).saturating_add(step).into();
        }
        Value::String(text) => match text.parse::<i128>() {
            Ok(number) => *text = (number + i128::from(step)).to_string(),
            Err(_) if step < 0 => *text = text.to_uppercase(),
            Err(_) => text.push(choices.pick(&['0', ' ', 's'])),
        },
        Value::Array(items) => items.extend(items.last().cloned()),
        Value::Object(fields) => {
            let key = choices.pick(KEYS);
            fields.insert(key.into(), other_type(choices));
            return Child::Field(key.into()).path(&path);
        }
    }
    path
}

fn other_type(choices: &mut impl Choose) -> Value {
    match choices.up_to(7) {
        1 => json!(true),
        2 => json!("1"),
        3 => json!(1),
        4 => json!([]),
        5 => json!({}),
        _ => Value::Null,
    }
}

enum Child {
    Field(String),
    Item(usize),
}

impl Child {
    fn of(value: &Value, choices: &mut impl Choose) -> Option<Self> {
        match value {
            Value::Object(fields) if !fields.is_empty() => {
                // By a hash of the key, so that the same field wins when shrinking has taken others away.
                let draw = choices.up_to(0xFF);
                let winner = fields
                    .iter()
                    .max_by_key(|(key, value)| priority(draw, key, weight(value)));
                winner.map(|(key, _)| Self::Field(key.clone()))
            }
            Value::Array(items) if !items.is_empty() => {
                Some(Self::Item(choices.index(items.len())))
            }
            _ => None,
        }
    }

    fn enter<'a>(&self, parent: &'a mut Value) -> &'a mut Value {
        match self {
            Self::Field(key) => &mut parent[key],
            Self::Item(index) => &mut parent[index],
        }
    }

    fn has_children(&self, parent: &mut Value) -> bool {
        matches!(self.enter(parent), Value::Array(_) | Value::Object(_))
    }

    fn path(&self, parent: &str) -> String {
        match self {
            Self::Field(key) if parent.is_empty() => key.clone(),
            Self::Field(key) => format!("{parent}.{key}"),
            Self::Item(index) => format!("{parent}[{index}]"),
        }
    }

    /// A missing field is blamed itself, and a short list as a whole.
    fn remove(&self, parent: &mut Value, path: String) -> String {
        match (self, parent) {
            (Self::Item(index), Value::Array(items)) => drop(items.remove(*index)),
            (Self::Field(key), Value::Object(fields)) => {
                fields.remove(key);
                return self.path(&path);
            }
            _ => {}
        }
        path
    }
}

/// A field that holds more has more weight, or `anims` would count as much as `name`.
fn weight(value: &Value) -> u64 {
    match value {
        Value::Object(fields) => fields.len().max(1) as u64,
        Value::Array(_) if value[0].is_object() => 12,
        Value::Array(_) => 3,
        _ => 1,
    }
}

/// A random number for `key`, which is the highest of several keys' in proportion to its `weight`.
pub fn priority(draw: u32, key: &str, weight: u64) -> Option<u32> {
    let name = key
        .bytes()
        .fold(0, |sum: u64, byte| sum.rotate_left(7) ^ u64::from(byte));
    (0..weight).map(|index| random(name, draw, index)).max()
}

/// Where a value is, as a JSON Pointer and as in a refusal.
#[derive(Clone, Default)]
pub struct Node {
    pub pointer: String,
    pub path: String,
}

/// Every value of `document`, each before those that it holds.
pub fn nodes(document: &Value) -> Vec<Node> {
    let (mut nodes, mut left) = (Vec::new(), vec![(Node::default(), document)]);
    while let Some((node, value)) = left.pop() {
        let fields = value.as_object().into_iter().flatten().map(|(key, field)| {
            let step = key.replace('~', "~0").replace('/', "~1");
            (Child::Field(key.clone()), step, field)
        });
        let items = value.as_array().into_iter().flatten().enumerate();
        let items = items.map(|(index, item)| (Child::Item(index), index.to_string(), item));
        left.extend(fields.chain(items).map(|(child, step, value)| {
            let (pointer, path) = (format!("{}/{step}", node.pointer), child.path(&node.path));
            (Node { pointer, path }, value)
        }));
        nodes.push(node);
    }
    nodes
}

/// Starts a string that stands for a number which no [`Value`] holds.
pub const RAW_NUMBER: char = '\u{f8ff}';

/// A value that [`spell`] writes as these `digits`.
pub fn raw_number(digits: &str) -> Value {
    format!("{RAW_NUMBER}{digits}").into()
}

/// `document` with its keys in another order, white space, and escapes where none is needed.
pub fn spell(document: &Value, rng: &mut Rng) -> String {
    let mut text = String::new();
    spell_into(&mut text, document, rng);
    text
}

fn spell_into(text: &mut String, value: &Value, rng: &mut Rng) {
    let space = |rng: &mut Rng| rng.pick(&["", "", "", "", " ", "\n", "\t", "\r\n"]);
    *text += space(rng);
    match value {
        Value::String(string) if string.starts_with(RAW_NUMBER) => {
            text.extend(string.chars().skip(1))
        }
        Value::String(string) => spell_string(text, string, rng),
        Value::Array(items) => {
            text.push('[');
            for (index, item) in items.iter().enumerate() {
                *text += if index == 0 { "" } else { "," };
                spell_into(text, item, rng);
            }
            text.push(']');
        }
        Value::Object(fields) => {
            let mut left: Vec<_> = fields.iter().collect();
            text.push('{');
            while !left.is_empty() {
                let (key, field) = left.remove(rng.index(left.len()));
                spell_string(text, key, rng);
                *text += space(rng);
                text.push(':');
                spell_into(text, field, rng);
                *text += if left.is_empty() { "" } else { "," };
            }
            text.push('}');
        }
        scalar => *text += &scalar.to_string(),
    }
    *text += space(rng);
}

fn spell_string(text: &mut String, string: &str, rng: &mut Rng) {
    if !rng.one_in(12) || string.len() > 100 {
        *text += &Value::from(string).to_string();
        return;
    }
    text.push('"');
    for unit in string.encode_utf16() {
        write!(text, "\\u{unit:04X}").expect("a string takes any text");
    }
    text.push('"');
}

/// `object`, the text of a JSON object, spoiled so that no JSON library takes it.
pub fn spoil_syntax(object: &str, choices: &mut impl Choose) -> String {
    let object = object.trim_end();
    let open = &object[..object.floor_char_boundary(object.len().saturating_sub(1))];
    match choices.up_to(6) {
        0 => format!("{object}x"),
        // White space to `trim` and `strip`, but not to JSON.
        6 => format!(
            "{object}{}",
            choices.pick(&['\u{a0}', '\u{2028}', '\u{3000}'])
        ),
        1 => format!("{object}{object}"),
        2 => format!("{open},}}"),
        3 => format!("{open}]"),
        _ => open[..open.floor_char_boundary(choices.index(open.len() + 1))].into(),
    }
}

#[test]
fn no_edits_write_a_whole_number_with_a_fraction() {
    let fraction = || crate::choices::Source::new(&[3]);
    for mut number in [json!(2), json!(i64::MAX), json!(u64::MAX)] {
        for _ in 0..2 {
            edit(&mut number, &mut fraction());
            assert!(number.to_string().ends_with(".5"), "{number}");
        }
    }
}
