//! What holds for every input, stated once for the property tests and the fuzz targets.
//!
//! Each law is a function that panics when it is broken.
//!
//! ```
//! use arbitrary::Unstructured;
//! use negg::laws;
//!
//! let bytes = b"Any bytes make an egg, a screen, a seed and a script of requests.";
//! laws::all_hold(&Unstructured::new(bytes).arbitrary()?);
//! # Ok::<(), arbitrary::Error>(())
//! ```
//!
//! Legal inputs can ask for a billion pixels or years of wandering, so each law bounds its own work.

mod egg;
mod json;
mod save;
mod screen;
mod storage;
mod world;

use alloc::vec::Vec;

pub use egg::an_egg_is_refused_or_round_trips;
pub use json::json_agrees_with_serde;
pub use save::{
    a_save_is_refused_by_its_stage, a_save_stays_in_step,
    dropping_superseded_mutations_keeps_the_rest,
};
pub use screen::{Panel, tiles_equal_the_whole};
pub use storage::{Action, a_capture_needs_its_length, fixed_storage_equals_the_heap};
pub use world::{
    advancing_at_once_equals_tick_by_tick, clones_stay_in_step, routes_arrive,
    step_equals_apply_and_advance, the_pet_keeps_to_the_floor,
};

use crate::arbitrary::Playthrough;
use crate::save::capture;
use crate::screen::view;
use crate::world::random;
use crate::{Input, World};

/// Every law of a single world, however it came about. `panel` has shown the worlds before it.
pub fn a_world_is_sound(world: &World<'_>, panel: &mut Panel) {
    panel.repainting_the_damage_is_enough(world);
    tiles_equal_the_whole(world);
    routes_arrive(world, world.pose().feet);
    let soon = the_pet_keeps_to_the_floor(world, choose(world, 0, 12).into());
    panel.repainting_the_damage_is_enough(&soon);
    let ticks = choose(world, 1, 900).into();
    advancing_at_once_equals_tick_by_tick(world, ticks);
    a_save_stays_in_step(world, ticks);
    a_capture_needs_its_length(world);
    dropping_superseded_mutations_keeps_the_rest(world, ticks);
}

/// Every law, over one egg and one script.
pub fn all_hold(playthrough: &Playthrough) {
    playthrough.with_world(|start| {
        let egg = start.stage().egg().bytes();
        an_egg_is_refused_or_round_trips(egg).expect("the draft is valid");
        let script = playthrough.script.iter().cloned();
        let inputs = script.flat_map(|(request, ticks)| [request.into(), Input::Ticks(ticks)]);
        let inputs: Vec<_> = inputs.collect();
        let (mut world, mut panel) = (start.clone(), Panel::default());
        for input in &inputs {
            world = step_equals_apply_and_advance(world, input);
            a_world_is_sound(&world, &mut panel);
        }
        clones_stay_in_step(&start, &inputs);

        // A save is loaded both into less than it needs and over more than it holds.
        let (first, last) = (capture(&start), capture(&world));
        let impossible = last.replace(r#""position":["#, r#""position":[1"#);
        let loads = [&impossible, &last, &first].map(|save| Action::Restore(save.as_bytes()));
        let mut actions: Vec<_> = inputs.into_iter().map(Action::Step).collect();
        actions.insert(actions.len() / 2, Action::DropSuperseded);
        let at = choose(&world, 0, actions.len() as u32) as usize;
        actions.splice(at..at, loads);
        fixed_storage_equals_the_heap(start.stage(), start.seed(), &actions);
    });
}

/// A number below `count` that follows from `world`, so that a failure comes back.
fn choose(world: &World<'_>, purpose: u32, count: u32) -> u32 {
    random(world.hash().into(), purpose, 0) % count
}

/// Asserts that two worlds have one stage, one pet and one picture, whatever their mutations.
#[track_caller]
fn assert_alike(ours: &World<'_>, theirs: &World<'_>) {
    let [a, b] = [ours, theirs].map(|world| {
        let stage = world.stage();
        let desk = stage.desk().map(|desk| desk.rect);
        let spots = (stage.home(), stage.watch(), stage.target(), desk);
        let pet = (world.tick(), world.control(), world.epoch(), world.pose());
        (spots, pet, view(world), stage.found())
    });
    assert_eq!(a, b);
    assert!(
        ours.stage()
            .area()
            .spans()
            .eq(theirs.stage().area().spans())
    );
    let window = screen::window(ours);
    assert!(screen::painted(ours, window) == screen::painted(theirs, window));
}

/// Asserts that nothing tells two worlds apart.
#[track_caller]
fn assert_same(ours: &World<'_>, theirs: &World<'_>) {
    assert_eq!(capture(ours), capture(theirs));
    assert_eq!(ours.canonical(), theirs.canonical());
    assert_eq!(ours.stage().capacity_used(), theirs.stage().capacity_used());
    assert_alike(ours, theirs);
}

/// `world`, `ticks` later.
fn later<'a>(world: &World<'a>, ticks: u64) -> World<'a> {
    let mut world = world.clone();
    world.advance(ticks);
    world
}
