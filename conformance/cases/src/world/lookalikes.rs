//! Requests that a port in a dynamic language misjudges.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::{front, lab, new, world};
use crate::Topic;
use crate::lookalikes::{INHERITED, ODD_NAMES, coerced, huge, missplit, padded};
use crate::pet::Pet;
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "lookalikes");
    values(&mut cases);
    keys_and_texts(&mut cases);
    addresses(&mut cases);
    cases
}

fn mutate(kind: &str, address: &str, data: Value) -> Value {
    json!({"mutate": {"kind": kind, "address": address, "data": data}})
}

fn found(address: &str) -> Value {
    mutate("discovered", address, Value::Null)
}

/// Each of `values` at `pointer` is refused as `request.{code}`.
#[track_caller]
fn refused<V: Into<Value>>(
    (request, pointer, code): (&Value, &str, &str),
    values: impl IntoIterator<Item = V>,
) -> Script {
    values.into_iter().fold(new(), |script, value| {
        let mut request = request.clone();
        *request.pointer_mut(pointer).expect("the field") = value.into();
        script.refuse(request, &format!("request.{code}"))
    })
}

fn values(cases: &mut Topic) {
    let timed = json!({"state": "party", "for": 1});
    let (event, clock) = (json!({"event": "tap"}), json!({"clock": "18:00"}));
    let placed = mutate("placed", "scene:home", json!([1, 1]));
    let terrain = mutate("terrain", "scene:floor", json!([[1, 1], [9, 1], [9, 9]]));
    let discovered = found("scene:home");
    for (name, rules, field) in rows![
        "request", "WORLD-5", (&timed, "", "shape");
        "state", "WORLD-5", (&timed, "/state", "state");
        "for", "WORLD-5", (&timed, "/for", "for");
        "event", "WORLD-5", (&event, "/event", "event");
        "clock", "WORLD-5", (&clock, "/clock", "clock");
        "mutate", "MUT-1 WORLD-5", (&placed, "/mutate", "mutate");
        "kind", "MUT-1", (&placed, "/mutate/kind", "mutate");
        "address", "MUT-1", (&placed, "/mutate/address", "mutate");
        "position", "MUT-1", (&placed, "/mutate/data", "mutate");
        "coordinate", "MUT-1", (&placed, "/mutate/data/1", "mutate");
        "corners", "MUT-1", (&terrain, "/mutate/data", "mutate");
        "corner", "MUT-1", (&terrain, "/mutate/data/2", "mutate");
        "no-data", "MUT-1", (&discovered, "/mutate/data", "mutate");
    ] {
        let valid = field.0.pointer(field.1).expect("the field");
        let mut case = |kind: &str, purpose: &str, script| {
            cases.add(&format!("{kind}-{name}"), rules, purpose, script);
        };
        table! { case =>
            /// Nothing is converted to this type, and a false value is not a missing one.
            "coerced": refused(field, coerced(valid));
        }
        let Some(text) = valid.as_str() else { continue };
        table! { case =>
            /// A name that every object inherits is as unknown as any other.
            "inherited": refused(field, INHERITED);
            /// A text is matched whole: nothing is trimmed, and a line break does not end it.
            "padded": refused(field, padded(text));
        }
    }
    let time = (&clock, "/clock", "clock");
    table! { cases.add =>
        /// Only `0` to `9` are digits.
        "clock-other-digits" ["WORLD-5"]:
            refused(time, ["١٢:٣٠", "1٢:3٠", "１２:３０", "12:30:0²", "12：30"]);
        /// What a language reads as a number is not therefore two digits.
        "clock-numbers" ["WORLD-5"]:
            refused(
                time, ["-0:00", "6.:00", "6 :00", "12:3\n", "0x1:00", "1e1:00", "1_0:00", "012:30"],
            );
        /// An empty part is not 0.
        "clock-empty-parts" ["WORLD-5"]: refused(time, [":30", "12:", "12::30", "  :  "]);
        /// ISO 8601's other ways to write a time are not taken.
        "clock-iso" ["WORLD-5"]:
            refused(
                time, ["1800", "T18:00", "18:00:00.0", "18:00+01:00", "24:00:00", "18:00:00\n"],
            );
    }
}

