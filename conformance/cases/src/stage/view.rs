//! Keeping the pet's body on the screen, square or round.

use negg_vectors::Level;

use super::{SCREEN, fits};
use crate::Topic;
use crate::model::{self};
use crate::pet::{Art, Pet, corners};
use crate::step::Screen;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "view");
    let mut case = |name: &str,
                    rules: &str,
                    purpose: &str,
                    screen: Screen,
                    dress: &dyn Fn(Pet) -> Pet,
                    body: [i32; 4]| {
        let home = [i32::from(screen.0) / 2, i32::from(screen.1) / 2];
        let pet =
            dress(Pet::field(screen, home).set("scene.floor", corners([-500, -500, 500, 500])));
        cases.add(
            name,
            rules,
            purpose,
            fits(
                pet,
                screen,
                model::area(screen, home, |pixel| model::in_view(screen, body, pixel)),
            ),
        );
    };
    let dot = &|pet| pet;
    let block = |feet: i32, scale: i32| {
        move |pet: Pet| {
            pet.looking(Art::filled(6, 8, 'r'))
                .set("feet", feet)
                .set("scale", scale)
        }
    };
    let (one, rules) = ([0, 0, 1, 1], "STAGE-15 STAGE-17");
    let exact = |pet: Pet| pet.looking(Art::filled(16, 14, 'r'));
    table! { case =>
        /// A pet of one pixel may stand on every pixel of the screen, and on no other.
        "whole-screen" [rules]: SCREEN, dot, one;
        /// The body stays on the screen at all four edges.
        "body" [rules]: SCREEN, &block(0, 1), [-3, -4, 3, 4];
        /// The feet stay on the screen when the body is above them.
        "feet-on-screen" [rules]: SCREEN, &block(9, 1), [-3, -13, 3, -5];
        /// The room for snapping stays on the screen too.
        "body-scale-2" [rules]: SCREEN, &block(3, 2), [-7, -15, 6, 2];
        /// A body as wide as the screen has one column.
        "screen-wide" [rules]: (16, 16, false), &exact, [-8, -7, 8, 7];
    }

    let rules = "STAGE-1 STAGE-15";
    table! { case =>
        /// The smallest round screen.
        "round-16" [rules]: (16, 16, true), dot, one;
        /// A round screen of odd size has a pixel for its centre.
        "round-odd" [rules]: (31, 31, true), dot, one;
        /// The circle of a wide screen is as large as its height.
        "round-wide" [rules]: (40, 24, true), dot, one;
        /// The circle of a tall screen leaves whole rows out.
        "round-tall" [rules]: (24, 40, true), dot, one;
        /// A pixel whose centre is on the circle is visible.
        "round-on-the-rim" [rules]: (26, 25, true), dot, one;
        /// The top and the bottom of the circle may be a single pixel.
        "round-on-the-rim-tall" [rules]: (25, 26, true), dot, one;
        /// The circle is centred between pixels on one axis only.
        "round-odd-by-even" [rules]: (33, 20, true), dot, one;
    }
    let rules = "STAGE-15 STAGE-1";
    table! { case =>
        /// All four corners of the body stay in the circle.
        "round-body" [rules]: (40, 40, true), &block(0, 1), [-3, -4, 3, 4];
        /// The feet may leave the circle as long as the body does not.
        "round-floating" [rules]: (40, 40, true), &block(9, 1), [-3, -13, 3, -5];
        /// A large pet has little room on a round screen.
        "round-body-scale-3" [rules]: (48, 44, true), &block(4, 3), [-11, -26, 9, 0];
    }
    cases
}
