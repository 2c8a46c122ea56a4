//! The first stage of loading: JSON and its limits.

use negg_vectors::Level;

use super::edit::Edit;
use super::{SCREEN, running, sample};
use crate::Topic;

const RESTORED: &str = "seed=7 tick=100 state=party base=idle timer0.until=150 pose.feet=12,30";

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "parse");
    let text = sample().to_string();
    let pretty = format!("{:#}", sample());
    let version_first = format!(
        r#"{{"schemaVersion":1,{}"#,
        &sample().without("/schemaVersion").to_string()[1..]
    );
    for (name, rules, purpose, text) in [
        (
            "sample",
            "SAVE-14 SAVE-16",
            "A save written from the specification loads.",
            text.clone(),
        ),
        (
            "indented-crlf",
            "SAVE-1 SAVE-7",
            "White space, CRLF included, means nothing.",
            format!("\r\n{}\r\n", pretty.replace('\n', "\r\n")),
        ),
        (
            "reordered",
            "SAVE-1",
            "The order of the fields means nothing.",
            version_first,
        ),
        (
            "bom",
            "SAVE-7",
            "A byte order mark is skipped.",
            format!("\u{FEFF}{text}"),
        ),
        (
            "escapes",
            "SAVE-7",
            "Keys and values may be written with escapes.",
            text.replace("pet", r"p\u0065t")
                .replace("seed", r"s\u0065ed"),
        ),
    ] {
        cases.add(
            name,
            rules,
            purpose,
            running().restore(SCREEN, text, &[]).has(RESTORED),
        );
    }
    let nested = |depth: usize| {
        format!(
            r#"{{"schemaVersion":2,"deep":{}{}}}"#,
            "[".repeat(depth - 1),
            "]".repeat(depth - 1)
        )
    };
    for (name, purpose, text, code) in [
        (
            "empty",
            "An empty file is not JSON.",
            String::new(),
            "save.parse.json",
        ),
        (
            "cut-in-a-string",
            "A save that ends inside a string is not JSON.",
            text[..20].into(),
            "save.parse.json",
        ),
        (
            "cut-last-byte",
            "A save without its last brace is not JSON.",
            text[..text.len() - 1].into(),
            "save.parse.json",
        ),
        (
            "trailing-text",
            "Nothing may follow the object.",
            format!("{text}}}"),
            "save.parse.json",
        ),
        (
            "bom-alone",
            "A byte order mark is no save.",
            "\u{FEFF}".into(),
            "save.parse.json",
        ),
        (
            "depth-32",
            "32 levels pass this stage.",
            nested(32),
            "save.migrate.newer",
        ),
        (
            "depth-33",
            "33 levels are too deep.",
            nested(33),
            "save.parse.limit",
        ),
    ] {
        let rules = if code.starts_with("save.migrate") {
            "SAVE-7 SAVE-8"
        } else {
            "SAVE-7"
        };
        cases.add(
            name,
            rules,
            purpose,
            running().refuse_save(SCREEN, text, code),
        );
    }
    cases
}
