//! The scene's fields taken together.

use negg::egg::Layout;
use serde_json::json;

use super::pet::Pet;
use crate::Topic;

/// Adds a scene with every field, no two values or pictures alike.
pub fn furnished(pet: Pet) -> Pet {
    let mut pet = pet.with_scene().with_workspot().with_swish();
    let pictures = [
        "pictures/morning",
        "pictures/afternoon",
        "pictures/evening",
        "pictures/night",
    ];
    for picture in pictures.iter().chain(&[
        "workspot/pictures/off",
        "workspot/pictures/night",
        "swish/pictures/night",
    ]) {
        pet = pet.set(&format!("/scene/{picture}"), format!("@{picture}"));
    }
    let pet = pet
        .set("/scene/scale", 3)
        .set("/scene/floor", json!([[1, 2], [30, 4], [5, 60]]));
    pet.set("/scene/home", [9, 10])
        .set("/scene/keep", [11, 12, 13, 14])
        .set("/scene/target", [15, 16])
        .fitted()
}

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "scene");
    let pet = Pet::new(layout).with_scene();
    pictures(&mut cases, &pet);
    for (field, purpose, rule, name, value) in rows![
        /// NestBox writes [] for no floor.
        "floor": "DESC-17", "empty", json!([]);
        /// A floor of one point is kept.
        "floor": "DESC-17", "one-point", json!([[1, 1]]);
        /// A floor of two points is kept.
        "floor": "DESC-17", "two-points", json!([[1, 1], [2, 0]]);
        /// A floor may cross itself.
        "floor": "DESC-17", "crossing", json!([[0, 0], [9, 9], [9, 0], [0, 9]]);
        /// Repeated points are kept.
        "floor": "DESC-17", "closed", json!([[0, 0], [9, 0], [9, 0], [0, 9], [0, 0]]);
        /// [-1, -1] is a point of a floor.
        "floor": "DESC-17", "minus-ones", json!([[-1, -1], [9, 0], [0, 9]]);
        /// NestBox writes [-1, -1] for no home.
        "home": "DESC-18", "unset", json!([-1, -1]);
        /// A home with only x at -1 is a home.
        "home": "DESC-18", "x-minus-one", json!([-1, 5]);
        /// A home with only y at -1 is a home.
        "home": "DESC-18", "y-minus-one", json!([5, -1]);
        /// Other negative homes are homes.
        "home": "DESC-18", "negative", json!([-2, -2]);
        /// [0, 0] is a home.
        "home": "DESC-18", "origin", json!([0, 0]);
        /// [1, 1] is a home.
        "home": "DESC-18", "ones", json!([1, 1]);
        /// [1, -1] is a home.
        "home": "DESC-18", "x-one", json!([1, -1]);
        /// Corners in the wrong order are kept as written.
        "keep": "DESC-19", "inverted", json!([9, 8, 2, 1]);
        /// A `keep` of no size is kept.
        "keep": "DESC-19", "zeros", json!([0, 0, 0, 0]);
        /// [-1, -1] is a target.
        "target": "DESC-20", "minus-ones", json!([-1, -1]);
        /// [0, 0] is a target.
        "target": "DESC-20", "origin", json!([0, 0]);
    ] {
        let pointer = format!("/scene/{field}");
        cases.accept(
            &format!("{field}-{name}"),
            rule,
            purpose,
            &pet.clone().set(&pointer, value),
            &pointer,
        );
    }

    let placed = pet.set("/scene/floor", json!([[0, 0], [9, 0], [0, 9]]));
    for (name, pointer, rules, length) in [
        ("floor-point", "/scene/floor/2", "DESC-16 DESC-17", 2),
        ("home", "/scene/home", "DESC-18 DESC-16", 2),
        ("target", "/scene/target", "DESC-20 DESC-16", 2),
        ("keep", "/scene/keep", "DESC-19", 4),
    ] {
        for wrong in [0, length - 1, length + 1] {
            let purpose = format!("It has {length} coordinates, not {wrong}.");
            cases.refuse(
                &format!("{name}-of-{wrong}"),
                rules,
                &purpose,
                &placed.clone().set(pointer, vec![1; wrong]),
                "count",
            );
        }
    }
    for (name, purpose, floor) in rows![
        /// A floor is points, not a flat list of coordinates.
        "flat": json!([0, 0, 9, 0, 0, 9]);
        /// A point is an array, not an object.
        "of-objects": json!([[0, 0], [9, 0], {"x": 0, "y": 9}]);
        /// No null ends a floor.
        "with-null": json!([[0, 0], [9, 0], [0, 9], null]);
    ] {
        cases.refuse(
            &format!("floor-{name}"),
            "DESC-16 DESC-17",
            purpose,
            &placed.clone().set("/scene/floor", floor),
            "type",
        );
    }
    cases
}

fn pictures(cases: &mut Topic, pet: &Pet) {
    let sized = |w: u16, h: u16| pet.clone().set("/scene/w", w).set("/scene/h", h).fitted();
    let screen = sized(280, 240);
    let spoilt = screen.clone().patch("day", |bytes| bytes[67_199] = 4);
    table! { cases:
        /// Each picture and place keeps its own value.
        accept "furnished" ["EGG-10 DESC-15"]: &furnished(pet.clone()), "/scene";
        /// A swish needs no target.
        accept "swish-without-target" ["DESC-22"]: &pet.clone().with_swish(), "/scene";
        /// 67,200 pixels do not fit a 16-bit count.
        accept "280x240" ["EGG-10"]: &screen, "/scene/pictures";
        /// Pixels past the 65,536th are checked.
        refuse "280x240-last-pixel" ["EGG-9 EGG-10"]: &spoilt, "index";
    }
    let purpose = "The file holds 1,664 pixels, which is 67,200 on 16 bits.";
    cases.refuse(
        "280x240-cut",
        "EGG-6 EGG-10",
        purpose,
        &screen.cut("day", 65_536),
        "block",
    );
    cases.accept(
        "1024x1024",
        "EGG-10 DESC-14",
        "The largest picture has a million pixels.",
        &sized(1024, 1024),
        "/scene/pictures",
    );
    for place in [7, 15, 16, 31, 32, 36] {
        let spoilt = sized(37, 1).patch("day", |bytes| bytes[place] = 4);
        let purpose =
            format!("A reader that tests many pixels at once still sees pixel {place} of 37.");
        cases.refuse(
            &format!("bad-pixel-{place}-of-37"),
            "EGG-9 EGG-4",
            &purpose,
            &spoilt,
            "index",
        );
    }
}
