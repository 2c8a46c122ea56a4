//! Centring and cropping the scene's pictures.

use negg_vectors::Level;
use serde_json::json;

use super::fits;
use crate::Topic;
use crate::pet::{Art, Pet};
use crate::step::Screen;

/// A 60 × 50 scene is 40 × 34 too large for it, so a centred crop cuts (20, 17).
const SMALL: Screen = (20, 16, false);

fn scene(w: i32, h: i32, scale: i32) -> Pet {
    Pet::dot().scene(Art::filled(w, h, 'k'), scale)
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "origin");
    centred(&mut cases);
    around_home(&mut cases);
    around_keep(&mut cases);
    round(&mut cases);
    placed(&mut cases);
    cases
}

fn centred(cases: &mut Topic) {
    let mut case = |name: &str, purpose: &str, pet: Pet, screen: Screen, origin: [i32; 2]| {
        cases.add(
            name,
            "STAGE-3",
            purpose,
            fits(pet, screen, json!({"origin": origin})),
        );
    };
    let marked = scene(40, 30, 1)
        .set("scene.home", [39, 0])
        .set("scene.keep", [0, 25, 3, 30]);
    table! { case =>
        /// A picture of the screen's size starts in its corner.
        "same-size": scene(40, 30, 1), (40, 30, false), [0, 0];
        /// A smaller picture is centred.
        "centred": scene(40, 30, 1), (50, 44, false), [5, 7];
        /// The odd pixel goes to the right and the bottom.
        "centred-odd": scene(40, 30, 1), (45, 33, false), [2, 1];
        /// One spare pixel does not move the picture.
        "centred-one-spare": scene(40, 30, 1), (41, 31, false), [0, 0];
        /// The origin is in screen pixels, and need not be a multiple of the scale.
        "centred-scale-2": scene(20, 15, 2), (46, 33, false), [3, 1];
        /// The picture is scaled before it is centred.
        "centred-scale-3": scene(10, 8, 3), (35, 32, false), [2, 4];
        /// The smallest picture is centred on the largest screen.
        "centred-one-pixel": scene(1, 1, 4), (2048, 2048, false), [1022, 1022];
        /// Neither `keep` nor `home` moves a picture that fits.
        "centred-despite-keep": marked.clone(), (50, 44, false), [5, 7];
        /// A picture that fits is centred on a round screen too.
        "centred-round": marked, (44, 44, true), [2, 7];
    }
}

fn around_home(cases: &mut Topic) {
    let mut case = |name: &str, purpose: &str, pet: Pet, screen: Screen, origin: [i32; 2]| {
        cases.add(
            name,
            "STAGE-6 STAGE-4",
            purpose,
            fits(pet, screen, json!({"origin": origin})),
        );
    };
    let home = |at: [i32; 2]| scene(60, 50, 1).set("scene.home", at);
    table! { case =>
        /// Without `keep` and `home` the crop is centred.
        "no-home": scene(60, 50, 1), SMALL, [-20, -17];
        /// Half an odd excess is rounded down before it is negated.
        "no-home-odd": scene(61, 47, 1), SMALL, [-20, -15];
        /// Without `keep` the crop is centred on home.
        "home": home([25, 20]), SMALL, [-15, -12];
        /// Half an odd screen is rounded down.
        "home-odd-screen": home([25, 20]), (21, 17, false), [-15, -12];
        /// The crop does not leave the picture at the left or the top.
        "home-near-top-left": home([3, 2]), SMALL, [0, 0];
        /// The crop does not leave the picture at the right or the bottom.
        "home-near-bottom-right": home([58, 49]), SMALL, [-40, -34];
        /// A home far outside the picture takes the crop to the edge.
        "home-outside": home([-1024, 1024]), SMALL, [0, -34];
        /// An excess of one pixel is cropped.
        "home-one-too-large": home([59, 49]), (59, 49, false), [-1, -1];
        /// Home is scaled before the crop is centred on it.
        "home-scale-3": scene(20, 20, 3).set("scene.home", [9, 7]), SMALL, [-17, -13];
        /// One axis is cropped while the other is centred.
        "home-one-axis": home([25, 20]), (20, 61, false), [-15, 5];
        /// The rows are cropped while the columns are centred.
        "home-other-axis": home([25, 20]), (71, 16, false), [5, -12];
        /// A round screen has no margin around home.
        "home-round": home([25, 20]), (20, 20, true), [-15, -10];
        /// The widest picture is cropped to the narrowest screen.
        "home-widest": scene(1024, 4, 4).set("scene.home", [1024, 0]), (16, 16, false), [-4080, 0];
    }
}

