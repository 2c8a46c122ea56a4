//! Saves that a port in a dynamic language misjudges.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::edit::{Edit, PET};
use super::{OTHER_EGG, SCREEN, running, sample};
use crate::Topic;
use crate::lookalikes::{INHERITED, ODD_NAMES, coerced, huge, missplit, padded, pointers};
use crate::pet::{Anim, Pet};
use crate::script::Script;

const RANGE: &str = "save.validate.range";

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "lookalikes");
    values(&mut cases);
    keys_and_numbers(&mut cases);
    addresses(&mut cases);
    cases
}

/// `save` is refused with each of `values` at `pointer`.
#[track_caller]
fn refused<V: Into<Value>>(
    save: &Value,
    pointer: &str,
    values: impl IntoIterator<Item = V>,
    code: &str,
) -> Script {
    let saves = values.into_iter().map(|it| save.clone().with(pointer, it));
    saves.fold(running(), |script, save| {
        script.refuse_save(SCREEN, save, code)
    })
}

/// Texts that a language reads as the number `digits`, or as 0.
fn undecimal(digits: &str) -> Vec<String> {
    let number: u64 = digits.parse().expect("digits");
    let arabic = |digit| char::from_u32(0x660 + u32::from(digit - b'0')).expect("a digit");
    vec![
        format!("0{digits}"),
        format!("+{digits}"),
        format!("{digits}.0"),
        format!("{digits}e0"),
        format!("{number:#x}"),
        digits.bytes().map(arabic).collect(),
        String::new(),
    ]
}

fn values(cases: &mut Topic) {
    let save = sample();
    for pointer in pointers(&save, "") {
        let valid = save.pointer(&pointer).expect("the field");
        let field = pointer
            .replace(PET, "/pet")
            .replace('/', "-")
            .to_lowercase();
        let (rules, mistyped) = match &*pointer {
            "/schemaVersion" => ("SAVE-8", "save.migrate.version"),
            _ => ("SAVE-11", "save.validate.type"),
        };
        let purpose = "Nothing is converted to this type, and a false value is not a missing one.";
        let wrong = coerced(valid).into_iter().take(3);
        let script = refused(&save, &pointer, wrong, mistyped);
        cases.add(&format!("coerced{field}"), rules, purpose, script);

        let Some(text) = valid.as_str().filter(|text| !text.starts_with("anim:")) else {
            continue;
        };
        let (rules, others) = match (text.split_once(':'), &*pointer) {
            (_, "/generation/egg") => ("SAVE-11 SAVE-2", vec![format!("0x{}", &text[2..])]),
            (Some((space, _)), _) => {
                let inherited = INHERITED[..2].iter().map(|name| format!("{space}:{name}"));
                ("SAVE-11", inherited.chain(missplit(text)).collect())
            }
            _ if text.parse::<u64>().is_ok() => ("SAVE-11 SAVE-1", undecimal(text)),
            _ => (
                "SAVE-11",
                INHERITED[..2].iter().map(|&it| it.into()).collect(),
            ),
        };
        let purpose = "A text is matched whole, and not trimmed, split, evaluated or inherited.";
        let script = refused(&save, &pointer, [padded(text), others].concat(), RANGE);
        cases.add(&format!("text{field}"), rules, purpose, script);
    }
}

