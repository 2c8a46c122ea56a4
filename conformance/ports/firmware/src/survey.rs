//! The search for the worst tick, which no product needs.

use negg::stage::Point;
use negg::states::Place;
use negg::{Stage, World};

use crate::meter::Stopwatch;

/// About how many spans a walk home is planned from.
const SURVEYED_SPANS: usize = 2000;

/// The longest of the next `ticks`. Those between two decisions cost next to nothing.
pub fn worst_decision(world: &mut World<'_>, ticks: usize) -> usize {
    let (end, mut worst) = (world.tick() + ticks as u64, 0);
    while let Some(tick) = world.next_decision().filter(|&tick| tick < end) {
        let watch = Stopwatch::start();
        world.advance(tick - world.tick());
        worst = worst.max(watch.stop(world));
    }
    worst
}

/// The longest time to plan a leg home, from the ends of spans all over the floor.
///
/// A stroll seldom strays as far as the worst corner of a maze.
pub fn worst_plan(stage: &Stage<'_>) -> usize {
    let (spans, mut worst) = (stage.area().spans(), 0);
    let step = spans.len() / SURVEYED_SPANS + 1;
    for (y, columns) in spans.step_by(step) {
        for x in [columns.start, columns.end - 1] {
            let watch = Stopwatch::start();
            let leg = stage.route(Point::new(x, y), Place::Home).next();
            worst = worst.max(watch.stop(&leg));
        }
    }
    worst
}
