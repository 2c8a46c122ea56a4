//! The stage's ratios, on the sizes where a float or a constant that is one off shows.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::fits;
use crate::Topic;
use crate::model;
use crate::pet::{Art, Pet};
use crate::ratio::{Rounding, telling};
use crate::script::Script;
use crate::step::Screen;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "ratios");
    let sides = || 16..=2048;
    // The strip is cut until `keep`, 800 pixels into it, is a margin from the left edge.
    let strip = Pet::dot()
        .scene(Art::filled(1024, 1, 'k'), 4)
        .set("scene.keep", [200, 0, 200, 0]);
    let round = sides().flat_map(|d| [[d, d], [2048.min(d + 1), d]]);
    let margins = telling(Rounding::Down, round, |[w, h], ratio| {
        let origin = [(w - ratio(h, 181, 256)) / 2 - 800, (h - 4) / 2];
        ((w as u16, h as u16, true), json!({"origin": origin}))
    });
    let horizons = telling(Rounding::Down, sides(), |h, ratio| {
        (
            (16, h as u16, false),
            json!({"origin": [0, ratio(h, 36, 100) - 5]}),
        )
    });
    let homes = telling(Rounding::Down, 64..=2048, |h, ratio| {
        (
            (99, h as u16, false),
            json!({"home": [49, ratio(h, 7, 10)]}),
        )
    });
    table! { cases.add =>
        /// The square's side is 181/256 of the circle's, which is not one over the root of 2.
        "margin" ["STAGE-5"]: on_screens(strip, margins);
        /// The horizon is 36/100 of the height, in whole numbers.
        "horizon" ["STAGE-8"]: on_screens(Pet::dot(), horizons);
        /// The plain home is 7/10 of the way down, which a product with 0.7 can fall short of.
        "home" ["STAGE-9"]: on_screens(Pet::dot(), homes);
    }

    let edges =
        (2..=60).flat_map(|dy| (-60..=60).flat_map(move |dx| (1..dy).map(move |y| [dx, dy, y])));
    let crossings = telling(Rounding::Up, edges, |[dx, dy, y], ratio| ratio(y, dx, dy));
    let mut slopes: Vec<_> = crossings
        .iter()
        .map(|([dx, dy, _], _)| [*dx, *dy])
        .collect();
    slopes.sort_unstable();
    slopes.dedup();
    for [dx, dy] in slopes {
        let (screen, home) = ((128, 64, false), [126, 0]);
        let floor = [[64, 0], [64 + dx, dy], [128, dy], [128, 0]];
        let area = model::area(screen, home, |pixel| model::on_floor(&floor, pixel));
        let script = fits(
            Pet::field(screen, home).set("scene.floor", floor),
            screen,
            area,
        );
        let purpose = "An edge's crossing is worked out in whole numbers, not from its slope.";
        cases.add(
            &format!("edge-{}-by-{dy}", 64 + dx),
            "STAGE-16",
            purpose,
            script,
        );
    }
    cases
}

#[track_caller]
fn on_screens<I>(pet: Pet, stages: Vec<(I, (Screen, Value))>) -> Script {
    let state = |script: Script, (_, (screen, stated))| script.stage(screen, stated);
    stages.into_iter().fold(Script::of(pet), state)
}
