//! Each limit, from both sides.

use negg::egg::Layout;
use serde_json::{Value, json};

use super::{Loads, cel::Cel, pet::Pet};
use crate::Topic;

/// The sizes of the file and the description.
pub fn size_topic() -> Topic {
    let mut cases = Loads::new(Layout::Plain, "sizes");
    let pet = Pet::new(Layout::Plain);
    // Longer offsets lengthen the description, so the padding is measured once and corrected.
    let padded = |goal: usize, pad: &dyn Fn(usize) -> Pet, measure: fn(&Pet) -> usize| {
        let guess = goal - 1000;
        let pet = pad(guess + goal - measure(&pad(guess)));
        assert_eq!(measure(&pet), goal);
        pet
    };
    let file = |size| {
        padded(
            size,
            &|spare| {
                pet.clone()
                    .with_block("gap", vec![0; spare])
                    .move_last("palette")
            },
            |pet| pet.bytes().len(),
        )
    };
    cases.accept(
        "file-16-mib",
        "LIMIT-1",
        "A file may have 16 MiB, with a block at its very end.",
        &file(16 << 20),
        "/palette",
    );
    cases.refuse(
        "file-over-16-mib",
        "LIMIT-1",
        "A file may not have one byte more than 16 MiB.",
        &file((16 << 20) + 1),
        "limit",
    );
    let description = |size| {
        padded(
            size,
            &|spare| pet.clone().margins("", " ".repeat(spare)),
            |pet| pet.text().len(),
        )
    };
    cases.accept(
        "description-2-mib",
        "LIMIT-2",
        "A description may have 2 MiB.",
        &description(2 << 20),
        "/palette",
    );
    let purpose = "A description may not have one byte more than 2 MiB.";
    cases.refuse(
        "description-over-2-mib",
        "LIMIT-2",
        purpose,
        &description((2 << 20) + 1),
        "limit",
    );

    let dot = pet
        .clone()
        .hop([1, 1], 1, vec![Cel::default()])
        .remove("/anims/2/rows");
    for (count, name) in [(4096, "anims-4096"), (4097, "anims-4097")] {
        let entry = dot.get("/anims/2");
        let many = (3..count).fold(dot.clone(), |pet, index| {
            pet.set(&format!("/anims/{index}"), entry.clone())
        });
        match count {
            4096 => {
                cases.accept_briefly(name, "LIMIT-4", "An egg may have 4,096 animations.", &many)
            }
            _ => cases.refuse(
                name,
                "LIMIT-4",
                "An egg may not have 4,097 animations.",
                &many,
                "limit",
            ),
        }
    }
    cases.0
}

