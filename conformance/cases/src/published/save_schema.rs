//! The save's JSON Schema.

use negg::egg::limits;
use negg::save::SCHEMA_VERSION;
use negg::states::Kind;
use negg::world::{Activity, Direction, MAX_MUTATIONS, MAX_TIMERS, MutationKind, TimeOfDay};
use negg::{ALGORITHMS, Screen, State};
use serde_json::{Map, Value, json};

pub fn save_schema() -> Value {
    let side = whole(*Screen::SIDES.start(), *Screen::SIDES.end());
    let algorithms = ALGORITHMS
        .iter()
        .map(|&(name, _)| (name, whole(1, u16::MAX)));
    let mut schema = closed(json!({
        "schemaVersion": {"const": SCHEMA_VERSION},
        "seed": defined("decimal"),
        "tick": defined("decimal"),
        "generation": closed(json!({
            "egg": {"type": "string", "pattern": "^[0-9a-f]{8}$"},
            "screen": closed(json!({"w": side, "h": side, "round": {"type": "boolean"}})),
            "algorithms": closed(algorithms.collect()),
        })),
        "entities": list(pet(), 1, 1),
        "mutations": list(mutation(), 0, MAX_MUTATIONS),
    }));
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["title"] = json!("A negg save");
    schema["description"] = json!(
        "The shape of a save of the present version. save.md adds the largest seed and tick, \
         and the rules that tie values to each other."
    );
    schema["$defs"] = json!({
        "decimal": {"type": "string", "pattern": "^(0|[1-9][0-9]{0,19})$"},
        "mood": {"enum": states(Kind::Mood)},
        "direction": {"enum": Direction::NAMES},
        "pixel": list(whole(-8192, 8192), 2, 2),
        "position": list(whole(-limits::POSITION, limits::POSITION), 2, 2),
        "anim": {"type": "string", "pattern": "^anim:[\\s\\S]"},
    });
    schema
}

fn pet() -> Value {
    let [decimal, mood, direction, pixel] = ["decimal", "mood", "direction", "pixel"].map(defined);
    let reactions = [states(Kind::Reaction), vec![Value::Null]].concat();
    closed(json!({
        "id": {"const": "pet"},
        "control": closed(json!({
            "clock": whole(0, TimeOfDay::DAY - 1),
            "base": mood,
            "timers": list(closed(json!({"mood": mood, "until": decimal})), 0, MAX_TIMERS),
            "reaction": {"enum": reactions},
        })),
        "epoch": closed(json!({
            "activity": {"enum": Activity::NAMES}, "start": decimal,
            "from": pixel, "to": pixel, "faced": direction, "facing": direction,
        })),
        "state": closed(json!({"position": pixel, "facing": direction, "anim": defined("anim")})),
    }))
}

/// One form for each row of MUT-1.
fn mutation() -> Value {
    let scene = [
        "scene:floor",
        "scene:home",
        "scene:workspot",
        "scene:target",
    ];
    let [floor, home, workspot, target] = scene;
    let named = [
        scene.map(Value::from).into(),
        states(Kind::Mood),
        states(Kind::Reaction),
    ]
    .concat();
    let form = |kind: &MutationKind| {
        let (address, data) = match kind {
            MutationKind::Discovered => {
                (json!({"anyOf": [{"enum": named}, defined("anim")]}), None)
            }
            MutationKind::Destroyed => (json!({"enum": [workspot, target]}), None),
            MutationKind::Placed => (
                json!({"enum": [home, workspot, target]}),
                Some(defined("position")),
            ),
            MutationKind::Terrain => (
                json!({"const": floor}),
                Some(list(defined("position"), 3, limits::FLOOR_POINTS)),
            ),
        };
        let mut fields =
            json!({"kind": {"const": kind.name()}, "address": address, "tick": defined("decimal")});
        if let Some(data) = data {
            fields["data"] = data;
            return closed(fields);
        }
        let mut form = closed(fields);
        form["properties"]["data"] = json!({"type": "null"});
        form
    };
    json!({"oneOf": MutationKind::ALL.iter().map(form).collect::<Value>()})
}

/// The addresses of the states of this kind.
fn states(kind: Kind) -> Vec<Value> {
    let states = State::ALL.iter().filter(|state| state.kind() == kind);
    states
        .map(|state| json!(format!("state:{state}")))
        .collect()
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

fn list(items: Value, least: usize, most: usize) -> Value {
    json!({"type": "array", "items": items, "minItems": least, "maxItems": most})
}

fn whole<T: Into<i64>>(least: T, most: T) -> Value {
    json!({"type": "integer", "minimum": least.into(), "maximum": most.into()})
}

fn defined(name: &str) -> Value {
    json!({"$ref": format!("#/$defs/{name}")})
}
