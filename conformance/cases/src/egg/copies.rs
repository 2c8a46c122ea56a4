//! Where a copy code reads from, and where it may not stand.

use negg::egg::Layout;

use super::codes::{KINDS, dot, second_frame};
use super::{
    cel::{
        Cel,
        Run::{Clear, Copy, Fill},
    },
    frames::HASH,
    pet::Pet,
};
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::of_layout(Layout::Runs, "copies");
    let pet = Pet::new(Layout::Runs);
    let copy_of = |base: &Cel, bounds: [u16; 4]| {
        Cel::coded(bounds, &[Copy(usize::from(bounds[2] * bounds[3]))], base)
    };
    let base = Cel::noisy([2, 2, 4, 3], 3);
    for (name, bounds) in [
        ("same-box", [2, 2, 4, 3]),
        ("inside", [3, 3, 2, 2]),
        ("around", [0, 0, 8, 7]),
        ("over-the-left", [1, 2, 3, 3]),
        ("over-the-right", [4, 2, 4, 3]),
        ("over-the-top", [2, 0, 4, 4]),
        ("over-the-bottom", [2, 4, 4, 3]),
        ("left-of", [0, 2, 2, 3]),
        ("right-of", [6, 2, 2, 3]),
        ("above", [2, 0, 4, 2]),
        ("below", [2, 5, 4, 2]),
        ("last-pixel", [5, 4, 1, 1]),
    ] {
        let purpose = format!(
            "A copy in the box {bounds:?} reads frame 0's {:?} by place, and 0 outside it.",
            base.bounds
        );
        cases.accept(
            name,
            "RUN-5",
            &purpose,
            &pet.clone()
                .hop([8, 7], 1, vec![base.clone(), copy_of(&base, bounds)]),
            HASH,
        );
    }
    for (name, bounds) in [
        ("0x0", [0; 4]),
        ("0x3", [1, 1, 0, 3]),
        ("3x0", [1, 1, 3, 0]),
    ] {
        let empty = Cel::new(bounds, Vec::new());
        let cels = vec![empty.clone(), copy_of(&empty, [0, 0, 4, 4])];
        let junk_offset = pet
            .clone()
            .hop([8, 7], 1, cels)
            .patch("Hop", |bytes| bytes[16..20].fill(0xFF));
        cases.accept(
            &format!("from-empty-{name}"),
            "RUN-5 FRAME-3",
            "A copy from an empty frame 0 gives index 0.",
            &junk_offset,
            HASH,
        );
    }
    for (name, _, _, run) in KINDS.into_iter().filter(|kind| kind.0 != "copy") {
        let base = Cel::coded(
            [1, 0, 5, 6],
            &[dot(3), run(21), Fill(8, 1)],
            &Cel::default(),
        );
        let cels = vec![base.clone(), copy_of(&base, [3, 3, 5, 3])];
        let purpose = format!(
            "A copy may start lines into one of frame 0's runs, a {name}, and stops at that box's edge."
        );
        cases.accept(
            &format!("from-inside-a-{name}"),
            "RUN-5",
            &purpose,
            &pet.clone().hop([8, 7], 1, cels),
            HASH,
        );
    }
    let striped = Cel::coded(
        [0, 0, 4, 4],
        &[1, 2, 3, 1, 3, 2, 1, 2].map(|index| Fill(2, index)),
        &Cel::default(),
    );
    let cels = vec![striped.clone(), copy_of(&striped, [0, 3, 4, 1])];
    cases.accept(
        "from-the-last-line",
        "RUN-5",
        "Frame 0's earlier codes are stepped over.",
        &pet.clone().hop([4, 4], 1, cels),
        HASH,
    );
    let mixed = Cel::coded(
        [1, 1, 6, 4],
        &[
            Clear(7),
            Copy(2),
            Fill(3, 1),
            Copy(4),
            dot(2),
            Clear(2),
            Copy(5),
        ],
        &base,
    );
    let purpose = "Copies keep their place between other runs, and a clear hides frame 0.";
    cases.accept(
        "between-other-runs",
        "RUN-5 RUN-4",
        purpose,
        &pet.clone().hop([8, 7], 1, vec![base.clone(), mixed]),
        HASH,
    );
    let cels = vec![
        base.clone(),
        Cel::noisy(base.bounds, 4),
        copy_of(&base, base.bounds),
    ];
    cases.accept(
        "not-from-the-frame-before",
        "RUN-5",
        "Frame 2 copies from frame 0, not from frame 1.",
        &pet.clone().hop([8, 7], 1, cels),
        HASH,
    );

    let rows = |frames: usize| {
        let row = |row: u16| {
            let base = Cel::noisy([row % 3, row % 2, 3, 2], row.into());
            [
                vec![base.clone()],
                vec![copy_of(&base, [1, 0, 3, 3]); frames - 1],
            ]
            .concat()
        };
        (0..8).flat_map(row).collect::<Vec<_>>()
    };
    for frames in [2, 3] {
        let purpose = format!("In each of 8 rows of {frames}, copies read that row's frame 0.");
        cases.accept(
            &format!("own-row-of-{frames}"),
            "RUN-5",
            &purpose,
            &pet.clone().hop([8, 7], 8, rows(frames)),
            HASH,
        );
    }
    for row in [0, 1, 7] {
        let mut cels = rows(3);
        cels[3 * row] = copy_of(&base, [0, 0, 2, 2]);
        let purpose = format!("Frame 0 of row {row} may not copy.");
        cases.refuse(
            &format!("in-frame-0-of-row-{row}"),
            "RUN-12",
            &purpose,
            &pet.clone().hop([8, 7], 8, cels),
            "run.copy",
        );
    }
    for (name, runs) in [
        ("shortest-last", [Fill(64, 1), Copy(1)]),
        ("longest-first", [Copy(64), dot(1)]),
    ] {
        let only = pet.clone().hop(
            [13, 5],
            1,
            vec![Cel::coded([0, 0, 13, 5], &runs, &Cel::default())],
        );
        cases.refuse(
            &format!("in-the-only-frame-{name}"),
            "RUN-12",
            "No code of frame 0 may be a copy.",
            &only,
            "run.copy",
        );
    }
    long_rows_of_codes(&mut cases);
    cases
}

/// What a decoder that works in chunks or bands may get wrong.
fn long_rows_of_codes(cases: &mut Topic) {
    let runs: Vec<_> = (0..60)
        .map(|at| if at % 3 == 0 { Clear(1) } else { Copy(1) })
        .collect();
    let base = Cel::noisy([0, 0, 40, 30], 5);
    let below = Cel::coded([0, 0, 40, 64], &vec![Copy(64); 40], &base);
    table! { cases.accept =>
        /// Sixty codes of one pixel and one byte each end the file.
        "single-pixels-to-the-end" ["RUN-5 RUN-4"]: &second_frame(10, 6, &runs), HASH;
        /// Copies give 0 for many lines below frame 0's box.
        "far-below-frame-0" ["RUN-5"]:
            &Pet::new(Layout::Runs).hop([40, 64], 1, vec![base, below]), HASH;
    }
}
