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

    for (name, purpose, request) in rows![
        /// The floor can be discovered.
        "discovered-floor": bare("discovered", "scene:floor");
        /// The workspot can be discovered.
        "discovered-workspot": bare("discovered", "scene:workspot");
        /// The target can be discovered.
        "discovered-target": bare("discovered", "scene:target");
        /// A state can be discovered.
        "discovered-state": bare("discovered", "state:needs_you");
        /// An animation can be discovered.
        "discovered-anim": bare("discovered", "anim:Walk");
        /// `data` may be `null` for `discovered`.
        "discovered-null": mutation("discovered", "scene:home", json!(null));
        /// `data` may be `null` for `destroyed`.
        "destroyed-null": mutation("destroyed", "scene:target", json!(null));
        /// Positions go from -1024 to 1024.
        "farthest": home(json!([-1024, 1024]));
        /// A floor may have 3 corners.
        "3-corners": floor(json!([[0, 0], [90, 0], [0, 70]]));
        /// A floor may have 256 corners.
        "256-corners": floor(many(256));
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

    let mut refused_as = |(code, rule): (&str, &str), name: &str, purpose: &str, request: Value| {
        let script = world(&egg).refuse(json!({"mutate": request}), code);
        cases.add(name, rule, purpose, script);
    };
    let mut refused =
        |name, purpose, request| refused_as(("request.shape", "MUT-1"), name, purpose, request);
    table! { refused =>
        /// A request does not bring its own tick.
        "key-tick": json!({"kind": "discovered", "address": "scene:home", "tick": "0"});
    }
    let mut refused =
        |name, purpose, request| refused_as(("request.mutate", "MUT-1"), name, purpose, request);
    table! { refused =>
        /// A mutation is an object.
        "not-an-object": json!("placed");
        /// `null` is no mutation.
        "null": json!(null);
        /// `kind` is needed.
        "no-kind": json!({"address": "scene:home"});
        /// `address` is needed.
        "no-address": json!({"kind": "discovered"});
        /// An unknown kind.
        "unknown-kind": bare("moved", "scene:home");
        /// A kind's number is not its name.
        "kind-by-number": json!({"kind": 0, "address": "scene:home"});
        /// An address has a prefix.
        "address-no-prefix": bare("discovered", "home");
        /// An unknown prefix.
        "address-unknown-prefix": bare("discovered", "item:home");
        /// The scene has four addresses.
        "address-unknown-part": bare("discovered", "scene:swish");
        /// An unknown state is malformed, not missing.
        "address-unknown-state": bare("discovered", "state:flying");
        /// An animation's name is not empty.
        "address-empty-anim": bare("discovered", "anim:");
        /// Addresses are lower case.
        "address-capital": bare("discovered", "scene:Home");
        /// Home cannot be destroyed.
        "destroyed-home": bare("destroyed", "scene:home");
        /// The floor cannot be destroyed.
        "destroyed-floor": bare("destroyed", "scene:floor");
        /// An animation cannot be destroyed.
        "destroyed-anim": bare("destroyed", "anim:Walk");
        /// The floor cannot be placed.
        "placed-floor": mutation("placed", "scene:floor", json!([1, 1]));
        /// A state cannot be placed.
        "placed-state": mutation("placed", "state:party", json!([1, 1]));
        /// Only the floor has terrain.
        "terrain-home": mutation("terrain", "scene:home", many(3));
        /// `discovered` has no data.
        "discovered-with-data": mutation("discovered", "scene:home", json!([1, 1]));
        /// An empty list is data.
        "destroyed-with-data": mutation("destroyed", "scene:workspot", json!([]));
        /// `placed` needs a position.
        "placed-no-data": bare("placed", "scene:workspot");
        /// A position has two numbers, not one.
        "position-short": home(json!([1]));
        /// A position has two numbers, not three.
        "position-long": home(json!([1, 2, 3]));
        /// A position is a list.
        "position-object": home(json!({"x": 1, "y": 2}));
        /// `placed` takes a position, not a list of one.
        "position-in-a-list": home(json!([[1, 2]]));
        /// `x` is at most 1024.
        "position-1025": home(json!([1025, 0]));
        /// `y` is at least -1024.
        "position-minus-1025": home(json!([0, -1025]));
        /// A position is not cut to 16 bits.
        "position-65536": home(json!([65_540, 0]));
        /// A position is not rounded.
        "position-fraction": home(json!([1.5, 2]));
        /// A position holds numbers.
        "position-string": home(json!([1, "2"]));
        /// `terrain` needs corners.
        "terrain-no-data": bare("terrain", "scene:floor");
        /// A floor has at least 3 corners.
        "2-corners": floor(many(2));
        /// A floor has at most 256 corners.
        "257-corners": floor(many(257));
        /// Every corner is checked before the floor is replaced.
        "last-corner-bad": floor(json!([[0, 0], [9, 0], [9, 9], [0, 1025]]));
    }
    let mut refused =
        |name, purpose, request| refused_as(("request.address", "MUT-2"), name, purpose, request);
    table! { refused =>
        /// An animation that the egg lacks.
        "missing-anim": bare("discovered", "anim:Party");
        /// An animation's name is compared byte for byte.
        "anim-in-lower-case": bare("discovered", "anim:walk");
    }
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
    table! { cases.add =>
        /// The plain room has no target.
        "room-has-no-target" ["MUT-2"]:
            room().refuse(json!({"mutate": bare("discovered", "scene:target")}), "request.address");
        /// The plain room has a floor, a home and a workspot.
        "room-has-the-rest" ["MUT-2"]:
            ["scene:floor", "scene:home", "scene:workspot"]
                .iter()
                .fold(room(), |script, address| script.discover(address))
                .has("mutations.count=3");
    }
    cases
}
