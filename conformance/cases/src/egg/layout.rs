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
    let escaped = pet.clone().spell(
        &format!("\"{name}\""),
        format!("\"{}\"", name.replace('n', r"\u006e")),
    );
    cases.accept(
        "name-escaped",
        "FRAME-6 DESC-5",
        "The layout's name may have an escape.",
        &escaped,
        "/layout",
    );

    let unnamed = pet.remove("/layout");
    cases.accept(
        "unnamed",
        "FRAME-7",
        "Without `layout`, Idle's block decides.",
        &unnamed.clone().with_strike(),
        "",
    );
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
    for (name, offsets, spare, purpose) in [
        (
            "smallest-97",
            [97; 8],
            9,
            "Pixels that read as offsets of 12n + 1 are plain.",
        ),
        (
            "smallest-95",
            but(7, 95),
            9,
            "One offset below 12n makes it plain, though the first is 12n.",
        ),
        (
            "one-offset-zero",
            but(3, 0),
            9,
            "An offset of 0 for a frame that is not empty makes it plain.",
        ),
        (
            "offsets-at-the-end",
            [96; 8],
            0,
            "Offsets of 12n that point at the end of the file are plain.",
        ),
        (
            "one-offset-at-the-end",
            but(7, 105),
            9,
            "One offset at the end of the file makes it plain.",
        ),
        (
            "one-offset-wraps",
            but(4, u32::MAX),
            9,
            "An offset is outside the file though `at` + offset wraps.",
        ),
        (
            "offsets-over-16-bits",
            [96 + 65_536; 8],
            9,
            "All 32 bits of an offset count.",
        ),
    ] {
        accept(name, purpose, &spelling(0, "Idle", offsets, spare));
    }
    accept(
        "named-against-its-looks",
        "`layout` wins over a block that looks like runs.",
        &spelling(0, "Idle", [96; 8], 9).set("/layout", "plain"),
    );
    accept(
        "walk-looks-like-runs",
        "Only Idle's block decides.",
        &spelling(1, "Walk", [96; 8], 9),
    );
    accept(
        "second-idle-looks-like-runs",
        "Only the first Idle decides.",
        &spelling(2, "Idle", [96; 8], 9),
    );
    let first = spelling(0, "Hop", [96; 8], 9).set("/anims/2", pet.get("/anims/0"));
    accept(
        "first-anim-looks-like-runs",
        "Idle decides, not the first animation.",
        &first,
    );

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
    accept(
        "no-room-for-offsets",
        "A file that ends before 12n is plain, and is not read past its end.",
        &idle(one.clone()),
    );
    let tail = [[0; 24].as_slice(), &[97, 0, 0, 0, 3, 3]].concat();
    accept(
        "12n-only-for-an-empty-frame",
        "An empty frame's offset does not count as the smallest.",
        &idle(one).with_block("gap", tail),
    );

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
    for (name, pet, purpose) in [
        (
            "offset-at-the-last-byte",
            two.clone(),
            "An offset at the file's last byte is inside it.",
        ),
        (
            "smallest-is-not-the-first",
            swapped,
            "Any frame may have the smallest offset.",
        ),
        (
            "first-frame-empty",
            pet.clone().with_cels("dot", late),
            "An empty first frame's 0 is not the smallest offset.",
        ),
        (
            "thin-empty-frames",
            pet.clone().with_cels("dot", thin),
            "Boxes of 0 x 2 and 2 x 0 are empty here too.",
        ),
        (
            "empty-frame-points-outside",
            with_offsets(&two, "dot", &[(1, u32::MAX)]),
            "An empty frame's offset need not be in the file.",
        ),
        ("three-frames", longer, "n counts every row's frames."),
        (
            "idle-last",
            reordered,
            "Idle decides, wherever it is in `anims`.",
        ),
        (
            "valid-as-both",
            two.clone().with_colors(256),
            "An egg that would pass as plain too is runs.",
        ),
    ] {
        chosen(cases, name, purpose, &pet);
    }
    let purpose = "`layout` wins over a block whose smallest offset is not 12n.";
    cases.accept(
        "named-against-its-looks",
        "FRAME-6",
        purpose,
        &gap.set("/layout", "runs"),
        "",
    );

    let broken = two.with_colors(256).patch("dot", |bytes| bytes[98] = 0x01);
    let purpose = "An egg that is broken as runs is not tried as plain, where it would pass.";
    cases.refuse(
        "broken-but-valid-as-plain",
        "FRAME-6 FRAME-7",
        purpose,
        &broken,
        "run.overshoot",
    );
    let plain_hop = pet
        .clone()
        .hop([4, 2], 1, vec![Cel::noisy([0, 0, 4, 2], 0)]);
    let plain_hop = plain_hop.patch("Hop", |bytes| drop(bytes.drain(8..13)));
    cases.refuse(
        "one-plain-animation",
        "FRAME-6 RUN-2",
        "One layout holds for every animation.",
        &plain_hop,
        "run.offset",
    );
}
