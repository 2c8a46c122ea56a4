//! Fields that a reader does not know.

use serde_json::json;

use crate::Topic;
use crate::egg::{pet::Pet, scene};

pub fn unknown_fields(cases: &mut Topic, pet: &Pet) {
    let full = scene::furnished(pet.clone());
    let decoy = json!({"name": 1, "w": "x", "at": null, "count": [0.5], "day": -1, "anims": []});
    for owner in [
        "",
        "/palette",
        "/anims/1",
        "/scene",
        "/scene/pictures",
        "/scene/workspot",
        "/scene/workspot/pictures",
        "/scene/swish",
        "/scene/swish/pictures",
    ] {
        let name = format!(
            "unknown-in{}",
            if owner.is_empty() {
                "-root".into()
            } else {
                owner.replace('/', "-")
            }
        );
        let purpose = "An unknown field is ignored, and so are the known names inside it.";
        let focus = if owner.is_empty() { "/name" } else { owner };
        cases.accept(
            &name,
            "DESC-2",
            purpose,
            &full.clone().set(&format!("{owner}/a"), decoy.clone()),
            focus,
        );
    }
    for (name, text) in [
        ("null", "null"),
        ("booleans", "[true,false]"),
        ("fractions", "[0.5,-1.25e-3,2E+10]"),
        ("long-number", "123456789012345678901234567890"),
        ("empty-containers", r#"[[],{},"",{"":{}}]"#),
        ("brackets-in-a-string", r#""}]\",[{\\""#),
    ] {
        let purpose = format!("An unknown field may hold `{text}`.");
        cases.accept(
            &format!("unknown-{name}"),
            "DESC-2",
            &purpose,
            &pet.clone().raw("/a", text),
            "/name",
        );
    }
    table! { cases.accept =>
        /// Fields that newer NestBox packers write are ignored.
        "newer-nestbox-fields" ["DESC-2"]:
            &pet.clone()
                .with_scene()
                .set("/pace", 66)
                .set("/free_time", json!([{"anim": "Nap"}]))
                .set("/scene/blocked", json!([[[0, 0], [1, 0], [1, 1]]]))
                .set("/scene/water_depth", 0.5),
            "";
        /// An unknown picture's offset is not followed.
        "unknown-picture" ["DESC-2"]:
            &pet.clone().with_scene().set("/scene/pictures/dawn", 4_000_000), "/scene";
    }
    for (name, key) in [
        ("capitals", "FEET"),
        ("longer", "feet2"),
        ("shorter", "fee"),
        ("spaced", "feet "),
        ("empty", ""),
    ] {
        let purpose = format!("\"{key}\" is an unknown field, not `feet`.");
        cases.accept(
            &format!("key-{name}"),
            "DESC-2",
            &purpose,
            &pet.clone().set(&format!("/{key}"), 7),
            "/feet",
        );
    }
    table! { cases:
        /// "Name" before "name" neither hides nor repeats it.
        accept "key-twin-in-capitals" ["DESC-2"]: &pet.clone().set("/Name", 7), "/name";
        /// "Palette" is not `palette`.
        refuse "key-required-in-capitals" ["DESC-2 DESC-3"]:
            &pet.clone().spell("\"palette\"", "\"Palette\""), "missing";
        /// A name is compared after its escapes are decoded.
        accept "key-escaped" ["DESC-2"]:
            &pet.clone().set("/feet", 7).spell("\"feet\"", r#""f\u0065et""#), "/feet";
        /// A name is known only in its own object.
        accept "key-of-another-object" ["DESC-2"]:
            &pet.clone().set("/anims/0/scale", 9).set("/frames", 0), "/scale";
    }
}
