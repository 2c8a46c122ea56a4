//! Small eggs, screens and scripts, generated from fixed seeds.

use arbitrary::Unstructured;
use negg::World;
use negg::arbitrary::Playthrough;
use negg::egg::{Draft, Layout, draft};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs `test` on `cases` playthroughs without newer fields, each with a new world.
pub fn for_all(cases: u32, test: impl Fn(&Playthrough, World<'_>)) {
    run(cases, 0, test);
}

/// As [`for_all`], and then on half as many with newer fields.
pub fn for_all_levels(cases: u32, test: impl Fn(&Playthrough, World<'_>)) {
    run(cases, 0, &test);
    for_all_extended(cases / 2, test);
}

pub fn for_all_extended(cases: u32, test: impl Fn(&Playthrough, World<'_>)) {
    run(cases, 300, test);
}

fn run(cases: u32, newer_bytes: usize, test: impl Fn(&Playthrough, World<'_>)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 2000,
        ..Config::default()
    };
    let playthroughs = vec(any::<u8>(), 800 + newer_bytes).prop_map(|bytes| {
        let [mut own, mut newer] = [&bytes[..800], &bytes[800..]].map(Unstructured::new);
        let mut playthrough: Playthrough = own.arbitrary().unwrap();
        playthrough.add_newer_fields(&mut newer).unwrap();
        playthrough
    });
    let result = TestRunner::new(config).run(&playthroughs, |playthrough| {
        playthrough.with_world(|world| test(&playthrough, world));
        Ok(())
    });
    result.unwrap();
}

/// A solid 6 × 8 pet with only Idle and Walk, on a blank 140 × 120 scene with this floor.
pub fn pet_on(floor: &[[i16; 2]], home: [i16; 2]) -> Vec<u8> {
    let frame = draft::Frame::crop(6, &[1; 48]);
    let anim = |name| draft::Anim::new(name, 6, 8, 8, vec![8; 4], vec![frame.clone(); 32]);
    let day = draft::Picture {
        w: 140,
        h: 120,
        pixels: vec![0; 140 * 120],
    };
    let scene = draft::Scene {
        scale: 2,
        floor: floor.into(),
        home: Some(home),
        ..draft::Scene::new(day)
    };
    let pet = Draft {
        feet: 4,
        tall: 8,
        palette: vec![0, 0xF800],
        scene: Some(scene),
        anims: vec![anim("Idle"), anim("Walk")],
        ..Draft::default()
    };
    pet.encode(Layout::Plain).unwrap()
}