fn keys_and_numbers(cases: &mut Topic) {
    let keyed = |save: &Value, objects: &[&str], code: &str| {
        let pointers = objects
            .iter()
            .flat_map(|it| ["constructor", "__proto__"].map(|key| format!("{it}/{key}")));
        pointers.fold(running(), |script, pointer| {
            script.refuse_save(SCREEN, save.clone().with(&pointer, json!({})), code)
        })
    };
    let objects = [
        "",
        "/generation/screen",
        "/generation/algorithms",
        "~/control/timers/0",
        "~/epoch",
        "/mutations/0",
    ];
    let spelled = |pointer: &str, number: &str| {
        sample()
            .with(pointer, "%")
            .to_string()
            .replace("\"%\"", number)
    };
    let huge_at = |pointer: &str, count: usize, code: &str| {
        huge()[..count].iter().fold(running(), |script, number| {
            script.refuse_save(SCREEN, spelled(pointer, number), code)
        })
    };
    let spaced = ["\u{A0}", "\u{2028}", "\u{FEFF}"]
        .iter()
        .fold(running(), |script, space| {
            script.refuse_save(SCREEN, format!("{}{space}", sample()), "save.parse.json")
        });
    let pet = &sample()["entities"][0];
    let old = json!({
        "schemaVersion": 0, "seed": "7", "tick": "100", "egg": OTHER_EGG, "screen": [40, 40],
        "pet": {"clock": 0, "mood": "party", "epoch": pet["epoch"], "state": pet["state"]},
    });
    let shape = "save.migrate.shape";
    let moods = [
        padded("party"),
        vec!["constructor".into(), "state:party".into()],
    ]
    .concat();
    table! { cases.add =>
        /// An inherited name is an unknown field.
        "inherited-keys" ["SAVE-10"]: keyed(&sample(), &objects, "save.validate.unknown");
        /// An inherited or padded name is no reaction.
        "inherited-reaction" ["SAVE-11"]:
            refused(
                &sample(), "~/control/reaction", ["state:constructor", "", "state:done\n"], RANGE,
            );
        /// Only JSON's white space may follow a save.
        "unicode-spaces" ["SAVE-7"]: spaced;
        /// A version of hundreds of digits is a newer one.
        "huge-version" ["SAVE-8"]: huge_at("/schemaVersion", 2, "save.migrate.newer");
        /// A whole number of hundreds of digits is out of range, not of another type.
        "huge-clock" ["SAVE-11"]: huge_at("~/control/clock", 3, RANGE);
        /// A decimal string of hundreds of digits is out of range.
        "huge-seed" ["SAVE-11 SAVE-1"]:
            refused(
                &sample(), "/seed", huge().into_iter().chain(["1_0".into(), "-0".into()]), RANGE,
            );
        /// A fraction that a double loses may be accepted or refused.
        "either-near-zero" ["SAVE-7 DESC-6"]:
            running().either_save(SCREEN, &spelled("~/control/clock", "1e-400"));
        /// An inherited name is an unknown key of version 0.
        "v0-inherited-keys" ["SAVE-9"]: keyed(&old, &["", "/pet"], shape);
        /// Version 0's `mood` is not converted to a string.
        "v0-coerced-mood" ["SAVE-9"]: refused(&old, "/pet/mood", coerced(&json!("party")), shape);
        /// Version 0's `screen` is not converted to a list.
        "v0-coerced-screen" ["SAVE-9"]: refused(&old, "/screen", coerced(&json!([40, 40])), shape);
        /// Version 0's `mood` is moved as it is.
        "v0-text-mood" ["SAVE-9 SAVE-11"]: refused(&old, "/pet/mood", moods, RANGE);
        /// A `null` in version 0 is there, and is moved unchecked.
        "v0-null-clock" ["SAVE-9 SAVE-11"]:
            refused(&old, "/pet/clock", [Value::Null], "save.validate.type");
    }
}

fn addresses(cases: &mut Topic) {
    let (named, others) = [missplit("anim:Idle"), padded("anim:Idle")]
        .concat()
        .into_iter()
        .partition::<Vec<_>, _>(|it| it.starts_with("anim:"));
    let inherited = INHERITED.map(|name| format!("anim:{name}"));
    let found = json!({"kind": "discovered", "address": "", "tick": "0"});
    let finding = sample().with("/mutations/0", found);
    let lacking = "save.rebuild.reference";

    let pet = Pet::field(SCREEN, [20, 20]);
    let pet = ODD_NAMES
        .iter()
        .fold(pet, |pet, name| pet.anim(Anim::new(name, 1, &[1])));
    let odd = ODD_NAMES
        .iter()
        .fold(Script::world(pet, SCREEN, 3), |script, name| {
            script.discover(&format!("anim:{name}"))
        });
    table! { cases.add =>
        /// The pet's `anim` starts with `anim:`.
        "anim-space" ["SAVE-11"]: refused(&sample(), "~/state/anim", others, RANGE);
        /// An animation's name is all that follows `anim:`.
        "anim-name" ["SAVE-13 SAVE-11"]: refused(&sample(), "~/state/anim", named, lacking);
        /// An inherited name is not that of one of the egg's animations.
        "inherited-anim" ["SAVE-13"]:
            refused(&sample(), "~/state/anim", inherited.clone(), lacking);
        /// An inherited name is no animation to have been discovered.
        "inherited-discovery" ["SAVE-13"]:
            refused(&finding, "/mutations/0/address", inherited, lacking);
        /// A false value is not a `null` for `data`.
        "coerced-no-data" ["SAVE-10"]:
            refused(
                &finding.with("/mutations/0/address", "scene:home"), "/mutations/0/data",
                coerced(&Value::Null), "save.validate.type",
            );
        /// Addresses with any name come through a save unharmed.
        "odd-animation-names" ["SAVE-6 SAVE-13 SAVE-14"]: odd.advance(1).round_trip(SCREEN);
    }
}
