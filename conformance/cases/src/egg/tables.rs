//! The offsets of the `runs` layout.

use negg::egg::Layout;

use super::{
    cel::{
        Cel,
        Run::{Copy, Fill, Literal},
    },
    frames::HASH,
    pet::Pet,
};
use crate::Topic;

/// Gives the frames of a block of `count` these offsets, by frame number.
pub fn with_offsets(pet: &Pet, block: &str, offsets: &[(usize, u32)]) -> Pet {
    let count = pet.block(block).cels.len();
    pet.clone().patch(block, |bytes| {
        for (number, offset) in offsets {
            bytes[8 * count + 4 * number..][..4].copy_from_slice(&offset.to_le_bytes());
        }
    })
}

/// A Hop whose frames are `cels`, but whose block has these offsets and codes.
fn laid_out(rows: usize, cels: &[Cel], offsets: &[u32], codes: &[u8]) -> Pet {
    let pet = Pet::new(Layout::Runs).hop([4, 3], rows, cels.into());
    let offsets: Vec<_> = offsets.iter().copied().enumerate().collect();
    with_offsets(&pet, "Hop", &offsets).patch("Hop", |bytes| {
        drop(bytes.splice(12 * cels.len().., codes.iter().copied()))
    })
}

fn flat(bounds: [u16; 4], index: u8) -> Cel {
    Cel::new(bounds, vec![index; usize::from(bounds[2] * bounds[3])])
}

pub fn topic() -> Topic {
    let mut cases = Topic::of_layout(Layout::Runs, "tables");
    bounds(&mut cases);
    sharing(&mut cases);
    cases
}

fn bounds(cases: &mut Topic) {
    let blank = Pet::new(Layout::Runs).hop([4, 3], 1, vec![Cel::default(); 2]);
    cases.accept(
        "offsets-end-the-file",
        "RUN-1",
        "A block of empty frames is 12n bytes.",
        &blank,
        HASH,
    );
    for missing in [1, 4, 8] {
        let purpose = format!(
            "The file lacks {missing} of the offsets' 8 bytes, though no frame needs them."
        );
        cases.refuse(
            &format!("offsets-lack-{missing}"),
            "RUN-1",
            &purpose,
            &blank.clone().cut("Hop", missing),
            "block",
        );
    }

    // Two frames of one pixel: the block is 24 bytes of tables and 3 of codes.
    let cels = [flat([0, 0, 1, 1], 2), flat([1, 1, 1, 1], 0)];
    let pet = laid_out(1, &cels, &[24, 26], &[0xC0, 2, 0x00]);
    cases.accept(
        "first-and-last-byte",
        "RUN-2 RUN-1",
        "Offsets count from `at`, from 12n to the file's last byte.",
        &pet,
        HASH,
    );
    let at = (pet.bytes().len() - 27) as u32;
    for (name, purpose, offset) in rows![
        /// Offset 0 is for empty frames only.
        "zero": 0;
        /// Offset 12n - 1 points at a valid code, but inside the tables.
        "in-the-offsets": 23;
        /// Offset 8n points at the offsets.
        "after-the-boxes": 16;
        /// An offset may not point at the end of the file.
        "at-the-end": 27;
        /// An offset does not count from the start of the file.
        "from-the-file-start": at + 24;
        /// An offset's second byte counts.
        "second-byte": 24 + (1 << 8);
        /// An offset's third byte counts.
        "third-byte": 24 + (1 << 16);
        /// An offset's fourth byte counts.
        "fourth-byte": 24 + (1 << 24);
        /// An offset is unsigned.
        "sign-bit": 24 + (1 << 31);
        /// On 32 bits `at` + offset is 7, where there is a valid code.
        "wraps": 0_u32.wrapping_sub(at) + 7;
        /// On 32 bits `at` + offset is `at` - 1.
        "all-ones": u32::MAX;
    ] {
        for number in 0..2 {
            let spoilt = with_offsets(&pet, "Hop", &[(number, offset)]);
            if number == 1 || matches!(name, "zero" | "at-the-end") {
                cases.refuse(
                    &format!("frame-{number}-offset-{name}"),
                    "RUN-2",
                    purpose,
                    &spoilt,
                    "run.offset",
                );
            }
        }
    }
    for (name, bounds, offset) in [
        ("in-the-tables", [0; 4], 5),
        ("past-the-file", [0; 4], u32::MAX),
        ("of-0x3", [0, 0, 0, 3], 1000),
        ("of-3x0", [0, 0, 3, 0], 1000),
        ("on-bad-codes", [0; 4], 26),
    ] {
        let cels = [cels[0].clone(), Cel::new(bounds, Vec::new())];
        let purpose = format!("An empty frame's offset is ignored, here {offset}.");
        cases.accept(
            &format!("empty-offset-{name}"),
            "RUN-2 FRAME-3",
            &purpose,
            &laid_out(1, &cels, &[24, offset], &[0xC0, 2, 0xFF]),
            HASH,
        );
    }
    for gap in [1, 104, 70_000] {
        let codes = [&vec![0xFF; gap][..], &[0xC0, 2, 0x00]].concat();
        let start = 24 + gap as u32;
        let purpose = format!("Codes may start {gap} spare bytes after the tables.");
        cases.accept(
            &format!("codes-after-{gap}-bytes"),
            "RUN-3 RUN-1",
            &purpose,
            &laid_out(1, &cels, &[start, start + 2], &codes),
            HASH,
        );
    }
    let beyond = laid_out(1, &cels, &[32, 34], &[])
        .move_last("palette")
        .with_block("codes", vec![0xC0, 2, 0x00]);
    cases.accept(
        "codes-after-another-block",
        "RUN-3",
        "A frame's codes may lie behind another block.",
        &beyond,
        HASH,
    );
}

