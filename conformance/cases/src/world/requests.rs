//! Requests that are refused, and those that are just good enough.

use serde_json::{Value, json};

use super::{lab, new, topic, world};
use crate::Topic;
use crate::pet::Anim;

pub fn requests() -> Topic {
    let mut t = topic("requests");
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
        t.add(
            &format!("text-{name}"),
            "WORLD-5",
            purpose,
            new().refuse_text(text, "request.json"),
        );
    }
    t.add(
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
        t.add(
            &format!("text-{name}"),
            "WORLD-5",
            purpose,
            new().apply_text(text).has("state=party timer0.until=120"),
        );
    }
    t.add(
        "for-5-point-0",
        "WORLD-5",
        "A whole number with a fraction may be accepted or refused.",
        new().either_text(r#"{"state":"party","for":5.0}"#),
    );
    t.add(
        "for-exponent",
        "WORLD-5",
        "A whole number with an exponent may be accepted or refused.",
        new().either_text(r#"{"state":"party","for":6e2}"#),
    );

    let mut refused = |code: &str, cases: &[(&str, Value, &str)]| {
        for (name, request, purpose) in cases {
            t.add(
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
    t.add(
        "refusal-changes-nothing",
        "WORLD-5",
        "A refused mood leaves the timer and the reaction running.",
        script,
    );
    t
}

pub fn mutation_forms() -> Topic {
    let mut t = topic("mutation-forms");
    let egg = lab()
        .set("scene.target", [70, 20])
        .anim(Anim::new("Zzź: 睡", 1, &[1]))
        .named("target");
    let mutation = |kind: &str, address: &str, data: Value| json!({"kind": kind, "address": address, "data": data});
    let bare = |kind: &str, address: &str| json!({"kind": kind, "address": address});
    let home = |data| mutation("placed", "scene:home", data);
    let floor = |data| mutation("terrain", "scene:floor", data);
    let many = |count: i32| {
        json!(
            (0..count)
                .map(|at| [at % 90, at % 7 * 11])
                .collect::<Vec<_>>()
        )
    };

    for (name, request, purpose) in [
        (
            "discovered-floor",
            bare("discovered", "scene:floor"),
            "The floor can be discovered.",
        ),
        (
            "discovered-workspot",
            bare("discovered", "scene:workspot"),
            "The workspot can be discovered.",
        ),
        (
            "discovered-target",
            bare("discovered", "scene:target"),
            "The target can be discovered.",
        ),
        (
            "discovered-state",
            bare("discovered", "state:needs_you"),
            "A state can be discovered.",
        ),
        (
            "discovered-anim",
            bare("discovered", "anim:Walk"),
            "An animation can be discovered.",
        ),
        (
            "discovered-null",
            mutation("discovered", "scene:home", json!(null)),
            "`data` may be `null` for `discovered`.",
        ),
        (
            "destroyed-null",
            mutation("destroyed", "scene:target", json!(null)),
            "`data` may be `null` for `destroyed`.",
        ),
        (
            "farthest",
            home(json!([-1024, 1024])),
            "Positions go from -1024 to 1024.",
        ),
        (
            "3-corners",
            floor(json!([[0, 0], [90, 0], [0, 70]])),
            "A floor may have 3 corners.",
        ),
        (
            "256-corners",
            floor(many(256)),
            "A floor may have 256 corners.",
        ),
    ] {
        t.add(
            name,
            "MUT-1 MUT-9",
            purpose,
            world(&egg)
                .apply(json!({"mutate": request}))
                .has("mutations.count=1"),
        );
    }
    let script = world(&egg)
        .mutate("discovered", "anim:Zzź: 睡", Value::Null)
        .logged(&[(0, 0, "anim:Zzź: 睡", &[])]);
    t.add(
        "name-in-utf-8",
        "MUT-9 MUT-1",
        "A name may hold a colon, and its length is in bytes of UTF-8.",
        script,
    );

    let mut refused = |code: &str, rule: &str, cases: &[(&str, Value, &str)]| {
        for (name, request, purpose) in cases {
            t.add(
                name,
                rule,
                purpose,
                world(&egg).refuse(json!({"mutate": request}), code),
            );
        }
    };
    refused(
        "request.shape",
        "MUT-1",
        &[(
            "key-tick",
            json!({"kind": "discovered", "address": "scene:home", "tick": "0"}),
            "A request does not bring its own tick.",
        )],
    );
    refused(
        "request.mutate",
        "MUT-1",
        &[
            ("not-an-object", json!("placed"), "A mutation is an object."),
            ("null", json!(null), "`null` is no mutation."),
            (
                "no-kind",
                json!({"address": "scene:home"}),
                "`kind` is needed.",
            ),
            (
                "no-address",
                json!({"kind": "discovered"}),
                "`address` is needed.",
            ),
            (
                "unknown-kind",
                bare("moved", "scene:home"),
                "An unknown kind.",
            ),
            (
                "kind-by-number",
                json!({"kind": 0, "address": "scene:home"}),
                "A kind's number is not its name.",
            ),
            (
                "address-no-prefix",
                bare("discovered", "home"),
                "An address has a prefix.",
            ),
            (
                "address-unknown-prefix",
                bare("discovered", "item:home"),
                "An unknown prefix.",
            ),
            (
                "address-unknown-part",
                bare("discovered", "scene:swish"),
                "The scene has four addresses.",
            ),
            (
                "address-unknown-state",
                bare("discovered", "state:flying"),
                "An unknown state is malformed, not missing.",
            ),
            (
                "address-empty-anim",
                bare("discovered", "anim:"),
                "An animation's name is not empty.",
            ),
            (
                "address-capital",
                bare("discovered", "scene:Home"),
                "Addresses are lower case.",
            ),
            (
                "destroyed-home",
                bare("destroyed", "scene:home"),
                "Home cannot be destroyed.",
            ),
            (
                "destroyed-floor",
                bare("destroyed", "scene:floor"),
                "The floor cannot be destroyed.",
            ),
            (
                "destroyed-anim",
                bare("destroyed", "anim:Walk"),
                "An animation cannot be destroyed.",
            ),
            (
                "placed-floor",
                mutation("placed", "scene:floor", json!([1, 1])),
                "The floor cannot be placed.",
            ),
            (
                "placed-state",
                mutation("placed", "state:party", json!([1, 1])),
                "A state cannot be placed.",
            ),
            (
                "terrain-home",
                mutation("terrain", "scene:home", many(3)),
                "Only the floor has terrain.",
            ),
            (
                "discovered-with-data",
                mutation("discovered", "scene:home", json!([1, 1])),
                "`discovered` has no data.",
            ),
            (
                "destroyed-with-data",
                mutation("destroyed", "scene:workspot", json!([])),
                "An empty list is data.",
            ),
            (
                "placed-no-data",
                bare("placed", "scene:workspot"),
                "`placed` needs a position.",
            ),
            (
                "position-short",
                home(json!([1])),
                "A position has two numbers, not one.",
            ),
            (
                "position-long",
                home(json!([1, 2, 3])),
                "A position has two numbers, not three.",
            ),
            (
                "position-object",
                home(json!({"x": 1, "y": 2})),
                "A position is a list.",
            ),
            (
                "position-in-a-list",
                home(json!([[1, 2]])),
                "`placed` takes a position, not a list of one.",
            ),
            (
                "position-1025",
                home(json!([1025, 0])),
                "`x` is at most 1024.",
            ),
            (
                "position-minus-1025",
                home(json!([0, -1025])),
                "`y` is at least -1024.",
            ),
            (
                "position-65536",
                home(json!([65_540, 0])),
                "A position is not cut to 16 bits.",
            ),
            (
                "position-fraction",
                home(json!([1.5, 2])),
                "A position is not rounded.",
            ),
            (
                "position-string",
                home(json!([1, "2"])),
                "A position holds numbers.",
            ),
            (
                "terrain-no-data",
                bare("terrain", "scene:floor"),
                "`terrain` needs corners.",
            ),
            (
                "2-corners",
                floor(many(2)),
                "A floor has at least 3 corners.",
            ),
            (
                "257-corners",
                floor(many(257)),
                "A floor has at most 256 corners.",
            ),
            (
                "last-corner-bad",
                floor(json!([[0, 0], [9, 0], [9, 9], [0, 1025]])),
                "Every corner is checked before the floor is replaced.",
            ),
        ],
    );
    refused(
        "request.address",
        "MUT-2",
        &[
            (
                "missing-anim",
                bare("discovered", "anim:Party"),
                "An animation that the egg lacks.",
            ),
            (
                "anim-in-lower-case",
                bare("discovered", "anim:walk"),
                "An animation's name is compared byte for byte.",
            ),
        ],
    );
    for (kind, data) in [
        ("discovered", json!(null)),
        ("destroyed", json!(null)),
        ("placed", json!([5, 5])),
    ] {
        let script = new().refuse(
            json!({"mutate": mutation(kind, "scene:target", data)}),
            "request.address",
        );
        t.add(
            &format!("{kind}-missing-target"),
            "MUT-2",
            &format!("A target that the scene lacks cannot be {kind}."),
            script,
        );
    }
    let room = || world(crate::pet::Pet::dot().named("room"));
    t.add(
        "room-has-no-target",
        "MUT-2",
        "The plain room has no target.",
        room().refuse(
            json!({"mutate": bare("discovered", "scene:target")}),
            "request.address",
        ),
    );
    let script = ["scene:floor", "scene:home", "scene:workspot"]
        .iter()
        .fold(room(), |script, address| {
            script.mutate("discovered", address, Value::Null)
        });
    t.add(
        "room-has-the-rest",
        "MUT-2",
        "The plain room has a floor, a home and a workspot.",
        script.has("mutations.count=3"),
    );
    t
}
