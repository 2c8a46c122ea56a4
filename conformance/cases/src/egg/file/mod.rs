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
    cases.accept(
        "smallest",
        "EGG-1 PROTO-3",
        "An egg with only Idle and Walk has every default.",
        &pet,
        "",
    );
    let full = scene::furnished(pet.clone().with_strike());
    cases.accept(
        "every-field",
        "PROTO-3 EGG-3",
        "An egg with every kind of block gives all its facts.",
        &full,
        "",
    );
    header(&mut cases, &pet);
    arrangement(&mut cases, &pet);
    sequence(&mut cases, &pet, &full);
    cases
}

fn sequence(cases: &mut Topic, pet: &Pet, full: &Pet) {
    let bare = json!({"scene": null, "anims": [{}, {}]});
    let steps = [
        step::load(),
        step::load_other(pet.bytes()).expect(bare.clone()),
    ];
    cases.case(
        "after-a-larger-egg",
        "PROTO-2",
        "Nothing of an accepted egg stays for the next.",
        full.bytes(),
        steps,
    );
    let steps = [
        step::load().refused("egg.block"),
        step::load_other(pet.bytes()).expect(bare),
    ];
    let purpose = "Nothing of a refused egg stays for the next.";
    cases.case(
        "after-a-refused-egg",
        "PROTO-2",
        purpose,
        full.clone().cut("day", 1).bytes(),
        steps,
    );
    let whole = pet.clone().move_last("palette");
    let steps = [
        step::load(),
        step::load_other(whole.clone().cut("palette", 1).bytes()).refused("egg.block"),
    ];
    let purpose = "The egg before, still in a port's buffer, does not supply a missing last byte.";
    cases.case(
        "cut-after-the-whole-egg",
        "PROTO-2 EGG-6",
        purpose,
        whole.bytes(),
        steps,
    );
}
