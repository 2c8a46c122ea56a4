//! The tables of the states, the events and the canonical bytes.

use negg::State;
use negg::states::{Entry, Event, Facing};
use negg::world::FIELDS;
use serde_json::{Value, json};

pub fn table(head: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let head = format!("| {} |\n|{}\n", head.join(" | "), "---|".repeat(head.len()));
    rows.fold(head, |table, row| {
        format!("{table}| {} |\n", row.join(" | "))
    })
}

fn code(name: Option<impl std::fmt::Display>) -> String {
    name.map(|name| format!("`{name}`")).unwrap_or_default()
}

pub fn state_table() -> String {
    let rows = State::ALL.iter().map(|&state| {
        let list: Vec<_> = state.entries().map(marked).collect();
        vec![
            (state as u8).to_string(),
            code(Some(state)),
            state.kind().to_string(),
            state.place().to_string(),
            code(state.bubble()),
            list.join(" → "),
        ]
    });
    table(
        &[
            "Number",
            "State",
            "Kind",
            "Place",
            "Bubble",
            "Plays the first that the egg has",
        ],
        rows,
    )
}

fn marked(entry: Entry) -> String {
    let marks = [
        (entry.facing != Facing::Front, entry.facing.to_string()),
        (entry.speed != 100, format!("{}%", entry.speed)),
        (entry.desk, "desk".into()),
        (entry.strike, "strike".into()),
        (entry.shake, "shake".into()),
    ];
    let marks: Vec<_> = marks
        .into_iter()
        .filter_map(|(set, mark)| set.then_some(mark))
        .collect();
    if marks.is_empty() {
        entry.anim.into()
    } else {
        format!("{} ({})", entry.anim, marks.join(", "))
    }
}

pub fn event_table() -> String {
    let rows = Event::ALL.iter().map(|&event| {
        let effect = event.effect();
        let seconds = effect
            .seconds
            .map(|seconds| format!(" for {seconds}"))
            .unwrap_or_default();
        let ends_timers = if effect.ends_timers { "yes" } else { "" };
        vec![
            code(Some(event)),
            effect.meaning.into(),
            ends_timers.into(),
            code(effect.mood) + &seconds,
            code(effect.reaction),
        ]
    });
    table(
        &["Event", "Sent when", "Removes timers", "Mood", "Reaction"],
        rows,
    )
}

pub fn canonical_table() -> String {
    let rows = FIELDS.iter().scan(0, |offset, field| {
        let kind = format!(
            "{}int{}_t",
            if field.signed { "" } else { "u" },
            8 * field.size
        );
        let row = vec![offset.to_string(), code(Some(kind)), code(Some(field.name))];
        *offset += field.size;
        Some(row)
    });
    format!(
        "{}\nThat is {} bytes.\n",
        table(&["Offset", "Type", "Field"], rows),
        negg::world::CANONICAL_LEN
    )
}

pub fn state_data() -> Value {
    let states = State::ALL.iter().map(|&state| {
        let entries: Vec<_> = state.entries().collect();
        json!({"name": state, "kind": state.kind(), "place": state.place(), "bubble": state.bubble(), "entries": entries})
    });
    let events = Event::ALL
        .iter()
        .map(|&event| (event.name(), json!(event.effect())));
    json!({"states": states.collect::<Value>(), "events": events.collect::<Value>()})
}
