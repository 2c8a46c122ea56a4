//! Which layout an egg has. Each case belongs to the level of the layout that the rules choose.

use negg::egg::Layout;
use serde_json::json;

use super::{
    cel::Cel,
    facts,
    field_cases::{Need, field},
    pet::Pet,
    tables::with_offsets,
};
use crate::{Topic, step};

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "layout");
    let pet = Pet::new(layout);
    let field = field(&pet, "/layout", "FRAME-6", Need::Item);
    field.shape(&mut cases, &[json!(0), json!([layout.name()])]);
    let name = layout.name();
    for (what, text) in [
        ("capitals", name.to_uppercase()),
        ("longer", format!("{name}2")),
        ("shorter", name[..3].into()),
        ("empty", String::new()),
    ] {
        let purpose = format!("\"{text}\" is no layout.");
        cases.refuse(
            &format!("name-{what}"),
            "FRAME-6",
            &purpose,
            &pet.clone().set("/layout", text),
            "range",
        );
    }
    let unnamed = pet.clone().remove("/layout");
    table! { cases.accept =>
        /// The layout's name may have an escape.
        "name-escaped" ["FRAME-6 DESC-5"]:
            &pet.clone()
                .spell(&format!("\"{name}\""), format!("\"{}\"", name.replace('n', r"\u006e"))),
            "/layout";
        /// Without `layout`, Idle's block decides.
        "unnamed" ["FRAME-7"]: &unnamed.clone().with_strike(), "";
    }
    if layout == Layout::Plain {
        let idle = unnamed
            .clone()
            .anim(0, "Idle", [2, 2], 8, vec![Cel::default(); 16]);
        let cut = idle.patch("Idle", |bytes| bytes.truncate(100));
        cases.refuse(
            "unnamed-boxes-cut-short",
            "FRAME-7 FRAME-1",
            "The file ends inside the boxes that would decide the layout.",
            &cut,
            "block",
        );
    }
    match layout {
        Layout::Plain => plain(&mut cases, &unnamed),
        Layout::Runs => runs(&mut cases, &unnamed),
    }
    cases
}

/// Expects the layout, and the hashes that show it was really used.
fn chosen(cases: &mut Topic, name: &str, purpose: &str, pet: &Pet) {
    let facts = facts::of(pet);
    let hashes: Vec<_> = facts["anims"]
        .as_array()
        .expect("anims")
        .iter()
        .map(|anim| json!({"crc32": anim["crc32"]}))
        .collect();
    let load = step::load().expect(json!({"layout": facts["layout"], "anims": hashes}));
    cases.case(name, "FRAME-7 FRAME-6 RUN-1", purpose, pet.bytes(), [load]);
}

fn plain(cases: &mut Topic, pet: &Pet) {
    // Eight frames of four pixels lie exactly where the offsets would, so 12n is 96.
    let spelling = |index: usize, name: &str, offsets: [u32; 8], spare: usize| {
        let cels = offsets.map(|offset| Cel::new([0, 0, 4, 1], offset.to_le_bytes().into()));
        pet.clone()
            .with_colors(256)
            .anim(index, name, [4, 1], 8, cels.into())
            .with_block("gap", vec![0x03; spare])
    };
    let but = |number: usize, offset: u32| {
        std::array::from_fn(|other| if other == number { offset } else { 96 })
    };
    let mut accept = |name, purpose, pet: &Pet| chosen(cases, name, purpose, pet);
    for (name, purpose, offsets, spare) in rows![
        /// Pixels that read as offsets of 12n + 1 are plain.
        "smallest-97": [97; 8], 9;
        /// One offset below 12n makes it plain, though the first is 12n.
        "smallest-95": but(7, 95), 9;
        /// An offset of 0 for a frame that is not empty makes it plain.
        "one-offset-zero": but(3, 0), 9;
        /// Offsets of 12n that point at the end of the file are plain.
        "offsets-at-the-end": [96; 8], 0;
        /// One offset at the end of the file makes it plain.
        "one-offset-at-the-end": but(7, 105), 9;
        /// An offset is outside the file though `at` + offset wraps.
        "one-offset-wraps": but(4, u32::MAX), 9;
        /// All 32 bits of an offset count.
        "offsets-over-16-bits": [96 + 65_536; 8], 9;
    ] {
        accept(name, purpose, &spelling(0, "Idle", offsets, spare));
    }
    table! { accept =>
        /// `layout` wins over a block that looks like runs.
        "named-against-its-looks": &spelling(0, "Idle", [96; 8], 9).set("/layout", "plain");
        /// Only Idle's block decides.
        "walk-looks-like-runs": &spelling(1, "Walk", [96; 8], 9);
        /// Only the first Idle decides.
        "second-idle-looks-like-runs": &spelling(2, "Idle", [96; 8], 9);
        /// Idle decides, not the first animation.
        "first-anim-looks-like-runs":
            &spelling(0, "Hop", [96; 8], 9).set("/anims/2", pet.get("/anims/0"));
    }

    let idle = |cels: Vec<Cel>| {
        pet.clone()
            .with_colors(256)
            .anim(0, "Idle", [4, 1], 8, cels)
    };
    let mut one = vec![Cel::default(); 8];
    let offsets = [96, 0, 0, 0].repeat(9);
    accept(
        "idle-empty",
        "An Idle with no pixels is plain, whatever follows its boxes.",
        &idle(one.clone()).with_block("gap", offsets),
    );
    one[7] = Cel::new([0, 0, 4, 1], vec![96, 0, 0, 0]);
    let tail = [[0; 24].as_slice(), &[97, 0, 0, 0, 3, 3]].concat();
    table! { accept =>
        /// A file that ends before 12n is plain, and is not read past its end.
        "no-room-for-offsets": &idle(one.clone());
        /// An empty frame's offset does not count as the smallest.
        "12n-only-for-an-empty-frame": &idle(one).with_block("gap", tail);
    }

    let mut runs = Pet::new(Layout::Runs).set("/layout", "plain");
    cases.refuse(
        "runs-named-plain",
        "FRAME-6",
        "An egg that is broken as plain is not tried as runs.",
        &runs,
        "index",
    );
    runs = with_offsets(&runs.remove("/layout"), "dot", &[(7, 200)]);
    cases.refuse(
        "runs-with-an-offset-outside",
        "FRAME-7 FRAME-6",
        "With an offset outside the file, runs are read as plain.",
        &runs,
        "index",
    );
}

