//! `negg::laws`, over generated playthroughs.

use std::cell::Cell;

use arbitrary::Unstructured;
use negg::laws::{self, Panel};
use negg::save::{Save, rebuild};
use negg::stage::Point;
use negg::{Egg, Screen, Stage, Storage, World};

use crate::scenario::for_all_levels;

#[test]
fn every_law_holds() {
    let superseded = Cell::new(0);
    for_all_levels(150, |playthrough, mut world| {
        laws::all_hold(playthrough);
        playthrough.play(&mut world, 200, |_| {});
        let count = world.mutation_count();
        world.drop_superseded_mutations();
        superseded.set(superseded.get() + count - world.mutation_count());
    });
    assert!(superseded.get() > 40, "hardly a mutation is superseded");
}

#[test]
fn the_pet_keeps_to_the_floor_on_every_tick() {
    for_all_levels(400, |playthrough, mut world| {
        playthrough.play(&mut world, 100, |world| {
            laws::the_pet_keeps_to_the_floor(world, 100);
        });
    });
}

#[test]
fn repainting_the_damage_is_enough_from_frame_to_frame() {
    for_all_levels(150, |playthrough, mut world| {
        let mut panel = Panel::default();
        playthrough.play(&mut world, 1 + playthrough.seed % 6, |world| {
            panel.repainting_the_damage_is_enough(world);
        });
    });
}

#[test]
fn routes_arrive_from_every_span() {
    for_all_levels(300, |_, world| {
        for (y, columns) in world.stage().area().spans() {
            let x = [columns.start, columns.end - 1][y as usize % 2];
            laws::routes_arrive(&world, Point::new(x, y));
        }
    });
}

#[test]
fn storage_keeps_nothing_of_the_egg_before() {
    let otter = Egg::parse(negg_pets::by_name("otter").unwrap()).unwrap();
    for_all_levels(60, |playthrough, mut heap| {
        let (mut storage, screen) = (Storage::<600, 1000>::new(), playthrough.screen);
        Stage::new_in(&otter, Screen::default(), &mut storage).unwrap();
        let stage = Stage::new_in(heap.stage().egg(), screen, &mut storage).unwrap();
        let [mut ours, mut theirs] = [Vec::new(), Vec::new()];
        let look = |it: &World<'_>| (it.hash(), negg::screen::FrameBuffer::new(it).crc32());
        playthrough.play(&mut World::new(stage, heap.seed()), 50, |it| {
            ours.push(look(it))
        });
        playthrough.play(&mut heap, 50, |it| theirs.push(look(it)));
        assert_eq!(ours, theirs);
    });
}

#[test]
fn an_arbitrary_save_loads_on_any_egg_that_has_its_addresses() {
    let loaded = Cell::new(0);
    for_all_levels(60, |playthrough, world| {
        let bytes = (0..600).map(|at| negg::world::random(playthrough.seed, 0, at) as u8);
        let save: Save = Unstructured::new(&Vec::from_iter(bytes))
            .arbitrary()
            .unwrap();
        match rebuild(world.stage().egg(), playthrough.screen, save) {
            Ok(restored) => {
                laws::a_world_is_sound(&restored.world, &mut Panel::default());
                loaded.set(loaded.get() + 1);
            }
            Err(refusal) => assert_eq!(refusal.code(), "save.rebuild.reference"),
        }
    });
    assert!(loaded.get() > 20, "hardly a save loads");
}
