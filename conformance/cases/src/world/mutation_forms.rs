//! The kinds, addresses and data that a mutation may have.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::{lab, new, world};
use crate::Topic;
use crate::pet::{Anim, Pet};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "mutation-forms");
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
        cases.add(
            name,
            "MUT-1 MUT-9",
            purpose,
            world(&egg)
                .apply(json!({"mutate": request}))
                .has("mutations.count=1"),
        );
    }
    let script = world(&egg)
        .discover("anim:Zzź: 睡")
        .logged(&[(0, 0, "anim:Zzź: 睡", &[])]);
    cases.add(
        "name-in-utf-8",
        "MUT-9 MUT-1",
        "A name may hold a colon, and its length is in bytes of UTF-8.",
        script,
    );

    let mut refused = |code: &str, rule: &str, requests: &[(&str, Value, &str)]| {
        for (name, request, purpose) in requests {
            cases.add(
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
        cases.add(
            &format!("{kind}-missing-target"),
            "MUT-2",
            &format!("A target that the scene lacks cannot be {kind}."),
            script,
        );
    }
    let room = || world(Pet::dot().named("room"));
    cases.add(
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
        .fold(room(), |script, address| script.discover(address));
    cases.add(
        "room-has-the-rest",
        "MUT-2",
        "The plain room has a floor, a home and a workspot.",
        script.has("mutations.count=3"),
    );
    cases
}
