//! Boxes and their pixels, in each layout.

use negg::egg::Layout;

use super::{
    cel::{self, Cel},
    pet::Pet,
};
use crate::Topic;

pub const HASH: &str = "/anims/2/crc32";
const SIZE: [u16; 2] = [5, 4];

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "frames");
    let pet = Pet::new(layout);
    boxes(&mut cases, &pet);
    empty_frames(&mut cases, &pet);
    order(&mut cases, &pet);
    large(&mut cases, &pet);
    cases
}

fn boxes(cases: &mut Topic, pet: &Pet) {
    let boxed = |bounds| pet.clone().hop(SIZE, 1, vec![Cel::noisy(bounds, 1)]);
    for (name, bounds) in [
        ("whole", [0, 0, 5, 4]),
        ("inside", [2, 1, 2, 2]),
        ("top-left", [0, 0, 1, 1]),
        ("top-right", [4, 0, 1, 1]),
        ("bottom-left", [0, 3, 1, 1]),
        ("bottom-right", [2, 2, 3, 2]),
        ("one-line", [0, 2, 5, 1]),
        ("one-column", [3, 0, 1, 4]),
    ] {
        let purpose = format!("The box {bounds:?} has its place in a 5 x 4 frame.");
        cases.accept(
            &format!("box-{name}"),
            "FRAME-4 FRAME-2",
            &purpose,
            &boxed(bounds),
            HASH,
        );
    }
    for (name, bounds) in [
        ("too-wide", [0, 0, 6, 1]),
        ("too-high", [0, 0, 1, 5]),
        ("past-the-right", [3, 0, 3, 1]),
        ("past-the-bottom", [0, 3, 1, 2]),
        ("beside", [5, 0, 1, 1]),
        ("below", [0, 4, 1, 1]),
        ("x-high-byte", [256, 0, 1, 1]),
        ("y-high-byte", [0, 256, 1, 1]),
        ("x-wraps", [65_535, 0, 2, 1]),
        ("y-wraps", [0, 65_535, 1, 2]),
        ("x-negative", [32_768, 0, 1, 1]),
        ("y-negative", [0, 32_768, 1, 1]),
    ] {
        let purpose = format!("The box {bounds:?} is not inside a 5 x 4 frame.");
        cases.refuse(
            &format!("box-{name}"),
            "FRAME-2",
            &purpose,
            &boxed(bounds),
            "box",
        );
    }
    for (name, bounds) in [
        ("w-wraps", [2, 0, 65_535, 1]),
        ("h-wraps", [0, 2, 1, 65_535]),
    ] {
        let wrapped = pet
            .clone()
            .hop(SIZE, 1, vec![Cel::new(bounds, vec![1; 65_535])]);
        cases.refuse(
            &format!("box-{name}"),
            "FRAME-2",
            &format!("The far edge of {bounds:?} is 1 on 16 bits."),
            &wrapped,
            "box",
        );
    }
    for (name, purpose, pixels) in rows![
        /// A box need not be tight.
        "loose": vec![0, 0, 0, 0, 2, 0];
        /// A box may hold nothing visible.
        "all-transparent": vec![0; 6];
    ] {
        let cels = vec![Cel::new([1, 1, 3, 2], pixels), Cel::noisy([0, 0, 2, 2], 2)];
        cases.accept(
            &format!("box-{name}"),
            "FRAME-4",
            purpose,
            &pet.clone().hop(SIZE, 1, cels),
            HASH,
        );
    }
}

