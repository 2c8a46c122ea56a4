//! The description's tables and its JSON Schema.

use negg::egg::fields::{self, Field, Kind, Need, Place};
use serde_json::{Value, json};

use super::tables::table;

/// A table of the fields whose pointers are `wanted`.
fn field_table(fields: &'static [Field], wanted: fn(&str) -> bool) -> String {
    let places = fields::places(fields).into_iter();
    let places = places.filter(|it| !it.pointer.ends_with('*') && wanted(&it.pointer));
    let row = |Place { pointer, field, .. }| {
        let path = pointer[1..].replace("/*", "[]").replace('/', ".");
        let missing = match field.need {
            Need::Required => "required".into(),
            Need::Optional => String::new(),
            Need::Default(value) => format!("`{value}`"),
        };
        let (kind, holds) = (field.kind.to_string(), field.holds.into());
        vec![format!("`{path}`"), kind, missing, holds, field.rule.into()]
    };
    table(
        &["Field", "Type", "If missing", "Holds", "Rule"],
        places.map(row),
    )
}

pub fn field_tables() -> [(&'static str, String); 4] {
    let is_the_pets = |at: &str| !at.starts_with("/scene/") && !at.starts_with("/anims/");
    [
        ("pet", field_table(&fields::PET, is_the_pets)),
        ("scene", field_table(&fields::SCENE, |_| true)),
        ("anim", field_table(&fields::ANIM, |_| true)),
        ("newer", field_table(&fields::NEWER, |at| at != "/scene")),
    ]
}

pub fn description_schema() -> Value {
    let mut root = schema(Kind::Object(&fields::PET));
    root["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    root["title"] = json!("The description of an egg");
    root["description"] = json!(
        "What every reader accepts, in fields and ranges: description.md has the rules that compare fields. Unknown fields are allowed everywhere."
    );
    let essential = |name| {
        let properties = json!({"name": {"const": name}, "rows": {"const": 8}});
        json!({"contains": {"type": "object", "required": ["name", "rows"], "properties": properties}})
    };
    root["properties"]["anims"]["allOf"] = json!(["Idle", "Walk"].map(essential));
    root
}

fn schema(kind: Kind) -> Value {
    let [least, most] = kind.range().unwrap_or_default();
    match kind {
        Kind::Boolean => json!({"type": "boolean"}),
        Kind::Text => json!({"type": "string"}),
        Kind::Name => json!({"type": "string", "minLength": 1}),
        Kind::Color => json!({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}),
        Kind::Word(words) => json!({"enum": words}),
        Kind::Either(..) => json!({"enum": [least, most]}),
        Kind::Number(..) => json!({"type": "number", "minimum": least, "maximum": most}),
        Kind::Whole(..) | Kind::Marker | Kind::Coordinate | Kind::Offset => {
            json!({"type": "integer", "minimum": least, "maximum": most})
        }
        Kind::List(item, least, most) => {
            json!({"type": "array", "items": schema(*item), "minItems": least, "maxItems": most})
        }
        Kind::Map(value) => json!({"type": "object", "additionalProperties": schema(*value)}),
        Kind::Object(fields) => {
            let required = fields.iter().filter(|field| field.need == Need::Required);
            let required: Value = required.map(|field| field.key).collect();
            let properties: Value = fields.iter().map(property).collect();
            json!({"type": "object", "required": required, "properties": properties})
        }
        Kind::Any => json!({}),
    }
}

fn property(field: &Field) -> (&'static str, Value) {
    let mut schema = schema(field.kind);
    schema["description"] = format!("{} ({}).", field.holds, field.rule).into();
    if let Need::Default(text) = field.need {
        schema["default"] = text.parse().expect("a default is JSON");
    }
    (field.key, schema)
}
