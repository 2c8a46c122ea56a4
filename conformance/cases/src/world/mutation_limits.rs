//! How many mutations a world keeps.

use negg_vectors::Level;
use serde_json::{Value, json};

use crate::Topic;
use crate::pet::{Pet, corners};
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "mutation-limits");
    let tiny = || {
        Script::world(
            Pet::field((16, 16, false), [8, 8]).named("tiny"),
            (16, 16, false),
            1,
        )
    };
    let request = |kind: &str, address: &str, data: Value| json!({"mutate": {"kind": kind, "address": address, "data": data}});
    let found = request("discovered", "scene:home", Value::Null);
    let full = || {
        tiny()
            .repeat(found.clone(), 20_000)
            .has("mutations.count=20000")
    };
    table! { cases.add =>
        /// `mutations.count` has more than 8 bits.
        "count-300" ["MUT-9"]: tiny().repeat(found.clone(), 300).has("mutations.count=300");
        /// A world keeps 20,000 mutations.
        "count-20000" ["MUT-10"]: full();
        /// The next one is refused and moves nothing; other requests still work.
        "count-20001" ["MUT-10"]:
            full()
                .refuse(request("placed", "scene:home", json!([1, 1])), "request.limit")
                .state("asleep")
                .has("epoch.activity=play");
    }

    // A floor's record is 26 bytes and 4 a corner: 998 of the largest leave room for 676 bytes.
    let floor = |count: usize| {
        request(
            "terrain",
            "scene:floor",
            json!(
                corners([0, 8, 9, 9])
                    .into_iter()
                    .chain([[0, 8]; 252])
                    .take(count)
                    .collect::<Vec<_>>()
            ),
        )
    };
    let nearly = || tiny().repeat(floor(256), 998);
    table! { cases.add =>
        /// The records may add up to exactly 1,048,576 bytes.
        "bytes-1048576" ["MUT-10"]:
            nearly()
                .apply(floor(153))
                .apply(floor(3))
                .has("mutations.count=1000")
                .refuse(found.clone(), "request.limit");
        /// A mutation that is one byte too large is refused, and a smaller one still fits.
        "bytes-1048577" ["MUT-10"]:
            nearly()
                .apply(found.clone())
                .apply(floor(147))
                .refuse(floor(3), "request.limit")
                .apply(found)
                .has("mutations.count=1001");
    }
    cases
}
