//! The four run codes.

use negg::egg::Layout;

use super::{
    cel::{
        Cel,
        Run::{self, Clear, Copy, Fill, Literal},
        noise,
    },
    frames::HASH,
    pet::Pet,
};
use crate::Topic;

/// Each kind of code: its name, its rule, its shortest run, and how to make a run of some length.
pub type Kind = (&'static str, &'static str, usize, fn(usize) -> Run);

pub const KINDS: [Kind; 4] = [
    ("clear", "RUN-4", 1, Clear),
    ("copy", "RUN-5", 1, Copy),
    ("fill", "RUN-6", 2, |count| Fill(count, 2)),
    ("literal", "RUN-7", 1, |count| Literal(noise(count, count))),
];

/// A Hop whose frame 1 is `runs` in a box of `w × h`, over a frame 0 that fills the frame.
pub fn second_frame(w: usize, h: usize, runs: &[Run]) -> Pet {
    let (w, h) = (w as u16, h as u16);
    let base = Cel::noisy([0, 0, w + 1, h], 7);
    let cel = Cel::coded([1, 0, w, h], runs, &base);
    Pet::new(Layout::Runs).hop([w + 1, h], 1, vec![base, cel])
}

pub fn dot(index: u8) -> Run {
    Literal(vec![index])
}

pub fn topic() -> Topic {
    let mut cases = Topic::of_layout(Layout::Runs, "codes");
    for kinds_cases in [lengths, line_ends, endings] {
        KINDS
            .into_iter()
            .for_each(|kind| kinds_cases(&mut cases, kind));
    }
    indexes(&mut cases);
    example(&mut cases);
    counted_indexes(&mut cases);
    cases
}

fn lengths(cases: &mut Topic, (name, rule, shortest, run): Kind) {
    // Every bit of k, and both sides of the sizes in which a decoder may move pixels.
    for k in [0, 1, 2, 4, 7, 8, 14, 15, 16, 31, 32, 62, 63] {
        let count = k + shortest;
        let purpose = format!("A {name} with k = {k} gives {count} pixels.");
        cases.accept(
            &format!("{name}-k{k}"),
            rule,
            &purpose,
            &second_frame(count + 2, 1, &[dot(3), run(count), dot(1)]),
            HASH,
        );
    }
    let every: Vec<Run> = (shortest..shortest + 64)
        .flat_map(|count| [run(count), dot(3)])
        .collect();
    let pixels = 64 * shortest + 63 * 32 + 64;
    let purpose = format!("All 64 lengths of a {name} follow each other.");
    cases.accept(
        &format!("{name}-every-length"),
        rule,
        &purpose,
        &second_frame(32, pixels / 32, &every),
        HASH,
    );
}

fn line_ends(cases: &mut Topic, (name, rule, shortest, run): Kind) {
    let rules = format!("RUN-9 {rule}");
    let longest = shortest + 63;
    for (what, w, h, runs, purpose) in rows![
        "over-a-line-end", 4, 2, vec![dot(3), dot(1), run(5), dot(3)],
            "carries on into the next line";
        "to-a-line-end", 4, 2, vec![dot(3), run(3), run(3), dot(1)],
            "may end with one line, and another start the next";
        "over-many-lines", 3, 7, vec![dot(3), run(19), dot(1)], "may cover whole lines";
        "down-a-column", 1, longest, vec![run(longest)], "may be a whole box, one pixel wide";
        "long-over-a-line-end", 40, 2, vec![Fill(20, 1), run(57), Fill(3, 3)],
            "may have long parts on two lines";
    ] {
        cases.accept(
            &format!("{name}-{what}"),
            &rules,
            &format!("A {name} {purpose}."),
            &second_frame(w, h, &runs),
            HASH,
        );
    }
    let base = Cel::coded(
        [0, 0, 512, 2],
        &[
            vec![Fill(64, 3); 7],
            vec![Fill(63, 1), Literal(noise(64, 0))],
            vec![Fill(64, 2); 7],
            vec![dot(1)],
        ]
        .concat(),
        &Cel::default(),
    );
    let runs = [
        vec![Fill(51, 1); 10],
        vec![dot(3), run(longest)],
        vec![Fill(56, 3); 8],
        vec![dot(1); 65 - longest],
    ]
    .concat();
    let cels = vec![base.clone(), Cel::coded([0, 0, 512, 2], &runs, &base)];
    let purpose = format!("The longest {name} starts in the last column of the widest frame.");
    cases.accept(
        &format!("{name}-from-column-511"),
        &rules,
        &purpose,
        &Pet::new(Layout::Runs).hop([512, 2], 1, cels),
        HASH,
    );
}

