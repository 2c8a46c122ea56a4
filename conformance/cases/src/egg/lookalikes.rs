//! Descriptions that a reader in a dynamic language misjudges.

use negg::egg::Layout;
use serde_json::{Value, json};

use super::{cel::Cel, pet::Pet};
use crate::lookalikes::{INHERITED, ODD_NAMES, coerced, huge, padded, pointers};
use crate::{Topic, step};

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "lookalikes");
    let pet = Pet::new(layout);
    conversions(&mut cases, &pet);
    names(&mut cases, &pet);
    texts(&mut cases, &pet);
    numbers(&mut cases, &pet);
    cases
}

/// The rule of each field, which also holds for what is inside it unless a later row says otherwise.
const RULES: [(&str, &str); 29] = rows![
    "/", "DESC-8";
    "/name", "DESC-7";
    "/notes", "DESC-9";
    "/private", "DESC-10";
    "/feet", "DESC-11";
    "/tall", "DESC-11";
    "/scale", "DESC-12";
    "/layout", "FRAME-6";
    "/palette", "DESC-13";
    "/scene", "DESC-14";
    "/scene/pictures", "DESC-15 EGG-5";
    "/scene/floor", "DESC-17 DESC-16";
    "/scene/home", "DESC-18 DESC-16";
    "/scene/keep", "DESC-19 DESC-16";
    "/scene/target", "DESC-20 DESC-16";
    "/scene/workspot", "DESC-21";
    "/scene/swish", "DESC-22";
    "/anims", "DESC-23";
    "/anims/2/name", "DESC-24";
    "/anims/2/w", "DESC-25";
    "/anims/2/h", "DESC-25";
    "/anims/2/rows", "DESC-26";
    "/anims/2/frames", "DESC-27";
    "/anims/2/durations", "DESC-28";
    "/anims/2/rush", "DESC-29";
    "/anims/2/hit", "DESC-29";
    "/anims/2/return", "DESC-29";
    "/anims/2/dash", "DESC-31";
    "/anims/2/at", "EGG-5";
];

fn conversions(cases: &mut Topic, pet: &Pet) {
    let scene = pet.clone().with_scene();
    let mut fields = vec![
        (pet.clone(), "/name"),
        (pet.clone(), "/layout"),
        (pet.clone(), "/palette"),
        (pet.clone().with_strike(), "/anims/2"),
        (scene.clone().set("/scene/scale", 1), "/scene"),
        (scene.clone().with_workspot(), "/scene/workspot"),
        (scene.clone().with_swish(), "/scene/swish"),
    ];
    for (owner, pointer, value) in rows![
        pet, "/theme", json!("a");
        pet, "/color", json!("#e89646");
        pet, "/notes", json!({"a": "b"});
        pet, "/private", json!(false);
        pet, "/feet", json!(1);
        pet, "/tall", json!(1);
        pet, "/scale", json!(1);
        &scene, "/scene/floor", json!([[1, 1], [9, 3], [4, 8]]);
        &scene, "/scene/home", json!([1, 1]);
        &scene, "/scene/keep", json!([1, 1, 1, 1]);
        &scene, "/scene/target", json!([1, 1]);
        &scene, "/scene/pictures/night", json!("@day");
    ] {
        fields.push((owner.clone().set(pointer, value), pointer));
    }
    // As elsewhere, the `runs` level has a sample of what both layouts share.
    let step = if pet.layout == Layout::Runs { 6 } else { 1 };
    let with_members = fields.iter().flat_map(|(pet, field)| {
        let all = [vec![field.to_string()], pointers(&pet.get(field), field)];
        all.concat().into_iter().map(move |pointer| (pet, pointer))
    });
    for (pet, pointer) in with_members.step_by(step) {
        let wrong = match pet.get(&pointer) {
            Value::String(block) if block.starts_with('@') => vec![json!([block]), json!(false)],
            valid => coerced(&valid).into_iter().take(3).collect(),
        };
        let rule = RULES.iter().rfind(|(field, _)| pointer.starts_with(field));
        cases.refuse_each(
            &format!("coerced{}", pointer.replace('/', "-")),
            &format!("{} DESC-3", rule.expect("a rule").1),
            "Nothing is converted to this field's type, and a false value is not a missing one.",
            wrong.into_iter().map(|it| pet.clone().set(&pointer, it)),
            "type",
        );
    }
}