fn around_keep(cases: &mut Topic) {
    let mut case = |name: &str, purpose: &str, pet: Pet, screen: Screen, origin: [i32; 2]| {
        cases.add(
            name,
            "STAGE-4",
            purpose,
            fits(pet, screen, json!({"origin": origin})),
        );
    };
    let keep = |rect: [i32; 4]| scene(60, 50, 1).set("scene.keep", rect);
    table! { case =>
        /// A `keep` that the centred crop shows does not move it.
        "keep-in-sight": keep([22, 19, 30, 24]), SMALL, [-20, -17];
        /// The centred crop that `keep` starts from is rounded down.
        "keep-odd-excess": keep([22, 19, 30, 24]), (21, 17, false), [-19, -16];
        /// The crop shifts just enough to show the left and the top of `keep`.
        "keep-top-left": keep([5, 3, 15, 10]), SMALL, [-5, -3];
        /// The crop shifts just enough to show the right and the bottom of `keep`.
        "keep-bottom-right": keep([45, 40, 55, 48]), SMALL, [-35, -32];
        /// `keep` does not hold its right column or its bottom row.
        "keep-one-past": keep([30, 25, 41, 34]), SMALL, [-21, -18];
        /// A `keep` of the screen's size is the crop.
        "keep-screen-sized": keep([7, 9, 27, 25]), SMALL, [-7, -9];
        /// A `keep` larger than the screen is centred, rounding down.
        "keep-too-big": keep([10, 5, 41, 30]), SMALL, [-15, -9];
        /// A large `keep` is centred, and the crop still stays in the picture.
        "keep-too-big-outside": keep([-40, 30, 11, 90]), SMALL, [0, -34];
        /// The corners of `keep` may come in either order.
        "keep-reversed": keep([55, 10, 45, 3]), SMALL, [-35, -3];
        /// A `keep` with no width or height still counts.
        "keep-point": keep([50, 4, 50, 4]), SMALL, [-30, -4];
        /// A `keep` of four zeros is not a missing one.
        "keep-all-zero": keep([0; 4]), SMALL, [0, 0];
        /// A `keep` outside the picture takes the crop to the edge.
        "keep-outside": keep([100, -50, 110, -45]), SMALL, [-40, 0];
        /// Home has no say when there is a `keep`.
        "keep-before-home": keep([5, 3, 15, 10]).set("scene.home", [50, 40]), SMALL, [-5, -3];
        /// `keep` is in picture pixels.
        "keep-scale-2": scene(30, 25, 2).set("scene.keep", [3, 18, 7, 23]), SMALL, [-6, -30];
        /// The chapter's example.
        "keep-example":
            scene(140, 120, 2).set("scene.keep", [40, 10, 132, 112]), (240, 240, false), [-24, 0];
    }
}

fn round(cases: &mut Topic) {
    let mut case = |name: &str, purpose: &str, keep: [i32; 4], screen: Screen, origin: [i32; 2]| {
        let pet = scene(100, 100, 4).set("scene.keep", keep);
        cases.add(
            name,
            "STAGE-5 STAGE-4",
            purpose,
            fits(pet, screen, json!({"origin": origin})),
        );
    };
    let (near, far) = ([10, 12, 13, 15], [80, 82, 83, 85]);
    table! { case =>
        /// On a round screen of 32, `keep` stays 5 pixels from the left and the top.
        "round-top-left": near, (32, 32, true), [-35, -43];
        /// On a round screen of 32, `keep` stays 5 pixels from the right and the bottom.
        "round-bottom-right": far, (32, 32, true), [-305, -313];
        /// The square's side and the margin are each rounded down.
        "round-odd": near, (35, 35, true), [-35, -43];
        /// A wide round screen has a larger margin at its sides.
        "round-wide": near, (40, 32, true), [-31, -43];
        /// A tall round screen has a larger margin at its top.
        "round-tall": near, (32, 40, true), [-35, -39];
        /// On a round screen of 240 the margin is 35.
        "round-240": near, (240, 240, true), [-5, -13];
        /// A `keep` that fits the screen but not the square is centred.
        "round-too-big": [10, 12, 17, 19], (32, 32, true), [-38, -46];
    }
}

fn placed(cases: &mut Topic) {
    let mut case = |name: &str, purpose: &str, pet: Pet, screen: Screen, target: [i32; 2]| {
        cases.add(
            name,
            "STAGE-7 STAGE-22",
            purpose,
            fits(pet, screen, json!({"target": target})),
        );
    };
    let aim = |pet: Pet, at: [i32; 2]| pet.set("scene.target", at);
    table! { case =>
        /// At scale 1 and origin (0, 0) a position stays as it is.
        "target": aim(scene(20, 16, 1), [7, 3]), SMALL, [7, 3];
        /// A target on (0, 0) is not a missing one.
        "target-zero": aim(scene(20, 16, 1), [0, 0]), SMALL, [0, 0];
        /// A position is scaled, and then the origin is added.
        "target-centred": aim(scene(10, 8, 3), [7, 3]), (35, 32, false), [23, 13];
        /// A position that the crop cuts off lies off the screen.
        "target-cropped": aim(scene(60, 50, 1), [7, 45]), SMALL, [-13, 28];
        /// The farthest positions are placed like any other.
        "target-farthest": aim(scene(5, 4, 4), [-1024, 1024]), SMALL, [-4096, 4096];
    }
    cases.add(
        "no-target",
        "STAGE-22",
        "A scene may have no target.",
        fits(scene(20, 16, 1), SMALL, json!({"target": null})),
    );
}
