//! The reader agrees with serde_json: on which texts are JSON, and on what they hold.

use alloc::string::String;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::{Node, Text};
use crate::laws;

const TOKENS: &[&str] = &[
    "{", "}", "[", "]", ",", ":", " ", "\n", "\t", "\u{c}", "\"", "\\", "\"a\"", "\"a\":", "0",
    "1", "9", "-", "+", ".", "e", "E", "null", "true", "false", "nul", "é", "\0", "\u{1f}",
    "\u{7f}",
];
const STRING_PIECES: &str =
    r#"u é ] } , \" \\ \/ \b \f \n \r \t \u0000 \u00E9 \uffff \ud83e \uDD5A"#;
const WORDS: &str = "null true false 0 -0 7 -12 1.0 1e2 1E-2 1e999 4294967295 4294967296 \
    -2147483649 42949672950 99999999999999999999999";

fn one_of(words: &'static str) -> impl Strategy<Value = String> {
    prop::sample::select(words.split(' ').map(String::from).collect::<Vec<_>>())
}

fn json() -> impl Strategy<Value = String> {
    let string = || {
        prop::collection::vec(one_of(STRING_PIECES), 0..4)
            .prop_map(|pieces| ["\"", &pieces.concat(), "\""].concat())
    };
    let space = || prop::sample::select(&["", "", " ", "\r\n\t"][..]);
    prop_oneof![one_of(WORDS), string()].prop_recursive(4, 24, 4, move |value| {
        let item = (space(), value, space()).prop_map(|(a, value, b)| [a, &value, b].concat());
        let member = (string(), item.clone()).prop_map(|(key, item)| [key, item].join(":"));
        prop_oneof![
            prop::collection::vec(item, 0..4).prop_map(|it| ["[", &it.join(","), "]"].concat()),
            prop::collection::vec(member, 0..4).prop_map(|it| ["{", &it.join(","), "}"].concat()),
        ]
    })
}

proptest! {
    #![proptest_config(crate::testing::seeded(2000))]

    #[test]
    fn json_reads_as_in_serde_json(text in json()) {
        prop_assert!(Node::root(&text).is_ok());
        laws::json_agrees_with_serde(&text);
    }

    #[test]
    fn json_with_a_token_put_in_does_too(
        mut text in json(),
        place: prop::sample::Index,
        token in prop::sample::select(TOKENS),
    ) {
        text.insert_str(text.floor_char_boundary(place.index(text.len() + 1)), token);
        laws::json_agrees_with_serde(&text);
    }

    #[test]
    fn quoted_text_reads_back(text: String) {
        let quoted = alloc::format!("{:?}", Text::from(&*text));
        prop_assert_eq!(serde_json::from_str::<String>(&quoted).unwrap(), text);
    }
}

#[test]
fn any_three_tokens_get_the_verdict_of_serde_json() {
    for first in TOKENS {
        for second in TOKENS {
            for third in TOKENS {
                laws::json_agrees_with_serde(&[*first, second, third].concat());
            }
        }
    }
}

#[test]
fn the_deepest_value_has_its_path() {
    let text = ["[", "]"]
        .map(|mark| mark.repeat(super::MAX_DEPTH))
        .concat();
    let mut node = super::Node::root(&text).unwrap();
    while let Some(inner) = node.parts().next() {
        node = inner;
    }
    let refusal = node.boolean().unwrap_err();
    assert_eq!(refusal.path().unwrap(), "[0]".repeat(super::MAX_DEPTH - 1));
}
