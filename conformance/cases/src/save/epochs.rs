//! The fourth stage of loading: epochs that fit, and those that no world could have.

use negg_vectors::Level;
use serde_json::json;

use super::edit::Edit;
use super::{SCREEN, field, running, sample, standing};
use crate::Topic;
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "epochs");
    let untimed = |mood: &str| {
        sample()
            .with("~/control/timers", json!([]))
            .with("~/control/base", format!("state:{mood}"))
    };
    let waiting = |start: u64| {
        untimed("wander")
            .with("~/epoch/activity", "wait")
            .with("~/epoch/start", start.to_string())
    };
    let reacting = |start: u64| {
        sample()
            .with("~/control/reaction", "state:noted")
            .with("~/epoch/start", start.to_string())
    };
    let strolling = Script::world(field(), SCREEN, 7)
        .advance(73)
        .has("epoch.activity=walk")
        .save();
    let impossible = rows![
        "off-the-floor", standing([40, 30]);
        "position-elsewhere", sample().with("~/state/position/0", 13);
        "facing-elsewhere", sample().with("~/state/facing", "left");
        "another-anim", sample().with("~/state/anim", "anim:Walk");
        "playing-on-the-move", sample().with("~/epoch/to/0", 13);
        "playing-sideways",
            sample().with("~/epoch/facing", "down-left").with("~/state/facing", "down-left");
        "pausing-in-a-party", sample().with("~/epoch/activity", "pause");
        "playing-while-wandering", untimed("wander");
        "working-away-from-home", untimed("working");
        "wait-is-over", waiting(28);
        "reaction-is-over", reacting(10);
        "stroll-of-another-seed", strolling.clone().with("/seed", "8");
        "stroll-in-a-party", strolling.clone().with("~/control/base", "state:party");
    ];
    for (name, save) in impossible {
        cases.add(
            name,
            "SAVE-16",
            "No world could have been saved like this.",
            running().refuse_save(SCREEN, save, "save.rebuild.impossible"),
        );
    }
    for (name, save, stated) in rows![
        "last-column", standing([39, 30]), "pose.feet=39,30";
        "wait-has-a-tick-left", waiting(29), "epoch.activity=wait";
        "reaction-has-a-tick-left", reacting(11), "state=noted";
        "pause", waiting(90).with("~/epoch/activity", "pause"), "epoch.activity=pause";
        "stroll", strolling, "epoch.start=72";
    ] {
        cases.add(
            name,
            "SAVE-16",
            "This epoch fits, and goes on.",
            running().restore(SCREEN, save, &[]).has(stated).trail(100),
        );
    }
    cases
}
