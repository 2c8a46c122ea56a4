//! The parts of `spec/` that are made from the reference's tables, so that they cannot go stale.

use std::fmt::Write;

use negg::egg::{Picture, limits};
use negg::save::SCHEMA_VERSION;
use negg::screen::glyph;
use negg::stage::{art::INKS, room};
use negg::states::{Bubble, Entry, Event, Facing, Kind};
use negg::world::{
    Activity, Direction, FIELDS, MAX_MUTATIONS, MAX_TIMERS, MutationKind, TimeOfDay,
};
use negg::{ALGORITHMS, Screen, State};
use serde_json::{Map, Value, json};

/// Each such file's path under `spec/`, and the text that it should have.
pub fn spec_files() -> Vec<(&'static str, String)> {
    let pretty = |value: Value| format!("{value:#}\n");
    vec![
        (
            "states.md",
            filled("states.md", &[("states", state_table())]),
        ),
        (
            "world.md",
            filled(
                "world.md",
                &[("events", event_table()), ("canonical", canonical_table())],
            ),
        ),
        ("render.md", filled("render.md", &[("art", art_listing())])),
        ("data/states.json", pretty(state_data())),
        ("data/art.json", pretty(art_data())),
        ("schemas/save.schema.json", pretty(save_schema())),
    ]
}

/// A chapter with new text between each pair of its `generated` comments.
fn filled(chapter: &str, parts: &[(&str, String)]) -> String {
    let text =
        std::fs::read_to_string(format!("{}/{chapter}", crate::SPEC)).expect("the chapter exists");
    parts.iter().fold(text, |text, (name, part)| {
        let open = format!("<!-- generated: {name} -->\n");
        let (before, rest) = text.split_once(&open).expect("the chapter has this part");
        let end = rest
            .find("<!-- /generated -->")
            .expect("the part is closed");
        format!("{before}{open}\n{part}\n{}", &rest[end..])
    })
}

fn table(head: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let head = format!("| {} |\n|{}\n", head.join(" | "), "---|".repeat(head.len()));
    rows.fold(head, |table, row| {
        format!("{table}| {} |\n", row.join(" | "))
    })
}

fn code(name: Option<impl std::fmt::Display>) -> String {
    name.map(|name| format!("`{name}`")).unwrap_or_default()
}

