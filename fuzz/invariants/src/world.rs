//! What holds for every world, however it came about.

use negg::World;
use negg::save::{capture, restore};
use negg::states::Place;
use negg::world::random;
use negg_scenario::advance_briefly;

use crate::screen::Window;

/// Far more legs than a route has spans to cross.
const MAX_LEGS: usize = 100_000;
/// The quickest walk is 2.2 pixels a tick.
const MAX_STEP: i32 = 3;

/// Follows the worlds of one egg, as a device's screen would.
#[derive(Default)]
pub struct Watcher {
    window: Window,
}

impl Watcher {
    pub fn check(&mut self, world: &World<'_>) {
        check_pose(world);
        check_route(world);
        self.window.check(world);

        let choose = |purpose, count| random(world.hash().into(), purpose, 0) % count;
        let mut stepped = world.clone();
        let (few, many) = (choose(0, 12).into(), choose(1, 900).into());
        (0..few).for_each(|_| step(&mut stepped));
        self.window.check(&stepped);
        let ticks = few + advance_briefly(&mut stepped, many);

        let mut at_once = world.clone();
        at_once.advance(ticks);
        assert_eq!(at_once.canonical(), stepped.canonical(), "WORLD-12");

        let mut restored = through_a_save(world);
        restored.advance(ticks);
        assert_eq!(restored.canonical(), stepped.canonical(), "out of step");
    }
}

fn step(world: &mut World<'_>) {
    let before = world.pose().feet;
    world.advance(1);
    check_pose(world);
    let after = world.pose().feet;
    let distance = (after.x - before.x).abs().max((after.y - before.y).abs());
    assert!(distance <= MAX_STEP, "a jump from {before:?} to {after:?}");
}

fn check_pose(world: &World<'_>) {
    let (pose, stage) = (world.pose(), world.stage());
    assert!(stage.area().contains(pose.feet), "off the floor: {pose:?}");
    let frames = stage.egg().anims()[pose.anim].frames();
    assert!(usize::from(pose.frame) < frames, "no such frame: {pose:?}");
    let next = world.next_decision();
    assert!(
        next.is_none_or(|tick| tick > world.tick()),
        "a decision was missed"
    );
}

fn check_route(world: &World<'_>) {
    let (stage, feet) = (world.stage(), world.pose().feet);
    for place in [Place::Home, Place::Watch] {
        let end = stage
            .route(feet, place)
            .take(MAX_LEGS)
            .fold(feet, |from, to| {
                assert!(stage.area().is_clear(from, to), "a leg leaves the floor");
                to
            });
        assert_eq!(Some(end), stage.spot(place), "PATH-6");
    }
}

fn through_a_save<'a>(world: &World<'a>) -> World<'a> {
    let (save, stage) = (capture(world), world.stage());
    let restored = restore(stage.egg(), stage.screen(), save.as_bytes())
        .unwrap_or_else(|refusal| panic!("{refusal}, of {save}"));
    assert!(restored.drift.is_empty(), "drift in {save}");
    assert_eq!(restored.world.canonical(), world.canonical(), "{save}");
    restored.world
}
