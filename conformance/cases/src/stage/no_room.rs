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
    case(
        "line",
        "A floor that is a line holds nothing, so the pet stays on its own home.",
        with(&line, [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "level-line",
        "A level line crosses no row.",
        with(&[[5, 9], [15, 9], [25, 9]], [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "point",
        "Three equal corners are a floor, and an empty one.",
        with(&[[5, 5]; 3], [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "twice-round",
        "A floor that goes round twice holds nothing.",
        with(&corners([4, 4, 30, 30]).repeat(2), [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "above-the-screen",
        "A floor above the screen has no free pixel.",
        with(&corners([0, -20, 40, 0]), [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "beside-the-screen",
        "A floor right of the screen has no free pixel.",
        with(&corners([40, 0, 60, 32]), [7, 9]),
        SCREEN,
        [7, 9],
    );
    let covered = with(&corners([10, 18, 14, 21]), [11, 19]).desk([10, 12], Art::filled(8, 8, 'r'));
    case(
        "under-the-desk",
        "With no free pixel, home may be in the desk's foot.",
        covered,
        SCREEN,
        [11, 19],
    );
    case(
        "last-pixel",
        "The screen's last pixel is in view.",
        with(&line, [39, 31]),
        SCREEN,
        [39, 31],
    );
    case(
        "home-off-screen",
        "An own home that is not in view gives way to the middle.",
        with(&line, [40, 9]),
        SCREEN,
        [19, 15],
    );
    let block = |home| {
        with(&line, home)
            .looking(Art::filled(5, 8, 'r'))
            .set("feet", 9)
    };
    case(
        "body-off-screen",
        "It is the body that is centred, not the feet.",
        block([20, 12]),
        SCREEN,
        [19, 25],
    );
    case(
        "feet-off-screen",
        "An own home below the screen is not in view, though the body would be.",
        block([20, 32]),
        SCREEN,
        [19, 25],
    );
    case(
        "outside-the-circle",
        "A corner of a round screen is not in view.",
        with(&line, [1, 1]),
        (40, 32, true),
        [19, 15],
    );
    let wide = Pet::field(SCREEN, [7, 9]).looking(Art::filled(41, 2, 'r'));
    case(
        "too-wide",
        "A pet wider than the screen is centred.",
        wide,
        SCREEN,
        [19, 16],
    );
    let high = Pet::field(SCREEN, [7, 9]).set("feet", 100);
    case(
        "feet-below-the-screen",
        "Centring the body may put the feet below the screen.",
        high,
        SCREEN,
        [19, 115],
    );
    let hanging =
        Pet::field(SCREEN, [7, 9]).anim(idle().drawn(101, 101, |_, _| (100, 100, "r".into())));
    case(
        "negative",
        "The centring pixel may be negative, and is rounded down.",
        hanging,
        SCREEN,
        [-6, -10],
    );
    cases
}
