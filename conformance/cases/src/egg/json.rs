//! The description's syntax, its strings, and fields that a reader does not know.

use negg::egg::Layout;
use serde_json::json;

use super::{
    Loads,
    pet::{self, Pet},
    scene,
};
use crate::{Topic, step};

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Loads::new(layout, "json");
    let pet = Pet::new(layout);
    syntax(&mut cases, &pet);
    unknown_fields(&mut cases, &pet);
    strings(&mut cases, &pet);
    numbers(&mut cases, &pet);
    disputed(&mut cases, &pet);
    let backslash = Pet::new(layout).set("/name", "\\");
    cases.accept(
        "text-of-one-backslash",
        "DESC-5",
        "A text may be nothing but an escaped backslash.",
        &backslash,
        "/name",
    );
    cases.0
}

fn syntax(cases: &mut Loads, pet: &Pet) {
    let spaced = pet
        .clone()
        .spell(":[", " :\t[\r\n")
        .spell("},{", "\n}\n,\n{ ")
        .spell(":[9]", ": [ 9 ] ")
        .spell(":4", ":\t4\n");
    for (name, purpose, pet) in [
        (
            "space-before",
            "White space may come before the object.",
            pet.clone().margins(" \t\r\n", ""),
        ),
        (
            "space-after",
            "White space may follow the object.",
            pet.clone().margins("", " \t\r\n"),
        ),
        (
            "space-inside",
            "White space may stand between any two tokens.",
            spaced,
        ),
        (
            "name-first",
            "Fields may come in another order.",
            pet.clone()
                .spell(r#""name":"T","#, "")
                .spell("{", r#"{"name":"T","#),
        ),
    ] {
        cases.accept(name, "DESC-1", purpose, &pet, "");
    }
    for (name, purpose, after) in [
        ("text-after", "No text may follow the object.", "x"),
        (
            "second-object",
            "The description is one value, not two.",
            " {}",
        ),
        (
            "extra-brace",
            "A closing brace too many is not ignored.",
            "}",
        ),
        ("comma-after", "No comma may follow the object.", ","),
    ] {
        cases.refuse(
            name,
            "DESC-1",
            purpose,
            &pet.clone().margins("", after),
            "json",
        );
    }
    for (name, text) in [
        ("trailing-comma-in-array", "[1,]"),
        ("trailing-comma-in-object", r#"{"a":1,}"#),
        ("leading-comma", "[,1]"),
        ("missing-comma", "[1 2]"),
        ("missing-colon", r#"{"a" 1}"#),
        ("missing-value", ""),
        ("bare-key", "{a:1}"),
        ("number-key", "{1:1}"),
        ("single-quotes", "'a'"),
        ("crossed-brackets", "[1}"),
        ("open-array", "[1"),
        ("open-string", r#""a"#),
        ("bad-escape", r#""\q""#),
        ("comment", "/**/1"),
        ("capital-true", "True"),
        ("cut-null", "nul"),
        ("hex-number", "0x10"),
        ("plus-sign", "+1"),
        ("bare-fraction", ".5"),
        ("bare-minus", "-"),
        ("bare-exponent", "1e"),
        ("no-break-space", "\u{A0}1"),
    ] {
        let purpose = format!("`{text}` is not JSON, even as an unknown field's value.");
        cases.refuse(
            name,
            "DESC-1",
            &purpose,
            &pet.clone().raw("/x", text),
            "json",
        );
    }
    cases.refuse(
        "not-utf8-between-values",
        "DESC-1",
        "The byte FF is no JSON token.",
        &pet.clone().raw("/x", b"\xFF1"),
        "json",
    );
    cases.refuse_bytes(
        "only-space",
        "DESC-1",
        "White space alone is not JSON.",
        pet::file(b"  ", &pet.body()),
        "json",
    );
    cases.refuse(
        "root-array",
        "DESC-1",
        "The object may not be wrapped in an array.",
        &pet.clone().margins("[", "]"),
        "type",
    );
    for (name, text) in [("null", "null"), ("number", "7"), ("string", r#""{}""#)] {
        let purpose = format!("`{text}` is JSON, but not an object.");
        cases.refuse_bytes(
            &format!("root-{name}"),
            "DESC-1",
            &purpose,
            pet::file(text.as_bytes(), &pet.body()),
            "type",
        );
    }
}

fn unknown_fields(cases: &mut Loads, pet: &Pet) {
    let full = scene::furnished(pet.clone());
    let decoy = json!({"name": 1, "w": "x", "at": null, "count": [0.5], "day": -1, "anims": []});
    for owner in [
        "",
        "/palette",
        "/anims/1",
        "/scene",
        "/scene/pictures",
        "/scene/workspot",
        "/scene/workspot/pictures",
        "/scene/swish",
        "/scene/swish/pictures",
    ] {
        let name = format!(
            "unknown-in{}",
            if owner.is_empty() {
                "-root".into()
            } else {
                owner.replace('/', "-")
            }
        );
        let purpose = "An unknown field is ignored, and so are the known names inside it.";
        let focus = if owner.is_empty() { "/name" } else { owner };
        cases.accept(
            &name,
            "DESC-2",
            purpose,
            &full.clone().set(&format!("{owner}/a"), decoy.clone()),
            focus,
        );
    }
    for (name, text) in [
        ("null", "null"),
        ("booleans", "[true,false]"),
        ("fractions", "[0.5,-1.25e-3,2E+10]"),
        ("long-number", "123456789012345678901234567890"),
        ("empty-containers", r#"[[],{},"",{"":{}}]"#),
        ("brackets-in-a-string", r#""}]\",[{\\""#),
    ] {
        let purpose = format!("An unknown field may hold `{text}`.");
        cases.accept(
            &format!("unknown-{name}"),
            "DESC-2",
            &purpose,
            &pet.clone().raw("/a", text),
            "/name",
        );
    }
    let newer = pet
        .clone()
        .with_scene()
        .set("/pace", 66)
        .set("/free_time", json!([{"anim": "Nap"}]));
    let newer = newer
        .set("/scene/blocked", json!([[[0, 0], [1, 0], [1, 1]]]))
        .set("/scene/water_depth", 0.5);
    cases.accept(
        "newer-nestbox-fields",
        "DESC-2",
        "Fields that newer NestBox packers write are ignored.",
        &newer,
        "",
    );
    let unknown_picture = pet
        .clone()
        .with_scene()
        .set("/scene/pictures/dawn", 4_000_000);
    cases.accept(
        "unknown-picture",
        "DESC-2",
        "An unknown picture's offset is not followed.",
        &unknown_picture,
        "/scene",
    );
    for (name, key) in [
        ("capitals", "FEET"),
        ("longer", "feet2"),
        ("shorter", "fee"),
        ("spaced", "feet "),
        ("empty", ""),
    ] {
        let purpose = format!("\"{key}\" is an unknown field, not `feet`.");
        cases.accept(
            &format!("key-{name}"),
            "DESC-2",
            &purpose,
            &pet.clone().set(&format!("/{key}"), 7),
            "/feet",
        );
    }
    let twin = pet.clone().set("/Name", 7);
    cases.accept(
        "key-twin-in-capitals",
        "DESC-2",
        "\"Name\" before \"name\" neither hides nor repeats it.",
        &twin,
        "/name",
    );
    let capital = pet.clone().spell("\"palette\"", "\"Palette\"");
    cases.refuse(
        "key-required-in-capitals",
        "DESC-2 DESC-3",
        "\"Palette\" is not `palette`.",
        &capital,
        "missing",
    );
    let escaped = pet
        .clone()
        .set("/feet", 7)
        .spell("\"feet\"", r#""f\u0065et""#);
    cases.accept(
        "key-escaped",
        "DESC-2",
        "A name is compared after its escapes are decoded.",
        &escaped,
        "/feet",
    );
    let misplaced = pet.clone().set("/anims/0/scale", 9).set("/frames", 0);
    cases.accept(
        "key-of-another-object",
        "DESC-2",
        "A name is known only in its own object.",
        &misplaced,
        "/scale",
    );
}

fn strings(cases: &mut Loads, pet: &Pet) {
    for (name, text, spelling) in [
        ("two-byte", "Gänschen", "Gänschen"),
        ("three-byte", "ガチョウ", "ガチョウ"),
        ("four-byte", "🪿", "🪿"),
        (
            "short-escapes",
            "\"\\/\u{8}\u{c}\n\r\t",
            r#"\"\\\/\b\f\n\r\t"#,
        ),
        ("unicode-escapes", "Aé€", r"\u0041\u00E9\u20ac"),
        ("surrogate-pair", "🪿", r"\ud83e\udebf"),
        ("escaped-control", "\u{1b}[2J", r"\u001b[2J"),
        ("final-backslash", "a\\", r"a\\"),
        ("escape-look-alike", "\\u0041", r"\\u0041"),
        ("outer-spaces", " a ", " a "),
        ("format-signs", "%s%n{0}", "%s%n{0}"),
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
    cases.accept(
        "notes-any-name",
        "DESC-9",
        "Notes may have any name.",
        &pet.clone().set("/notes", notes),
        "/notes",
    );
    let later = pet.clone().set("/notes", json!({"a": "fine", "b": 1}));
    cases.refuse(
        "notes-second-a-number",
        "DESC-9",
        "Every note is checked, not just the first.",
        &later,
        "type",
    );
    cases.accept(
        "private-false",
        "DESC-10",
        "`private` may be written as false.",
        &pet.clone().set("/private", false),
        "/private",
    );
}

fn numbers(cases: &mut Loads, pet: &Pet) {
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

fn disputed(cases: &mut Loads, pet: &Pet) {
    let raw = |pointer, text: &[u8]| pet.clone().raw(pointer, text);
    for (name, pet) in [
        ("whole-fraction", raw("/feet", b"3.0")),
        ("whole-exponent", raw("/feet", b"3e0")),
        ("minus-zero", raw("/feet", b"-0")),
        ("leading-zero", raw("/feet", b"03")),
        ("bare-point", raw("/feet", b"3.")),
        ("nan", raw("/feet", b"NaN")),
        ("infinity", raw("/feet", b"Infinity")),
        ("overflowing-double", raw("/feet", b"1e999")),
        ("unknown-overflowing-double", raw("/x", b"1e999")),
        ("unknown-5000-digits", raw("/x", &[b'7'; 5000])),
        ("known-field-twice", raw("/feet", br#"1,"feet":2"#)),
        ("anims-twice", raw("/x", br#"1,"anims":[]"#)),
        ("unknown-field-twice", raw("/x", br#"1,"x":2"#)),
        ("note-twice", raw("/notes", br#"{"a":"1","a":"2"}"#)),
        ("byte-order-mark", pet.clone().margins("\u{FEFF}", "")),
        ("latin-1", raw("/name", b"\"G\xE4ns\"")),
        ("overlong-utf8", raw("/name", b"\"\xC0\xAF\"")),
        ("raw-line-break", raw("/name", b"\"a\nb\"")),
        ("raw-nul", raw("/name", b"\"a\0b\"")),
        ("final-nul", pet.clone().margins("", "\0")),
        ("form-feed", pet.clone().margins("\u{c}", "")),
        ("escaped-nul", raw("/name", br#""a\u0000b""#)),
        ("bad-unicode-escape", raw("/name", br#""\uZZZZ""#)),
        ("half-a-pair", raw("/name", br#""\ud800""#)),
        (
            "half-a-pair-in-a-key",
            raw("/palette/x", br#"1,"\udc00":1"#),
        ),
        ("unknown-half-a-pair", raw("/x", br#""\ud800""#)),
    ] {
        let purpose = format!(
            "Either verdict is right here ({}); a crash is not.",
            name.replace('-', " ")
        );
        cases.0.case(
            &format!("either-{name}"),
            "DESC-6",
            &purpose,
            pet.bytes(),
            [step::load().either()],
        );
    }
}
