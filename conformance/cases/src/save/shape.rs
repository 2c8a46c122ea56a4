//! The third stage of loading: one field missing, unknown or mistyped at a time.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::edit::{Edit, PET, slug};
use super::{SCREEN, running, sample};
use crate::Topic;

/// The pointer of every field under `value`.
fn pointers(value: &Value, prefix: &str) -> Vec<String> {
    match value {
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, value)| {
                let pointer = format!("{prefix}/{key}");
                [vec![pointer.clone()], pointers(value, &pointer)].concat()
            })
            .collect(),
        Value::Array(items) => pointers(&items[0], &format!("{prefix}/0")),
        _ => Vec::new(),
    }
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "shape");
    let mut refuse = |name: String, rule, purpose, save: Value, code| {
        cases.add(
            &name,
            rule,
            purpose,
            running().refuse_save(SCREEN, save, code),
        )
    };
    for pointer in pointers(&sample(), "")
        .into_iter()
        .filter(|pointer| pointer != "/schemaVersion")
    {
        let name = slug(&pointer.replace(PET, "~"));
        refuse(
            format!("no-{name}"),
            "SAVE-10",
            "This field is required.",
            sample().without(&pointer),
            "save.validate.missing",
        );
        let other = match sample().pointer(&pointer) {
            Some(Value::String(_) | Value::Null | Value::Bool(_)) => json!(1),
            Some(Value::Number(number)) => json!(number.to_string()),
            Some(Value::Array(_)) => json!({}),
            _ => json!([]),
        };
        refuse(
            format!("mistyped-{name}"),
            "SAVE-11",
            "This field has one JSON type.",
            sample().with(&pointer, other),
            "save.validate.type",
        );
    }
    for object in [
        "",
        "/generation",
        "/generation/screen",
        "/generation/algorithms",
        "~",
        "~/control",
        "~/control/timers/0",
        "~/epoch",
        "~/state",
        "/mutations/0",
    ] {
        let pointer = format!("{object}/extra");
        refuse(
            format!("unknown-{}", slug(&pointer)),
            "SAVE-10",
            "An unknown field would be lost, so it is refused.",
            sample().with(&pointer, 0),
            "save.validate.unknown",
        );
    }
    let found = |data| {
        sample().with(
            "/mutations/0",
            json!({"kind": "discovered", "address": "state:party", "tick": "0", "data": data}),
        )
    };
    refuse(
        "needless-data".into(),
        "SAVE-10",
        "A kind that takes no data has none.",
        found(json!([1, 2])),
        "save.validate.type",
    );
    refuse(
        "fraction".into(),
        "SAVE-11",
        "A pixel is whole.",
        sample().with("~/state/position/0", 12.5),
        "save.validate.type",
    );
    cases.add(
        "null-data",
        "SAVE-10",
        "Null stands for no data.",
        running()
            .restore(SCREEN, found(Value::Null), &[])
            .logged(&[(0, 0, "state:party", &[])]),
    );
    cases
}
