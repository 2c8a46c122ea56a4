//! The JSON Schemas agree with the vectors.
//!
//! A description or a save fails its schema exactly when a case refuses it for a defect that a
//! schema can express. A case has one defect, so whatever is refused for another reason must pass.

use std::collections::{BTreeMap, BTreeSet};

use negg_vectors::{Case, EggData, Verdict};
use serde_json::Value;

/// Refusals after which there is no JSON to validate.
const UNREADABLE: [&str; 3] = ["egg.truncated", "egg.json", "save.parse.json"];
/// Refusals for a field's presence, type, range or length.
const SHAPE: [&str; 8] = [
    "egg.missing",
    "egg.type",
    "egg.range",
    "egg.count",
    "egg.essential",
    "egg.limit",
    "save.migrate.",
    "save.validate.",
];
/// The cases with such a code that are beyond a schema.
const BEYOND: &[&str] = &[
    // One value is compared with another.
    "egg/anims/durations-[124]-of-3",
    "egg/anims/durations-for-each-row",
    "egg/anims/*-one-row-first",
    "egg/anims/marker-counts-in-one-row",
    "egg*return-before-rush-*",
    "egg/fields/anims-2-{rush,hit,return}-too-large",
    "save/values/{start-ahead,until-*,mood-twice,mutation*}",
    // Bytes and sums of pixels.
    "egg/sizes/*-mib",
    "egg/lookalikes/wide-description-*",
    "egg*/pixel-sums/*",
    // The value of a decimal string.
    "save/values/{seed-2-64,seed-20-nines,tick-2-63}",
    "save/limits/times-*",
];
/// These say nothing of a schema: serde_json cannot parse them, or they are of a later version too.
const LEFT_OUT: &[&str] = &["*/lookalikes/huge-*", "save/parse/depth-33"];

fn description(egg: &EggData) -> Vec<u8> {
    let file = egg.to_bytes();
    let length = u32::from_le_bytes(file[4..8].try_into().unwrap());
    file[8..][..length as usize].into()
}

/// Each document of `case`: its schema, its text, and the code that it is refused with, if any.
fn documents(case: &Case) -> Vec<(&'static str, Vec<u8>, &str)> {
    let mut documents = Vec::new();
    if case.steps[0].op() != "load" {
        documents.push(("description", description(&case.egg), ""));
    }
    for step in &case.steps {
        let code = step.code.as_deref().unwrap_or_default();
        if step.verdict == Verdict::Either || UNREADABLE.contains(&code) {
            continue;
        }
        documents.push(match step.op() {
            "load" => (
                "description",
                description(step.egg.as_ref().unwrap_or(&case.egg)),
                code,
            ),
            "restore" => ("save", step.send["text"].as_str().unwrap().into(), code),
            "capture" => ("save", step.expect["save"].to_string().into(), code),
            _ => continue,
        });
    }
    documents
}

#[test]
fn a_schema_refuses_exactly_the_defects_of_shape() {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    let indexes = BTreeMap::from(["description", "save"].map(|name| {
        let path = format!(
            "{}/../../spec/schemas/{name}.schema.json",
            env!("CARGO_MANIFEST_DIR")
        );
        (name, compiler.compile(&path, &mut schemas).unwrap())
    }));
    let glob = |pattern: &&str| globset::Glob::new(pattern).unwrap().compile_matcher();
    let beyond: Vec<_> = BEYOND.iter().map(glob).collect();
    let left_out: Vec<_> = LEFT_OUT.iter().map(glob).collect();

    let cases = negg_vectors::cases();
    let cases = cases
        .iter()
        .filter(|case| !left_out.iter().any(|it| it.is_match(&case.name)));
    let named = cases.flat_map(|case| documents(case).into_iter().map(|it| (it, &case.name)));
    let (mut verdicts, mut disagreements) = (BTreeSet::new(), Vec::new());
    for ((schema, text, code), name) in BTreeMap::from_iter(named) {
        let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&text);
        let value: Value = serde_json::from_slice(text).expect(name);
        // Version 0 loads, but the schema is that of the present version.
        let should_fail = schema == "save" && value["schemaVersion"] == 0
            || SHAPE.iter().any(|start| code.starts_with(start))
                && !beyond.iter().any(|it| it.is_match(name));
        let result = schemas.validate(&value, indexes[schema]);
        verdicts.insert((schema, result.is_ok()));
        if result.is_err() != should_fail {
            disagreements.push(format!(
                "{name} ({code}): {:?}",
                result.map_err(|it| it.to_string())
            ));
        }
    }
    assert!(disagreements.is_empty(), "{disagreements:#?}");
    assert_eq!(verdicts.len(), 4, "each schema should meet both verdicts");
}