fn endings(cases: &mut Topic, (name, rule, shortest, run): Kind) {
    let exact = second_frame(3, 2, &[dot(3), run(5)]);
    cases.accept(
        &format!("{name}-ends-the-file"),
        &format!("RUN-9 {rule}"),
        &format!("A {name} may end the box and the file."),
        &exact,
        HASH,
    );
    for (what, runs, purpose) in rows![
        "by-one", vec![dot(3), run(6)], "one pixel more than its box has left";
        "at-once", vec![run(shortest + 63)], "far more than its whole box";
        "last-pixel", vec![Fill(5, 1), run(2)], "two pixels where one is left";
    ] {
        let purpose = format!("A {name} gives {purpose}.");
        cases.refuse(
            &format!("{name}-overshoots-{what}"),
            &format!("RUN-10 {rule}"),
            &purpose,
            &second_frame(3, 2, &runs),
            "run.overshoot",
        );
    }
    let rules = format!("RUN-11 {rule}");
    let purpose = format!("The file ends after a {name}, one pixel early.");
    cases.refuse(
        &format!("{name}-falls-short"),
        &rules,
        &purpose,
        &second_frame(3, 2, &[run(5)]),
        "run.truncated",
    );
    let indexes = run(5).bytes().len() - 1;
    for missing in (1..=indexes).filter(|&missing| missing == 1 || missing == indexes) {
        let purpose = format!("The file lacks {missing} of a {name}'s indexes.");
        cases.refuse(
            &format!("{name}-lacks-{missing}"),
            &rules,
            &purpose,
            &exact.clone().cut("Hop", missing),
            "run.truncated",
        );
    }
    let after = exact.with_block("gap", [&run(9).bytes()[..1], &[0xFF; 3]].concat());
    cases.accept(
        &format!("{name}-after-the-end"),
        "RUN-9",
        &format!("A {name} that follows a full box is not read."),
        &after,
        HASH,
    );
}

