//! NestBox's newer fields, and what else its packer takes.

use negg::egg::fields::{self, Field};
use negg::egg::{Draft, Egg, Layout};
use negg_host::device::Device;
use negg_host::image::Image;
use negg_host::{folder, newer};
use serde_json::{Value, json};

use crate::fixture::{BLUE, Pet, RED, anim, base_pet_folder, copy, draft_of, drawing};
use crate::unpack::round_trip;

fn description(egg: &[u8]) -> Value {
    serde_json::from_str(Egg::parse(egg).unwrap().description()).unwrap()
}

/// A pet with the pictures `a.png` and `b.png`, of 2×1, and a strike `Toss` of one row.
fn pet() -> Pet {
    let pet = Pet::new();
    let markers = "<RushFrame>0</RushFrame><HitFrame>0</HitFrame><ReturnFrame>0</ReturnFrame>";
    pet.list(&anim("Toss", [2, 1], &[5], markers));
    pet.draw("Toss-Anim.png", &drawing(&["r."]));
    pet.draw("a.png", &drawing(&["rb"]))
        .draw("b.png", &drawing(&["br"]));
    pet
}

fn with_part(changes: Value) -> Value {
    let mut part = json!({"at": [0, 0], "frames": 2, "durations": 3, "day": "a.png"});
    (changes.as_object().unwrap().iter()).for_each(|(key, value)| part[key] = value.clone());
    json!({"scene": {"day": "a.png", "ambient": [part]}})
}

/// Fails when a field is added to the tables, until packing and unpacking keep it.
#[test]
fn every_field_is_packed_and_unpacked() {
    let triangle = json!([[0, 0], [9.5, 0], [0, 9]]);
    let mut every = json!({
        "private": true, "scale": 3, "feet": 7, "tall": 9, "dash": ["Toss"], "notes": {"Idle": ""},
        "pace": 44.5, "screen_palette": ["#000000", "#ffffff"],
        "throw": {
            "anim": "Toss", "item": "Toss", "catch": "Toss", "flight": "toss", "typing_fast": false,
            "plays": true, "catch_height": 1, "release": [1.5, 0],
        },
        "free_time": [{"name": "", "hours": [22, 6], "steps": ["run", {"show": "bird"}]}],
    });
    every["scene"] = json!({
        "day": "a.png", "morning": "b.png", "afternoon": "b.png", "evening": "b.png", "night": "b.png",
        "scale": 2, "floor": [[-9, -9], [50, 0], [0, 50]], "home": [1, 2], "keep": [1, 2, 3, 4], "target": [3, 4],
        "workspot": {"at": [1, 2], "on": "a.png", "off": "b.png", "night": "a.png"},
        "swish": {"at": [3, 4], "day": "b.png", "night": "a.png"},
        "blocked": [triangle], "watch": [12, 12], "gauges": "top-left",
        "water": triangle, "water_depth": 3, "water_shallow": 4,
        "ambient": [{
            "at": [0.5, -1], "frames": 2, "durations": [1, 255], "day": "a.png", "morning": "b.png",
            "name": "bird", "cue": "once", "during": "nod", "fill": [0, 252, 0],
        }],
    });
    let texts = fields::PET
        .iter()
        .filter(|it| it.kind == fields::Kind::Text);
    texts.for_each(|field| every[field.key] = json!("#123456"));
    let packed = pet().json(&every.to_string()).pack();
    assert_eq!(packed.warnings, [""; 0]);

    let mut written = description(&packed.egg);
    written["anims"] = json!([written["anims"][2]]);
    for table in [&fields::PET as &[Field], &fields::NEWER] {
        let places = fields::places(table).into_iter().map(|it| it.pointer);
        for pointer in places.filter(|it| !it.ends_with('*')) {
            assert!(
                written.pointer(&pointer.replace('*', "0")).is_some(),
                "{pointer}"
            );
        }
    }
    assert!(round_trip(&packed.egg, Layout::Plain) == packed.egg);
    let draft = draft_of(&packed.egg);
    let fill = written["scene"]["ambient"][0]["fill"].as_u64().unwrap();
    assert_eq!(draft.palette[fill as usize], 0x07E0);
}

