//! The file as a whole, and one egg after another.

mod blocks;
mod header;
mod palette;

use negg::egg::Layout;
use serde_json::json;

use crate::egg::{pet::Pet, scene};
use crate::{Topic, step};
use blocks::arrangement;
use header::header;
use palette::palette;

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "file");
    let pet = Pet::new(layout);
    palette(&mut cases, &pet);
    let full = scene::furnished(pet.clone().with_strike());
    table! { cases.accept =>
        /// An egg with only Idle and Walk has every default.
        "smallest" ["EGG-1 PROTO-3"]: &pet, "";
        /// An egg with every kind of block gives all its facts.
        "every-field" ["PROTO-3 EGG-3"]: &full, "";
    }
    header(&mut cases, &pet);
    arrangement(&mut cases, &pet);
    sequence(&mut cases, &pet, &full);
    let one_color = pet.set("/palette/count", 1).fitted().move_last("palette");
    table! { cases.accept =>
        /// The smallest palette needs only the file's last two bytes.
        "palette-of-1-ends-the-file" ["EGG-8 EGG-6"]: &one_color, "/palette";
    }
    cases
}

fn sequence(cases: &mut Topic, pet: &Pet, full: &Pet) {
    let bare = json!({"scene": null, "anims": [{}, {}]});
    let whole = pet.clone().move_last("palette");
    table! { cases.case =>
        /// Nothing of an accepted egg stays for the next.
        "after-a-larger-egg" ["PROTO-2"]:
            full.bytes(), [step::load(), step::load_other(pet.bytes()).expect(bare.clone())];
        /// Nothing of a refused egg stays for the next.
        "after-a-refused-egg" ["PROTO-2"]:
            full.clone().cut("day", 1).bytes(),
            [step::load().refused("egg.block"), step::load_other(pet.bytes()).expect(bare)];
        /// The egg before, still in a port's buffer, does not supply a missing last byte.
        "cut-after-the-whole-egg" ["PROTO-2 EGG-6"]:
            whole.bytes(),
            [
                step::load(),
                step::load_other(whole.clone().cut("palette", 1).bytes()).refused("egg.block"),
            ];
    }
}
