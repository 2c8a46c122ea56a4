//! Requests that are refused, and those that are just good enough.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::new;
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "requests");
    for (name, text, purpose) in [
        ("empty", "", "An empty text is not JSON."),
        ("bare-name", "party", "A bare name is not JSON."),
        (
            "cut-short",
            r#"{"state":"party""#,
            "A request that is cut short is not JSON.",
        ),
        (
            "single-quotes",
            "{'state':'party'}",
            "Single quotes are not JSON.",
        ),
        (
            "trailing-comma",
            r#"{"state":"party",}"#,
            "A trailing comma is not JSON.",
        ),
        (
            "two-requests",
            r#"{"state":"party"}{"state":"down"}"#,
            "Nothing may follow the request.",
        ),
    ] {
        cases.add(
            &format!("text-{name}"),
            "WORLD-5",
            purpose,
            new().refuse_text(text, "request.json"),
        );
    }
    cases.add(
        "text-shape",
        "WORLD-5",
        "Text that is JSON but no object has the wrong shape.",
        new().refuse_text("[]", "request.shape"),
    );
    for (name, text, purpose) in [
        (
            "plain",
            r#"{"state":"party","for":2}"#,
            "A request may come as text.",
        ),
        (
            "spaces",
            " \r\n{ \"state\" :\t\"party\" , \"for\" : 2 }\r\n",
            "White space around and inside a request does not matter.",
        ),
        (
            "for-first",
            r#"{"for":2,"state":"party"}"#,
            "The keys may come in either order.",
        ),
        (
            "escapes",
            r#"{"st\u0061te":"p\u0061rty","for":2}"#,
            "Keys and names are compared after their escapes are undone.",
        ),
    ] {
        cases.add(
            &format!("text-{name}"),
            "WORLD-5",
            purpose,
            new().apply_text(text).has("state=party timer0.until=120"),
        );
    }
    cases.add(
        "for-5-point-0",
        "WORLD-5",
        "A whole number with a fraction may be accepted or refused.",
        new().either_text(r#"{"state":"party","for":5.0}"#),
    );
    cases.add(
        "for-exponent",
        "WORLD-5",
        "A whole number with an exponent may be accepted or refused.",
        new().either_text(r#"{"state":"party","for":6e2}"#),
    );

    let mut refused = |code: &str, requests: &[(&str, Value, &str)]| {
        for (name, request, purpose) in requests {
            cases.add(
                &format!("{code}-{name}"),
                "WORLD-5",
                purpose,
                new().refuse(request.clone(), &format!("request.{code}")),
            );
        }
    };
    refused(
        "shape",
        &[
            ("null", json!(null), "`null` is no object."),
            ("string", json!("party"), "A name alone is no object."),
            (
                "list",
                json!([{"state": "party"}]),
                "A list of requests is no object.",
            ),
            (
                "empty",
                json!({}),
                "An empty object has none of the four keys.",
            ),
            ("only-for", json!({"for": 5}), "`for` needs a state."),
            (
                "key-in-capitals",
                json!({"State": "party"}),
                "Keys are lower case.",
            ),
            (
                "for-in-capitals",
                json!({"state": "party", "FOR": 5}),
                "`FOR` is an unknown key.",
            ),
            (
                "unknown-key",
                json!({"state": "party", "seconds": 5}),
                "An unknown key is refused, not ignored.",
            ),
            (
                "unknown-null",
                json!({"state": "party", "event": null}),
                "A key whose value is `null` is still there.",
            ),
            (
                "state-and-event",
                json!({"state": "party", "event": "tap"}),
                "A request has one form.",
            ),
            (
                "clock-and-mutate",
                json!({"clock": "18:00", "mutate": {"kind": "discovered", "address": "scene:home"}}),
                "A clock cannot come with a mutation.",
            ),
            (
                "event-with-for",
                json!({"event": "asking", "for": 5}),
                "An event has no `for`.",
            ),
            (
                "clock-with-for",
                json!({"clock": "18:00", "for": 5}),
                "A clock has no `for`.",
            ),
        ],
    );
    refused(
        "state",
        &[
            ("unknown", json!({"state": "flying"}), "An unknown state."),
            (
                "capital",
                json!({"state": "Party"}),
                "Names are lower case.",
            ),
            ("empty", json!({"state": ""}), "An empty name."),
            (
                "prefix",
                json!({"state": "part"}),
                "The start of a name is not the name.",
            ),
            (
                "longer",
                json!({"state": "party "}),
                "A name with a space after it is not the name.",
            ),
            (
                "hyphen",
                json!({"state": "needs-you"}),
                "Names have underscores.",
            ),
            (
                "number",
                json!({"state": 12}),
                "A state's number is not its name.",
            ),
            ("null", json!({"state": null}), "`null` is not a state."),
            ("event", json!({"state": "tap"}), "An event is not a state."),
        ],
    );
    let party = |seconds: Value| json!({"state": "party", "for": seconds});
    refused(
        "for",
        &[
            ("0", party(json!(0)), "`for` is at least 1."),
            ("negative", party(json!(-1)), "`for` is not negative."),
            ("86401", party(json!(86_401)), "`for` is at most a day."),
            (
                "2-32-plus-1",
                party(json!(4_294_967_297_u64)),
                "`for` is not cut to 32 bits.",
            ),
            ("fraction", party(json!(1.5)), "`for` is not rounded."),
            ("string", party(json!("5")), "`for` is a number."),
            ("true", party(json!(true)), "`true` is not 1."),
            (
                "null",
                party(json!(null)),
                "A `for` of `null` is not a missing one.",
            ),
            (
                "on-a-reaction",
                json!({"state": "dizzy", "for": 0}),
                "A reaction's `for` is checked before it is ignored.",
            ),
        ],
    );
    refused(
        "event",
        &[
            ("unknown", json!({"event": "sneeze"}), "An unknown event."),
            ("capital", json!({"event": "Tap"}), "Events are lower case."),
            (
                "state",
                json!({"event": "party"}),
                "A state is not an event.",
            ),
            ("list", json!({"event": ["tap"]}), "An event is one name."),
        ],
    );
    let clock = |name, text: &str, purpose| (name, json!({"clock": text}), purpose);
    refused(
        "clock",
        &[
            clock("hour-24", "24:00", "Hours go to 23."),
            clock("minute-60", "12:60", "Minutes go to 59."),
            clock("second-60", "23:59:60", "There is no leap second."),
            clock("one-digit-hour", "6:00", "An hour has two digits."),
            clock("one-digit-second", "06:00:5", "A second has two digits."),
            clock(
                "three-digits",
                "06:000",
                "A minute has no more than two digits.",
            ),
            clock("hour-alone", "18", "An hour alone is no time."),
            clock(
                "four-parts",
                "18:00:00:00",
                "A time has at most three parts.",
            ),
            clock(
                "colon-at-the-end",
                "18:00:",
                "A colon needs digits after it.",
            ),
            clock("dot", "18.00", "The separator is a colon."),
            clock(
                "second-dot",
                "18:00.30",
                "The second separator is a colon too.",
            ),
            clock("plus", "+6:00", "A sign is not a digit."),
            clock("space", " 6:00", "A space is not a digit."),
            clock(
                "letter",
                "0A:00",
                "A letter is not a digit, though its code would make an hour.",
            ),
            clock(
                "letter-first",
                "06:a0",
                "The first of two digits is checked too.",
            ),
            clock("zone", "18:00Z", "Nothing follows the time."),
            clock("empty", "", "An empty time."),
            ("number", json!({"clock": 1800}), "A time is a string."),
        ],
    );
    let script = new()
        .timed("party", 5)
        .state("dizzy")
        .advance(9)
        .refuse(party(json!(0)), "request.for")
        .has("state=dizzy timer0.until=300")
        .trail(100);
    cases.add(
        "refusal-changes-nothing",
        "WORLD-5",
        "A refused mood leaves the timer and the reaction running.",
        script,
    );
    cases
}
