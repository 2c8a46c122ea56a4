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
    for (name, purpose, rules, text) in rows![
        /// A save written from the specification loads.
        "sample": "SAVE-14 SAVE-16", text.clone();
        /// White space, CRLF included, means nothing.
        "indented-crlf": "SAVE-1 SAVE-7", format!("\r\n{}\r\n", pretty.replace('\n', "\r\n"));
        /// The order of the fields means nothing.
        "reordered": "SAVE-1", version_first;
        /// A byte order mark is skipped.
        "bom": "SAVE-7", format!("\u{FEFF}{text}");
        /// Keys and values may be written with escapes.
        "escapes": "SAVE-7", text.replace("pet", r"p\u0065t").replace("seed", r"s\u0065ed");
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
    for (name, purpose, text, code) in rows![
        /// An empty file is not JSON.
        "empty": String::new(), "save.parse.json";
        /// A save that ends inside a string is not JSON.
        "cut-in-a-string": text[..20].into(), "save.parse.json";
        /// A save without its last brace is not JSON.
        "cut-last-byte": text[..text.len() - 1].into(), "save.parse.json";
        /// Nothing may follow the object.
        "trailing-text": format!("{text}}}"), "save.parse.json";
        /// A byte order mark is no save.
        "bom-alone": "\u{FEFF}".into(), "save.parse.json";
        /// 32 levels pass this stage.
        "depth-32": nested(32), "save.migrate.newer";
        /// 33 levels are too deep.
        "depth-33": nested(33), "save.parse.limit";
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
