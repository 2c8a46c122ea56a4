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
    let newer = pet
        .clone()
        .with_scene()
        .set("/pace", 66)
        .set("/free_time", json!([{"anim": "Nap"}]));
    let newer = newer
        .set("/scene/blocked", json!([[[0, 0], [1, 0], [1, 1]]]))
        .set("/scene/water_depth", 0.5);
    cases.accept(
        "newer-nestbox-fields",
        "DESC-2",
        "Fields that newer NestBox packers write are ignored.",
        &newer,
        "",
    );
    let unknown_picture = pet
        .clone()
        .with_scene()
        .set("/scene/pictures/dawn", 4_000_000);
    cases.accept(
        "unknown-picture",
        "DESC-2",
        "An unknown picture's offset is not followed.",
        &unknown_picture,
        "/scene",
    );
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
    let twin = pet.clone().set("/Name", 7);
    cases.accept(
        "key-twin-in-capitals",
        "DESC-2",
        "\"Name\" before \"name\" neither hides nor repeats it.",
        &twin,
        "/name",
    );
    let capital = pet.clone().spell("\"palette\"", "\"Palette\"");
    cases.refuse(
        "key-required-in-capitals",
        "DESC-2 DESC-3",
        "\"Palette\" is not `palette`.",
        &capital,
        "missing",
    );
    let escaped = pet
        .clone()
        .set("/feet", 7)
        .spell("\"feet\"", r#""f\u0065et""#);
    cases.accept(
        "key-escaped",
        "DESC-2",
        "A name is compared after its escapes are decoded.",
        &escaped,
        "/feet",
    );
    let misplaced = pet.clone().set("/anims/0/scale", 9).set("/frames", 0);
    cases.accept(
        "key-of-another-object",
        "DESC-2",
        "A name is known only in its own object.",
        &misplaced,
        "/scale",
    );
}
