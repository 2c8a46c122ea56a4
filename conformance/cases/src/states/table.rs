//! Reads the table of STATE-1 from the specification.

use serde_json::{Value, json};

/// One row of the table.
pub struct Row {
    pub state: &'static str,
    /// What the reply holds for the state when each entry of its list is chosen.
    pub entries: Vec<Value>,
}

pub fn table() -> Vec<Row> {
    let text = negg_spec::rule("STATE-1")
        .expect("the table is a rule")
        .text;
    text.lines().filter_map(row).collect()
}

fn row(line: &'static str) -> Option<Row> {
    let cells: Vec<_> = line
        .split('|')
        .map(|cell| cell.trim_matches([' ', '`']))
        .collect();
    let [_, number, state, kind, place, bubble, list, _] = cells[..] else {
        return None;
    };
    number.parse::<u8>().ok()?;
    let entry = |text: &str| {
        let mut words = text
            .split([' ', '(', ',', ')'])
            .filter(|word| !word.is_empty());
        let mut entry = json!({
            "anim": words.next(), "kind": kind, "place": place, "bubble": (!bubble.is_empty()).then_some(bubble),
            "facing": "front", "speed": 100, "desk": false, "strike": false, "shake": false,
        });
        for mark in words {
            match mark {
                "screen" | "right" => entry["facing"] = mark.into(),
                "desk" | "strike" | "shake" => entry[mark] = true.into(),
                speed => {
                    entry["speed"] = speed
                        .trim_end_matches('%')
                        .parse::<u8>()
                        .expect("a speed")
                        .into()
                }
            }
        }
        entry
    };
    Some(Row {
        state,
        entries: list.split('→').map(entry).collect(),
    })
}

pub fn name_of(entry: &Value) -> &str {
    entry["anim"].as_str().expect("a name")
}

pub fn is_essential(name: &str) -> bool {
    matches!(name, "Idle" | "Walk")
}

impl Row {
    /// The entries up to the first that every egg has.
    pub fn reachable(&self) -> &[Value] {
        let last = self
            .entries
            .iter()
            .position(|entry| is_essential(name_of(entry)));
        &self.entries[..=last.expect("every list holds Idle")]
    }
}
