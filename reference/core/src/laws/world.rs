//! Time, requests and walking.

use super::{assert_same, later};
use crate::stage::Point;
use crate::states::Place;
use crate::{Input, OwnedEgg, OwnedWorld, World};

/// Far more legs than a route has spans to cross.
const MAX_LEGS: usize = 100_000;
/// The quickest walk is 2.2 pixels a tick.
const MAX_STEP: i32 = 3;

/// [`World::step`] does what `apply` and `advance` do, and a refusal leaves the world unchanged.
///
/// It gives the world after `input`.
pub fn step_equals_apply_and_advance<'a>(world: World<'a>, input: &Input<'_>) -> World<'a> {
    let (before, mut in_place) = (world.clone(), world.clone());
    let refusal = apply(&mut in_place, input).err();
    let (after, error) = match world.step(input.clone()) {
        Ok(world) => (world, None),
        Err(refused) => (refused.world, Some(refused.error)),
    };
    assert_eq!(error, refusal);
    assert_same(&after, &in_place);
    if error.is_some() {
        assert_same(&after, &before);
    }
    after
}

pub(super) fn apply(world: &mut World<'_>, input: &Input<'_>) -> Result<(), crate::Error> {
    match input {
        Input::Request(request) => world.apply(request)?,
        Input::Ticks(ticks) => world.advance(*ticks),
    }
    Ok(())
}

/// Advancing by `ticks` gives the world that advancing by 1 that many times does.
pub fn advancing_at_once_equals_tick_by_tick(world: &World<'_>, ticks: u64) {
    let mut stepped = world.clone();
    (0..ticks).for_each(|_| stepped.advance(1));
    assert_eq!(later(world, ticks).canonical(), stepped.canonical());
}

/// For `ticks`, the feet are in the area and never jump, the frame exists, and no decision is missed.
///
/// It gives the world after those ticks.
pub fn the_pet_keeps_to_the_floor<'a>(world: &World<'a>, ticks: u64) -> World<'a> {
    let (mut world, mut before) = (world.clone(), world.pose().feet);
    for tick in 0..=ticks {
        world.advance(tick.min(1));
        let (pose, stage) = (world.pose(), world.stage());
        assert!(stage.area().contains(pose.feet), "off the floor: {pose:?}");
        let step = (pose.feet.x - before.x)
            .abs()
            .max((pose.feet.y - before.y).abs());
        // The quickest `pace` makes 240 pixels a second.
        let most = MAX_STEP + i32::from(stage.egg().extended().pace.is_some());
        assert!(step <= most, "a jump from {before:?} to {pose:?}");
        let frames = stage.egg().anims()[pose.anim].frames();
        assert!(usize::from(pose.frame) < frames, "no such frame: {pose:?}");
        let next = world.next_decision();
        assert!(
            next.is_none_or(|tick| tick > world.tick()),
            "{next:?} was missed"
        );
        before = pose.feet;
    }
    world
}

/// From any pixel of the area, both routes reach their spots over clear legs.
pub fn routes_arrive(world: &World<'_>, from: Point) {
    let stage = world.stage();
    for place in [Place::Home, Place::Watch] {
        let legs = stage.route(from, place).take(MAX_LEGS);
        let end = legs.fold(from, |from, to| {
            assert!(stage.area().is_clear(from, to), "a leg leaves the floor");
            to
        });
        assert_eq!(Some(end), stage.spot(place));
    }
}

/// An [`OwnedWorld`] that is cloned before each input stays in step with the new world `start`, and
/// the one that it was cloned from is left as it was.
pub fn clones_stay_in_step(start: &World<'_>, inputs: &[Input<'_>]) {
    let egg = OwnedEgg::parse(start.stage().egg().bytes()).expect("it has been read");
    let mut owned = OwnedWorld::new(egg, start.stage().screen(), start.seed());
    let mut world = start.clone();
    for input in inputs {
        let mut clone = owned.clone();
        let outcome = clone.with_world_mut(|world| apply(world, input));
        assert_same(owned.world(), &world);
        assert_eq!(outcome, apply(&mut world, input));
        assert_same(clone.world(), &world);
        owned = clone;
    }
}