fn sharing(cases: &mut Topic) {
    let (square, line) = ([0, 0, 2, 2], [0, 2, 4, 1]);
    let drawn = |bounds, pixels: &[u8]| Cel::new(bounds, pixels.into());
    let two_fills = [0x80, 1, 0x80, 2];
    for (name, purpose, cels, offsets, codes) in rows![
        /// Offsets may descend.
        "descending": [flat(square, 2), flat(line, 1)], [26, 24], &[0x82, 1, 0x82, 2][..];
        /// Shared codes are drawn in each frame's own box.
        "shared": [flat(square, 1), flat([2, 1, 2, 2], 1)], [24, 24], &[0x82, 1];
        /// Shared codes wrap at each box's own width.
        "shared-by-two-shapes":
            [drawn(square, &[1, 1, 2, 2]), drawn(line, &[1, 1, 2, 2])], [24, 24], &two_fills;
        /// A smaller box may use the start of another's codes.
        "shared-start": [drawn(square, &[1, 1, 2, 2]), flat([0, 0, 2, 1], 1)], [24, 24], &two_fills;
        /// A frame may start in the middle of another's codes.
        "shared-end": [drawn(square, &[1, 1, 2, 2]), flat([0, 0, 2, 1], 2)], [24, 26], &two_fills;
        /// One frame's index may be another's code.
        "index-as-code": [flat(square, 3), flat(line, 0)], [24, 25], &[0x82, 3];
    ] {
        cases.accept(
            name,
            "RUN-3",
            purpose,
            &laid_out(1, &cels, &offsets, codes),
            HASH,
        );
    }
    let cels = [flat(square, 1), flat([0, 0, 3, 1], 1)];
    let purpose = "Codes that fit one box overshoot a smaller one that shares them.";
    cases.refuse(
        "shared-with-a-smaller-box",
        "RUN-3 RUN-10",
        purpose,
        &laid_out(1, &cels, &[24, 24], &[0x82, 1]),
        "run.overshoot",
    );
    let cels = [flat(square, 1), flat([0, 0, 3, 2], 1)];
    let purpose = "Codes that fit one box run out in a larger one that shares them.";
    cases.refuse(
        "shared-with-a-larger-box",
        "RUN-3 RUN-11",
        purpose,
        &laid_out(1, &cels, &[24, 24], &[0x82, 1]),
        "run.truncated",
    );

    // Eight rows of two frames; every frame 1 is the one copy code at offset 192.
    let bases = (0..8).map(|row| {
        Cel::coded(
            square,
            &[Literal(vec![row % 4, 1 + row / 4]), Fill(2, 3)],
            &Cel::default(),
        )
    });
    let cels: Vec<Cel> = bases
        .flat_map(|base| [base.clone(), Cel::coded(square, &[Copy(4)], &base)])
        .collect();
    let codes: Vec<u8> = [0x43]
        .into_iter()
        .chain(cels.iter().step_by(2).flat_map(|base| base.codes.clone()))
        .collect();
    let offsets: Vec<u32> = (0..8).flat_map(|row| [193 + 5 * row, 192]).collect();
    let pet = laid_out(8, &cels, &offsets, &codes);
    table! { cases:
        /// One copy code gives each row its own frame 0.
        accept "copy-shared-by-rows" ["RUN-3 RUN-5"]: &pet, HASH;
        /// Codes that a frame 1 has passed are refused for a later frame 0.
        refuse "copy-shared-with-a-frame-0" ["RUN-3 RUN-12"]:
            &with_offsets(&pet, "Hop", &[(2, 192)]), "run.copy";
    }
}
