//! What a good folder packs to.

use std::fs;

use negg::egg::Egg;
use negg::states::State;
use negg_host::image::Image;
use serde_json::json;

use crate::fixture::{BLUE, CLEAR, Pet, RED, anim, copy, drawing};

#[test]
fn frames_go_across_and_are_cropped() {
    let pet = Pet::new();
    pet.list(&anim("Hop", [3, 2], &[4, 300, 65535], ""));
    pet.draw("Hop-Anim.png", &drawing(&[".b....r..", ".r......b"]));
    let draft = pet.draft();
    let hop = &draft.anims[2];
    assert_eq!(draft.palette, [0, 0xF800, 0x001F]);
    assert_eq!((hop.rows, &hop.durations[..]), (1, &[4, 300, 65535][..]));
    let bounds: Vec<_> = hop.frames.iter().map(|frame| frame.bounds()).collect();
    assert_eq!(bounds, [[1, 0, 1, 2], [0; 4], [0, 0, 3, 2]]);
    assert_eq!(hop.frames[2].uncrop(3, 2), [1, 0, 0, 0, 0, 2]);
}

#[test]
fn feet_and_tall_come_from_all_frames_of_idles_first_row() {
    let pet = Pet::new();
    pet.list_only(&(anim("Idle", [1, 5], &[8, 8, 8], "") + &copy("Walk", "Idle")));
    let mut sheet = Image::filled(3, 40, RED);
    sheet.pixels[..15].copy_from_slice(&drawing(&["...", "r..", "rr.", ".r.", "..."]).pixels);
    let draft = pet.draw("Idle-Anim.png", &sheet).draft();
    assert_eq!((draft.feet, draft.tall), (2, 3));

    let draft = pet.json(r#"{"feet": 7, "tall": 0}"#).draft();
    assert_eq!((draft.feet, draft.tall), (7, 0));
}

#[test]
fn a_pet_above_its_frames_centre_is_said_to_float() {
    let pet = Pet::new();
    pet.list_only(&(anim("Idle", [1, 6], &[8], "") + &copy("Walk", "Idle")));
    pet.draw(
        "Idle-Anim.png",
        &drawing(&["r", ".", ".", ".", ".", "."].repeat(8)),
    );
    assert_eq!(pet.draft().feet, 0);
    assert!(pet.pack().warnings[0].contains("Idle ends 2 px above"));
    assert!(pet.json(r#"{"feet": 0}"#).pack().warnings.is_empty());
}

#[test]
fn a_copy_may_come_first_and_shares_its_block() {
    let pet = Pet::new();
    let attack = anim("Attack", [1, 1], &[1, 2], "<HitFrame>1</HitFrame>");
    pet.list(&[copy("Kick", "Strike"), copy("Strike", "Attack"), attack].concat());
    let bytes = pet.draw("Attack-Anim.png", &drawing(&["rb"])).pack().egg;
    let description: serde_json::Value =
        serde_json::from_str(Egg::parse(&bytes).unwrap().description()).unwrap();
    let mut kick = description["anims"][2].clone();
    assert_eq!((&kick["name"], &kick["hit"]), (&json!("Kick"), &json!(1)));
    kick["name"] = json!("Attack");
    assert_eq!(kick, description["anims"][4]);
}

#[test]
fn strikes_dash_unless_pet_json_has_a_list() {
    let pet = Pet::new();
    let attack = anim(
        "Attack",
        [1, 1],
        &[1],
        "<RushFrame>0</RushFrame><ReturnFrame>0</ReturnFrame>",
    );
    pet.list(&(attack + &copy("Shock", "Attack")));
    pet.draw("Attack-Anim.png", &drawing(&["r"]));
    let dashes = || {
        pet.draft()
            .anims
            .iter()
            .map(|anim| anim.dash)
            .collect::<Vec<_>>()
    };
    assert_eq!(dashes(), [false, false, true, false]);
    pet.json(r#"{"dash": ["Shock"]}"#);
    assert_eq!(dashes(), [false, false, false, true]);
}

#[test]
fn the_hoop_shot_needs_a_ball_but_packing_does_not() {
    let pet = Pet::new();
    let shoot = anim("Shoot", [1, 1], &[1], "<HitFrame>0</HitFrame>");
    pet.draw("Shoot-Anim.png", &Image::filled(1, 8, RED));
    pet.draw("Ball-Anim.png", &drawing(&["b"]));
    pet.json(r#"{"scene": {"background": "Ball-Anim.png", "target": [0, 0]}}"#);
    let shoots = || {
        State::TypingFast
            .choose(&Egg::parse(&pet.pack().egg).unwrap())
            .hoop
            .is_some()
    };
    pet.list(&shoot);
    assert!(!shoots());
    pet.list(&(shoot + &anim("Ball", [1, 1], &[4], "")));
    assert!(shoots());
}

#[test]
fn a_background_ignores_alpha_and_a_workspot_does_not() {
    let pet = Pet::new();
    fs::create_dir(pet.folder().join("art")).unwrap();
    pet.draw(
        "art/room.png",
        &Image {
            w: 3,
            h: 1,
            pixels: vec![BLUE, [255, 0, 0, 0], CLEAR],
        },
    );
    pet.json(r#"{"scene": {"day": "Art\\Room.png", "workspot": {"at": [-1, 2], "on": "./art/room.png"}}}"#);
    let scene = pet.draft().scene.unwrap();
    let desk = scene.workspot.unwrap();
    assert_eq!(scene.day.pixels, [2, 1, 3]);
    assert_eq!((desk.x, desk.y, desk.on.pixels), (-1, 2, vec![2, 0, 0]));
}

#[test]
fn likely_slips_pack_with_a_warning() {
    let pet = Pet::new();
    pet.draw("Sleep-Anim.png", &drawing(&["r"]));
    pet.write("._Idle-Anim.png", "");
    pet.write("pet.json.txt", r#"{"private": true}"#);
    let notes = r#"{"notes": {"Idel": "", "Walk": "", "party": ""}}"#;
    let warnings = pet.json(notes).pack().warnings;
    let expected = [
        "\"Idel\"",
        "Sleep-Anim.png: left out",
        "pet.json.txt: not read",
    ];
    assert_eq!(warnings.len(), expected.len(), "{warnings:?}");
    for (warning, part) in warnings.iter().zip(expected) {
        assert!(warning.contains(part), "{warning}");
    }
}

#[test]
fn files_as_other_systems_save_them_give_the_same_egg() {
    let pet = Pet::new();
    let json = "{\n\"name\": \"Гусь 🪿\"\n}\n";
    let clean = pet.json(json).pack().egg;

    let path = |name| pet.folder().join(name);
    let xml = fs::read_to_string(path("AnimData.xml")).unwrap();
    let xml = xml
        .replace("Name>", "name>")
        .replace(">8<", "> 8 <!-- ticks --><")
        .replace('\n', "\r\n");
    pet.write("AnimData.xml", format!("\u{FEFF}\r\n{xml}"));
    let utf16 = format!("\u{FEFF}{json}");
    pet.write(
        "pet.json",
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    for name in ["AnimData.xml", "pet.json", "Idle-Anim.png"] {
        fs::rename(path(name), pet.folder().join(name.to_uppercase())).unwrap();
    }
    for stray in [
        "Idle-Offsets.png",
        "Idle-Shadow.png",
        "Unlisted-Anim.png",
        ".DS_Store",
    ] {
        pet.write(stray, "not a picture");
    }
    assert_eq!(pet.pack().egg, clean);
}

#[test]
fn the_name_defaults_to_the_folders() {
    assert_eq!(Pet::new().draft().words.name, "dot");
}

#[test]
fn a_sheet_that_cannot_be_meant_packs_with_a_warning() {
    let pet = Pet::new();
    let warnings = |size, frames: usize, lines: &[&str]| {
        pet.list(&anim("Hop", size, &vec![1; frames], ""));
        pet.draw("Hop-Anim.png", &drawing(lines))
            .pack()
            .warnings
            .concat()
    };
    let sprite = ["...rr...", "..rrrr..", "...rr...", "...rr...", "...rr..."];
    assert_eq!(warnings([8, 5], 1, &sprite), "");
    assert!(warnings([8, 5], 1, &["bbbrrbbb"; 5]).contains("no pixel is transparent"));
    assert!(warnings([8, 5], 1, &["........"; 5]).contains("wholly transparent"));
    let seven_rows = [sprite.repeat(7), vec!["........"; 5]].concat();
    assert!(warnings([8, 5], 1, &seven_rows).contains("in row 8 of 8"));
    assert!(warnings([4, 5], 2, &sprite).contains("cut through the drawing"));

    pet.json(r#"{"scene": {"day": "Hop-Anim.png"}}"#);
    assert!(warnings([8, 5], 1, &sprite).contains("28 transparent pixels will show"));
}

#[test]
fn the_longest_chain_of_copies_ends_at_its_sheet() {
    let pet = Pet::new();
    let links = (1..4094).map(|n| copy(&format!("A{n}"), &format!("A{}", n + 1)));
    pet.list(&(links.collect::<String>() + &copy("A4094", "Walk")));
    let anims = pet.draft().anims;
    assert_eq!((anims.len(), &anims[2].frames), (4096, &anims[1].frames));
}

#[cfg(unix)]
#[test]
fn a_picture_outside_the_folder_is_refused_and_a_link_to_one_is_named() {
    let pet = Pet::new();
    pet.draw("../mine.png", &drawing(&["rb"]));
    let error = pet
        .json(r#"{"scene": {"day": "../mine.png"}}"#)
        .try_pack()
        .unwrap_err();
    assert!(error.message.contains("in its folder or below"), "{error}");
    std::os::unix::fs::symlink("../mine.png", pet.folder().join("day.png")).unwrap();
    let warnings = pet.json(r#"{"scene": {"day": "day.png"}}"#).pack().warnings;
    assert!(
        matches!(&warnings[..], [only] if only.ends_with("/mine.png")),
        "{warnings:?}"
    );
}
