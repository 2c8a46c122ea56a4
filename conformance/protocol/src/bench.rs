//! The optional `bench` op: playing as a device would, against the port's own clock.

use alloc::vec;

use negg::screen::{View, damage, paint, view};
use negg::stage::Rect;
use negg::{Request, World};
use serde::{Deserialize, Serialize};

use crate::message::{Answer, Message, Unmet, accept, decimal, required};
use crate::ops::STRIP_PIXELS;
use crate::{Crc, MAX_BENCH_FRAMES};

/// Nanoseconds since any moment. It may wrap, so one tick or frame must take less than 4 seconds.
pub type Clock = fn() -> u32;

/// The sum and the largest of some measurements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spread {
    /// Their sum.
    pub total: u64,
    /// The largest.
    pub worst: u64,
}

impl Spread {
    /// Takes in one measurement.
    pub fn add(&mut self, value: u64) {
        self.merge(Self {
            total: value,
            worst: value,
        });
    }

    /// Takes in all the measurements of `other`.
    pub fn merge(&mut self, other: Self) {
        self.total = self.total.saturating_add(other.total);
        self.worst = self.worst.max(other.worst);
    }
}

/// What `pixels`, the rows of `rect`, add to the checksum of a screen that is `width` wide.
pub fn checksum(width: u16, rect: Rect, pixels: &[u16]) -> u32 {
    let mut sum = 0_u32;
    for (y, row) in (rect.top..rect.bottom).zip(pixels.chunks(rect.width())) {
        let first = (y * i32::from(width) + rect.left) as u32;
        for (place, &pixel) in (first..).zip(row) {
            sum = sum.wrapping_add((2 * place + 1).wrapping_mul(pixel.into()));
        }
    }
    sum
}

pub(crate) fn bench(world: &mut World<'_>, message: &Message<'_>, clock: Clock) -> Answer {
    #[derive(Default, Serialize)]
    struct Reply {
        trail: Option<Crc>,
        changes: Option<Crc>,
        tick_ns: Spread,
        frame_ns: Spread,
        pixels: Spread,
    }
    let frames = message.frames.filter(|&frames| frames <= MAX_BENCH_FRAMES);
    let frames = required(frames, "frames")?;
    let ticks = decimal(message.ticks.as_deref(), "ticks")?;
    required((1..=60).contains(&ticks).then_some(()), "ticks")?;
    let request = message.request.map(|request| request.get().parse());
    let mut request: Option<Request> = request.transpose()?;

    let mut reply = Reply::default();
    let (mut trail, mut changes) = (crc32fast::Hasher::new(), crc32fast::Hasher::new());
    let (mut shown, mut strip) = (view(world), vec![0; STRIP_PIXELS]);
    for _ in 0..frames {
        let mut watch = Stopwatch { clock, spent: 0 };
        for _ in 0..ticks {
            let (before, request) = (watch.spent, request.take());
            watch.time(|| {
                let applied = request.iter().try_for_each(|request| world.apply(request));
                applied.map(|()| world.advance(1))
            })?;
            reply.tick_ns.add(watch.spent - before);
            trail.update(&world.canonical());
        }
        let (change, pixels) = frame(world, &mut shown, &mut strip, &mut watch)?;
        changes.update(&change.to_le_bytes());
        reply.frame_ns.add(watch.spent);
        reply.pixels.add(pixels as u64);
    }
    accept(&Reply {
        trail: Some(Crc(trail.finalize())),
        changes: Some(Crc(changes.finalize())),
        ..reply
    })
}

/// Paints what has changed since `shown`. Gives the change in the checksum, and the pixels painted.
fn frame(
    world: &World<'_>,
    shown: &mut View,
    buffer: &mut [u16],
    watch: &mut Stopwatch,
) -> Result<(u32, usize), Unmet> {
    let (stage, before) = (world.stage(), *shown);
    let damage = watch.time(|| {
        *shown = view(world);
        damage(&before, shown)
    });
    let (width, mut change) = (stage.screen().width(), 0_u32);
    for rect in damage.iter() {
        for strip in rect.strips((buffer.len() / rect.width()) as u16) {
            let painted = watch.time(|| paint(stage, shown, strip, buffer));
            painted.map_err(Unmet::error)?;
            change = change.wrapping_add(checksum(width, strip, buffer));
            // With no frame buffer, what the display held is painted again, off the clock.
            paint(stage, &before, strip, buffer).map_err(Unmet::error)?;
            change = change.wrapping_sub(checksum(width, strip, buffer));
        }
    }
    Ok((change, damage.area()))
}

struct Stopwatch {
    clock: Clock,
    spent: u64,
}

impl Stopwatch {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = (self.clock)();
        // Or the compiler might move the work past the second reading.
        let result = core::hint::black_box(work());
        self.spent += u64::from((self.clock)().wrapping_sub(start));
        result
    }
}
