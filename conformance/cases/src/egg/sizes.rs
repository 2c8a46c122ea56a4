//! The limits on the file, the description and the animations, from both sides.

use negg::egg::Layout;

use super::{cel::Cel, pet::Pet};
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::of_layout(Layout::Plain, "sizes");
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
    let description = |size| {
        padded(
            size,
            &|spare| pet.clone().margins("", " ".repeat(spare)),
            |pet| pet.text().len(),
        )
    };
    table! { cases:
        /// A file may have 16 MiB, with a block at its very end.
        accept "file-16-mib" ["LIMIT-1"]: &file(16 << 20), "/palette";
        /// A file may not have one byte more than 16 MiB.
        refuse "file-over-16-mib" ["LIMIT-1"]: &file((16 << 20) + 1), "limit";
        /// A description may have 2 MiB.
        accept "description-2-mib" ["LIMIT-2"]: &description(2 << 20), "/palette";
        /// A description may not have one byte more than 2 MiB.
        refuse "description-over-2-mib" ["LIMIT-2"]: &description((2 << 20) + 1), "limit";
    }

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
    cases
}
