//! The entries of `anims` taken together.

use negg::egg::Layout;
use serde_json::{Value, json};

use super::{
    cel::Cel,
    pet::{HOP, Pet},
};
use crate::Topic;

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "anims");
    let pet = Pet::new(layout);
    essentials(&mut cases, &pet);
    names(&mut cases, &pet.clone().with_strike());
    timing(&mut cases, &pet.with_strike());
    cases
}

fn essentials(cases: &mut Topic, pet: &Pet) {
    let one_row = || vec![Cel::noisy([0, 0, 2, 1], 0)];
    for (index, name) in ["Idle", "Walk"].into_iter().enumerate() {
        let (entry, lower) = (format!("/anims/{index}"), name.to_lowercase());
        let renamed = |to: &str| pet.clone().set(&format!("{entry}/name"), to);
        let facing_front = pet.clone().anim(index, name, [2, 2], 1, one_row());
        for (what, purpose, pet) in rows![
            "absent", format!("{name} is required."), pet.clone().remove(&entry);
            "lower-case", format!("\"{lower}\" is not {name}."), renamed(&lower);
            "longer", format!("\"{name}2\" is not {name}."), renamed(&format!("{name}2"));
            "shorter", format!("\"{}\" is not {name}.", &name[..3]), renamed(&name[..3]);
            "one-row", format!("{name} needs 8 rows."), facing_front.clone();
            "rows-missing", format!("Without `rows`, {name} has one."),
                facing_front.clone().remove(&format!("{entry}/rows"));
            "one-row-first", format!("The first {name} is the one that needs 8 rows."),
                facing_front.set(HOP, pet.get(&entry));
        ] {
            if name == "Idle" && what.contains("row") {
                let purpose = "A first Idle of one row may be refused, or read as it is.";
                cases.either(
                    &format!("idle-{what}"),
                    "DESC-33",
                    purpose,
                    &pet,
                    &pet,
                    "/anims",
                );
                continue;
            }
            cases.refuse(
                &format!("{lower}-{what}"),
                "DESC-32 DESC-24",
                &purpose,
                &pet,
                "essential",
            );
        }
        let second = pet.clone().anim(2, name, [2, 2], 1, one_row());
        cases.accept(
            &format!("{lower}-one-row-second"),
            "DESC-24 DESC-32",
            &format!("A second {name} may have one row."),
            &second,
            "/anims",
        );
        let escaped = pet
            .clone()
            .spell(name, format!("\\u{:04x}{}", name.as_bytes()[0], &name[1..]));
        cases.accept(
            &format!("{lower}-escaped"),
            "DESC-32 DESC-5",
            &format!("{name} may be spelt with an escape."),
            &escaped,
            &entry,
        );
    }
    let strike = pet.clone().with_strike();
    let reversed: Value = (0..3)
        .rev()
        .map(|index| strike.get(&format!("/anims/{index}")))
        .collect();
    table! { cases:
        /// An empty `anims` lacks Idle and Walk.
        refuse "none" ["DESC-32"]: &pet.clone().set("/anims", json!([])), "essential";
        /// Idle and Walk may be anywhere; the order is kept.
        accept "idle-last" ["DESC-32 DESC-23"]: &strike.set("/anims", reversed), "/anims";
    }
}

fn names(cases: &mut Topic, pet: &Pet) {
    let named = |name: &str| pet.clone().set("/anims/2/name", name);
    cases.refuse(
        "name-empty",
        "DESC-24",
        "An empty name does not end the list: it is refused.",
        &named(""),
        "range",
    );
    for (what, name) in [
        ("one-letter", "a".into()),
        ("unicode", "Hüpf ☆".into()),
        ("path", "../x/y".into()),
        ("long", "Hop".repeat(100)),
    ] {
        let purpose = format!("An animation's name may be any text ({what}).");
        cases.accept(
            &format!("name-{what}"),
            "DESC-24",
            &purpose,
            &named(&name),
            "/anims/2/name",
        );
    }
    let many = (3..300).fold(pet.clone(), |pet, index| {
        let entry = pet.get("/anims/0");
        pet.set(&format!("/anims/{index}"), entry)
    });
    table! { cases:
        /// Both animations of one name are kept.
        accept "name-twice" ["DESC-24 DESC-23"]:
            &pet.clone().set("/anims/3", pet.get("/anims/0")).set("/anims/3/name", "Hop"), "/anims";
        /// An animation that nothing can play is still checked.
        refuse "hidden-by-its-name" ["EGG-4 DESC-24"]:
            &pet.clone().anim(3, "Idle", [1, 1], 1, vec![Cel::new([0, 0, 1, 1], vec![4])]), "index";
        /// The count of animations does not fit a byte.
        accept "three-hundred" ["DESC-23"]: &many, "/anims/299";
    }
}