/// Nesting, and the floor's points.
pub fn shape_topic(layout: Layout) -> Topic {
    let mut cases = Loads::new(layout, "shapes");
    let pet = Pet::new(layout);
    let nested = |open: &str, close: &str, depth: usize| {
        format!("{}0{}", open.repeat(depth), close.repeat(depth))
    };
    for (name, pointer, open, close, room) in [
        ("arrays", "/x", "[", "]", 31),
        ("objects", "/x", r#"{"a":"#, "}", 31),
        ("in-an-anim", "/anims/1/x", "[", "]", 29),
        ("after-closers-in-strings", "/x", r#"["]}","#, "]", 31),
        ("after-escaped-backslashes", "/x", r#"["\\","#, "]", 31),
        ("after-siblings", "/x", "[0,", ",0]", 31),
    ] {
        let at_depth = |depth| pet.clone().raw(pointer, nested(open, close, depth));
        let purpose = format!("Values may nest 32 deep ({}).", name.replace('-', " "));
        cases.accept(
            &format!("depth-32-{name}"),
            "LIMIT-3",
            &purpose,
            &at_depth(room),
            "/name",
        );
        let purpose = format!("Values may not nest 33 deep ({}).", name.replace('-', " "));
        cases.refuse(
            &format!("depth-33-{name}"),
            "LIMIT-3",
            &purpose,
            &at_depth(room + 1),
            "limit",
        );
    }
    let abyss = pet.clone().raw("/x", nested("[", "]", 14_000));
    cases.refuse(
        "depth-14001",
        "LIMIT-3",
        "Deep nesting is refused before it can overflow a stack.",
        &abyss,
        "limit",
    );
    for (name, value, purpose) in [
        (
            "in-a-string",
            json!("[{".repeat(40)),
            "Brackets in a string do not nest.",
        ),
        (
            "after-an-escaped-quote",
            json!(format!("\"{}", "[".repeat(40))),
            "An escaped quote does not end a string.",
        ),
        (
            "side-by-side",
            json!(vec![json!([{}]); 40]),
            "Closed arrays and objects no longer count.",
        ),
    ] {
        cases.accept(
            &format!("brackets-{name}"),
            "LIMIT-3",
            purpose,
            &pet.clone().set("/x", value),
            "/name",
        );
    }

    let floored = |points: i32| {
        let floor: Value = (0..points)
            .map(|point| json!([point % 2, point / 255]))
            .collect();
        pet.clone().with_scene().set("/scene/floor", floor)
    };
    cases.accept(
        "floor-256",
        "LIMIT-5",
        "A floor may have 256 points.",
        &floored(256),
        "/scene/floor",
    );
    cases.refuse(
        "floor-257",
        "LIMIT-5",
        "A floor's 257th point is refused, not dropped.",
        &floored(257),
        "limit",
    );
    cases.0
}

/// The two sums of pixels.
pub fn pixel_topic(layout: Layout) -> Topic {
    let mut cases = Loads::new(layout, "pixel-sums");
    let blank = |count| vec![Cel::default(); count];
    let repeated = |pet: Pet, entry: &str, count: usize| {
        let (entry, first) = (
            pet.get(entry),
            pet.get("/anims").as_array().map_or(0, Vec::len),
        );
        (first..count).fold(pet, |pet, index| {
            pet.set(&format!("/anims/{index}"), entry.clone())
        })
    };

    let vast = Pet::new(layout).anim(0, "Idle", [512, 512], 8, blank(2048));
    let vast = vast
        .clone()
        .set("/anims/1", vast.get("/anims/0"))
        .set("/anims/1/name", "Walk");
    cases.accept_briefly(
        "frames-at-the-limit",
        "LIMIT-6",
        "Two of the largest animations have 2^30 pixels.",
        &vast,
    );
    let purpose = "One pixel more than 2^30 is too many, though every frame is empty.";
    cases.refuse(
        "frames-over-the-limit",
        "LIMIT-6",
        purpose,
        &vast.clone().hop([1, 1], 1, blank(1)),
        "limit",
    );
    cases.refuse(
        "frames-wrap",
        "LIMIT-6",
        "Eight of the largest animations have 2^32 pixels.",
        &repeated(vast, "/anims/0", 8),
        "limit",
    );

    // Every animation has the same 8 boxes of 512 x 256: 2^20 pixels.
    let slab = Cel::new([0, 0, 512, 256], vec![1; 512 * 256]);
    let heavy = Pet::new(layout).anim(0, "Idle", [512, 256], 8, vec![slab; 8]);
    let heavy = heavy
        .clone()
        .set("/anims/1", heavy.get("/anims/0"))
        .set("/anims/1/name", "Walk");
    let full = repeated(heavy, "/anims/0", 64);
    cases.accept_briefly(
        "boxes-at-the-limit",
        "LIMIT-7",
        "64 animations on one block have 2^26 pixels in their boxes.",
        &full,
    );
    let over = full.anim(64, "Hop", [1, 1], 1, vec![Cel::new([0, 0, 1, 1], vec![1])]);
    cases.refuse(
        "boxes-over-the-limit",
        "LIMIT-7",
        "One pixel more than 2^26 is too many, though the file is small.",
        &over,
        "limit",
    );
    cases.0
}