#[test]
fn equal_backgrounds_share_a_block_or_not_as_they_did() {
    let mut given = with_part(json!({"night": "b.png"}));
    given["scene"]["evening"] = json!("a.png");
    given["scene"]["night"] = json!("a.png");
    for (apart, blocks, warnings) in [
        (json!([]), [0, 0, 0], 1),
        (json!([["night"]]), [0, 0, 2], 0),
        (json!([["evening", "night"]]), [0, 2, 2], 1),
    ] {
        given["scene"]["apart"] = apart;
        let packed = pet().json(&given.to_string()).pack();
        assert_eq!(packed.warnings.len(), warnings, "{:?}", packed.warnings);
        let pictures = &description(&round_trip(&packed.egg, Layout::Runs))["scene"]["pictures"];
        let at = ["day", "evening", "night"].map(|key| pictures[key].as_u64().unwrap());
        assert_eq!(at.map(|it| it - at[0]), blocks);
    }
}

#[test]
fn a_strip_of_the_older_form_comes_back_in_the_newer() {
    let mut draft = pet().json(r#"{"scene": {"day": "a.png"}}"#).draft();
    let part = json!({"w": 2, "h": 1, "frames": 2, "pictures": {"day": 3000}});
    draft
        .extra
        .insert("scene".into(), json!({"ambient": [part]}));
    let mut egg = draft.encode(Layout::Runs).unwrap();
    egg.resize(3000, 0);
    egg.extend([1, 0, 2, 0, 1, 0, 2, 0, 0, 1, 1, 0, 1]);
    let refusals = |egg: &[u8]| newer::refusals(&Egg::parse(egg).unwrap()).len();
    let again = round_trip(&egg, Layout::Runs);
    assert_eq!((refusals(&egg), refusals(&again)), (1, 0));
    let strip = draft_of(&again).scene.unwrap().ambient[0].strips[0].clone();
    assert_eq!(
        Vec::from_iter(strip.iter().map(|it| it.uncrop(2, 1))),
        [[0, 2], [1, 1]]
    );

    *egg.last_mut().unwrap() = 0;
    let warnings = folder::unpack(&Egg::parse(&egg).unwrap()).unwrap().warnings;
    assert!(
        warnings[0].contains("left out scene.ambient"),
        "{warnings:?}"
    );
}

#[test]
fn a_malformed_field_of_an_egg_survives_under_extra() {
    let mut draft = pet().json(r#"{"scene": {"day": "a.png"}}"#).draft();
    let throw = json!({"anim": "Toss", "item": "Toss", "release": [5, 5]});
    let extra = json!({"pace": null, "throw": throw, "scene": {"gauges": "middle", "water": [[0, 0]], "water_depth": 2}});
    draft.extra = extra.as_object().unwrap().clone();
    let egg = draft.encode(Layout::Plain).unwrap();
    assert_eq!(newer::refusals(&Egg::parse(&egg).unwrap()).len(), 3);
    assert_eq!(draft_of(&round_trip(&egg, Layout::Plain)), draft);
}

#[test]
fn what_nestbox_would_refuse_is_refused_and_slips_are_named() {
    let scene = |key: &str, value: Value| json!({"scene": {"day": "a.png", key: value}});
    let given = [
        json!({"screen_palette": ["#000000", "#gg0000"]}),
        json!({"throw": {"anim": "Toss", "item": "Toss", "flight": "lob"}}),
        json!({"throw": {"anim": "Toss", "itme": "Toss"}}),
        json!({"free_time": [{"steps": []}]}),
        json!({"pace": 50, "extra": {"pace": 60}}),
        scene("gauges", json!("middle")),
        scene("water", json!([[0, 0], [1, 1]])),
        scene("keep", json!([1, 2, 3])),
        with_part(json!({"frames": 65})),
        with_part(json!({"frames": 3})),
        with_part(json!({"durations": [1]})),
        with_part(json!({"day": null})),
        with_part(json!({"cue": "once"})),
        with_part(json!({"fill": "#102030"})),
        json!({"pace": 500}),
        scene("weather", json!("rain")),
        with_part(json!({"during": "type"})),
        with_part(json!({"name": "a", "cue": "once", "during": "typing_fast"})),
        with_part(json!({"name": "a", "cue": "once", "during": "typo"})),
        json!({"throw": {"anim": "Idle", "item": "Toss", "sound": 1}}),
        json!({"free_time": [{"steps": ["Tos"]}, {"steps": [{"show": "bird"}]}]}),
        json!({"author": "", "notes": {"Idle": 3}}),
        json!({"scene": {"night": "a.png", "gauges": "top-left"}}),
        scene("workspot", json!({})),
        scene("swish", json!({"at": [0, 0], "night": "a.png"})),
        scene("home", json!([0, -2000])),
        scene("floor", json!(vec![[0, 0]; 257])),
        with_part(json!({"durations": 300, "night": "a.png"})),
    ];
    let report = given.map(|given| {
        let pet = pet();
        let lines = match pet.json(&given.to_string()).try_pack() {
            Ok(packed) => packed.warnings.join("\n"),
            Err(error) => format!("REFUSED {error}"),
        };
        lines.replace(&pet.folder().join("").display().to_string(), "")
    });
    insta::assert_snapshot!(report.join("\n\n"));
}

#[test]
fn other_spellings_of_one_meaning_give_one_egg() {
    let pet = pet();
    let clean = json!({
        "private": true, "scale": 2, "throw": {"anim": "Toss", "item": "Toss"},
        "scene": {"day": "a.png", "scale": 3, "home": [24, -3], "target": [1, 1]},
    });
    let loose = json!({
        "name": null, "notes": null, "private": 1, "scale": 2.0, "pace": null,
        "throw": {"anim": "Toss", "item": "Toss", "plays": false, "typing_fast": true},
        "scene": {
            "day": "a.png", "night": "", "scale": 3.0, "home": [24.0, -3.75], "target": [1.5, 1],
            "keep": [], "floor": null, "blocked": [], "water_depth": 3, "ambient": [],
        },
    });
    let [clean, loose] = [clean, loose].map(|it| pet.json(&it.to_string()).pack());
    assert_eq!(description(&loose.egg), description(&clean.egg));
    assert_eq!(loose.warnings, [""; 0]);

    let clean = with_part(json!({"fill": [255, 0, 0]}));
    let mut loose = with_part(json!({"fill": [255.0, 0.0, 0]}));
    loose["notes"] = json!({"Idle": null});
    let [clean, loose] = [clean, loose].map(|it| pet.json(&it.to_string()).pack().egg);
    assert_eq!(loose, clean);
}

#[test]
fn slips_in_the_list_of_animations_pack_with_a_warning() {
    let pet = Pet::new();
    let backwards = "<RushFrame>1</RushFrame><ReturnFrame>0</ReturnFrame>";
    let stomp = anim("Stomp", [1, 1], &[70_000, 1], backwards);
    pet.list(
        &[
            &*stomp,
            &anim("Hop", [1, 1], &[1], ""),
            &copy("Pose", "Hop"),
            &stomp,
        ]
        .concat(),
    );
    pet.draw("Stomp-Anim.png", &drawing(&["rb"]));
    pet.draw("Idle-Anim.png", &Image::filled(2, 2, BLUE));
    let packed = pet.pack();
    let expected = [
        "listed again",
        "cut to 65535",
        "both are left out",
        "Hop is left",
        "Pose is left",
        "has 1 row",
    ];
    assert_eq!(
        packed.warnings.len(),
        expected.len(),
        "{:?}",
        packed.warnings
    );
    for (warning, part) in packed.warnings.iter().zip(expected) {
        assert!(warning.contains(part), "{warning}");
    }
    let Draft { anims, .. } = draft_of(&packed.egg);
    let [idle, _, stomp] = &anims[..] else {
        panic!("{anims:?}")
    };
    assert_eq!((idle.rows, stomp.rush, stomp.dash), (1, None, true));
    assert_eq!(stomp.durations, [65_535, 1]);

    pet.list(&anim("Attack", [1, 1], &[1, 1], backwards));
    assert!(pet.try_pack().unwrap_err().message.contains("swap them"));
}

#[test]
fn nestbox_gets_the_throw_of_a_hoop_shot_and_other_differences_are_named() {
    let nestbox = Device::by_name("nestbox").unwrap();
    let otter = folder::pack(&base_pet_folder("otter"), Layout::Runs)
        .unwrap()
        .egg;
    let otter = Egg::parse(&otter).unwrap();
    assert!(nestbox.warnings(&otter)[0].starts_with("typing_fast differs"));
    let adapted = nestbox.adapt(&otter).unwrap().unwrap();
    let throw = json!({"anim": "Shoot", "item": "Ball", "catch": "Catch", "flight": "hoop"});
    assert_eq!(description(&adapted)["throw"], throw);
    let adapted = Egg::parse(&adapted).unwrap();
    assert_eq!(nestbox.warnings(&adapted), [""; 0]);
    assert_eq!(nestbox.adapt(&adapted).unwrap(), None);

    let pet = Pet::new();
    pet.list(&(copy("Done", "Idle") + &copy("Zoomies", "Walk")));
    pet.draw("a.png", &Image::filled(1, 1, RED));
    let egg = pet
        .json(r#"{"pace": 30, "scene": {"day": "a.png", "watch": [0, 0]}}"#)
        .pack()
        .egg;
    let warnings = nestbox.warnings(&Egg::parse(&egg).unwrap());
    let states = Vec::from_iter(warnings.iter().filter_map(|it| it.split(' ').next()));
    assert_eq!(states, ["done", "party", "celebrate"]);
}
