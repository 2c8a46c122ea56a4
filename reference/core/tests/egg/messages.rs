//! The text of each refusal.

use negg::egg::{Code, Egg};

use crate::bytes::{HOP_AT, blocks, description, file, with_hop};

fn edited(from: &str, to: &str) -> Vec<u8> {
    let description = description("plain", 1);
    assert!(description.contains(from));
    file(&description.replacen(from, to, 1), &blocks(&[[0; 4]], &[]))
}

fn with_field(field: &str) -> Vec<u8> {
    edited("{", &format!("{{{field},"))
}

/// One frame of 2 x 2 in the `runs` layout.
fn coded(offset: u8, codes: &[u8]) -> Vec<u8> {
    with_hop(
        "runs",
        &[[0, 0, 2, 2]],
        &[&[offset, 0, 0, 0], codes].concat(),
    )
}

#[test]
fn every_code_has_a_message_that_names_cause_and_place() {
    let mut not_utf8 = edited("Dot", "Dot");
    not_utf8[18] = 0xF6;
    let eggs = [
        b"NEG".to_vec(),
        b"\x89PNG\r\n\x1A\n".to_vec(),
        edited("Dot", "Dot")[..100].to_vec(),
        not_utf8,
        edited(",", ",\n\n  ,"),
        edited("Dot", r"\ud800"),
        file("[1, 2]", &[]),
        with_field(&format!(r#""x":{}"#, "[".repeat(32))),
        with_field(r#""name":"Twice""#),
        edited(r#""name":"Dot","#, ""),
        edited(r#""w":4,"#, ""),
        edited("[5]", r#"["5"]"#),
        edited("[5]", "[1.5]"),
        edited("[5]", "[0]"),
        edited("[5]", "[5,5]"),
        edited(r#""rows":8"#, r#""rows":4"#),
        edited("plain", "rle"),
        with_field(r#""notes":{"\u001b[2J":["a value that is much too long to be quoted whole"]}"#),
        with_field(r#""scene":{"w":2,"h":2,"pictures":{"day":1000}}"#),
        with_field(r#""scene":{"w":1,"h":1,"pictures":{"day":1000},"floor":[[0,0],[0,2000]]}"#),
        edited("Walk", "walk"),
        edited(
            r#"Walk","w":1,"h":1,"rows":8"#,
            r#"Walk","w":1,"h":1,"rows":1"#,
        ),
        edited(r#""at":1000"#, r#""at":999"#),
        with_hop("plain", &[[3, 0, 2, 1]], &[1, 1]),
        with_hop("plain", &[[0, 0, 2, 2]], &[1, 1, 1]),
        with_hop("plain", &[[0, 0, 2, 2]], &[1, 1, 2, 1]),
        with_hop("runs", &[[0; 4]], &[]),
        coded(11, &[0x03]),
        coded(12, &[0x00, 0xC2, 1, 1]),
        coded(12, &[0x00, 0x03]),
        coded(12, &[0x00, 0x42]),
        coded(12, &[0x00, 0xC2, 1, 9, 1]),
    ];
    let errors = eggs.map(|egg| Egg::parse(&egg).unwrap_err());
    for code in Code::OF_EGGS {
        assert!(errors.iter().any(|error| error.code() == *code), "{code}");
    }
    insta::assert_snapshot!(
        errors
            .map(|error| format!("{}: {error}", error.code()))
            .join("\n")
    );
}

#[test]
fn the_offset_is_the_byte_at_fault() {
    let at_fault = |egg: &[u8]| egg[Egg::parse(egg).unwrap_err().offset().unwrap()..].to_vec();
    assert!(at_fault(&edited("[5]", "[ 70000]")).starts_with(b"70000"));
    assert!(at_fault(&edited("[5]", "[\n5,\n ?]")).starts_with(b"?"));
    assert!(at_fault(&with_field(&format!(r#""x":{}{{}}"#, "[".repeat(31)))).starts_with(b"{}"));
    assert_eq!(at_fault(&coded(12, &[0x00, 0xC2, 1, 9, 1])), [9, 1]);
    assert_eq!(at_fault(&coded(12, &[0x00, 0x03])), [0x03]);
    assert_eq!(at_fault(&coded(11, &[0x03])), [11, 0, 0, 0, 0x03]);
    let second_box = with_hop("plain", &[[0; 4], [5, 0, 0, 0]], &[]);
    assert_eq!(
        Egg::parse(&second_box).unwrap_err().offset(),
        Some(HOP_AT + 8)
    );
}