fn empty_frames(cases: &mut Topic, pet: &Pet) {
    let (first, last) = (Cel::noisy([1, 0, 3, 2], 1), Cel::noisy([0, 1, 2, 3], 2));
    let between = |bounds| {
        pet.clone().hop(
            SIZE,
            1,
            vec![first.clone(), Cel::new(bounds, Vec::new()), last.clone()],
        )
    };
    for (name, bounds) in [
        ("0x0", [0; 4]),
        ("0x3", [1, 1, 0, 3]),
        ("3x0", [1, 1, 3, 0]),
        ("in-the-corner", [5, 4, 0, 0]),
    ] {
        let purpose =
            format!("The box {bounds:?} shows nothing, and takes no pixels from the next frame.");
        cases.accept(
            &format!("empty-{name}"),
            "FRAME-3",
            &purpose,
            &between(bounds),
            HASH,
        );
    }
    for (name, bounds) in [
        ("beside", [6, 0, 0, 0]),
        ("below", [0, 5, 0, 0]),
        ("too-high", [0, 0, 0, 5]),
        ("too-wide", [0, 0, 6, 0]),
    ] {
        let purpose = format!("The box {bounds:?} is empty, but not inside a 5 x 4 frame.");
        cases.refuse(
            &format!("empty-{name}"),
            "FRAME-2 FRAME-3",
            &purpose,
            &between(bounds),
            "box",
        );
    }
    let empty = Cel::default;
    for (name, cels) in [
        ("first", vec![empty(), last.clone()]),
        ("last", vec![first.clone(), empty()]),
        ("every", vec![empty(); 2]),
    ] {
        let purpose =
            format!("An animation's {name} frame may be empty, at the end of the file too.");
        cases.accept(
            &format!("empty-{name}"),
            "FRAME-3",
            &purpose,
            &pet.clone().hop(SIZE, 1, cels),
            HASH,
        );
    }
    let blank = pet.clone().with_cels("dot", vec![empty(); 8]);
    cases.accept(
        "empty-idle-and-walk",
        "FRAME-3",
        "A pet may be invisible.",
        &blank,
        "/anims",
    );
}

fn order(cases: &mut Topic, pet: &Pet) {
    let varied = |count: u16| {
        (0..count)
            .map(|n| Cel::noisy([n % 3, n % 2, 1 + n / 2 % 3, 1 + n / 3 % 3], n.into()))
            .collect::<Vec<_>>()
    };
    for (rows, frames) in [(1, 2), (1, 8), (8, 1), (8, 2), (8, 3), (8, 9)] {
        let purpose = format!("{rows} x {frames} frames of many sizes come row by row.");
        cases.accept(
            &format!("order-{rows}x{frames}"),
            "FRAME-1 FRAME-4",
            &purpose,
            &pet.clone().hop(SIZE, rows, varied(rows as u16 * frames)),
            HASH,
        );
    }
    for number in [0, 1, 2, 15] {
        let with = |cel| {
            let mut cels = varied(16);
            cels[number] = cel;
            pet.clone().hop(SIZE, 8, cels)
        };
        let place = format!("frame {} of row {}", number % 2, number / 2);
        let spoilt = with(Cel::new([0, 0, 2, 2], vec![1, 2, 3, 4]));
        cases.refuse(
            &format!("bad-pixel-in-frame-{number}"),
            "EGG-9 EGG-4",
            &format!("The last pixel of {place} is checked."),
            &spoilt,
            "index",
        );
        let outside = with(Cel::noisy([4, 0, 2, 1], 0));
        cases.refuse(
            &format!("bad-box-in-frame-{number}"),
            "FRAME-2 EGG-4",
            &format!("The box of {place} is checked."),
            &outside,
            "box",
        );
    }
    for (index, name) in ["Idle", "Walk"].into_iter().enumerate() {
        let spoilt = pet.clone().anim(
            index,
            name,
            [1, 1],
            8,
            (0..8)
                .map(|row| Cel::new([0, 0, 1, 1], vec![row / 7 * 4]))
                .collect(),
        );
        cases.refuse(
            &format!("bad-pixel-in-{}", name.to_lowercase()),
            "EGG-9 EGG-4",
            &format!("{name}'s last row is checked."),
            &spoilt,
            "index",
        );
    }

    let small = pet.clone().hop(SIZE, 1, varied(2));
    let shared = |w: u16| {
        small
            .clone()
            .set("/anims/3", small.get("/anims/2"))
            .set("/anims/3/w", w)
    };
    table! { cases:
        /// One block gives other frames at another width.
        accept "block-shared-by-two-sizes" ["EGG-7 FRAME-4"]: &shared(2), "/anims";
        /// A shared block is checked for each animation.
        refuse "block-too-wide-for-its-second-user" ["FRAME-2 EGG-7"]: &shared(1), "box";
    }

    let blank = pet.clone().hop(SIZE, 8, vec![Cel::default(); 16]);
    let length = blank.block("Hop").bytes.len();
    for (name, kept) in [("last-byte", 127), ("seven-rows", 16), ("all", 0)] {
        let purpose = format!("The file holds {kept} of the boxes' 128 bytes.");
        cases.refuse(
            &format!("boxes-lack-{name}"),
            "FRAME-1 EGG-6",
            &purpose,
            &blank.clone().cut("Hop", length - kept),
            "block",
        );
    }
    if pet.layout == Layout::Plain {
        let three = pet
            .clone()
            .hop(SIZE, 1, vec![Cel::noisy([0, 0, 3, 2], 0); 3]);
        cases.accept(
            "pixels-end-the-file",
            "FRAME-5",
            "The last pixel may be the file's last byte.",
            &three,
            HASH,
        );
        for (name, missing) in [("last-byte", 1), ("last-frame", 6), ("all", 18)] {
            let purpose = format!("The file lacks {missing} of the boxes' 18 pixels.");
            cases.refuse(
                &format!("pixels-lack-{name}"),
                "FRAME-5",
                &purpose,
                &three.clone().cut("Hop", missing),
                "block",
            );
        }
        table! { cases:
            /// The first pixel follows the last box.
            refuse "bad-pixel-after-the-boxes" ["EGG-9 FRAME-5"]:
                &three.patch("Hop", |bytes| bytes[24] = 4), "index";
            /// Only the boxes' areas are stored and checked.
            accept "pixels-of-boxes-not-frames" ["FRAME-5"]:
                &pet.clone().hop(SIZE, 1, varied(2)).with_block("gap", vec![0xFF; 40]), HASH;
        }
    }
}

