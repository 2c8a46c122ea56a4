//! The third stage of loading: each value at the end of its range, and past it.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::edit::Edit;
use super::{SCREEN, running, sample};
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "values");
    let timers = |timers: &[(&str, u64)]| {
        let timer = |(mood, until): &(&str, u64)| {
            json!({
                "mood": format!("state:{mood}"),
                "until": until.to_string(),
            })
        };
        timers.iter().map(timer).collect::<Value>()
    };
    let ticks = |ticks: [u64; 2]| {
        json!(ticks.map(
            |tick| json!({"kind": "discovered", "address": "scene:home", "tick": tick.to_string()})
        ))
    };
    let stack = [
        ("busy", 154),
        ("down", 153),
        ("quiet", 152),
        ("eating", 151),
        ("party", 150),
    ];
    let terrain = |corners: Value| json!({"kind": "terrain", "address": "scene:floor", "data": corners, "tick": "0"});
    let pet = sample()["entities"][0].take();

    let refused = rows![
        "seed-2-64", "SAVE-11", "/seed", json!("18446744073709551616");
        "seed-negative", "SAVE-11 SAVE-1", "/seed", json!("-1");
        "seed-plus", "SAVE-11 SAVE-1", "/seed", json!("+7");
        "seed-leading-zero", "SAVE-11 SAVE-1", "/seed", json!("07");
        "seed-empty", "SAVE-11 SAVE-1", "/seed", json!("");
        "seed-and-more", "SAVE-11 SAVE-1", "/seed", json!("7 ");
        "egg-upper-case", "SAVE-11", "/generation/egg", json!("0123ABCD");
        "egg-short", "SAVE-11", "/generation/egg", json!("1234567");
        "egg-long", "SAVE-11", "/generation/egg", json!("012345678");
        "egg-no-hex", "SAVE-11", "/generation/egg", json!("0123456g");
        "width-15", "SAVE-11", "/generation/screen/w", json!(15);
        "height-2049", "SAVE-11", "/generation/screen/h", json!(2049);
        "algorithm-0", "SAVE-11", "/generation/algorithms/stage", json!(0);
        "algorithm-65536", "SAVE-11", "/generation/algorithms/world", json!(65_536);
        "no-entity", "SAVE-11", "/entities", json!([]);
        "two-entities", "SAVE-11", "/entities", json!([pet, pet]);
        "id-ball", "SAVE-11", "~/id", json!("ball");
        "clock-negative", "SAVE-11", "~/control/clock", json!(-1);
        "clock-a-day", "SAVE-11", "~/control/clock", json!(5_184_000);
        "base-bare", "SAVE-11", "~/control/base", json!("idle");
        "base-reaction", "SAVE-11", "~/control/base", json!("state:done");
        "base-anim", "SAVE-11", "~/control/base", json!("anim:Idle");
        "reaction-mood", "SAVE-11", "~/control/reaction", json!("state:party");
        "timer-reaction", "SAVE-11", "~/control/timers", timers(&[("done", 150)]);
        "five-timers", "SAVE-11", "~/control/timers", timers(&stack);
        "activity-unknown", "SAVE-11", "~/epoch/activity", json!("fly");
        "direction-unknown", "SAVE-11", "~/epoch/faced", json!("down_right");
        "position-of-three", "SAVE-11", "~/state/position", json!([12, 30, 0]);
        "position-8193", "SAVE-11", "~/state/position", json!([8193, 30]);
        "from-minus-8193", "SAVE-11", "~/epoch/from", json!([12, -8193]);
        "anim-bare", "SAVE-11", "~/state/anim", json!("Idle");
        "anim-empty", "SAVE-11", "~/state/anim", json!("anim:");
        "kind-unknown", "SAVE-11", "/mutations/0/kind", json!("painted");
        "address-of-another-kind", "SAVE-11", "/mutations/0/address", json!("scene:floor");
        "data-1025", "SAVE-11", "/mutations/0/data", json!([1025, 0]);
        "two-corners", "SAVE-11", "/mutations/0", terrain(json!([[0, 0], [9, 9]]));
        "start-ahead", "SAVE-12", "~/epoch/start", json!("101");
        "until-now", "SAVE-12", "~/control/timers", timers(&[("party", 100)]);
        "until-over-a-day", "SAVE-12", "~/control/timers", timers(&[("party", 5_184_101)]);
        "until-equal", "SAVE-12", "~/control/timers", timers(&[("down", 150), ("party", 150)]);
        "mood-twice", "SAVE-12", "~/control/timers", timers(&[("party", 151), ("party", 150)]);
        "mutation-ahead", "SAVE-12", "/mutations", ticks([0, 101]);
        "mutations-backward", "SAVE-12", "/mutations", ticks([5, 4]);
    ];
    for (name, rules, pointer, value) in refused {
        cases.add(
            name,
            rules,
            "No world has this value.",
            running().refuse_save(SCREEN, sample().with(pointer, value), "save.validate.range"),
        );
    }
    let on_tick = |tick: u64| {
        sample()
            .with("/tick", tick.to_string())
            .with("~/control/timers", json!([]))
            .with("~/control/base", "state:party")
    };
    table! { cases.add =>
        /// Time stops before tick 2^63.
        "tick-2-63" ["SAVE-11"]:
            running().refuse_save(SCREEN, on_tick(1 << 63), "save.validate.range");
        /// The last tick can be saved.
        "tick-last" ["SAVE-11"]: running().restore(SCREEN, on_tick((1 << 63) - 1), &[]);
    }

    let accepted = rows![
        "seed-0", "SAVE-11", "/seed", json!("0"), "seed=0";
        "seed-largest", "SAVE-11", "/seed", json!(u64::MAX.to_string()),
            "seed=18446744073709551615";
        "clock-0", "SAVE-11", "~/control/clock", json!(0), "clock=0";
        "clock-last", "SAVE-11", "~/control/clock", json!(5_183_999), "clock=5183999";
        "four-timers", "SAVE-11 SAVE-12", "~/control/timers", timers(&stack[1..]),
            "timer0.mood=down timer3.until=150";
        "start-now", "SAVE-12", "~/epoch/start", json!("100"), "epoch.start=100";
        "until-next", "SAVE-12", "~/control/timers", timers(&[("party", 101)]), "timer0.until=101";
        "until-a-day", "SAVE-12", "~/control/timers", timers(&[("party", 5_184_100)]),
            "timer0.until=5184100";
        "mutations-now", "SAVE-12", "/mutations", ticks([100, 100]), "mutations.count=2";
    ];
    for (name, rules, pointer, value, stated) in accepted {
        cases.add(
            name,
            rules,
            "This value is the last that is allowed.",
            running()
                .restore(SCREEN, sample().with(pointer, value), &[])
                .has(stated)
                .trail(60),
        );
    }
    table! { cases.add =>
        /// A seed that passes 64 bits when its last digit moves the others up does not wrap.
        "seed-20-nines" ["SAVE-11"]:
            running().refuse_save(SCREEN, sample().with("/seed", "9".repeat(20)), "save.validate.range");
    }
    cases
}
