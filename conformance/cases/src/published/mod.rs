//! The parts of `spec/` that are made by the reference, so that they cannot go stale.

mod art;
mod description;
mod figures;
mod save_schema;
mod svg;
mod tables;

use serde_json::Value;

use art::{art_data, art_listing};
use description::{description_schema, field_tables};
use save_schema::save_schema;
use tables::{canonical_table, event_table, state_data, state_table};

/// Each such file's path under `spec/`, and the text that it should have.
pub fn spec_files() -> Vec<(&'static str, String)> {
    let pretty = |value: Value| format!("{value:#}\n");
    let texts = [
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
        ("description.md", filled("description.md", &field_tables())),
        (
            "schemas/description.schema.json",
            pretty(description_schema()),
        ),
        ("data/states.json", pretty(state_data())),
        ("data/art.json", pretty(art_data())),
        ("schemas/save.schema.json", pretty(save_schema())),
    ];
    texts.into_iter().chain(figures::figures()).collect()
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