fn large(cases: &mut Topic, pet: &Pet) {
    let filled = |bounds: [u16; 4]| {
        let mut pixels = vec![2; usize::from(bounds[2]) * usize::from(bounds[3])];
        *pixels.last_mut().expect("a pixel") = 1;
        Cel::new(bounds, pixels)
    };
    let dot = Cel::noisy([1, 2, 3, 2], 0);
    for (name, purpose, bounds) in rows![
        /// A box's x and y need more than a byte.
        "far-corner": [509, 510, 3, 2];
        /// A box's low bytes are unsigned.
        "top-bits": [128, 200, 130, 129];
        /// A box may be 512 wide.
        "widest": [0, 511, 512, 1];
        /// A box may be 512 high.
        "highest": [511, 0, 1, 512];
        /// 65,536 pixels are 0 on 16 bits, but not an empty box.
        "256x256": [1, 1, 256, 256];
        /// 67,200 pixels are 1,664 on 16 bits.
        "280x240": [0, 0, 280, 240];
        /// The largest box has 262,144 pixels.
        "512x512": [0, 0, 512, 512];
    ] {
        let hop = pet
            .clone()
            .hop([512, 512], 1, vec![filled(bounds), dot.clone()]);
        cases.accept(
            &format!("large-{name}"),
            "FRAME-4 DESC-25",
            purpose,
            &hop,
            HASH,
        );
    }
    let mut pixels = vec![2; 67_200];
    pixels[67_199] = 4;
    let spoilt = pet
        .clone()
        .hop([280, 240], 1, vec![Cel::new([0, 0, 280, 240], pixels)]);
    cases.refuse(
        "large-bad-last-pixel",
        "EGG-9 EGG-4",
        "Pixels past a box's 65,536th are checked.",
        &spoilt,
        "index",
    );

    let mut cels = vec![Cel::default(); 2048];
    (cels[0], cels[255], cels[256], cels[2047]) = (
        dot.clone(),
        Cel::noisy([0, 0, 2, 2], 1),
        Cel::noisy([1, 1, 2, 2], 2),
        dot,
    );
    let lines = Cel::new([3, 1, 100, 40], cel::pattern(4000, 6, 4));
    table! { cases.accept =>
        /// The most frames, 8 x 256, are all found.
        "large-2048-frames" ["FRAME-1 DESC-27"]: &pet.clone().hop(SIZE, 8, cels), HASH;
        /// Forty lines each start at the box's left edge.
        "large-many-lines" ["FRAME-4"]: &pet.clone().hop([105, 50], 1, vec![lines]), HASH;
    }
}
