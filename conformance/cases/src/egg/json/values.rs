//! The ways to write a string or a number.

use serde_json::json;

use crate::Topic;
use crate::egg::pet::Pet;

pub fn strings(cases: &mut Topic, pet: &Pet) {
    for (name, text, spelling) in rows![
        "two-byte", "Gänschen", "Gänschen";
        "three-byte", "ガチョウ", "ガチョウ";
        "four-byte", "🪿", "🪿";
        "short-escapes", "\"\\/\u{8}\u{c}\n\r\t", r#"\"\\\/\b\f\n\r\t"#;
        "unicode-escapes", "Aé€", r"\u0041\u00E9\u20ac";
        "surrogate-pair", "🪿", r"\ud83e\udebf";
        "escaped-control", "\u{1b}[2J", r"\u001b[2J";
        "final-backslash", "a\\", r"a\\";
        "escape-look-alike", "\\u0041", r"\\u0041";
        "outer-spaces", " a ", " a ";
        "format-signs", "%s%n{0}", "%s%n{0}";
    ] {
        let named = pet
            .clone()
            .set("/name", text)
            .spell(&json!(text).to_string(), format!("\"{spelling}\""));
        let purpose = format!("The name \"{spelling}\" comes back as the text that it spells.");
        cases.accept(
            &format!("text-{name}"),
            "DESC-5 DESC-7",
            &purpose,
            &named,
            "/name",
        );
    }
    let long = pet.clone().set("/about", "long ".repeat(300));
    cases.accept(
        "text-long",
        "DESC-8",
        "A text of 1,500 bytes is not cut short.",
        &long,
        "/about",
    );
    for (name, color) in [("word", "red"), ("short", "#f00"), ("capitals", "#E89646")] {
        let purpose = format!("A `color` of \"{color}\" does not spoil an egg.");
        cases.accept(
            &format!("color-{name}"),
            "DESC-8",
            &purpose,
            &pet.clone().set("/color", color),
            "/name",
        );
    }
    let notes = json!({"Idle": "breathes", "party": "", "Nowhere": "no such animation", "": "nameless", "é\n": "\t"});
    table! { cases:
        /// Notes may have any name.
        accept "notes-any-name" ["DESC-9"]: &pet.clone().set("/notes", notes), "/notes";
        /// Every note is checked, not just the first.
        refuse "notes-second-a-number" ["DESC-9"]:
            &pet.clone().set("/notes", json!({"a": "fine", "b": 1})), "type";
        /// `private` may be written as false.
        accept "private-false" ["DESC-10"]: &pet.clone().set("/private", false), "/private";
    }
}

pub fn numbers(cases: &mut Topic, pet: &Pet) {
    for (name, text, code) in [
        ("tiny-fraction", "3.000001", "type"),
        ("below-one", "0.5", "type"),
        ("negative-exponent", "25e-1", "type"),
        ("two-to-the-31", "2147483648", "range"),
        ("two-to-the-63", "9223372036854775808", "range"),
        ("wraps-on-64-bits", "18446744073709551619", "range"),
        ("wraps-from-below", "-4294967293", "range"),
        ("far-below", "-18446744073709551613", "range"),
    ] {
        let purpose = format!("{text} is not a whole number from 0 to 512.");
        cases.refuse(
            &format!("number-{name}"),
            "DESC-4 DESC-11",
            &purpose,
            &pet.clone().raw("/feet", text),
            code,
        );
    }
}