fn runs(cases: &mut Topic, pet: &Pet) {
    // Idle's frames 0 and 7 have one pixel each, and the codes C0 02 and 00.
    let mut cels = vec![Cel::default(); 8];
    cels[0] = Cel::new([0, 0, 1, 1], vec![2]);
    cels[7] = Cel {
        bounds: [1, 1, 1, 1],
        pixels: vec![0],
        codes: vec![0x00],
    };
    let two = pet.clone().with_cels("dot", cels.clone());
    let swapped = with_offsets(&two, "dot", &[(0, 97), (7, 96)])
        .patch("dot", |bytes| bytes[96..].rotate_right(1));
    let mut late = cels.clone();
    late.swap(0, 3);
    let mut thin = cels;
    (thin[1].bounds, thin[2].bounds) = ([0, 0, 0, 2], [0, 0, 2, 0]);
    let longer = pet.clone().anim(
        0,
        "Idle",
        [2, 2],
        8,
        (0..24).map(|salt| Cel::noisy([0, 0, 2, 1], salt)).collect(),
    );
    let gap =
        with_offsets(&two, "dot", &[(0, 97), (7, 99)]).patch("dot", |bytes| bytes.insert(96, 0xFF));
    let mut reordered = longer.clone().hop([1, 1], 1, vec![Cel::default()]);
    reordered.description["anims"]
        .as_array_mut()
        .expect("anims")
        .reverse();
    for (name, purpose, pet) in rows![
        /// An offset at the file's last byte is inside it.
        "offset-at-the-last-byte": two.clone();
        /// Any frame may have the smallest offset.
        "smallest-is-not-the-first": swapped;
        /// An empty first frame's 0 is not the smallest offset.
        "first-frame-empty": pet.clone().with_cels("dot", late);
        /// Boxes of 0 x 2 and 2 x 0 are empty here too.
        "thin-empty-frames": pet.clone().with_cels("dot", thin);
        /// An empty frame's offset need not be in the file.
        "empty-frame-points-outside": with_offsets(&two, "dot", &[(1, u32::MAX)]);
        /// n counts every row's frames.
        "three-frames": longer;
        /// Idle decides, wherever it is in `anims`.
        "idle-last": reordered;
        /// An egg that would pass as plain too is runs.
        "valid-as-both": two.clone().with_colors(256);
    ] {
        chosen(cases, name, purpose, &pet);
    }
    table! { cases:
        /// `layout` wins over a block whose smallest offset is not 12n.
        accept "named-against-its-looks" ["FRAME-6"]: &gap.set("/layout", "runs"), "";
        /// An egg that is broken as runs is not tried as plain, where it would pass.
        refuse "broken-but-valid-as-plain" ["FRAME-6 FRAME-7"]:
            &two.with_colors(256).patch("dot", |bytes| bytes[98] = 0x01), "run.overshoot";
        /// One layout holds for every animation.
        refuse "one-plain-animation" ["FRAME-6 RUN-2"]:
            &pet.clone()
                .hop([4, 2], 1, vec![Cel::noisy([0, 0, 4, 2], 0)])
                .patch("Hop", |bytes| drop(bytes.drain(8..13))),
            "run.offset";
    }
}
