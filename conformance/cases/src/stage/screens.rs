//! Whole stages: every field, for lifelike eggs on every kind of screen.

use negg_vectors::Level;
use serde_json::json;

use crate::Topic;
use crate::pet::{Art, Pet};
use crate::samples;
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "screens");
    for (pet, egg) in [("room", samples::in_room()), ("den", samples::in_den())] {
        let egg = egg.named(pet);
        for screen in samples::SCREENS.into_iter().chain([(2048, 2048, true)]) {
            let name = format!("{pet}-{}", samples::screen_name(screen));
            let rules = if pet == "den" {
                "STAGE-19 STAGE-4 STAGE-13"
            } else {
                "STAGE-19 STAGE-10 STAGE-12"
            };
            cases.add(
                &name,
                rules,
                "Every field of a lifelike stage.",
                Script::of(&egg).whole_stage(screen),
            );
        }
    }

    let egg = samples::in_den().named("den");
    let screens = [(280, 240, false), (64, 64, true), (280, 240, false)];
    let script = screens
        .into_iter()
        .fold(Script::of(&egg), Script::whole_stage);
    cases.add(
        "one-after-another",
        "PROTO-5",
        "Nothing of one screen's stage is kept for the next.",
        script,
    );

    // 63 teeth, each one pixel of the picture wide, on a bar.
    let teeth = (0..63).flat_map(|at| {
        [
            [2 * at, 0],
            [2 * at + 1, 0],
            [2 * at + 1, 298],
            [2 * at + 2, 298],
        ]
    });
    let floor: Vec<_> = teeth.chain([[126, 300], [0, 300]]).collect();
    let comb = Pet::field((16, 16, false), [0, 0])
        .scene(Art::filled(126, 300, 'k'), 4)
        .set("scene.floor", floor);
    let script = Script::of(comb).stage((504, 1200, false), json!({"spans": 63 * 1192 + 8}));
    cases.add(
        "most-spans",
        "STAGE-19",
        "An area may have more spans than 16 bits can count.",
        script,
    );
    cases
}
