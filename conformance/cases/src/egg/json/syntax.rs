//! What is JSON, what is not, and what libraries disagree on.

use crate::egg::pet::Pet;
use crate::{Topic, model, step};

pub fn syntax(cases: &mut Topic, pet: &Pet) {
    let spaced = pet
        .clone()
        .spell(":[", " :\t[\r\n")
        .spell("},{", "\n}\n,\n{ ")
        .spell(":[9]", ": [ 9 ] ")
        .spell(":4", ":\t4\n");
    for (name, purpose, pet) in rows![
        /// White space may come before the object.
        "space-before": pet.clone().margins(" \t\r\n", "");
        /// White space may follow the object.
        "space-after": pet.clone().margins("", " \t\r\n");
        /// White space may stand between any two tokens.
        "space-inside": spaced;
        /// Fields may come in another order.
        "name-first": pet.clone().spell(r#""name":"T","#, "").spell("{", r#"{"name":"T","#);
    ] {
        cases.accept(name, "DESC-1", purpose, &pet, "");
    }
    for (name, purpose, after) in rows![
        /// No text may follow the object.
        "text-after": "x";
        /// The description is one value, not two.
        "second-object": " {}";
        /// A closing brace too many is not ignored.
        "extra-brace": "}";
        /// No comma may follow the object.
        "comma-after": ",";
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
    table! { cases:
        /// The byte FF is no JSON token.
        refuse "not-utf8-between-values" ["DESC-1"]: &pet.clone().raw("/x", b"\xFF1"), "json";
        /// White space alone is not JSON.
        refuse_bytes "only-space" ["DESC-1"]: model::file(b"  ", &pet.body()), "json";
        /// The object may not be wrapped in an array.
        refuse "root-array" ["DESC-1"]: &pet.clone().margins("[", "]"), "type";
    }
    for (name, text) in [("null", "null"), ("number", "7"), ("string", r#""{}""#)] {
        let purpose = format!("`{text}` is JSON, but not an object.");
        cases.refuse_bytes(
            &format!("root-{name}"),
            "DESC-1",
            &purpose,
            model::file(text.as_bytes(), &pet.body()),
            "type",
        );
    }
}

pub fn disputed(cases: &mut Topic, pet: &Pet) {
    let raw = |pointer, text: &[u8]| pet.clone().raw(pointer, text);
    for (name, pet) in rows![
        "whole-fraction", raw("/feet", b"3.0");
        "whole-exponent", raw("/feet", b"3e0");
        "minus-zero", raw("/feet", b"-0");
        "leading-zero", raw("/feet", b"03");
        "bare-point", raw("/feet", b"3.");
        "nan", raw("/feet", b"NaN");
        "infinity", raw("/feet", b"Infinity");
        "overflowing-double", raw("/feet", b"1e999");
        "unknown-overflowing-double", raw("/x", b"1e999");
        "unknown-5000-digits", raw("/x", &[b'7'; 5000]);
        "known-field-twice", raw("/feet", br#"1,"feet":2"#);
        "anims-twice", raw("/x", br#"1,"anims":[]"#);
        "unknown-field-twice", raw("/x", br#"1,"x":2"#);
        "note-twice", raw("/notes", br#"{"a":"1","a":"2"}"#);
        "byte-order-mark", pet.clone().margins("\u{FEFF}", "");
        "latin-1", raw("/name", b"\"G\xE4ns\"");
        "overlong-utf8", raw("/name", b"\"\xC0\xAF\"");
        "raw-line-break", raw("/name", b"\"a\nb\"");
        "raw-nul", raw("/name", b"\"a\0b\"");
        "final-nul", pet.clone().margins("", "\0");
        "form-feed", pet.clone().margins("\u{c}", "");
        "escaped-nul", raw("/name", br#""a\u0000b""#);
        "bad-unicode-escape", raw("/name", br#""\uZZZZ""#);
        "half-a-pair", raw("/name", br#""\ud800""#);
        "half-a-pair-in-a-key", raw("/palette/x", br#"1,"\udc00":1"#);
        "unknown-half-a-pair", raw("/x", br#""\ud800""#);
    ] {
        let purpose = format!(
            "Either verdict is right here ({}); a crash is not.",
            name.replace('-', " ")
        );
        cases.case(
            &format!("either-{name}"),
            "DESC-6",
            &purpose,
            pet.bytes(),
            [step::load().either()],
        );
    }
}