fn keys_and_texts(cases: &mut Topic) {
    let keyed = |request: Value, owner: &str| {
        let with_key = |script: Script, key: &str| {
            let mut request = request.clone();
            request.pointer_mut(owner).expect("an object")[key] = json!({"state": "party"});
            script.refuse(request, "request.shape")
        };
        INHERITED
            .into_iter()
            .chain(["", "for ", "0"])
            .fold(new(), with_key)
    };
    let texts = |texts: &[String], code: &str| {
        texts
            .iter()
            .fold(new(), |script, text| script.refuse_text(text, code))
    };
    let party = r#"{"state":"party"}"#;
    let spaced = ["\u{85}", "\u{A0}", "\u{2028}", "\u{3000}"]
        .map(|space| [format!("{space}{party}"), format!("{party}{space}")]);
    let seconds = |number| format!(r#"{{"state":"party","for":{number}}}"#);
    let placed =
        |x| format!(r#"{{"mutate":{{"kind":"placed","address":"scene:home","data":[{x},1]}}}}"#);
    let nested = format!(r#"{{"state":{}{}}}"#, "[".repeat(31), "]".repeat(31));
    table! { cases.add =>
        /// A request that is 32 deep is still read.
        "depth-32" ["WORLD-5"]: texts(&[nested], "request.state");
        /// An inherited name is no form, and lends none.
        "inherited-form" ["WORLD-5"]: keyed(json!({}), "");
        /// An inherited name is an unknown key.
        "inherited-key" ["WORLD-5"]: keyed(json!({"state": "party"}), "");
        /// An inherited name is an unknown key of a mutation.
        "inherited-mutation-key" ["MUT-1"]: keyed(found("scene:home"), "/mutate");
        /// Unicode's other spaces are not JSON's white space.
        "unicode-spaces" ["WORLD-5"]: texts(spaced.as_flattened(), "request.json");
        /// A number of hundreds of digits is no time.
        "huge-for" ["WORLD-5"]: texts(&huge().map(seconds), "request.for");
        /// A number of hundreds of digits is no coordinate.
        "huge-coordinate" ["MUT-1"]: texts(&huge().map(placed), "request.mutate");
        /// A fraction that a double loses may be accepted or refused.
        "either-near-one" ["WORLD-5 DESC-6"]:
            new().either_text(&seconds("1.0000000000000000001".into()));
    }
}

fn addresses(cases: &mut Topic) {
    let request = found("");
    let [unfit, lacking] = ["mutate", "address"].map(|code| (&request, "/mutate/address", code));
    let inherited = |space| INHERITED.map(|name| format!("{space}:{name}"));
    let named = |space: &str, name| {
        padded(name)
            .into_iter()
            .map(|it| format!("{space}:{it}"))
            .collect::<Vec<_>>()
    };
    let split_anim = missplit("anim:Idle");
    let (anims, others) = split_anim
        .into_iter()
        .partition::<Vec<_>, _>(|it| it.starts_with("anim:"));

    let pet = ODD_NAMES
        .iter()
        .fold(lab(), |pet, name| pet.anim(front(name, &[1])));
    let odd = ODD_NAMES.map(|name| format!("anim:{name}"));
    let records: Vec<_> = odd
        .iter()
        .map(|address| (0, 0, &**address, &[][..]))
        .collect();
    let all_found = odd
        .iter()
        .fold(world(pet), |script, address| script.discover(address));

    // A record of 1,024 bytes, whose address has a quarter as many characters.
    let wide = format!("anim:{}", "🪿".repeat(251));
    let tiny = Pet::field((16, 16, false), [8, 8]).anim(front(&wide[5..], &[1]));
    let full = Script::world(tiny, (16, 16, false), 1).repeat(found(&wide), 1024);
    let long = format!("anim:{}", "n".repeat(65_536));
    table! { cases.add =>
        /// An inherited name is no part of the scene.
        "inherited-scene-address" ["MUT-1"]: refused(unfit, inherited("scene"));
        /// An inherited name is no state to discover.
        "inherited-state-address" ["MUT-1"]: refused(unfit, inherited("state"));
        /// An inherited name is no kind of address.
        "inherited-space" ["MUT-1"]: refused(unfit, INHERITED.map(|name| format!("{name}:Idle")));
        /// An inherited name is not that of one of the egg's animations.
        "inherited-anim-address" ["MUT-2"]: refused(lacking, inherited("anim"));
        /// A state's name in an address is not trimmed.
        "padded-state-address" ["MUT-1"]: refused(unfit, named("state", "party"));
        /// An animation's name in an address is not trimmed.
        "padded-anim-address" ["MUT-2"]: refused(lacking, named("anim", "Idle"));
        /// A `scene:` address is matched whole.
        "split-scene-address" ["MUT-1"]: refused(unfit, missplit("scene:home"));
        /// A `state:` address is matched whole.
        "split-state-address" ["MUT-1"]: refused(unfit, missplit("state:party"));
        /// An animation's address starts with `anim:`.
        "split-anim-space" ["MUT-1"]: refused(unfit, others);
        /// An animation's name is all that follows `anim:`.
        "split-anim-name" ["MUT-2 MUT-1"]: refused(lacking, anims);
        /// An animation of any name can be discovered, and its record has that name's bytes.
        "odd-animation-names" ["MUT-1 MUT-2 MUT-9"]: all_found.logged(&records);
        /// The records' limit is in bytes, not in characters.
        "wide-records" ["MUT-10 MUT-9"]:
            full.has("mutations.count=1024").refuse(found("scene:home"), "request.limit");
        /// An address's length needs more than 16 bits.
        "address-over-65535-bytes" ["MUT-9"]:
            world(lab().anim(front(&long[5..], &[1])))
                .discover(&long)
                .logged(&[(0, 0, &long, &[])]);
    }
}
