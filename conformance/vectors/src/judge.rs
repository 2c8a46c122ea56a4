//! Whether a reply is what a step expects.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{Step, Verdict};

/// The fields of a request or a reply.
pub type Fields = Map<String, Value>;

/// One value that is not as expected.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// Where it is, such as `anims[0].crc32`.
    pub path: String,
    /// What it should be.
    pub expected: Value,
    /// What it is; `null` when it is missing.
    pub got: Value,
}

/// What is wrong with a reply.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    /// The fault in a few words.
    pub problem: String,
    /// The values that differ, if the verdict was right.
    pub differences: Vec<Difference>,
}

/// A fault that is not about any one value.
impl From<String> for Mismatch {
    fn from(problem: String) -> Self {
        Self {
            problem,
            differences: Vec::new(),
        }
    }
}

/// Judges `reply` by `step`.
///
/// # Errors
/// When the verdict, a refusal's code or an expected field is wrong.
pub fn judge(step: &Step, reply: &Fields) -> Result<(), Mismatch> {
    let mut differences = Vec::new();
    let problem = match (step.verdict, field(reply, "ok") == true) {
        (Verdict::Refuse, true) => {
            let code = step
                .code
                .as_ref()
                .map(|code| format!(" ({code})"))
                .unwrap_or_default();
            return Err(format!("expected a refusal{code}, but the port accepted").into());
        }
        (Verdict::Accept, false) => {
            let reason = reason(reply);
            return Err(format!("expected acceptance, but the port refused{reason}").into());
        }
        (Verdict::Either, false) => return Ok(()),
        (Verdict::Refuse, false) => {
            if let (Some(code), Some(got)) = (&step.code, reply.get("code"))
                && !got.is_null()
            {
                compare(
                    &mut "code".into(),
                    &code.as_str().into(),
                    got,
                    &mut differences,
                );
            }
            "the port refused with another code"
        }
        (Verdict::Accept | Verdict::Either, true) => {
            compare_fields(&mut String::new(), &step.expect, reply, &mut differences);
            "the reply differs"
        }
    };
    if differences.is_empty() {
        return Ok(());
    }
    Err(Mismatch {
        problem: format!("{problem}{}", reason(reply)),
        differences,
    })
}

/// The field `key`, or `null`.
pub fn field<'a>(fields: &'a Fields, key: &str) -> &'a Value {
    fields.get(key).unwrap_or(&Value::Null)
}

/// Whether `value` is `[]`, `{}` or `null`.
pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        other => other.is_null(),
    }
}

/// The code and the message of a refusal, each after a colon.
pub fn reason(reply: &Fields) -> String {
    let texts = ["code", "message"]
        .into_iter()
        .filter_map(|key| field(reply, key).as_str());
    texts.map(|text| format!(": {text}")).collect()
}

fn compare_fields(
    path: &mut String,
    expected: &Fields,
    got: &Fields,
    differences: &mut Vec<Difference>,
) {
    let length = path.len();
    for (key, expected) in expected {
        path.extend([if length == 0 { "" } else { "." }, key]);
        compare(path, expected, field(got, key), differences);
        path.truncate(length);
    }
}

fn compare(path: &mut String, expected: &Value, got: &Value, differences: &mut Vec<Difference>) {
    match (expected, got) {
        _ if expected == got => {}
        // Lua and PHP have one empty container, and Go writes an empty one as `null` or not at all.
        (Value::Object(_) | Value::Array(_), _) if is_empty(expected) && is_empty(got) => {}
        (Value::Object(expected), Value::Object(got)) => {
            compare_fields(path, expected, got, differences)
        }
        (Value::Array(expected), Value::Array(got)) if expected.len() == got.len() => {
            for (index, (expected, got)) in expected.iter().zip(got).enumerate() {
                compare(&mut format!("{path}[{index}]"), expected, got, differences);
            }
        }
        // Some JSON libraries write 3 as 3.0.
        (Value::Number(expected), Value::Number(got)) if expected.as_f64() == got.as_f64() => {}
        _ => differences.push(Difference {
            path: path.clone(),
            expected: expected.clone(),
            got: got.clone(),
        }),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn paths(step: &Step, reply: Value) -> Option<Vec<String>> {
        let mismatch = judge(step, reply.as_object().unwrap()).err()?;
        Some(
            mismatch
                .differences
                .into_iter()
                .map(|difference| difference.path)
                .collect(),
        )
    }

    fn load() -> Step {
        Step::send(json!({"op": "load"}))
    }

    #[test]
    fn fields_match_as_a_subset_at_every_depth() {
        let step = load().expect(json!({"a": [{"n": 3, "none": null}], "b": [1, 2]}));
        assert_eq!(
            paths(
                &step,
                json!({"ok": true, "a": [{"n": 3.0, "more": 1}], "b": [1, 2], "c": 0})
            ),
            None
        );
        let wrong = json!({"ok": true, "a": [{"n": "3", "none": 0}], "b": [1, 2, 3]});
        assert_eq!(paths(&step, wrong).unwrap(), ["a[0].n", "a[0].none", "b"]);
        assert_eq!(paths(&step, json!({"ok": true})).unwrap(), ["a", "b"]);
    }

    #[test]
    fn an_empty_container_has_many_spellings_but_is_not_nothing() {
        let step = load().expect(json!({"list": [], "map": {}, "none": null, "full": [1]}));
        for empty in [json!([]), json!({}), json!(null)] {
            let reply = json!({"ok": true, "list": empty, "map": empty, "full": [1]});
            assert_eq!(paths(&step, reply), None);
        }
        let wrong = json!({"ok": true, "list": [0], "map": "", "none": {}, "full": {}});
        assert_eq!(
            paths(&step, wrong).unwrap(),
            ["full", "list", "map", "none"]
        );
    }

    #[test]
    fn a_code_is_compared_only_when_given() {
        let step = load().refused("egg.magic");
        assert_eq!(paths(&step, json!({"ok": false})), None);
        assert_eq!(
            paths(&step, json!({"ok": false, "code": "egg.magic"})),
            None
        );
        assert_eq!(
            paths(&step, json!({"ok": false, "code": "egg.json"})).unwrap(),
            ["code"]
        );
        assert!(paths(&step, json!({"ok": true})).is_some());
        assert!(paths(&load(), json!({"ok": false})).is_some());
    }

    #[test]
    fn either_verdict_still_checks_an_acceptance() {
        let step = load().either().expect(json!({"feet": 1}));
        assert_eq!(paths(&step, json!({"ok": false, "code": "any"})), None);
        assert_eq!(
            paths(&step, json!({"ok": true, "feet": 2})).unwrap(),
            ["feet"]
        );
    }
}
