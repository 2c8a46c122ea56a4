//! A whole screen in memory, for hosts that have room for one.

use alloc::vec;
use alloc::vec::Vec;

use super::damage::differences;
use super::{Damage, View, frame_hash, repaint, view};
use crate::world::World;

/// The pixels of one world's screen, kept up to date by painting only what changes.
#[derive(Clone, Debug)]
pub struct FrameBuffer {
    pixels: Vec<u16>,
    shown: View,
}

impl FrameBuffer {
    /// Paints the whole screen of `world`.
    pub fn new(world: &World<'_>) -> Self {
        let rect = world.stage().screen().rect();
        let (mut pixels, shown) = (vec![0; rect.area()], view(world));
        repaint(world.stage(), &shown, rect, &mut pixels).expect("the buffer is the screen's size");
        Self { pixels, shown }
    }

    /// Catches up with `world`, which must have the same egg as before, and says what it painted.
    #[inline]
    pub fn update(&mut self, world: &World<'_>) -> Damage {
        let now = view(world);
        if now.looks_like(&self.shown) {
            return Damage::default();
        }
        self.show(world, &now)
    }

    #[inline(never)]
    fn show(&mut self, world: &World<'_>, now: &View) -> Damage {
        let damage = differences(&self.shown, now);
        self.pixels.resize(now.screen.rect().area(), 0);
        for &rect in damage.iter() {
            repaint(world.stage(), now, rect, &mut self.pixels).expect("damage is on the screen");
        }
        self.shown = *now;
        damage
    }

    /// RGB565, row by row.
    pub fn pixels(&self) -> &[u16] {
        &self.pixels
    }

    /// The frame hash of the whole screen.
    pub fn crc32(&self) -> u32 {
        frame_hash(0, &self.pixels)
    }
}
