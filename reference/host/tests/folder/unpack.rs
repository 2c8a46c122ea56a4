//! Unpacking loses nothing, and writes only where it was told to.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use negg::egg::draft::{Anim, Frame, Picture, Scene};
use negg::egg::{Draft, Egg, Layout};
use negg::screen::FrameBuffer;
use negg::{Screen, Stage, World};
use negg_host::folder::{self, Unpacked};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::fixture::{Pet, draft_of, drawing};

fn unpack_into(folder: &Path, egg: &[u8]) -> Unpacked {
    let unpacked = folder::unpack(&Egg::parse(egg).unwrap()).unwrap();
    for (name, bytes) in &unpacked.files {
        fs::write(folder.join(name), bytes).unwrap();
    }
    unpacked
}

/// Unpacks `egg`, checks where the files went, and packs them again.
pub fn round_trip(egg: &[u8], layout: Layout) -> Vec<u8> {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("out");
    fs::create_dir(&folder).unwrap();
    let files = unpack_into(&folder, egg).files;
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
    folder::pack(&folder, layout).unwrap().egg
}

fn assert_survives(draft: &Draft) {
    let egg = draft.encode(Layout::Runs).unwrap();
    assert_eq!(draft_of(&round_trip(&egg, Layout::Plain)), *draft);
}

#[test]
fn base_pets_come_back_byte_for_byte() {
    for pet in negg_pets::ALL {
        assert!(
            round_trip(pet.egg, Layout::Plain) == pet.egg,
            "{}",
            pet.name
        );
    }
}

#[test]
fn any_animation_name_survives_and_chooses_no_path() {
    let mut draft = Pet::new().draft();
    let long = "n".repeat(300);
    let names = [
        "../up",
        "/root",
        "a\\b",
        "<&>",
        " \0\n",
        "IDLE",
        "Hop",
        "hop",
        "Hop",
        "Anim-0",
        "ガチョウ",
        &long,
    ];
    let template = draft.anims[0].clone();
    let odd = names.iter().zip(9..).map(|(&name, ticks)| Anim {
        name: name.into(),
        durations: vec![ticks],
        dash: ticks % 2 == 0,
        ..template.clone()
    });
    draft.anims.splice(..0, odd);
    draft.anims.push(Anim {
        hit: Some(0),
        ..template
    });
    assert_survives(&draft);
}

#[test]
fn unknown_fields_spare_colours_and_a_backgrounds_index_0_survive() {
    let mut draft = Pet::new().draft();
    let fields = |value| serde_json::from_value(value).unwrap();
    draft.private = true;
    draft.palette = vec![0x1234, 0x07E0, 0x1234, 0xFFFF];
    draft.scene = Some(Scene::new(Picture {
        w: 3,
        h: 1,
        pixels: vec![2, 0, 1],
    }));
    draft.extra =
        fields(json!({"pace": 50, "none": null, "scene": {"water": [1]}, "palette": {"x": 1}}));
    draft.anims[1].extra = fields(json!({"sound": "step"}));
    assert_survives(&draft);
}

#[test]
fn an_unknown_field_that_may_point_at_a_block_is_left_out_and_named() {
    let mut draft = Pet::new().draft();
    let fields = |value| serde_json::from_value(value).unwrap();
    draft.extra = fields(
        json!({"pace": 2000, "song": {"p": 2000, "size": 9}, "id": 3000, "palette": {"night": 2500}}),
    );
    draft.anims[1].extra = fields(json!({"sounds": [{"at": 2999}]}));
    let mut egg = draft.encode(Layout::Plain).unwrap();
    egg.resize(3000, 7);

    let folder = tempfile::tempdir().unwrap();
    let warnings = unpack_into(folder.path(), &egg).warnings;
    assert_eq!(warnings.len(), 3, "{warnings:?}");
    for (warning, path) in warnings
        .iter()
        .zip(["palette.night", "song", "anims[1].sounds"])
    {
        assert!(warning.contains(&format!("left out {path},")), "{warning}");
    }
    let again = draft_of(&round_trip(&egg, Layout::Plain));
    assert_eq!(again.extra, fields(json!({"pace": 2000, "id": 3000})));
    assert!(again.anims[1].extra.is_empty());
}

#[test]
fn without_spare_bytes_only_a_known_blocks_start_is_taken_for_an_offset() {
    let mut draft = draft_of(negg_pets::by_name("goose").unwrap());
    let mut with = |number: usize| {
        draft.extra.insert("x".into(), number.into());
        draft.encode(Layout::Plain).unwrap()
    };
    let palette = 8 + Egg::parse(&with(1000)).unwrap().description().len();
    for (number, warnings) in [(palette, 1), (palette + 1, 0)] {
        let unpacked = folder::unpack(&Egg::parse(&with(number)).unwrap()).unwrap();
        assert_eq!(unpacked.warnings.len(), warnings);
    }
}

#[test]
fn a_redrawn_pet_is_measured_and_coloured_anew() {
    let pet = Pet::new();
    let egg = pet.pack().egg;
    unpack_into(&pet.folder(), &egg);
    pet.list("");
    pet.draw("Idle-Anim.png", &drawing(&["b.", ".."].repeat(8)));
    pet.draw("Walk-Anim.png", &drawing(&["b.", ".."].repeat(8)));
    let draft = pet.draft();
    assert_eq!(
        (draft.feet, draft.tall, draft.palette),
        (0, 1, vec![0, 0x001F])
    );
}

#[test]
fn what_packing_would_work_out_otherwise_survives() {
    let mut draft = Pet::new().draft();
    (draft.feet, draft.tall) = (0, 7);
    let strike = Anim {
        name: "Bite".into(),
        rush: Some(0),
        back: Some(0),
        ..draft.anims[0].clone()
    };
    draft.anims.push(strike.clone());
    assert_survives(&draft);
    draft.anims[2].dash = true;
    draft.anims.push(Anim {
        dash: true,
        ..strike
    });
    assert_survives(&draft);
}

