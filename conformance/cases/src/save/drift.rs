//! Loading with another egg, screen or algorithm.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::edit::Edit;
use super::{OTHER_EGG, SCREEN, running, sample, standing};
use crate::Topic;
use crate::pet::{Pet, corners};
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "drift");
    let all = rows![
        "egg", "/generation/egg", json!(OTHER_EGG);
        "screen", "/generation/screen/round", json!(true);
        "algorithms.stage", "/generation/algorithms/stage", json!(2);
        "algorithms.world", "/generation/algorithms/world", json!(65_535);
        "algorithms.render", "/generation/algorithms/render", json!(3);
    ];
    for (name, pointer, value) in &all {
        let world = running()
            .restore(SCREEN, sample().with(pointer, value.clone()), &[name])
            .has("epoch.start=90");
        cases.add(
            &name.replace('.', "-"),
            "SAVE-15 SAVE-17",
            "Drift is reported, and an epoch that still fits goes on.",
            world,
        );
    }
    let everything = all.iter().fold(sample(), |save, (_, pointer, value)| {
        save.with(pointer, value.clone())
    });
    cases.add(
        "all-in-order",
        "SAVE-15",
        "Drift is listed in a fixed order.",
        running().restore(SCREEN, everything, &all.map(|(name, ..)| name)),
    );

    let drifted = |save: Value| save.with("/generation/egg", OTHER_EGG);
    let mut add = |name, purpose, world: Script, stated| {
        cases.add(
            name,
            "SAVE-17",
            purpose,
            world
                .has(stated)
                .has("epoch.start=100 timer0.until=150")
                .trail(100),
        )
    };
    table! { add =>
        /// A pet whose floor has moved is put on its nearest pixel.
        "floor-moved":
            Script::of(
                Pet::field(SCREEN, [20, 20])
                    .set("scene.floor", corners([15, 5, 30, 25]))
                    .named("small-floor"),
            )
                .restore(SCREEN, sample(), &["egg"]),
            "pose.feet=15,24";
        /// It starts again from its position and facing, not from its epoch's.
        "from-the-position":
            running()
                .restore(
                    SCREEN,
                    drifted(
                        sample()
                            .with("~/state/position", json!([3, 4]))
                            .with("~/state/facing", "up"),
                    ),
                    &["egg"],
                ),
            "epoch.from=3,4 epoch.faced=up";
        /// The furthest position does not overflow a distance.
        "furthest-position":
            running().restore(SCREEN, drifted(standing([8192, -8192])), &["egg"]), "pose.feet=39,0";
        /// On a larger screen the pet moves with its scene.
        "larger-screen":
            running().restore((60, 44, false), sample(), &["screen"]), "pose.feet=22,32";
        /// From a larger screen the pet moves back with its scene.
        "from-a-larger-screen":
            running()
                .restore(
                    SCREEN,
                    sample().with("/generation/screen", json!({"w": 44, "h": 60, "round": false})),
                    &["screen"],
                ),
            "pose.feet=10,20";
    }
    let in_room = standing([50, 60]).with(
        "/generation/screen",
        json!({"w": 100, "h": 100, "round": false}),
    );
    cases.add(
        "plain-room",
        "SAVE-17",
        "The plain room has no origin to move by.",
        Script::of(Pet::dot().named("dot"))
            .restore((120, 120, false), in_room, &["egg", "screen"])
            .has("pose.feet=50,60 epoch.start=90"),
    );
    cases
}
