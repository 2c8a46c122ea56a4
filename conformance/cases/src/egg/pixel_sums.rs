//! The limits on the two sums of pixels, from both sides.

use negg::egg::Layout;

use super::{cel::Cel, pet::Pet};
use crate::Topic;

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "pixel-sums");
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
    table! { cases:
        /// Two of the largest animations have 2^30 pixels.
        accept_briefly "frames-at-the-limit" ["LIMIT-6"]: &vast;
        /// One pixel more than 2^30 is too many, though every frame is empty.
        refuse "frames-over-the-limit" ["LIMIT-6"]: &vast.clone().hop([1, 1], 1, blank(1)), "limit";
        /// Eight of the largest animations have 2^32 pixels.
        refuse "frames-wrap" ["LIMIT-6"]: &repeated(vast, "/anims/0", 8), "limit";
    }

    // Every animation has the same 8 boxes of 512 x 256: 2^20 pixels.
    let slab = Cel::new([0, 0, 512, 256], vec![1; 512 * 256]);
    let heavy = Pet::new(layout).anim(0, "Idle", [512, 256], 8, vec![slab; 8]);
    let heavy = heavy
        .clone()
        .set("/anims/1", heavy.get("/anims/0"))
        .set("/anims/1/name", "Walk");
    let full = repeated(heavy, "/anims/0", 64);
    table! { cases:
        /// 64 animations on one block have 2^26 pixels in their boxes.
        accept_briefly "boxes-at-the-limit" ["LIMIT-7"]: &full;
        /// One pixel more than 2^26 is too many, though the file is small.
        refuse "boxes-over-the-limit" ["LIMIT-7"]:
            &full.anim(64, "Hop", [1, 1], 1, vec![Cel::new([0, 0, 1, 1], vec![1])]), "limit";
    }
    cases
}
