//! The canonical bytes of a world, over which the state hash is taken.

use super::World;
use crate::crc::crc32;

const ABSENT: u64 = 255;

/// One little-endian number of the canonical bytes.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// Its name in the specification.
    pub name: &'static str,
    /// Its size in bytes.
    pub size: usize,
    /// Whether it is in two's complement.
    pub signed: bool,
}

/// Lays the fields out once, for writing the bytes and for naming them in a report.
macro_rules! layout {
    (|$world:ident, $pose:ident| $($name:literal: $type:ty = $value:expr,)+) => {
        /// The fields of the canonical bytes, in order and without padding.
        pub const FIELDS: &[Field] = &[$(Field { name: $name, size: size_of::<$type>(), signed: <$type>::MIN != 0 }),+];

        /// The number of canonical bytes.
        pub const CANONICAL_LEN: usize = 0 $(+ size_of::<$type>())+;

        /// Apart from the names, which a firmware then leaves out.
        static SIZES: [u8; FIELDS.len()] = [$(size_of::<$type>() as u8),+];

        fn values($world: &World<'_>) -> [u64; FIELDS.len()] {
            let $pose = $world.pose();
            [$($value as u64),+]
        }
    };
}

layout! { |world, pose|
    "seed": u64 = world.now.seed,
    "tick": u64 = world.now.tick,
    "clock": u32 = world.now.clock.ticks(),
    "base": u8 = world.now.control.base,
    "reaction": u8 = world.now.control.reaction.map_or(ABSENT, |state| state as u64),
    "timer0.mood": u8 = timer(world, 0).0,
    "timer0.until": u64 = timer(world, 0).1,
    "timer1.mood": u8 = timer(world, 1).0,
    "timer1.until": u64 = timer(world, 1).1,
    "timer2.mood": u8 = timer(world, 2).0,
    "timer2.until": u64 = timer(world, 2).1,
    "timer3.mood": u8 = timer(world, 3).0,
    "timer3.until": u64 = timer(world, 3).1,
    "epoch.activity": u8 = world.now.epoch.activity,
    "epoch.start": u64 = world.now.epoch.start,
    "epoch.from.x": i16 = world.now.epoch.from.x,
    "epoch.from.y": i16 = world.now.epoch.from.y,
    "epoch.to.x": i16 = world.now.epoch.to.x,
    "epoch.to.y": i16 = world.now.epoch.to.y,
    "epoch.faced": u8 = world.now.epoch.faced,
    "epoch.facing": u8 = world.now.epoch.facing,
    "mutations.count": u32 = world.stage.log.len(),
    "mutations.crc32": u32 = world.stage.log.crc32(),
    "pose.feet.x": i16 = pose.feet.x,
    "pose.feet.y": i16 = pose.feet.y,
    "pose.facing": u8 = pose.facing,
    "pose.anim": u16 = pose.anim,
    "pose.frame": u8 = pose.frame,
    "pose.shift.x": i8 = pose.shift.x,
    "pose.shift.y": i8 = pose.shift.y,
    "pose.lit": u8 = pose.lit,
    "pose.bubble": u8 = pose.bubble.map_or(ABSENT, |bubble| bubble as u64),
    "pose.swish": u8 = pose.swish,
    "pose.ball": u8 = pose.ball.is_some(),
    "pose.ball.frame": u8 = pose.ball.map_or(0, |ball| ball.frame),
    "pose.ball.x": i16 = pose.ball.map_or(0, |ball| ball.centre.x),
    "pose.ball.y": i16 = pose.ball.map_or(0, |ball| ball.centre.y),
}

#[cfg_attr(target_os = "none", inline(never))]
fn timer(world: &World<'_>, index: usize) -> (u64, u64) {
    world.now.control.timers[index].map_or((ABSENT, 0), |timer| (timer.mood as u64, timer.until))
}

/// The name and the value of each whole field in `bytes`, which may be a port's.
pub fn read_fields(mut bytes: &[u8]) -> impl Iterator<Item = (&'static str, i128)> {
    FIELDS.iter().map_while(move |field| {
        let own = bytes.split_off(..field.size)?;
        let negative = field.signed && own[field.size - 1] >= 0x80;
        let value = own
            .iter()
            .rev()
            .fold(-i128::from(negative), |value, &byte| {
                value << 8 | i128::from(byte)
            });
        Some((field.name, value))
    })
}

impl World<'_> {
    /// The world's state and the pet's pose, laid out as [`FIELDS`].
    pub fn canonical(&self) -> [u8; CANONICAL_LEN] {
        let mut bytes = [0; CANONICAL_LEN];
        let mut slots = bytes.iter_mut();
        for (&size, value) in SIZES.iter().zip(&values(self)) {
            let own = value.to_le_bytes();
            (own[..size.into()].iter().zip(&mut slots)).for_each(|(&byte, slot)| *slot = byte);
        }
        bytes
    }

    /// WORLD-37: the state hash, which is the CRC-32 of [`World::canonical`].
    pub fn hash(&self) -> u32 {
        crc32(0, &self.canonical())
    }
}
