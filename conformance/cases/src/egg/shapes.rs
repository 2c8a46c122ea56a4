//! The limits on nesting and on the floor's points, from both sides.

use negg::egg::Layout;
use serde_json::{Value, json};

use super::pet::Pet;
use crate::Topic;

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "shapes");
    let pet = Pet::new(layout);
    let nested = |open: &str, close: &str, depth: usize| {
        format!("{}0{}", open.repeat(depth), close.repeat(depth))
    };
    for (name, pointer, open, close, room) in [
        ("arrays", "/x", "[", "]", 31),
        ("objects", "/x", r#"{"a":"#, "}", 31),
        ("in-an-anim", "/anims/1/x", "[", "]", 29),
        ("after-closers-in-strings", "/x", r#"["]}","#, "]", 31),
        ("after-escaped-backslashes", "/x", r#"["\\","#, "]", 31),
        ("after-siblings", "/x", "[0,", ",0]", 31),
    ] {
        let at_depth = |depth| pet.clone().raw(pointer, nested(open, close, depth));
        let how = name.replace('-', " ");
        let purpose = format!("Values may nest 8 deep ({how}).");
        cases.accept(
            &format!("depth-8-{name}"),
            "LIMIT-3",
            &purpose,
            &at_depth(room - 24),
            "/name",
        );
        for (depth, pet) in [(32, at_depth(room)), (33, at_depth(room + 1))] {
            let purpose = format!("Values that nest {depth} deep may be refused ({how}).");
            cases.either(
                &format!("depth-{depth}-{name}"),
                "LIMIT-3",
                &purpose,
                &pet,
                &pet,
                "/name",
            );
        }
    }
    let abyss = pet.clone().raw("/x", nested("[", "]", 14_000));
    let purpose = "Deep nesting does not overflow a stack.";
    cases.either("depth-14001", "LIMIT-3", purpose, &abyss, &pet, "/name");
    for (name, purpose, value) in rows![
        /// Brackets in a string do not nest.
        "in-a-string": json!("[{".repeat(40));
        /// An escaped quote does not end a string.
        "after-an-escaped-quote": json!(format!("\"{}", "[".repeat(40)));
        /// A quote after an escaped backslash ends a string.
        "after-an-escaped-backslash": json!(["\\", "[".repeat(40)]);
        /// Closed arrays and objects no longer count.
        "side-by-side": json!(vec![json!([{}]); 40]);
    ] {
        cases.accept(
            &format!("brackets-{name}"),
            "LIMIT-3",
            purpose,
            &pet.clone().set("/x", value),
            "/name",
        );
    }

    let floored = |points: i32| {
        let floor: Value = (0..points)
            .map(|point| json!([point % 2, point / 255]))
            .collect();
        pet.clone().with_scene().set("/scene/floor", floor)
    };
    table! { cases:
        /// A floor may have 256 points.
        accept "floor-256" ["LIMIT-5"]: &floored(256), "/scene/floor";
        /// A floor's 257th point is refused, not dropped.
        refuse "floor-257" ["LIMIT-5"]: &floored(257), "limit";
    }
    cases
}