#[test]
fn tall_survives_a_box_that_is_larger_than_what_shows() {
    let mut egg = Pet::new().pack().egg;
    // The file ends with eight frames of 2×2; this clears the top line of the first.
    let first = egg.len() - 8 * 4;
    egg[first..first + 2].fill(0);
    assert_eq!(draft_of(&round_trip(&egg, Layout::Plain)).tall, 2);
}

/// The state hash and the screen's, twice in each of some states, by day and by night.
fn hashes(egg: &[u8]) -> Vec<(u32, u32)> {
    let egg = Egg::parse(egg).unwrap();
    let mut world = World::new(Stage::new(&egg, Screen::new(64, 64, false).unwrap()), 7);
    let states = ["wander", "needs_you", "typing_fast", "asleep"].map(|it| json!({"state": it}));
    let requests = states.into_iter().chain([json!({"clock": "23:00"})]);
    let play = |request: serde_json::Value| {
        world.apply(&request.to_string().parse().unwrap()).unwrap();
        world.advance(200);
        (world.hash(), FrameBuffer::new(&world).crc32())
    };
    requests.map(play).collect()
}

#[test]
fn each_small_egg_of_the_vectors_plays_alike_afterwards() {
    let cases = negg_vectors::cases();
    let eggs = cases
        .iter()
        .flat_map(|case| case.eggs().map(|egg| (egg, &case.name)));
    let eggs = eggs.filter(|(egg, _)| egg.size() < 4096);
    let mut played = 0;
    for (bytes, name) in BTreeMap::from_iter(eggs.map(|(egg, name)| (egg.to_bytes(), name))) {
        let Ok(egg) = Egg::parse(&bytes) else {
            continue;
        };
        let pixels = |anim: &negg::egg::Anim| {
            usize::from(anim.w) * usize::from(anim.h) * anim.durations.len()
        };
        // Unpacking reads moving scenery as NestBox does, and so mends some that is not played here.
        let is_played = egg.extended_fields().any(|it| it == "ambient");
        if !is_played && egg.description().contains(r#""ambient""#) {
            continue;
        }
        // Large sheets are slow without optimisation. A few descriptions hold JSON that has no value.
        if egg.anims().iter().map(pixels).sum::<usize>() < 4096 && Draft::from_egg(&egg).is_ok() {
            assert_eq!(
                hashes(&round_trip(&bytes, Layout::Runs)),
                hashes(&bytes),
                "{name}"
            );
            played += 1;
        }
    }
    assert!(played > 300, "{played}");
}

/// Its boxes are anywhere in its frames, whatever shows in them.
fn any_anim(name: &'static str, rows: &'static [u8]) -> impl Strategy<Value = Anim> {
    (
        name,
        1..9u16,
        1..9u16,
        prop::sample::select(rows),
        1..4usize,
    )
        .prop_flat_map(|(name, w, h, rows, count)| {
            let span = |side: u16| {
                (0..usize::from(side))
                    .prop_flat_map(move |from| (Just(from), 1..=usize::from(side) - from))
            };
            let pixels =
                prop::collection::vec(prop_oneof![3 => Just(0), 1 => 1..4u8], usize::from(w * h));
            let frame =
                (pixels, span(w), span(h)).prop_map(move |(pixels, (x, across), (y, down))| {
                    Frame::crop(w, &pixels).with_box([x, y, across, down])
                });
            let frame = prop_oneof![1 => Just(Frame::default()), 5 => frame];
            let frames = prop::collection::vec(frame, usize::from(rows) * count);
            let durations = prop::collection::vec(1..=u16::MAX, count);
            (durations, frames).prop_map(move |(durations, frames)| {
                Anim::new(&name, w, h, rows, durations, frames)
            })
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_egg_keeps_its_boxes_and_plays_alike(
        essential in (any_anim("Idle", &[8]), any_anim("Walk", &[8])),
        others in prop::collection::vec(any_anim("NeedsYou|Sleep|Idle|.{1,6}", &[1, 8]), 0..4),
        palette in prop::collection::vec(prop::sample::select(&[0, 0x001F, 0x1234, 0xFFFF][..]), 4),
        background in prop::option::of(prop::collection::vec(0..4u8, 16)),
        (feet, tall) in (0..9u16, 0..9u16),
    ) {
        let draft = Draft {
            anims: [vec![essential.0, essential.1], others].concat(),
            scene: background.map(|pixels| Scene::new(Picture { w: 4, h: 4, pixels })),
            palette,
            feet,
            tall,
            ..Draft::default()
        };
        let egg = draft.encode(Layout::Runs).unwrap();
        let again = round_trip(&egg, Layout::Plain);
        let boxes = |draft: Draft| Vec::from_iter(draft.anims.iter().flat_map(|it| &it.frames).map(Frame::bounds));
        prop_assert_eq!(boxes(draft_of(&again)), boxes(draft));
        prop_assert_eq!(hashes(&again), hashes(&egg));
    }
}

#[test]
fn an_egg_with_a_field_that_has_no_value_is_refused_by_that_fields_name() {
    let mut egg = Pet::new().json(r#"{"extra": {"far": 12345}}"#).pack().egg;
    let at = egg.windows(5).position(|it| it == b"12345").unwrap();
    egg[at..at + 5].copy_from_slice(b"1e999");
    let error = folder::unpack(&Egg::parse(&egg).unwrap()).unwrap_err();
    assert!(
        error.message.contains("unknown field far, which"),
        "{error}"
    );
}
