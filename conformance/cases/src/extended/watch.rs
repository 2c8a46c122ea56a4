//! The egg's own watch spot, and the ways to it.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::floor::{HOME, SCREEN, field, is_blocked};
use super::routes::Ways;
use crate::Topic;
use crate::model::{self, Point};
use crate::pet::{Art, Pet, corners};
use crate::script::Script;

/// Where STAGE-21 puts the spot.
const USUAL: Point = [34, 22];

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "watch");
    let mut case = |name: &str, purpose: &str, pet: Pet, point: Value, spot: Point| {
        let script = Script::of(pet.set("scene.watch", point));
        cases.add(
            name,
            "EXT-5",
            purpose,
            script.stage(SCREEN, json!({"watch": spot})),
        );
    };
    let open = || Pet::field(SCREEN, HOME);
    // Its origin is (14, 10), and its home is the same.
    let inset = || {
        let pet = Pet::field(SCREEN, [2, 2]).scene(Art::filled(4, 4, 'k'), 3);
        pet.set("scene.floor", corners([-9, -9, 20, 20]))
    };
    let walled = |wall| field(&[corners(wall)]);
    table! { case =>
        /// The egg's point is the watch spot.
        "own": open(), json!([5, 7]), [5, 7];
        /// The point has the scene's scale and origin, and its fractions are cut off first.
        "placed": inset(), json!([3.9, 1.5]), [23, 13];
        /// `y` may be negative, and is cut toward zero.
        "above-the-picture": inset(), json!([1, -2.5]), [17, 4];
        /// An `x` of -0.5 is 0.
        "minus-a-half": inset(), json!([-0.5, 0]), [14, 10];
        /// A negative `x` is ignored, even if that pixel is in the area.
        "negative-x": inset(), json!([-1, 1]), USUAL;
        /// The spot may be home.
        "home": open(), json!(HOME), HOME;
        /// The spot may be the area's last pixel.
        "last-pixel": open(), json!([39, 31]), [39, 31];
        /// A point off the floor gives way to the usual spot, not to the nearest pixel.
        "off-the-floor": open(), json!([40, 31]), USUAL;
        /// A point in a polygon gives way to the usual spot.
        "blocked": walled([5, 7, 6, 8]), json!([5, 7]), USUAL;
        /// A point in the desk's foot gives way to the usual spot.
        "under-the-desk": open().desk([4, 3], "rrr rrr rrr rrr"), json!([5, 7]), USUAL;
        /// A free point that cannot be reached gives way to the usual spot.
        "cut-off": walled([10, 0, 11, 32]), json!([5, 7]), USUAL;
        /// The usual spot still gives way to home when it is not in sight.
        "neither": walled([25, 10, 26, 28]), json!([99, 7]), HOME;
        /// The egg's point need not be in sight from home.
        "hidden": walled([10, 0, 11, 28]), json!([5, 7]), [5, 7];
    }

    let egg = open().set("scene.watch", [5, 7]).named("own-spot");
    let watching = || {
        Script::world(&egg, SCREEN, 1)
            .state("watching")
            .at(60, "pose.feet=5,7")
    };
    table! { cases.add =>
        /// The point does not move with home or the desk.
        "stays" ["EXT-5 MUT-8"]:
            watching()
                .place("scene:home", [30, 5])
                .place("scene:workspot", [38, 30])
                .has("epoch.activity=play pose.feet=5,7");
        /// A new floor may take the point away, and another may bring it back.
        "terrain" ["EXT-5 MUT-8"]:
            watching()
                .terrain(&corners([10, 0, 40, 32]))
                .at(150, "pose.feet=34,22")
                .terrain(&corners([0, 0, 40, 32]))
                .at(250, "pose.feet=5,7");
    }
    routes(&mut cases);
    cases
}

fn routes(cases: &mut Topic) {
    let example = Pet::field(SCREEN, [1, 0])
        .set(
            "scene.floor",
            [[0, 0], [3, 0], [3, 5], [20, 5], [20, 10], [0, 10]],
        )
        .set("scene.watch", [19, 9]);
    table! { cases.add =>
        /// The chapter's example.
        "example" ["EXT-6"]:
            Script::of(example.clone())
                .route(SCREEN, [1, 0], "watch", &[[1, 4], [19, 9]])
                .route(SCREEN, [19, 9], "watch", &[]);
        /// The pet walks each leg, and then watches.
        "walked" ["EXT-6 WORLD-18"]:
            Script::world(example, SCREEN, 1)
                .state("watching")
                .has("epoch.to=1,4")
                .at(2, "epoch.to=19,9")
                .at(60, "epoch.activity=play pose.feet=19,9");
    }
    for (name, purpose, walls, spot) in rows![
        /// The pet makes for the first pixel of the approach that it sees.
        "round-a-wall": &[[10, 0, 12, 27]][..], [3, 3];
        /// With no pixel of the approach in sight, the pet makes for home.
        "two-rooms": &[[10, 0, 12, 27], [28, 4, 30, 32]], [3, 3];
        /// An approach may have many legs, up and down the tree.
        "maze": &[[4, 3, 5, 32], [9, 0, 10, 29], [14, 3, 15, 32], [15, 20, 36, 21], [26, 0, 27, 17]], [1, 30];
        /// With two ways round, the approach is the spot's own way home.
        "island": &[[6, 6, 34, 13], [6, 13, 12, 26], [28, 13, 34, 26]], [20, 2];
        /// A spot that is in sight from home has its approach too.
        "in-sight": &[[10, 0, 12, 27], [28, 4, 30, 32]], [14, 30];
    ] {
        let polygons: Vec<_> = walls.iter().copied().map(corners).collect();
        let (home, spans) = model::home_and_spans(SCREEN, HOME, |it| !is_blocked(&polygons, it));
        let ways = Ways::new(home, &spans);
        let pixels = (0..1280)
            .step_by(53)
            .map(|at| [at % 40, at / 40])
            .chain([home]);
        let script = Script::of(field(&polygons).set("scene.watch", spot));
        let script = script.route(SCREEN, spot, "home", &ways.to(spot, home));
        let script = pixels
            .filter(|&it| ways.gate(it).is_some())
            .fold(script, |script, from| {
                script.route(SCREEN, from, "watch", &ways.to_own_spot(from, spot))
            });
        cases.add(name, "EXT-6", purpose, script);
    }

    let polygons = [[24, 0, 26, 14], [18, 6, 21, 8], [14, 9, 17, 10]].map(corners);
    let (home, spans) = model::home_and_spans(SCREEN, HOME, |it| !is_blocked(&polygons, it));
    let ways = Ways::new(home, &spans);
    let mut pixels = (0..1280)
        .map(|at| [at % 40, at / 40])
        .filter(|&it| ways.gate(it).is_some());
    let from = pixels.find(|&it| ways.to(it, USUAL) != ways.to_own_spot(it, USUAL));
    let from = from.expect("a pixel from which the two kinds of route differ");
    let script = |point: Point| Script::of(field(&polygons).set("scene.watch", point));
    table! { cases.add =>
        /// A point that is not in the area leaves the routes to the usual spot as they are.
        "usual-route" ["EXT-5 EXT-6"]: script([24, 0]).route(SCREEN, from, "watch", &ways.to(from, USUAL));
        /// A point that happens to be the usual spot has its approach.
        "on-the-usual-spot" ["EXT-6"]: script(USUAL).route(SCREEN, from, "watch", &ways.to_own_spot(from, USUAL));
    }
}
