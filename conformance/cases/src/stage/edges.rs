//! The last own home that is in view in each direction, and the first that is not.

use negg_vectors::Level;
use serde_json::json;

use super::{SCREEN, fits};
use crate::Topic;
use crate::model::{self, DIRECTIONS, STEPS};
use crate::pet::{Art, Pet};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "edges");
    for (name, screen, [w, h], feet, body, every) in rows![
        "dot", SCREEN, [1, 1], 0, [0, 0, 1, 1], 2;
        "block", SCREEN, [5, 8], 0, [-2, -4, 3, 4], 2;
        "floating", SCREEN, [5, 8], 9, [-2, -13, 3, -5], 4;
        "round", (40, 32, true), [5, 8], 0, [-2, -4, 3, 4], 1;
    ] {
        let middle = [(40 - body[0] - body[2]) / 2, (32 - body[1] - body[3]) / 2];
        for (way, [dx, dy]) in DIRECTIONS.into_iter().zip(STEPS).step_by(every) {
            let along = |steps: i32| [middle[0] + dx * steps, middle[1] + dy * steps];
            let in_view = |&steps: &i32| model::in_view(screen, body, along(steps));
            let last = (0..)
                .take_while(in_view)
                .last()
                .expect("the middle is in view");
            for (side, purpose, own_home, [x, y]) in rows![
                /// With no free pixel, the pet stays on an own home that is only just in view.
                "in": along(last), along(last);
                /// With no free pixel, an own home that is only just out of view gives way.
                "out": along(last + 1), middle;
            ] {
                let pet = Pet::field(screen, own_home).set("scene.floor", [[5, 5]; 3]);
                let pet = pet.looking(Art::filled(w, h, 'r')).set("feet", feet);
                let script = fits(pet, screen, model::area_of_spans([x, y], &[[y, x, x + 1]]));
                cases.add(
                    &format!("{name}-{way}-{side}"),
                    "STAGE-20 STAGE-15",
                    purpose,
                    script,
                );
            }
        }
    }
    let cornered = Pet::field(SCREEN, [0, 32]).set("scene.floor", [[5, 5]; 3]);
    table! { cases.add =>
        /// Below the screen not even column 0 is in view.
        "below-the-corner" ["STAGE-20 STAGE-15"]: fits(cornered, SCREEN, json!({"home": [19, 15]}));
    }
    cases
}
