//! Counting the work that the core does on a microcontroller, without doing it.
//!
//! These files follow the core's own choices among its tuned forms. When those change, the check of
//! `calibrate.py` fails.

mod decode;
mod load;
mod newer;
mod paint;
mod tally;
mod world;

use negg::screen::{Damage, View, damage, view};
use negg::{Egg, Request, World};

pub use load::{capturing, hashing, loading, restoring};

use super::work::{Unit, Work};
use crate::device::Device;
use newer::Newer;

/// Plays the frames of one egg on one device, as the player firmware does.
pub struct Counter<'a> {
    painter: paint::Painter<'a>,
    newer: Newer,
}

impl<'a> Counter<'a> {
    /// A counter for worlds of `egg`. It keeps what it learns of the egg's pictures.
    pub fn new(egg: &'a Egg<'a>, device: &Device) -> Self {
        let newer = Newer::of(egg);
        Self {
            painter: paint::Painter::new(egg, device, &newer),
            newer,
        }
    }

    /// One frame: applies any `request`, passes `ticks`, and repaints what differs from `shown`.
    ///
    /// # Panics
    /// When the request is refused.
    pub fn frame(
        &mut self,
        world: &mut World<'_>,
        shown: &mut View,
        request: Option<&Request>,
        ticks: u64,
    ) -> (Damage, Work) {
        let mut work = Work::NONE;
        world::step(
            &mut work,
            world,
            request,
            ticks,
            self.newer.get("watch").is_some(),
        );
        world::pose(&mut work, world);
        let before = std::mem::replace(shown, view(world));
        world::scenery(&mut work, world, [&before, shown], &self.newer);
        let changed = damage(&before, shown);
        work.add(Unit::Change, usize::from(before != *shown));
        for &rect in changed.iter() {
            self.painter.paint(&mut work, world.stage(), shown, rect);
        }
        (changed, work)
    }
}