fn timing(cases: &mut Topic, pet: &Pet) {
    for rows in [2, 4, 7, 16] {
        let purpose = format!("`rows` is 1 or 8, not {rows}.");
        cases.refuse(
            &format!("rows-{rows}"),
            "DESC-26",
            &purpose,
            &pet.clone().set("/anims/2/rows", rows).fitted(),
            "range",
        );
    }
    for count in [0, 1, 2, 4] {
        let purpose = format!("Three frames need three durations, not {count}.");
        cases.refuse(
            &format!("durations-{count}-of-3"),
            "DESC-28",
            &purpose,
            &pet.clone().set("/anims/2/durations", vec![5; count]),
            "count",
        );
    }
    table! { cases:
        /// Durations are not repeated for each row.
        refuse "durations-for-each-row" ["DESC-28"]:
            &pet.clone().set("/anims/0/durations", vec![5; 8]), "count";
        /// Durations are unsigned, and not clamped to a byte.
        accept "durations-over-255" ["DESC-28"]:
            &pet.clone().set("/anims/2/durations", [255, 256, 32_768]), "/anims/2/durations";
    }

    let marked = |pet: &Pet, markers: [i32; 3]| {
        let fields = ["/anims/2/rush", "/anims/2/hit", "/anims/2/return"]
            .into_iter()
            .zip(markers);
        fields.fold(pet.clone(), |pet, (field, marker)| pet.set(field, marker))
    };
    for (name, purpose, markers) in rows![
        /// Each marker keeps its own frame.
        "in-order": [0, 1, 2];
        /// `rush` may equal `return`.
        "all-equal": [1, 1, 1];
        /// Frame 0 is a frame, not the lack of a marker.
        "all-zero": [0, 0, 0];
        /// `hit` may come before `rush`.
        "hit-before-rush": [1, 0, 2];
        /// `hit` may come after `return`.
        "hit-after-return": [0, 2, 1];
        /// A `return` of -1 is not before `rush`.
        "return-unset": [2, 1, -1];
        /// `return` needs no `rush`.
        "rush-unset": [-1, 1, 0];
        /// -1 is no marker, and `dash` is kept.
        "all-unset": [-1, -1, -1];
    ] {
        cases.accept(
            &format!("markers-{name}"),
            "DESC-30 DESC-29",
            purpose,
            &marked(pet, markers),
            HOP,
        );
    }
    for (name, markers) in [("by-one", [2, 1, 1]), ("at-zero", [1, -1, 0])] {
        cases.refuse(
            &format!("return-before-rush-{name}"),
            "DESC-30",
            "`return` may not come before `rush`.",
            &marked(pet, markers),
            "range",
        );
    }
    let longest = pet
        .clone()
        .set("/anims/2/frames", 256)
        .set("/anims/2/durations", vec![5; 256])
        .fitted();
    table! { cases:
        /// Markers from 128 up are frames, though as signed bytes they are negative.
        accept "markers-of-256-frames" ["DESC-29"]: &marked(&longest, [127, 128, 255]), HOP;
        /// 256 frames end at 255.
        refuse "marker-256" ["DESC-29"]: &marked(&longest, [0, 256, 1]), "range";
        /// A marker counts frames in one row, not in all eight.
        refuse "marker-counts-in-one-row" ["DESC-29"]: &pet.clone().set("/anims/0/hit", 1), "range";
    }
}
