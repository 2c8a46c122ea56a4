//! The magic, and the description's length.

use crate::egg::pet::Pet;
use crate::{Topic, model};

pub fn header(cases: &mut Topic, pet: &Pet) {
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
    for (name, purpose, magic) in rows![
        /// The first byte of the magic counts.
        "first-byte": b"MEGG";
        /// The second byte of the magic counts.
        "second-byte": b"NAGG";
        /// The third byte of the magic counts.
        "third-byte": b"NEHG";
        /// The fourth byte of the magic counts.
        "fourth-byte": b"NEG\0";
        /// The magic is in capitals.
        "lower-case": b"negg";
        /// The magic is four bytes, not a little-endian number.
        "reversed": b"GGEN";
        /// All eight bits of each byte of the magic count.
        "top-bit": b"\xCEEGG";
    ] {
        cases.refuse_bytes(
            &format!("magic-{name}"),
            "EGG-2",
            purpose,
            [magic, &bytes[4..]].concat(),
            "magic",
        );
    }
    for (name, purpose, size) in rows![
        /// The file ends where its description should start.
        "header-only": 8;
        /// The file ends in the middle of its description.
        "half-a-description": 8 + length / 2;
        /// The file lacks its description's last byte.
        "description-less-one": 7 + length;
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
    for (name, purpose, claimed, code) in rows![
        /// The length reaches one byte past the file.
        "past-the-file": bytes.len() as u32 - 7, "truncated";
        /// The length is little-endian.
        "big-endian": length.swap_bytes(), "truncated";
        /// The length's third byte counts.
        "third-byte": length + (1 << 16), "truncated";
        /// The length's fourth byte counts.
        "fourth-byte": length + (1 << 24), "truncated";
        /// The length is unsigned.
        "sign-bit": length + (1 << 31), "truncated";
        /// 8 + L is 0 on 32 bits.
        "wraps-to-zero": u32::MAX - 7, "truncated";
        /// 8 + L is 7 on 32 bits.
        "all-ones": u32::MAX, "truncated";
        /// An empty description is not JSON, whatever follows it.
        "zero": 0, "json";
        /// The closing brace lies outside the description.
        "one-short": length - 1, "json";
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
        // Longer offsets lengthen the description, so the padding is measured once and corrected.
        let padded = |spaces| pet.clone().margins("", " ".repeat(spaces));
        let guess = length - pet.text().len() - 20;
        let padded = padded(guess + length - padded(guess).text().len());
        let purpose = format!("A length of {length:#x} is read as unsigned bytes, lowest first.");
        cases.accept(
            &format!("length-{length:x}"),
            "EGG-3",
            &purpose,
            &padded,
            "/palette",
        );
    }
    table! { cases:
        /// What follows the L bytes is not JSON to be read.
        accept "json-after-the-description" ["EGG-3 EGG-7"]:
            &pet.clone().with_block("gap", br#","name":7}"#.into()).move_first("gap"), "/name";
        /// A description with no fields lacks the required ones.
        refuse_bytes "empty-object" ["DESC-3"]: model::file(b"{}", &pet.body()), "missing";
    }
}
