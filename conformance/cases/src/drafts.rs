//! The smallest eggs, from the reference's encoder, for cases in which no byte matters.

use negg::egg::draft::{Anim, Frame};
use negg::egg::{Draft, Layout};

/// An animation of one pixel.
pub fn dot(name: &str, rows: u8) -> Anim {
    Anim::new(
        name,
        1,
        1,
        rows,
        vec![6],
        vec![Frame::crop(1, &[1]); rows.into()],
    )
}

/// A pet with `Idle`, `Walk` and `others`.
pub fn pet(others: impl IntoIterator<Item = Anim>) -> Draft {
    let anims = [dot("Idle", 8), dot("Walk", 8)]
        .into_iter()
        .chain(others)
        .collect();
    Draft {
        palette: vec![0, 0xF800],
        anims,
        ..Draft::default()
    }
}

pub fn bytes(pet: &Draft) -> Vec<u8> {
    pet.encode(Layout::Plain).expect("a valid pet")
}
