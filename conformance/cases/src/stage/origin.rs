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
    case(
        "same-size",
        "A picture of the screen's size starts in its corner.",
        scene(40, 30, 1),
        (40, 30, false),
        [0, 0],
    );
    case(
        "centred",
        "A smaller picture is centred.",
        scene(40, 30, 1),
        (50, 44, false),
        [5, 7],
    );
    case(
        "centred-odd",
        "The odd pixel goes to the right and the bottom.",
        scene(40, 30, 1),
        (45, 33, false),
        [2, 1],
    );
    case(
        "centred-one-spare",
        "One spare pixel does not move the picture.",
        scene(40, 30, 1),
        (41, 31, false),
        [0, 0],
    );
    case(
        "centred-scale-2",
        "The origin is in screen pixels, and need not be a multiple of the scale.",
        scene(20, 15, 2),
        (46, 33, false),
        [3, 1],
    );
    case(
        "centred-scale-3",
        "The picture is scaled before it is centred.",
        scene(10, 8, 3),
        (35, 32, false),
        [2, 4],
    );
    case(
        "centred-one-pixel",
        "The smallest picture is centred on the largest screen.",
        scene(1, 1, 4),
        (2048, 2048, false),
        [1022, 1022],
    );
    let marked = scene(40, 30, 1)
        .set("scene.home", [39, 0])
        .set("scene.keep", [0, 25, 3, 30]);
    case(
        "centred-despite-keep",
        "Neither `keep` nor `home` moves a picture that fits.",
        marked.clone(),
        (50, 44, false),
        [5, 7],
    );
    case(
        "centred-round",
        "A picture that fits is centred on a round screen too.",
        marked,
        (44, 44, true),
        [2, 7],
    );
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
    case(
        "no-home",
        "Without `keep` and `home` the crop is centred.",
        scene(60, 50, 1),
        SMALL,
        [-20, -17],
    );
    case(
        "no-home-odd",
        "Half an odd excess is rounded down before it is negated.",
        scene(61, 47, 1),
        SMALL,
        [-20, -15],
    );
    case(
        "home",
        "Without `keep` the crop is centred on home.",
        home([25, 20]),
        SMALL,
        [-15, -12],
    );
    case(
        "home-odd-screen",
        "Half an odd screen is rounded down.",
        home([25, 20]),
        (21, 17, false),
        [-15, -12],
    );
    case(
        "home-near-top-left",
        "The crop does not leave the picture at the left or the top.",
        home([3, 2]),
        SMALL,
        [0, 0],
    );
    case(
        "home-near-bottom-right",
        "The crop does not leave the picture at the right or the bottom.",
        home([58, 49]),
        SMALL,
        [-40, -34],
    );
    case(
        "home-outside",
        "A home far outside the picture takes the crop to the edge.",
        home([-1024, 1024]),
        SMALL,
        [0, -34],
    );
    case(
        "home-one-too-large",
        "An excess of one pixel is cropped.",
        home([59, 49]),
        (59, 49, false),
        [-1, -1],
    );
    case(
        "home-scale-3",
        "Home is scaled before the crop is centred on it.",
        scene(20, 20, 3).set("scene.home", [9, 7]),
        SMALL,
        [-17, -13],
    );
    case(
        "home-one-axis",
        "One axis is cropped while the other is centred.",
        home([25, 20]),
        (20, 61, false),
        [-15, 5],
    );
    case(
        "home-other-axis",
        "The rows are cropped while the columns are centred.",
        home([25, 20]),
        (71, 16, false),
        [5, -12],
    );
    case(
        "home-round",
        "A round screen has no margin around home.",
        home([25, 20]),
        (20, 20, true),
        [-15, -10],
    );
    case(
        "home-widest",
        "The widest picture is cropped to the narrowest screen.",
        scene(1024, 4, 4).set("scene.home", [1024, 0]),
        (16, 16, false),
        [-4080, 0],
    );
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
    case(
        "keep-in-sight",
        "A `keep` that the centred crop shows does not move it.",
        keep([22, 19, 30, 24]),
        SMALL,
        [-20, -17],
    );
    case(
        "keep-odd-excess",
        "The centred crop that `keep` starts from is rounded down.",
        keep([22, 19, 30, 24]),
        (21, 17, false),
        [-19, -16],
    );
    case(
        "keep-top-left",
        "The crop shifts just enough to show the left and the top of `keep`.",
        keep([5, 3, 15, 10]),
        SMALL,
        [-5, -3],
    );
    case(
        "keep-bottom-right",
        "The crop shifts just enough to show the right and the bottom of `keep`.",
        keep([45, 40, 55, 48]),
        SMALL,
        [-35, -32],
    );
    case(
        "keep-one-past",
        "`keep` does not hold its right column or its bottom row.",
        keep([30, 25, 41, 34]),
        SMALL,
        [-21, -18],
    );
    case(
        "keep-screen-sized",
        "A `keep` of the screen's size is the crop.",
        keep([7, 9, 27, 25]),
        SMALL,
        [-7, -9],
    );
    case(
        "keep-too-big",
        "A `keep` larger than the screen is centred, rounding down.",
        keep([10, 5, 41, 30]),
        SMALL,
        [-15, -9],
    );
    case(
        "keep-too-big-outside",
        "A large `keep` is centred, and the crop still stays in the picture.",
        keep([-40, 30, 11, 90]),
        SMALL,
        [0, -34],
    );
    case(
        "keep-reversed",
        "The corners of `keep` may come in either order.",
        keep([55, 10, 45, 3]),
        SMALL,
        [-35, -3],
    );
    case(
        "keep-point",
        "A `keep` with no width or height still counts.",
        keep([50, 4, 50, 4]),
        SMALL,
        [-30, -4],
    );
    case(
        "keep-all-zero",
        "A `keep` of four zeros is not a missing one.",
        keep([0; 4]),
        SMALL,
        [0, 0],
    );
    case(
        "keep-outside",
        "A `keep` outside the picture takes the crop to the edge.",
        keep([100, -50, 110, -45]),
        SMALL,
        [-40, 0],
    );
    case(
        "keep-before-home",
        "Home has no say when there is a `keep`.",
        keep([5, 3, 15, 10]).set("scene.home", [50, 40]),
        SMALL,
        [-5, -3],
    );
    case(
        "keep-scale-2",
        "`keep` is in picture pixels.",
        scene(30, 25, 2).set("scene.keep", [3, 18, 7, 23]),
        SMALL,
        [-6, -30],
    );
    let example = scene(140, 120, 2).set("scene.keep", [40, 10, 132, 112]);
    case(
        "keep-example",
        "The chapter's example.",
        example,
        (240, 240, false),
        [-24, 0],
    );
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
    case(
        "round-top-left",
        "On a round screen of 32, `keep` stays 5 pixels from the left and the top.",
        near,
        (32, 32, true),
        [-35, -43],
    );
    case(
        "round-bottom-right",
        "On a round screen of 32, `keep` stays 5 pixels from the right and the bottom.",
        far,
        (32, 32, true),
        [-305, -313],
    );
    case(
        "round-odd",
        "The square's side and the margin are each rounded down.",
        near,
        (35, 35, true),
        [-35, -43],
    );
    case(
        "round-wide",
        "A wide round screen has a larger margin at its sides.",
        near,
        (40, 32, true),
        [-31, -43],
    );
    case(
        "round-tall",
        "A tall round screen has a larger margin at its top.",
        near,
        (32, 40, true),
        [-35, -39],
    );
    case(
        "round-240",
        "On a round screen of 240 the margin is 35.",
        near,
        (240, 240, true),
        [-5, -13],
    );
    case(
        "round-too-big",
        "A `keep` that fits the screen but not the square is centred.",
        [10, 12, 17, 19],
        (32, 32, true),
        [-38, -46],
    );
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
    case(
        "target",
        "At scale 1 and origin (0, 0) a position stays as it is.",
        aim(scene(20, 16, 1), [7, 3]),
        SMALL,
        [7, 3],
    );
    case(
        "target-zero",
        "A target on (0, 0) is not a missing one.",
        aim(scene(20, 16, 1), [0, 0]),
        SMALL,
        [0, 0],
    );
    case(
        "target-centred",
        "A position is scaled, and then the origin is added.",
        aim(scene(10, 8, 3), [7, 3]),
        (35, 32, false),
        [23, 13],
    );
    case(
        "target-cropped",
        "A position that the crop cuts off lies off the screen.",
        aim(scene(60, 50, 1), [7, 45]),
        SMALL,
        [-13, 28],
    );
    case(
        "target-farthest",
        "The farthest positions are placed like any other.",
        aim(scene(5, 4, 4), [-1024, 1024]),
        SMALL,
        [-4096, 4096],
    );
    cases.add(
        "no-target",
        "STAGE-22",
        "A scene may have no target.",
        fits(scene(20, 16, 1), SMALL, json!({"target": null})),
    );
}
