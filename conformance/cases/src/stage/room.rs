//! The plain room, and the parts of it that stand in for what a scene lacks.

use negg_vectors::Level;
use serde_json::json;

use super::fits;
use crate::Topic;
use crate::model;
use crate::pet::{Art, Pet};
use crate::step::Screen;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "room");
    let dot = Pet::dot().named("dot");
    for (name, purpose, screen, y) in rows![
        /// On 280 × 240 the floor begins in row 86.
        "horizon": (280, 240, false), 81;
        /// The horizon is rounded down.
        "horizon-lowest-screen": (16, 16, false), 0;
        /// `H * 36` does not fit 16 bits.
        "horizon-highest-screen": (16, 2048, false), 732;
        /// A round screen has the same horizon.
        "horizon-round": (100, 75, true), 22;
    ] {
        cases.add(
            name,
            "STAGE-8",
            purpose,
            fits(&dot, screen, json!({"origin": [0, y], "target": null})),
        );
    }

    let bare = |screen: Screen| Pet::field(screen, [0, 0]).without("scene.home");
    let mut case = |name: &str, purpose: &str, pet: Pet, screen: Screen, home: [i32; 2]| {
        cases.add(
            name,
            "STAGE-9",
            purpose,
            fits(pet, screen, json!({"home": home})),
        );
    };
    table! { case =>
        /// In the plain room home is in the middle, 70% of the way down.
        "home": Pet::dot(), (280, 240, false), [140, 168];
        /// Both of home's coordinates are rounded down.
        "home-rounded": Pet::dot(), (101, 77, false), [50, 53];
        /// A scene without a home has the plain room's.
        "home-of-a-scene": bare((40, 30, false)), (40, 30, false), [20, 21];
        /// The plain home takes neither the scene's origin nor its scale.
        "home-is-not-placed":
            bare((40, 30, false)).scene(Art::filled(10, 10, 'k'), 2), (40, 30, false), [20, 21];
    }

    let mut case =
        |name: &str, purpose: &str, dress: &dyn Fn(Pet) -> Pet, screen: Screen, floor: [i32; 4]| {
            let home = [i32::from(screen.0) / 2, i32::from(screen.1) * 7 / 10];
            let pet = dress(bare((16, 16, false)).without("scene.floor"));
            cases.add(
                name,
                "STAGE-10",
                purpose,
                fits(
                    pet,
                    screen,
                    model::area(screen, home, |pixel| model::inside(floor, pixel)),
                ),
            );
        };
    let (screen, floor) = ((50, 40, false), [12, 20, 38, 36]);
    table! { case =>
        /// A scene without a floor has the plain room's, a quarter in from the sides.
        "floor-missing": &|pet| pet, screen, floor;
        /// An empty list is no floor.
        "floor-empty": &|pet| pet.set("scene.floor", json!([])), screen, floor;
        /// Two points are no floor.
        "floor-of-two-points": &|pet| pet.set("scene.floor", [[1, 1], [9, 9]]), screen, floor;
        /// On a screen of 143 the floor is 35 in from the sides.
        "floor-margin-35": &|pet| pet, (143, 40, false), [35, 20, 108, 36];
        /// The floor is at most 36 in from the sides.
        "floor-margin-36": &|pet| pet, (160, 40, false), [36, 20, 124, 36];
        /// The floor's top and bottom go by the pet's scale.
        "floor-pet-scale": &|pet| pet.set("scale", 3), (50, 80, false), [12, 46, 38, 68];
        /// The plain floor does not take the scene's scale.
        "floor-scene-scale": &|pet| pet.set("scene.scale", 2), screen, floor;
        /// On a low screen the floor's top corners are below its bottom ones.
        "floor-upside-down": &|pet| pet.set("scale", 3), (50, 32, false), [12, 20, 38, 29];
    }

    let mut case = |name: &str, purpose: &str, pet: Pet, screen: Screen, desk: [i32; 4]| {
        cases.add(
            name,
            "STAGE-12",
            purpose,
            fits(pet, screen, json!({"desk": desk})),
        );
    };
    let screen = (280, 240, false);
    table! { case =>
        /// The plain desk stands right of home.
        "desk": Pet::dot(), screen, [142, 141, 176, 165];
        /// The plain desk has the pet's scale.
        "desk-scale-3": Pet::dot().set("scale", 3), screen, [146, 87, 248, 159];
    }
    let screen = (48, 40, false);
    let deskless = |home| Pet::field(screen, home).without("scene.workspot");
    table! { case =>
        /// A scene without a workspot has the plain desk.
        "desk-in-a-scene": deskless([8, 30]), screen, [10, 3, 44, 27];
        /// The plain desk is by the placed home, and does not take the scene's scale.
        "desk-in-a-scaled-scene":
            deskless([2, 10]).scene(Art::filled(14, 12, 'k'), 3), screen, [11, 5, 45, 29];
        /// The plain desk stays by the own home when home has to move.
        "desk-by-the-own-home": deskless([-8, 50]), screen, [-6, 23, 28, 47];
    }

    for (name, purpose, scale, screen, floor, foot) in rows![
        /// The plain desk's foot is taken out of the plain floor.
        "desk-foot": 1, (120, 100, false), [30, 42, 90, 96], [62, 61, 96, 69];
        /// The usual pet on the usual screen.
        "desk-foot-scale-2": 2, (280, 240, false), [36, 98, 244, 232], [144, 150, 212, 164];
    ] {
        let home = [i32::from(screen.0) / 2, i32::from(screen.1) * 7 / 10];
        let area = model::area(screen, home, |pixel| {
            model::inside(floor, pixel) && !model::inside(foot, pixel)
        });
        cases.add(
            name,
            "STAGE-13 STAGE-12 STAGE-10",
            purpose,
            fits(Pet::dot().set("scale", scale), screen, area),
        );
    }
    cases
}
