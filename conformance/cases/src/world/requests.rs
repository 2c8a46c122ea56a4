//! Requests that are refused, and those that are just good enough.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::new;
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "requests");
    for (name, purpose, text) in rows![
        /// An empty text is not JSON.
        "empty": "";
        /// A bare name is not JSON.
        "bare-name": "party";
        /// A request that is cut short is not JSON.
        "cut-short": r#"{"state":"party""#;
        /// Single quotes are not JSON.
        "single-quotes": "{'state':'party'}";
        /// A trailing comma is not JSON.
        "trailing-comma": r#"{"state":"party",}"#;
        /// Nothing may follow the request.
        "two-requests": r#"{"state":"party"}{"state":"down"}"#;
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
    for (name, purpose, text) in rows![
        /// A request may come as text.
        "plain": r#"{"state":"party","for":2}"#;
        /// White space around and inside a request does not matter.
        "spaces": " \r\n{ \"state\" :\t\"party\" , \"for\" : 2 }\r\n";
        /// The keys may come in either order.
        "for-first": r#"{"for":2,"state":"party"}"#;
        /// Keys and names are compared after their escapes are undone.
        "escapes": r#"{"st\u0061te":"p\u0061rty","for":2}"#;
    ] {
        cases.add(
            &format!("text-{name}"),
            "WORLD-5",
            purpose,
            new().apply_text(text).has("state=party timer0.until=120"),
        );
    }
    table! { cases.add =>
        /// A whole number with a fraction may be accepted or refused.
        "for-5-point-0" ["WORLD-5"]: new().either_text(r#"{"state":"party","for":5.0}"#);
        /// A whole number with an exponent may be accepted or refused.
        "for-exponent" ["WORLD-5"]: new().either_text(r#"{"state":"party","for":6e2}"#);
    }

    let mut refused_as = |code: &str, name: &str, purpose: &str, request: Value| {
        let script = new().refuse(request, &format!("request.{code}"));
        cases.add(&format!("{code}-{name}"), "WORLD-5", purpose, script);
    };
    let mut refused = |name, purpose, request| refused_as("shape", name, purpose, request);
    table! { refused =>
        /// `null` is no object.
        "null": json!(null);
        /// A name alone is no object.
        "string": json!("party");
        /// A list of requests is no object.
        "list": json!([{"state": "party"}]);
        /// An empty object has none of the four keys.
        "empty": json!({});
        /// `for` needs a state.
        "only-for": json!({"for": 5});
        /// Keys are lower case.
        "key-in-capitals": json!({"State": "party"});
        /// `FOR` is an unknown key.
        "for-in-capitals": json!({"state": "party", "FOR": 5});
        /// An unknown key is refused, not ignored.
        "unknown-key": json!({"state": "party", "seconds": 5});
        /// A key whose value is `null` is still there.
        "unknown-null": json!({"state": "party", "event": null});
        /// A request has one form.
        "state-and-event": json!({"state": "party", "event": "tap"});
        /// A clock cannot come with a mutation.
        "clock-and-mutate":
            json!({"clock": "18:00", "mutate": {"kind": "discovered", "address": "scene:home"}});
        /// An event has no `for`.
        "event-with-for": json!({"event": "asking", "for": 5});
        /// A clock has no `for`.
        "clock-with-for": json!({"clock": "18:00", "for": 5});
    }
    let mut refused = |name, purpose, request| refused_as("state", name, purpose, request);
    table! { refused =>
        /// An unknown state.
        "unknown": json!({"state": "flying"});
        /// Names are lower case.
        "capital": json!({"state": "Party"});
        /// An empty name.
        "empty": json!({"state": ""});
        /// The start of a name is not the name.
        "prefix": json!({"state": "part"});
        /// A name with a space after it is not the name.
        "longer": json!({"state": "party "});
        /// Names have underscores.
        "hyphen": json!({"state": "needs-you"});
        /// A state's number is not its name.
        "number": json!({"state": 12});
        /// `null` is not a state.
        "null": json!({"state": null});
        /// An event is not a state.
        "event": json!({"state": "tap"});
    }
    let party = |seconds: Value| json!({"state": "party", "for": seconds});
    let mut refused = |name, purpose, request| refused_as("for", name, purpose, request);
    table! { refused =>
        /// `for` is at least 1.
        "0": party(json!(0));
        /// `for` is not negative.
        "negative": party(json!(-1));
        /// `for` is at most a day.
        "86401": party(json!(86_401));
        /// `for` is not cut to 32 bits.
        "2-32-plus-1": party(json!(4_294_967_297_u64));
        /// `for` is not rounded.
        "fraction": party(json!(1.5));
        /// `for` is a number.
        "string": party(json!("5"));
        /// `true` is not 1.
        "true": party(json!(true));
        /// A `for` of `null` is not a missing one.
        "null": party(json!(null));
        /// A reaction's `for` is checked before it is ignored.
        "on-a-reaction": json!({"state": "dizzy", "for": 0});
    }
    let mut refused = |name, purpose, request| refused_as("event", name, purpose, request);
    table! { refused =>
        /// An unknown event.
        "unknown": json!({"event": "sneeze"});
        /// Events are lower case.
        "capital": json!({"event": "Tap"});
        /// A state is not an event.
        "state": json!({"event": "party"});
        /// An event is one name.
        "list": json!({"event": ["tap"]});
    }
    let mut refused = |name, purpose, request| refused_as("clock", name, purpose, request);
    table! { refused =>
        /// Hours go to 23.
        "hour-24": json!({"clock": "24:00"});
        /// Minutes go to 59.
        "minute-60": json!({"clock": "12:60"});
        /// There is no leap second.
        "second-60": json!({"clock": "23:59:60"});
        /// An hour has two digits.
        "one-digit-hour": json!({"clock": "6:00"});
        /// A second has two digits.
        "one-digit-second": json!({"clock": "06:00:5"});
        /// A minute has no more than two digits.
        "three-digits": json!({"clock": "06:000"});
        /// An hour alone is no time.
        "hour-alone": json!({"clock": "18"});
        /// A time has at most three parts.
        "four-parts": json!({"clock": "18:00:00:00"});
        /// A colon needs digits after it.
        "colon-at-the-end": json!({"clock": "18:00:"});
        /// The separator is a colon.
        "dot": json!({"clock": "18.00"});
        /// The second separator is a colon too.
        "second-dot": json!({"clock": "18:00.30"});
        /// A sign is not a digit.
        "plus": json!({"clock": "+6:00"});
        /// A space is not a digit.
        "space": json!({"clock": " 6:00"});
        /// A letter is not a digit, though its code would make an hour.
        "letter": json!({"clock": "0A:00"});
        /// The first of two digits is checked too.
        "letter-first": json!({"clock": "06:a0"});
        /// Nothing follows the time.
        "zone": json!({"clock": "18:00Z"});
        /// An empty time.
        "empty": json!({"clock": ""});
        /// A time is a string.
        "number": json!({"clock": 1800});
    }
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