fn indexes(cases: &mut Topic) {
    let alone = |count: usize, runs: &[Run]| {
        let pixels = Cel::coded([0, 0, 512, 1], runs, &Cel::default())
            .pixels
            .len() as u16;
        let cel = Cel::coded([0, 0, pixels, 1], runs, &Cel::default());
        Pet::new(Layout::Runs)
            .with_colors(count)
            .hop([pixels, 1], 1, vec![cel])
    };
    // Counts on both sides of each kind's first bytes, which must not be taken for indexes.
    for count in [4_usize, 64, 128, 129, 192, 193, 255, 256] {
        let last = (count - 1) as u8;
        let purpose =
            format!("Index {last} is in a palette of {count}, in a fill and in a literal.");
        let valid = alone(
            count,
            &[
                Clear(64),
                Fill(2, last),
                Literal(vec![last, 1]),
                dot(last),
                Clear(1),
            ],
        );
        cases.accept(
            &format!("index-{last}-of-{count}"),
            "RUN-8",
            &purpose,
            &valid,
            HASH,
        );
        let Some(index) = last.checked_add(1) else {
            continue;
        };
        for (name, run) in [("fill", Fill(2, index)), ("literal", dot(index))] {
            let purpose = format!("A {name} may not hold index {index} of {count}.");
            cases.refuse(
                &format!("{name}-index-{index}-of-{count}"),
                "RUN-8",
                &purpose,
                &alone(count, &[Clear(1), run, Clear(1)]),
                "index",
            );
        }
    }
    for place in [0, 15, 16, 63] {
        let mut indexes = noise(64, 0);
        indexes[place] = 4;
        let purpose = format!("Index {place} of a literal's 64 is checked.");
        cases.refuse(
            &format!("literal-bad-at-{place}"),
            "RUN-8",
            &purpose,
            &alone(4, &[Literal(indexes)]),
            "index",
        );
    }
    let late = [vec![Fill(2, 1); 200], vec![Fill(2, 255)]].concat();
    cases.refuse(
        "bad-index-in-code-201",
        "RUN-8 EGG-4",
        "The last of many codes is checked.",
        &alone(4, &late),
        "index",
    );
    for (name, rule, run) in [
        ("fill", "RUN-6", Fill(3, 0)),
        ("literal", "RUN-7", Literal(vec![0, 2, 0])),
    ] {
        let purpose = format!("Index 0 in a {name} is transparent: frame 0 does not show through.");
        cases.accept(
            &format!("{name}-of-index-0"),
            &format!("RUN-8 {rule}"),
            &purpose,
            &second_frame(4, 1, &[run, dot(1)]),
            HASH,
        );
    }
    let purpose = "Indexes from 40 to 7F in frame 0 are not copies.";
    cases.accept(
        "indexes-like-copies",
        "RUN-12 RUN-7",
        purpose,
        &alone(256, &[Fill(2, 0x40), Literal(vec![0x7F, 0x41, 0xC0])]),
        HASH,
    );
}

fn example(cases: &mut Topic) {
    let drawn = |bounds, pixels: &[u8], codes: &[u8]| Cel {
        bounds,
        pixels: pixels.into(),
        codes: codes.into(),
    };
    let cels = vec![
        drawn(
            [0, 0, 4, 2],
            &[3, 3, 3, 3, 3, 0, 1, 2],
            &[0x83, 3, 0x00, 0xC1, 1, 2],
        ),
        drawn([2, 0, 3, 2], &[3, 3, 0, 1, 4, 4], &[0x43, 0x80, 4]),
        Cel::default(),
    ];
    let pet = Pet::new(Layout::Runs).with_colors(5).hop([5, 2], 1, cels);
    cases.accept(
        "the-example",
        "RUN-5 RUN-9",
        "The specification's example gives the frames drawn beside it.",
        &pet,
        HASH,
    );
}

/// What a decoder may get wrong that counts the bytes past the palette, and does not test each index.
fn counted_indexes(cases: &mut Topic) {
    let pet = second_frame(2, 1, &[Literal(vec![1, 9])]);
    cases.refuse(
        "literal-one-good-index-one-bad",
        "RUN-8",
        "A good index does not make up for a bad one.",
        &pet,
        "index",
    );
    // The first byte of a literal is past a palette of 4 too.
    for (name, purpose, literals, indexes) in rows![
        /// 256 bad indexes are not none, as they are in a count of 8 bits.
        "256-bad-indexes": 4, 64;
        /// 192 bytes past the palette are not the 64 codes alone, though a signed byte holds 192 as
        /// -64.
        "128-bad-indexes-in-64-codes": 64, 2;
    ] {
        let runs = vec![Literal(vec![9; indexes]); literals];
        cases.refuse(
            name,
            "RUN-8",
            purpose,
            &second_frame(indexes, literals, &runs),
            "index",
        );
    }
    // No first byte is past a palette of 255, and each literal but the last takes 16 bytes.
    let literal = |count: usize| Literal([vec![255], vec![1; count - 1]].concat());
    let runs = [vec![literal(15); 255], vec![literal(3)]].concat();
    cases.refuse(
        "256-bad-indexes-16-bytes-apart",
        "RUN-8",
        "256 bad indexes are not none, as they are in one lane of a vector of bytes.",
        &second_frame(66, 58, &runs).with_colors(255),
        "index",
    );
}
