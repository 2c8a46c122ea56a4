//! The fourth stage of loading: addresses, impossible worlds and drift.

use serde_json::{Value, json};

use super::{Edit, SCREEN, field, running, sample, topic};
use crate::Topic;
use crate::pet::{Pet, corners};
use crate::script::Script;

const OTHER_EGG: &str = "0123abcd";

pub fn references() -> Topic {
    let mut topic = topic("references");
    let mutation = |kind, address| json!({"kind": kind, "address": address, "tick": "0"});
    for (name, pointer, value) in [
        ("anim", "~/state/anim", json!("anim:Party")),
        ("anim-in-another-case", "~/state/anim", json!("anim:idle")),
        (
            "discovered-anim",
            "/mutations/0",
            mutation("discovered", "anim:Fly"),
        ),
        (
            "target",
            "/mutations/0",
            mutation("destroyed", "scene:target"),
        ),
    ] {
        let save = sample()
            .with("/generation/egg", OTHER_EGG)
            .with(pointer, value);
        topic.add(
            name,
            "SAVE-13",
            "An address that the egg lacks fails the load, drift or not.",
            running().refuse_save(SCREEN, save, "save.rebuild.reference"),
        );
    }
    topic.add(
        "mutations-apply",
        "SAVE-14",
        "The stage has the saved mutations, and the hash their ticks.",
        running()
            .restore(SCREEN, sample(), &[])
            .logged(&[(12, 2, "scene:home", &[[5, 6]])])
            .state("working")
            .has("epoch.to=5,6"),
    );
    topic.add(
        "old-mutations-go",
        "SAVE-14",
        "Nothing of the world before stays.",
        running()
            .mutate("terrain", "scene:floor", json!(corners([0, 0, 9, 9])))
            .restore(SCREEN, sample().with("/mutations", json!([])), &[])
            .state("working")
            .has("mutations.count=0 epoch.to=20,20"),
    );
    topic
}

/// The sample with the pet standing on `pixel`.
fn standing(pixel: [i32; 2]) -> Value {
    ["~/epoch/from", "~/epoch/to", "~/state/position"]
        .into_iter()
        .fold(sample(), |save, pointer| save.with(pointer, json!(pixel)))
}

pub fn epochs() -> Topic {
    let mut topic = topic("epochs");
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
    let impossible = [
        ("off-the-floor", standing([40, 30])),
        (
            "position-elsewhere",
            sample().with("~/state/position/0", 13),
        ),
        ("facing-elsewhere", sample().with("~/state/facing", "left")),
        ("another-anim", sample().with("~/state/anim", "anim:Walk")),
        ("playing-on-the-move", sample().with("~/epoch/to/0", 13)),
        (
            "playing-sideways",
            sample()
                .with("~/epoch/facing", "down-left")
                .with("~/state/facing", "down-left"),
        ),
        (
            "pausing-in-a-party",
            sample().with("~/epoch/activity", "pause"),
        ),
        ("playing-while-wandering", untimed("wander")),
        ("working-away-from-home", untimed("working")),
        ("wait-is-over", waiting(28)),
        ("reaction-is-over", reacting(10)),
        (
            "stroll-of-another-seed",
            strolling.clone().with("/seed", "8"),
        ),
        (
            "stroll-in-a-party",
            strolling.clone().with("~/control/base", "state:party"),
        ),
    ];
    for (name, save) in impossible {
        topic.add(
            name,
            "SAVE-16",
            "No world could have been saved like this.",
            running().refuse_save(SCREEN, save, "save.rebuild.impossible"),
        );
    }
    for (name, save, stated) in [
        ("last-column", standing([39, 30]), "pose.feet=39,30"),
        ("wait-has-a-tick-left", waiting(29), "epoch.activity=wait"),
        ("reaction-has-a-tick-left", reacting(11), "state=noted"),
        (
            "pause",
            waiting(90).with("~/epoch/activity", "pause"),
            "epoch.activity=pause",
        ),
        ("stroll", strolling, "epoch.start=72"),
    ] {
        topic.add(
            name,
            "SAVE-16",
            "This epoch fits, and goes on.",
            running().restore(SCREEN, save, &[]).has(stated).trail(100),
        );
    }
    topic
}

pub fn drift() -> Topic {
    let mut topic = topic("drift");
    let all = [
        ("egg", "/generation/egg", json!(OTHER_EGG)),
        ("screen", "/generation/screen/round", json!(true)),
        ("algorithms.stage", "/generation/algorithms/stage", json!(2)),
        (
            "algorithms.world",
            "/generation/algorithms/world",
            json!(65_535),
        ),
        (
            "algorithms.render",
            "/generation/algorithms/render",
            json!(3),
        ),
    ];
    for (name, pointer, value) in &all {
        let world = running()
            .restore(SCREEN, sample().with(pointer, value.clone()), &[name])
            .has("epoch.start=90");
        topic.add(
            &name.replace('.', "-"),
            "SAVE-15 SAVE-17",
            "Drift is reported, and an epoch that still fits goes on.",
            world,
        );
    }
    let everything = all.iter().fold(sample(), |save, (_, pointer, value)| {
        save.with(pointer, value.clone())
    });
    topic.add(
        "all-in-order",
        "SAVE-15",
        "Drift is listed in a fixed order.",
        running().restore(SCREEN, everything, &all.map(|(name, ..)| name)),
    );

    let drifted = |save: Value| save.with("/generation/egg", OTHER_EGG);
    let mut add = |name, purpose, world: Script, stated| {
        topic.add(
            name,
            "SAVE-17",
            purpose,
            world
                .has(stated)
                .has("epoch.start=100 timer0.until=150")
                .trail(100),
        )
    };
    add(
        "floor-moved",
        "A pet whose floor has moved is put on its nearest pixel.",
        Script::of(
            Pet::field(SCREEN, [20, 20])
                .set("scene.floor", corners([15, 5, 30, 25]))
                .named("small-floor"),
        )
        .restore(SCREEN, sample(), &["egg"]),
        "pose.feet=15,24",
    );
    add(
        "from-the-position",
        "It starts again from its position and facing, not from its epoch's.",
        running().restore(
            SCREEN,
            drifted(
                sample()
                    .with("~/state/position", json!([3, 4]))
                    .with("~/state/facing", "up"),
            ),
            &["egg"],
        ),
        "epoch.from=3,4 epoch.faced=up",
    );
    add(
        "furthest-position",
        "The furthest position does not overflow a distance.",
        running().restore(SCREEN, drifted(standing([8192, -8192])), &["egg"]),
        "pose.feet=39,0",
    );
    add(
        "larger-screen",
        "On a larger screen the pet moves with its scene.",
        running().restore((60, 44, false), sample(), &["screen"]),
        "pose.feet=22,32",
    );
    add(
        "from-a-larger-screen",
        "From a larger screen the pet moves back with its scene.",
        running().restore(
            SCREEN,
            sample().with(
                "/generation/screen",
                json!({"w": 44, "h": 60, "round": false}),
            ),
            &["screen"],
        ),
        "pose.feet=10,20",
    );
    let in_room = standing([50, 60]).with(
        "/generation/screen",
        json!({"w": 100, "h": 100, "round": false}),
    );
    topic.add(
        "plain-room",
        "SAVE-17",
        "The plain room has no origin to move by.",
        Script::of(Pet::dot().named("dot"))
            .restore((120, 120, false), in_room, &["egg", "screen"])
            .has("pose.feet=50,60 epoch.start=90"),
    );
    topic
}