fn names(cases: &mut Topic, pet: &Pet) {
    let with = |pointer: &str, value: Value| pet.clone().set(pointer, value);
    let inherited = |pet: Pet, owner: &&str| {
        let decoy = json!({"feet": 7, "scale": 3, "hit": 0, "home": [1, 1], "night": 0, "off": 0});
        let set = |pet: Pet, name| pet.set(&format!("{owner}/{name}"), decoy.clone());
        INHERITED[..4].iter().fold(pet, set)
    };
    let owners = ["", "/palette", "/anims/1", "/scene", "/scene/pictures"];
    let heir = owners.iter().fold(pet.clone().with_scene(), inherited);
    let notes: Value = INHERITED
        .iter()
        .chain(&ODD_NAMES)
        .map(|&it| (it, it))
        .collect();
    let odd = ODD_NAMES
        .iter()
        .zip(2..)
        .fold(pet.clone(), |pet, (name, index)| {
            let mut entry = pet.get("/anims/0");
            entry["name"] = json!(name);
            pet.set(&format!("/anims/{index}"), entry)
        });
    let layouts = |names: Vec<String>| names.into_iter().map(|name| with("/layout", json!(name)));
    let renamed = |index: u8, name| {
        let pointer = format!("/anims/{index}/name");
        padded(name)
            .into_iter()
            .map(move |name| with(&pointer, json!(name)))
    };
    table! { cases:
        /// A field named like one that every object inherits is unknown, and lends nothing.
        accept "inherited-fields" ["DESC-2"]: &heir, "";
        /// A `name` inside `__proto__` is not the pet's.
        refuse "inherited-name" ["DESC-2 DESC-3 DESC-7"]:
            &with("/__proto__", json!({"name": "T"})).remove("/name"), "missing";
        /// A note may have any name, `__proto__` too.
        accept "inherited-notes" ["DESC-9 PROTO-3"]: &with("/notes", notes), "/notes";
        /// A note is checked whatever its name.
        refuse_each "inherited-notes-mistyped" ["DESC-9"]:
            INHERITED.map(|name| with("/notes", json!({name: 1}))), "type";
        /// Animations keep their order and their names, whatever those are.
        accept "odd-animation-names" ["DESC-24 DESC-23 DESC-5"]: &odd, "/anims";
        /// An inherited name is no layout.
        refuse_each "inherited-layout" ["FRAME-6"]:
            layouts(INHERITED.map(String::from).into()), "range";
        /// A layout's name is not trimmed.
        refuse_each "padded-layout" ["FRAME-6"]: layouts(padded(pet.layout.name())), "range";
        /// A name is not trimmed to `Idle`.
        refuse_each "padded-idle" ["DESC-32 DESC-24"]: renamed(0, "Idle"), "essential";
        /// A name is not trimmed to `Walk`.
        refuse_each "padded-walk" ["DESC-32 DESC-24"]: renamed(1, "Walk"), "essential";
    }
}

fn texts(cases: &mut Topic, pet: &Pet) {
    let spaces = ["\u{85}", "\u{A0}", "\u{2028}", "\u{3000}"];
    let before = spaces.map(|space| pet.clone().margins(space, ""));
    let after = spaces.map(|space| pet.clone().margins("", space));
    let odd = "\u{FEFF}\n e\u{301}\u{2028}\u{FFFD}ﬁ🪿\r\n";
    let fields = [
        "/name",
        "/theme",
        "/personality",
        "/style",
        "/about",
        "/color",
        "/credit",
        "/license",
    ];
    let texts = fields
        .iter()
        .fold(pet.clone(), |pet, field| pet.set(field, odd));
    let wide = pet.clone().set("/name", "🪿".repeat(9));
    let early = wide
        .clone()
        .with_colors(256)
        .move_first("palette")
        .set("/palette/at", "@palette-1");
    table! { cases:
        /// Unicode's other spaces are not JSON's white space.
        refuse_each "unicode-spaces" ["DESC-1"]: before.into_iter().chain(after), "json";
        /// A byte-order mark after the value is not white space.
        refuse "final-byte-order-mark" ["DESC-1"]: &pet.clone().margins("", "\u{FEFF}"), "json";
        /// No text is trimmed or normalized, or has its line ends changed.
        accept "texts-as-they-are" ["DESC-5 DESC-8 DESC-7"]: &texts, "";
        /// The description's end is counted in bytes, not in characters.
        refuse "block-in-a-wide-description" ["EGG-6 EGG-3"]: &early, "block";
    }
    if pet.layout == Layout::Plain {
        let long = wide.margins("", " ".repeat(2_000_000));
        let spare = 2_000_000 + (2 << 20) + 1 - long.text().len();
        let long = long.margins("", " ".repeat(spare));
        assert_eq!(long.text().len(), (2 << 20) + 1);
        table! { cases.refuse =>
            /// The description's limit is in bytes, not in characters.
            "wide-description-over-2-mib" ["LIMIT-2"]: &long, "limit";
        }
    }
}

fn numbers(cases: &mut Topic, pet: &Pet) {
    let pet = pet.clone().with_scene().set("/scene/home", [1, 1]);
    let pet = pet.hop([1, 1], 1, vec![Cel::default()]);
    for (pointer, rule) in rows![
        "/feet", "DESC-11";
        "/scene/home/0", "DESC-16";
        "/anims/2/durations/0", "DESC-28";
        "/anims/2/at", "EGG-5";
    ] {
        cases.refuse_each(
            &format!("huge{}", pointer.replace('/', "-")),
            &format!("DESC-4 {rule}"),
            "A whole number of hundreds of digits is out of range, not of another type.",
            huge().map(|number| pet.clone().raw(pointer, number)),
            "range",
        );
    }
    for (name, number) in [
        ("near-one", "1.0000000000000000001"),
        ("near-zero", "1e-400"),
    ] {
        cases.case(
            &format!("either-{name}"),
            "DESC-6",
            "A fraction that a double loses may be accepted or refused.",
            pet.clone().raw("/feet", number).data(),
            [step::load().either()],
        );
    }
}
