//! The save's JSON Schema.

use negg::egg::limits;
use negg::save::SCHEMA_VERSION;
use negg::states::Kind;
use negg::world::{Activity, Direction, MAX_MUTATIONS, MAX_TIMERS, MutationKind, TimeOfDay};
use negg::{ALGORITHMS, Screen, State};
use serde_json::{Map, Value, json};

/// An object with all of `properties` and nothing else.
fn closed(properties: Value) -> Value {
    let required: Vec<_> = properties
        .as_object()
        .into_iter()
        .flat_map(Map::keys)
        .collect();
    json!({"type": "object", "required": required, "additionalProperties": false, "properties": properties})
}

pub fn save_schema() -> Value {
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
