//! Unpacking loses nothing, and writes only where it was told to.

use std::fs;
use std::path::Path;

use negg::egg::draft::{Anim, Frame, Picture, Scene};
use negg::egg::{Draft, Egg, Layout};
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
fn round_trip(egg: &[u8], layout: Layout) -> Vec<u8> {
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
fn an_unknown_field_that_may_point_at_a_block_is_named() {
    let mut draft = Pet::new().draft();
    let fields = |value| serde_json::from_value(value).unwrap();
    draft.extra = fields(json!({"pace": 50, "song": {"at": 2000}, "id": 3000}));
    draft.anims[1].extra = fields(json!({"sounds": [{"at": 2999}]}));
    let mut egg = draft.encode(Layout::Plain).unwrap();
    egg.resize(3000, 7);

    let folder = tempfile::tempdir().unwrap();
    let warnings = unpack_into(folder.path(), &egg).warnings;
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    assert!(warnings[0].contains("pet.json: extra.anims.Walk.sounds may hold an offset"));
    assert!(warnings[1].contains("pet.json: extra.song.at may hold an offset"));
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

fn any_anim() -> impl Strategy<Value = Anim> {
    (
        ".{1,6}",
        1..6u16,
        1..6u16,
        prop::sample::select(&[1u8, 8][..]),
        1..4usize,
    )
        .prop_flat_map(|(name, w, h, rows, count)| {
            let frame = prop::collection::vec(0..3u8, usize::from(w * h))
                .prop_map(move |pixels| Frame::crop(w, &pixels));
            let frames = prop::collection::vec(frame, usize::from(rows) * count);
            let durations = prop::collection::vec(1..=u16::MAX, count);
            (durations, frames).prop_map(move |(durations, frames)| {
                Anim::new(&name, w, h, rows, durations, frames)
            })
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_animations_survive(anims in prop::collection::vec(any_anim(), 0..4), color in 0..0xF800u16) {
        let mut draft = Pet::new().draft();
        draft.palette.push(color);
        draft.anims.extend(anims);
        assert_survives(&draft);
    }
}
