//! The header, the arrangement of blocks, and the palette.

use negg::egg::Layout;
use serde_json::json;

use super::{
    Loads,
    cel::Cel,
    pet::{self, Pet},
    scene,
};
use crate::{Topic, step};

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Loads::new(layout, "file");
    let pet = Pet::new(layout);
    palette(&mut cases, &pet);
    cases.accept(
        "smallest",
        "EGG-1 PROTO-3",
        "An egg with only Idle and Walk has every default.",
        &pet,
        "",
    );
    let full = scene::furnished(pet.clone().with_strike());
    cases.accept(
        "every-field",
        "PROTO-3 EGG-3",
        "An egg with every kind of block gives all its facts.",
        &full,
        "",
    );
    header(&mut cases, &pet);
    arrangement(&mut cases, &pet);
    sequence(&mut cases, &pet, &full);
    cases.0
}

fn header(cases: &mut Loads, pet: &Pet) {
    let (bytes, length) = (pet.bytes(), pet.text().len());
    for size in [0, 1, 3, 4, 7] {
        let purpose = format!("A file of {size} bytes has no whole header.");
        cases.refuse_bytes(
            &format!("size-{size}"),
            "EGG-1",
            &purpose,
            &bytes[..size],
            "truncated",
        );
    }
    for (name, magic, purpose) in [
        ("first-byte", b"MEGG", "The first byte of the magic counts."),
        (
            "second-byte",
            b"NAGG",
            "The second byte of the magic counts.",
        ),
        ("third-byte", b"NEHG", "The third byte of the magic counts."),
        (
            "fourth-byte",
            b"NEG\0",
            "The fourth byte of the magic counts.",
        ),
        ("lower-case", b"negg", "The magic is in capitals."),
        (
            "reversed",
            b"GGEN",
            "The magic is four bytes, not a little-endian number.",
        ),
        (
            "top-bit",
            b"\xCEEGG",
            "All eight bits of each byte of the magic count.",
        ),
    ] {
        cases.refuse_bytes(
            &format!("magic-{name}"),
            "EGG-2",
            purpose,
            [magic, &bytes[4..]].concat(),
            "magic",
        );
    }
    for (name, size, purpose) in [
        (
            "header-only",
            8,
            "The file ends where its description should start.",
        ),
        (
            "half-a-description",
            8 + length / 2,
            "The file ends in the middle of its description.",
        ),
        (
            "description-less-one",
            7 + length,
            "The file lacks its description's last byte.",
        ),
    ] {
        cases.refuse_bytes(name, "EGG-3", purpose, &bytes[..size], "truncated");
    }
    let purpose = "The description is whole, but no block follows it.";
    cases.refuse_bytes(
        "no-blocks",
        "EGG-6 EGG-3",
        purpose,
        &bytes[..8 + length],
        "block",
    );

    let length = length as u32;
    for (name, claimed, code, purpose) in [
        (
            "past-the-file",
            bytes.len() as u32 - 7,
            "truncated",
            "The length reaches one byte past the file.",
        ),
        (
            "big-endian",
            length.swap_bytes(),
            "truncated",
            "The length is little-endian.",
        ),
        (
            "third-byte",
            length + (1 << 16),
            "truncated",
            "The length's third byte counts.",
        ),
        (
            "fourth-byte",
            length + (1 << 24),
            "truncated",
            "The length's fourth byte counts.",
        ),
        (
            "sign-bit",
            length + (1 << 31),
            "truncated",
            "The length is unsigned.",
        ),
        (
            "wraps-to-zero",
            u32::MAX - 7,
            "truncated",
            "8 + L is 0 on 32 bits.",
        ),
        ("all-ones", u32::MAX, "truncated", "8 + L is 7 on 32 bits."),
        (
            "zero",
            0,
            "json",
            "An empty description is not JSON, whatever follows it.",
        ),
        (
            "one-short",
            length - 1,
            "json",
            "The closing brace lies outside the description.",
        ),
    ] {
        let file = [&bytes[..4], &claimed.to_le_bytes(), &bytes[8..]].concat();
        let rules = if code == "json" {
            "DESC-1 EGG-3"
        } else {
            "EGG-3"
        };
        cases.refuse_bytes(&format!("length-{name}"), rules, purpose, file, code);
    }
    for length in [0x280, 0x3FF, 0x8100, 0x1_0100] {
        let short = pet
            .clone()
            .margins("", " ".repeat(length - pet.text().len() - 20));
        let padded = pet.clone().margins(
            "",
            " ".repeat(length - pet.text().len() - 20 + length - short.text().len()),
        );
        let purpose = format!("A length of {length:#x} is read as unsigned bytes, lowest first.");
        cases.accept(
            &format!("length-{length:x}"),
            "EGG-3",
            &purpose,
            &padded,
            "/palette",
        );
    }
    let followed = pet
        .clone()
        .with_block("gap", br#","name":7}"#.into())
        .move_first("gap");
    cases.accept(
        "json-after-the-description",
        "EGG-3 EGG-7",
        "What follows the L bytes is not JSON to be read.",
        &followed,
        "/name",
    );
    let purpose = "A description with no fields lacks the required ones.";
    cases.refuse_bytes(
        "empty-object",
        "DESC-3",
        purpose,
        pet::file(b"{}", &pet.body()),
        "missing",
    );
}

fn arrangement(cases: &mut Loads, pet: &Pet) {
    let junk = || vec![0xFF; 5];
    let roomy = pet.clone().with_scene();
    for (name, purpose, pet) in [
        (
            "spare-bytes-first",
            "Spare bytes may follow the description.",
            roomy.clone().with_block("gap", junk()).move_first("gap"),
        ),
        (
            "spare-bytes-between",
            "Spare bytes after a picture are not its pixels.",
            roomy
                .clone()
                .move_last("day")
                .with_block("gap", junk())
                .move_last("dot"),
        ),
        (
            "spare-bytes-last",
            "Spare bytes after the last frame are not its pixels.",
            roomy.clone().with_block("gap", junk()),
        ),
        (
            "blocks-reversed",
            "The palette may come last.",
            roomy.clone().move_last("day").move_last("palette"),
        ),
        (
            "picture-on-the-boxes",
            "A picture may lie on an animation's boxes.",
            roomy.clone().set("/scene/pictures/day", "@dot+2"),
        ),
        (
            "palette-on-the-boxes",
            "The palette may lie on an animation's boxes.",
            roomy.clone().set("/palette/at", "@dot+1"),
        ),
        (
            "pictures-coincide",
            "Two pictures may be one block.",
            roomy.clone().set("/scene/pictures/night", "@day"),
        ),
    ] {
        cases.accept(name, "EGG-7", purpose, &pet, "");
    }
    for shift in 1..4 {
        let shifted = pet
            .clone()
            .with_block("gap", vec![0xFF; shift])
            .move_first("gap");
        let purpose = format!("Blocks moved by {shift} bytes read the same: nothing is aligned.");
        cases.accept(
            &format!("moved-by-{shift}"),
            "EGG-7",
            &purpose,
            &shifted,
            "/anims/0",
        );
    }
    let far = roomy
        .with_block("gap", vec![0xFF; 70_000])
        .move_first("gap");
    cases.accept(
        "offsets-over-16-bits",
        "EGG-5",
        "Offsets past 65,535 keep their top bits.",
        &far,
        "",
    );
}

fn palette(cases: &mut Loads, pet: &Pet) {
    let colored = |bytes: &[u8]| pet.clone().with_block("palette", bytes.into());
    for (name, purpose, bytes) in [
        (
            "byte-order",
            "00 F8 is red, E0 07 green and 1F 00 blue.",
            [0, 0, 0x00, 0xF8, 0xE0, 0x07, 0x1F, 0x00],
        ),
        (
            "unsigned",
            "Bytes from 80 up are not negative.",
            [0, 0, 0x80, 0x00, 0xFF, 0xFF, 0x00, 0x80],
        ),
        (
            "color-0-kept",
            "Colour 0 is reported as it is stored.",
            [0xCD, 0xAB, 1, 0, 2, 0, 3, 0],
        ),
        (
            "repeats",
            "Equal colours keep their own indexes.",
            [7, 7, 7, 7, 7, 7, 7, 7],
        ),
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

fn sequence(cases: &mut Loads, pet: &Pet, full: &Pet) {
    let bare = json!({"scene": null, "anims": [{}, {}]});
    let steps = [
        step::load(),
        step::load_other(pet.bytes()).expect(bare.clone()),
    ];
    cases.0.case(
        "after-a-larger-egg",
        "PROTO-2",
        "Nothing of an accepted egg stays for the next.",
        full.bytes(),
        steps,
    );
    let steps = [
        step::load().refused("egg.block"),
        step::load_other(pet.bytes()).expect(bare),
    ];
    let purpose = "Nothing of a refused egg stays for the next.";
    cases.0.case(
        "after-a-refused-egg",
        "PROTO-2",
        purpose,
        full.clone().cut("day", 1).bytes(),
        steps,
    );
    let whole = pet.clone().move_last("palette");
    let steps = [
        step::load(),
        step::load_other(whole.clone().cut("palette", 1).bytes()).refused("egg.block"),
    ];
    let purpose = "The egg before, still in a port's buffer, does not supply a missing last byte.";
    cases.0.case(
        "cut-after-the-whole-egg",
        "PROTO-2 EGG-6",
        purpose,
        whole.bytes(),
        steps,
    );
}
