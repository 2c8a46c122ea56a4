//! Loading an egg, every pixel checked: a small pet, a typical one, and one ten times its size.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use negg::egg::{Draft, Egg, Layout};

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

fn load(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("load");
    for (name, pet) in [
        ("frog", base_pet("frog")),
        ("goose", base_pet("goose")),
        ("goose-tenfold", tenfold(base_pet("goose"))),
    ] {
        for layout in Layout::ALL {
            let bytes = pet.encode(layout).expect("a valid draft");
            group.throughput(Throughput::Bytes(bytes.len() as u64));
            group.bench_with_input(
                BenchmarkId::new(layout.name(), name),
                &bytes,
                |bencher, bytes| {
                    bencher.iter(|| Egg::parse(black_box(bytes)).expect("a valid egg"));
                },
            );
        }
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    load(&mut criterion);
    criterion.final_summary();
}
