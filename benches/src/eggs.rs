//! The eggs that the benchmarks time.

use std::{env, fs};

use negg::egg::{Draft, Egg, Layout};

/// By name: a small pet, a typical one and one ten times its size, in both layouts; or else the
/// files that `NEGG_EGGS` lists like a `PATH`.
///
/// # Panics
/// When one of those cannot be read.
pub fn eggs() -> Vec<(String, Vec<u8>)> {
    if let Some(paths) = env::var_os("NEGG_EGGS") {
        let named = env::split_paths(&paths).map(|path| {
            let bytes =
                fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            (
                path.file_name().unwrap_or_default().display().to_string(),
                bytes,
            )
        });
        return named.collect();
    }
    let pets = [
        ("frog", base_pet("frog")),
        ("goose", base_pet("goose")),
        ("goose-tenfold", tenfold(base_pet("goose"))),
    ];
    let encoded = pets.iter().flat_map(|(name, pet)| {
        Layout::ALL.iter().map(move |&layout| {
            (
                format!("{name}.{layout}"),
                pet.encode(layout).expect("a valid draft"),
            )
        })
    });
    encoded.collect()
}

fn base_pet(name: &str) -> Draft {
    let bytes = negg_pets::by_name(name).expect("a base pet");
    Draft::from_egg(&Egg::parse(bytes).expect("a valid egg")).expect("plain JSON")
}

/// Ten sets of the animations, each in other colours so that the encoder cannot share their blocks.
fn tenfold(mut pet: Draft) -> Draft {
    let (anims, colors) = (pet.anims.clone(), pet.palette.len() - 1);
    for shift in 1..10 {
        for mut anim in anims.iter().cloned() {
            anim.name += &shift.to_string();
            for frame in &mut anim.frames {
                let mut pixels = frame.uncrop(anim.w, anim.h);
                for index in pixels.iter_mut().filter(|index| **index != 0) {
                    *index = (1 + (usize::from(*index) - 1 + shift) % colors) as u8;
                }
                *frame = negg::egg::draft::Frame::crop(anim.w, &pixels);
            }
            pet.anims.push(anim);
        }
    }
    pet
}
