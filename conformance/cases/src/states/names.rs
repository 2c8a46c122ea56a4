//! Finding an entry's animation by its name.

use negg::egg::draft::Anim;
use negg_vectors::Level;
use serde_json::json;

use super::{plays, with_names};
use crate::Topic;
use crate::drafts::{bytes, dot, pet};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::States, "names");
    for (name, near_miss, state, what) in rows![
        "lower-case", "party", "party", "in lower case";
        "upper-case", "DANCE", "party", "in upper case";
        "prefix", "Twir", "party", "cut short";
        "longer", "Hopping", "party", "with more letters";
        "trailing-space", "Party ", "party", "with a space after it";
        "underscore-kept", "Needs_You", "needs_you", "with its underscore kept";
        "second-word-lower", "Wakingup", "waking_up", "with one capital only";
        "state-name", "typing_fast", "typing_fast", "spelt like the state";
    ] {
        let purpose =
            format!("{near_miss:?} is a name of the list {what}, so {state} does not play it.");
        cases.case(
            name,
            "STATE-2 STATE-3",
            &purpose,
            with_names([near_miss]),
            plays(json!({state: {"anim": "Idle"}})),
        );
    }
    table! { cases.case =>
        /// An animation named after one state is not played for its neighbours.
        "own-name-of-another-state" ["STATE-3 STATE-2"]:
            with_names(["Dancing"]),
            plays(
                json!({
                    "dancing": {"anim": "Dancing"}, "party": {"anim": "Idle"},
                    "celebrate": {"anim": "Idle"},
                }),
            );
        /// An earlier entry of one row wins over a later one of eight, and the other way round.
        "rows-do-not-matter" ["STATE-2"]:
            bytes(&pet([dot("Twirl", 8), dot("Dance", 1), dot("Charge", 1), dot("Eat", 8)])),
            plays(json!({"party": {"anim": "Dance"}, "eating": {"anim": "Eat"}}));
        /// One animation is played at each list's own speed and with its own marks.
        "marks-belong-to-the-entry" ["STATE-5"]:
            with_names(["Hurt"]),
            plays(
                json!({
                    "error": {"anim": "Hurt", "speed": 100, "shake": true},
                    "down": {"anim": "Hurt", "speed": 35, "shake": false},
                    "oops": {"anim": "Hurt", "speed": 60, "shake": false},
                }),
            );
        /// An entry that is not marked strike stays so when its animation has markers.
        "markers-make-no-strike" ["STATE-5"]:
            bytes(&pet([Anim { rush: Some(0), back: Some(0), dash: true, ..dot("Fighting", 8) }])),
            plays(json!({"fighting": {"anim": "Fighting", "strike": false, "facing": "front"}}));
    }
    let mut crowd = pet((0..298)
        .map(|number| dot(&format!("Extra{number}"), 1))
        .chain([dot("Sleep", 1)]));
    crowd.anims.rotate_left(2);
    cases.case(
        "past-the-256th-animation",
        "STATE-2",
        "Sleep, Idle and Walk are found behind 298 other animations.",
        bytes(&crowd),
        plays(json!({"asleep": {"anim": "Sleep"}, "idle": {"anim": "Idle"}, "wander": {"anim": "Walk"}})),
    );
    cases
}