fn state_table() -> String {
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

fn event_table() -> String {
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

fn canonical_table() -> String {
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

fn state_data() -> Value {
    let states = State::ALL.iter().map(|&state| {
        let entries: Vec<_> = state.entries().collect();
        json!({"name": state, "kind": state.kind(), "place": state.place(), "bubble": state.bubble(), "entries": entries})
    });
    let events = Event::ALL
        .iter()
        .map(|&event| (event.name(), json!(event.effect())));
    json!({"states": states.collect::<Value>(), "events": events.collect::<Value>()})
}

/// Each built-in picture's name, and its rows of letters.
fn pictures() -> impl Iterator<Item = (String, Vec<String>)> {
    let furniture = [
        ("room.day", room::DAY),
        ("room.night", room::NIGHT),
        ("desk.on", room::DESK_ON),
        ("desk.off", room::DESK_OFF),
    ];
    let glyphs = Bubble::ALL
        .iter()
        .map(|&bubble| (format!("bubble.{bubble}"), glyph(bubble)));
    let letters = |picture: Picture<'_>| {
        let rows = picture.pixels.chunks(picture.w.into());
        rows.map(|row| {
            row.iter()
                .map(|&index| char::from(INKS[usize::from(index)].0))
                .collect()
        })
        .collect()
    };
    furniture
        .into_iter()
        .map(|(name, picture)| (name.into(), picture))
        .chain(glyphs)
        .map(move |(name, picture)| (name, letters(picture)))
}

fn art_listing() -> String {
    let inks = INKS[1..]
        .iter()
        .map(|&(letter, color)| format!("`{}` `0x{color:04X}`", char::from(letter)));
    let mut text = format!(
        "`.` is transparent. The colours are {}.\n",
        inks.collect::<Vec<_>>().join(", ")
    );
    for (name, rows) in pictures() {
        let _ = write!(
            text,
            "\n`{name}`, {} × {}:\n\n```\n{}\n```\n",
            rows[0].len(),
            rows.len(),
            rows.join("\n")
        );
    }
    text
}

fn art_data() -> Value {
    let palette = INKS[1..]
        .iter()
        .map(|&(letter, color)| (char::from(letter), color));
    json!({"transparent": ".", "palette": palette.collect::<Value>(), "pictures": pictures().collect::<Value>()})
}

/// An object with all of `properties` and nothing else.
fn closed(properties: Value) -> Value {
    let required: Vec<_> = properties
        .as_object()
        .into_iter()
        .flat_map(Map::keys)
        .collect();
    json!({"type": "object", "required": required, "additionalProperties": false, "properties": properties})
}

fn save_schema() -> Value {
    let whole =
        |least: i64, most: i64| json!({"type": "integer", "minimum": least, "maximum": most});
    let list = |items: &Value, least: usize, most: usize| json!({"type": "array", "items": items, "minItems": least, "maxItems": most});
    let addresses = |kind| {
        State::ALL
            .iter()
            .filter(move |state| state.kind() == kind)
            .map(|state| json!(format!("state:{state}")))
    };
    let [decimal, mood, direction, pixel] = ["decimal", "mood", "direction", "pixel"]
        .map(|name| json!({"$ref": format!("#/$defs/{name}")}));
    let side = whole(
        (*Screen::SIDES.start()).into(),
        (*Screen::SIDES.end()).into(),
    );
    let position = list(
        &whole((-limits::POSITION).into(), limits::POSITION.into()),
        2,
        2,
    );

    let pet = closed(json!({
        "id": {"const": "pet"},
        "control": closed(json!({
            "clock": whole(0, i64::from(TimeOfDay::DAY) - 1),
            "base": mood,
            "timers": list(&closed(json!({"mood": mood, "until": decimal})), 0, MAX_TIMERS),
            "reaction": {"enum": addresses(Kind::Reaction).chain([Value::Null]).collect::<Value>()},
        })),
        "epoch": closed(json!({
            "activity": {"enum": Activity::NAMES}, "start": decimal, "from": pixel, "to": pixel, "faced": direction, "facing": direction,
        })),
        "state": closed(json!({"position": pixel, "facing": direction, "anim": {"type": "string", "pattern": "^anim:[\\s\\S]"}})),
    }));
    let mut mutation = closed(json!({
        "kind": {"enum": MutationKind::NAMES},
        "address": {"type": "string", "pattern": "^(anim|scene|state):[\\s\\S]"},
        "tick": decimal,
    }));
    mutation["properties"]["data"] =
        json!({"anyOf": [{"type": "null"}, position, list(&position, 3, limits::FLOOR_POINTS)]});

    let mut schema = closed(json!({
        "schemaVersion": {"const": SCHEMA_VERSION},
        "seed": decimal,
        "tick": decimal,
        "generation": closed(json!({
            "egg": {"type": "string", "pattern": "^[0-9a-f]{8}$"},
            "screen": closed(json!({"w": side, "h": side, "round": {"type": "boolean"}})),
            "algorithms": closed(ALGORITHMS.iter().map(|&(name, _)| (name, whole(1, u16::MAX.into()))).collect()),
        })),
        "entities": list(&pet, 1, 1),
        "mutations": list(&mutation, 0, MAX_MUTATIONS),
    }));
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["title"] = json!("A negg save");
    schema["description"] =
        json!("The shape of a save. save.md adds the rules that tie its values to each other.");
    schema["$defs"] = json!({
        "decimal": {"type": "string", "pattern": "^(0|[1-9][0-9]{0,19})$"},
        "mood": {"enum": addresses(Kind::Mood).collect::<Value>()},
        "direction": {"enum": Direction::NAMES},
        "pixel": list(&whole(-8192, 8192), 2, 2),
    });
    schema
}
