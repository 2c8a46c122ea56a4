//! Saves at the ends of their ranges, and at their limits of size.

use negg_vectors::{EggData, Level};
use serde_json::{Value, json};

use super::edit::{Edit, slug};
use super::{OTHER_EGG, SCREEN, running, sample};
use crate::pet::{Anim, Pet};
use crate::script::Script;
use crate::{Topic, model};

const RANGE: &str = "save.validate.range";

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "limits");
    ranges(&mut cases);
    far_ticks(&mut cases);
    sizes(&mut cases);
    cases
}

/// With drift, the pet is put back on the floor whatever the epoch holds.
fn drifted() -> Value {
    sample().with("/generation/egg", OTHER_EGG)
}

fn found(address: &str, tick: u64) -> Value {
    json!({"kind": "discovered", "address": address, "tick": tick.to_string()})
}

/// A world whose egg has the animation at `address`.
fn with_anim(address: &str) -> Script {
    let pet = Pet::field(SCREEN, [20, 20]).anim(Anim::new(&address[5..], 1, &[1]));
    Script::world(pet, SCREEN, 3)
}

fn ranges(cases: &mut Topic) {
    for (pointer, least, most, drift) in rows![
        "/generation/screen/w", 16, 2048, Some("screen");
        "/generation/screen/h", 16, 2048, Some("screen");
        "/generation/algorithms/render", 1, 65_535, Some("algorithms.render");
        "~/epoch/from/0", -8192, 8192, None;
        "~/epoch/to/1", -8192, 8192, None;
        "~/state/position/1", -8192, 8192, None;
        "/mutations/0/data/1", -1024, 1024, None;
    ] {
        let mut script = running();
        for (last, past) in [(least, least - 1), (most, most + 1)] {
            let differs = sample().pointer(pointer) != Some(&json!(last));
            let drift: Vec<_> = ["egg"]
                .into_iter()
                .chain(drift.filter(|_| differs))
                .collect();
            script = script
                .restore(SCREEN, drifted().with(pointer, last), &drift)
                .refuse_save(SCREEN, drifted().with(pointer, past), RANGE);
        }
        let wrapped = drifted().with(pointer, most + (1_i64 << 32));
        let script = script.refuse_save(SCREEN, wrapped, RANGE);
        let purpose = format!("This number is from {least} to {most}.");
        cases.add(&slug(pointer), "SAVE-11", &purpose, script);
    }
    let crc32 = |egg: &EggData| model::crc32(&egg.to_bytes());
    let mut eggs = (0..1000).map(|n| EggData::from(Pet::dot().set("name", n.to_string())));
    let egg = eggs
        .find(|egg| crc32(egg).starts_with('0'))
        .expect("such an egg");
    let terrain = |count: usize| {
        let data = vec![[1, 1]; count];
        let mutation =
            json!({"kind": "terrain", "address": "scene:floor", "data": data, "tick": "0"});
        drifted().with("/mutations/0", mutation)
    };
    let script =
        running()
            .restore(SCREEN, terrain(3), &["egg"])
            .restore(SCREEN, terrain(256), &["egg"]);
    table! { cases.add =>
        /// A saved floor has 3 to 256 corners.
        "corners" ["SAVE-11 MUT-1"]: script.refuse_save(SCREEN, terrain(257), RANGE);
        /// A save may be of tick 0, with a mutation of that tick.
        "tick-0" ["SAVE-11 SAVE-12"]: running().discover("scene:home").round_trip(SCREEN);
        /// A seed and a clock of 0 are not missing ones.
        "zeros" ["SAVE-14 SAVE-11"]:
            running()
                .restore(SCREEN, sample().with("/seed", "0").with("~/control/clock", 0), &[])
                .has("seed=0 clock=0");
        /// The egg's CRC-32 keeps its leading zeros.
        "egg-with-a-leading-zero" ["SAVE-2"]:
            Script::world(&egg, SCREEN, 3).captures("/generation/egg", json!(crc32(&egg)));
        /// An animation's name may have one letter.
        "anim-of-one-letter" ["SAVE-11"]:
            with_anim("anim:A").restore(SCREEN, drifted().with("~/state/anim", "anim:A"), &["egg"]);
    }
}

fn far_ticks(cases: &mut Topic) {
    for (name, tick) in [("2-32", 1 << 32), ("2-53", 1 << 53), ("2-62", 1_u64 << 62)] {
        // The save is of the tick after, which a double does not tell from its neighbours.
        let save = |ticks: [u64; 2]| {
            sample()
                .with("/tick", (tick + 1).to_string())
                .with("~/control/timers/0/until", (tick + 2).to_string())
                .with("/mutations", json!(ticks.map(|it| found("scene:home", it))))
        };
        let good = save([tick - 1, tick + 1]);
        let on = |pointer, tick: u64| good.clone().with(pointer, tick.to_string());
        let records = [tick - 1, tick + 1].map(|it| (it, 0, "scene:home", &[][..]));
        let kept = running().restore(SCREEN, &good, &[]).logged(&records);
        let kept = kept.captures("/mutations/1/tick", json!((tick + 1).to_string()));
        let purpose = "A mutation's tick keeps all of its bits.";
        cases.add(
            &format!("mutation-tick-{name}"),
            "SAVE-14 SAVE-6",
            purpose,
            kept,
        );

        let impossible = [
            save([tick + 1, tick]),
            save([0, tick + 2]),
            on("~/epoch/start", tick + 2),
            on("~/control/timers/0/until", tick + 1),
            on("~/control/timers/0/until", tick + 5_184_002),
        ];
        let script = impossible.iter().fold(running(), |script, save| {
            script.refuse_save(SCREEN, save, RANGE)
        });
        let purpose = "Far ticks are compared exactly.";
        cases.add(&format!("times-{name}"), "SAVE-12", purpose, script);
    }
}

/// These need lines of up to 1.3 MB, so a small device skips them.
fn sizes(cases: &mut Topic) {
    let finding = |address, count| drifted().with("/mutations", vec![found(address, 0); count]);
    let long = format!("anim:{}", "n".repeat(65_536));
    // 17 records of 61,681 bytes are one byte too many, and have far fewer characters.
    let wide = format!("anim:n{}", "🪿".repeat(15_415));
    table! { cases.add =>
        /// An address's length needs more than 16 bits.
        "address-over-65535-bytes" ["SAVE-14 SAVE-11"]:
            with_anim(&long)
                .restore(SCREEN, finding(&long, 1), &["egg"])
                .logged(&[(0, 0, &long, &[])]);
        /// A save may have 20,000 mutations.
        "mutations-20000" ["SAVE-11 SAVE-13"]:
            with_anim("anim:A")
                .restore(SCREEN, finding("anim:A", 20_000), &["egg"])
                .logged(&vec![(0, 0, "anim:A", &[][..]); 20_000]);
        /// The records of a save's mutations may not pass 1,048,576 bytes.
        "records-1048577" ["SAVE-13"]:
            with_anim(&wide).refuse_save(SCREEN, finding(&wide, 17), "save.rebuild.limit");
    }
}
