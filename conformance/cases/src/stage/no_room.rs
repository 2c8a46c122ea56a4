//! Where the pet stands when no pixel is free.

use negg_vectors::Level;
use serde_json::json;

use super::{SCREEN, fits};
use crate::Topic;
use crate::model::{self, Point};
use crate::pet::{Art, Pet, corners, idle};
use crate::step::Screen;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "no-room");
    let mut case = |name: &str, purpose: &str, pet: Pet, screen: Screen, [x, y]: Point| {
        let mut stated = model::area_of_spans([x, y], &[[y, x, x + 1]]);
        stated["watch"] = json!([x, y]);
        cases.add(name, "STAGE-20", purpose, fits(pet, screen, stated));
    };
    let with = |floor: &[Point], home| Pet::field(SCREEN, home).set("scene.floor", floor);
    let line = [[5, 5], [15, 15], [25, 25]];
    let block = |home| {
        with(&line, home)
            .looking(Art::filled(5, 8, 'r'))
            .set("feet", 9)
    };
    table! { case =>
        /// A floor that is a line holds nothing, so the pet stays on its own home.
        "line": with(&line, [7, 9]), SCREEN, [7, 9];
        /// A level line crosses no row.
        "level-line": with(&[[5, 9], [15, 9], [25, 9]], [7, 9]), SCREEN, [7, 9];
        /// Three equal corners are a floor, and an empty one.
        "point": with(&[[5, 5]; 3], [7, 9]), SCREEN, [7, 9];
        /// A floor that goes round twice holds nothing.
        "twice-round": with(&corners([4, 4, 30, 30]).repeat(2), [7, 9]), SCREEN, [7, 9];
        /// A floor above the screen has no free pixel.
        "above-the-screen": with(&corners([0, -20, 40, 0]), [7, 9]), SCREEN, [7, 9];
        /// A floor right of the screen has no free pixel.
        "beside-the-screen": with(&corners([40, 0, 60, 32]), [7, 9]), SCREEN, [7, 9];
        /// With no free pixel, home may be in the desk's foot.
        "under-the-desk":
            with(&corners([10, 18, 14, 21]), [11, 19]).desk([10, 12], Art::filled(8, 8, 'r')),
            SCREEN, [11, 19];
        /// The screen's last pixel is in view.
        "last-pixel": with(&line, [39, 31]), SCREEN, [39, 31];
        /// An own home that is not in view gives way to the middle.
        "home-off-screen": with(&line, [40, 9]), SCREEN, [19, 15];
        /// It is the body that is centred, not the feet.
        "body-off-screen": block([20, 12]), SCREEN, [19, 25];
        /// An own home below the screen is not in view, though the body would be.
        "feet-off-screen": block([20, 32]), SCREEN, [19, 25];
        /// A corner of a round screen is not in view.
        "outside-the-circle": with(&line, [1, 1]), (40, 32, true), [19, 15];
        /// A pet wider than the screen is centred.
        "too-wide": Pet::field(SCREEN, [7, 9]).looking(Art::filled(41, 2, 'r')), SCREEN, [19, 16];
        /// Centring the body may put the feet below the screen.
        "feet-below-the-screen": Pet::field(SCREEN, [7, 9]).set("feet", 100), SCREEN, [19, 115];
        /// The centring pixel may be negative, and is rounded down.
        "negative":
            Pet::field(SCREEN, [7, 9]).anim(idle().drawn(101, 101, |_, _| (100, 100, "r".into()))),
            SCREEN, [-6, -10];
    }
    cases
}
