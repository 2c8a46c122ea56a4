//! Where in the file a block may lie.

use crate::Topic;
use crate::egg::pet::Pet;

pub fn arrangement(cases: &mut Topic, pet: &Pet) {
    let junk = || vec![0xFF; 5];
    let roomy = pet.clone().with_scene();
    for (name, purpose, pet) in rows![
        /// Spare bytes may follow the description.
        "spare-bytes-first": roomy.clone().with_block("gap", junk()).move_first("gap");
        /// Spare bytes after a picture are not its pixels.
        "spare-bytes-between":
            roomy.clone().move_last("day").with_block("gap", junk()).move_last("dot");
        /// Spare bytes after the last frame are not its pixels.
        "spare-bytes-last": roomy.clone().with_block("gap", junk());
        /// The palette may come last.
        "blocks-reversed": roomy.clone().move_last("day").move_last("palette");
        /// A picture may lie on an animation's boxes.
        "picture-on-the-boxes": roomy.clone().set("/scene/pictures/day", "@dot+2");
        /// The palette may lie on an animation's boxes.
        "palette-on-the-boxes": roomy.clone().set("/palette/at", "@dot+1");
        /// Two pictures may be one block.
        "pictures-coincide": roomy.clone().set("/scene/pictures/night", "@day");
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
