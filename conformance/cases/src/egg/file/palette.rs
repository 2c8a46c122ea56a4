//! The colours, and the indexes that they allow.

use crate::Topic;
use crate::egg::{cel::Cel, pet::Pet};

pub fn palette(cases: &mut Topic, pet: &Pet) {
    let colored = |bytes: &[u8]| pet.clone().with_block("palette", bytes.into());
    for (name, purpose, bytes) in rows![
        /// 00 F8 is red, E0 07 green and 1F 00 blue.
        "byte-order": [0, 0, 0x00, 0xF8, 0xE0, 0x07, 0x1F, 0x00];
        /// Bytes from 80 up are not negative.
        "unsigned": [0, 0, 0x80, 0x00, 0xFF, 0xFF, 0x00, 0x80];
        /// Colour 0 is reported as it is stored.
        "color-0-kept": [0xCD, 0xAB, 1, 0, 2, 0, 3, 0];
        /// Equal colours keep their own indexes.
        "repeats": [7, 7, 7, 7, 7, 7, 7, 7];
    ] {
        cases.accept(
            &format!("palette-{name}"),
            "EGG-8",
            purpose,
            &colored(&bytes),
            "/palette",
        );
    }
    let distinct = (0..=255).flat_map(|index| [index, !index]).collect();
    let all = pet.clone().with_colors(256).with_block("palette", distinct);
    cases.accept(
        "palette-256-distinct",
        "EGG-8 DESC-13",
        "Each of 256 colours has its place.",
        &all,
        "/palette",
    );

    for count in [1_usize, 2, 4, 127, 128, 129, 255, 256] {
        let last = (count - 1) as u8;
        let dot = |index| {
            pet.clone().set("/palette/count", count).fitted().hop(
                [1, 1],
                1,
                vec![Cel::new([0, 0, 1, 1], vec![index])],
            )
        };
        let purpose = format!("Index {last} is in a palette of {count}.");
        cases.accept(
            &format!("index-{last}-of-{count}"),
            "EGG-9",
            &purpose,
            &dot(last),
            "/anims/2/crc32",
        );
        if let Some(index) = last.checked_add(1) {
            let purpose = format!("Index {index} is not in a palette of {count}.");
            cases.refuse(
                &format!("index-{index}-of-{count}"),
                "EGG-9",
                &purpose,
                &dot(index),
                "index",
            );
        }
    }
    for index in [128, 255] {
        let negative = pet
            .clone()
            .hop([1, 1], 1, vec![Cel::new([0, 0, 1, 1], vec![index])]);
        let purpose =
            format!("Index {index} is past a palette of 4, though as a signed char it is below 0.");
        cases.refuse(
            &format!("index-{index}-of-4"),
            "EGG-9",
            &purpose,
            &negative,
            "index",
        );
    }
}
