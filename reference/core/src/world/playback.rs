//! Which frame of an animation shows when, and how far the device moves it.

use crate::arith::remainder;
use crate::egg::{Clip, Egg};
use crate::states::Listed;

/// The ticks of one pass through `clip` at `speed` percent.
pub(super) fn once(clip: &Clip, speed: u8) -> u32 {
    (clip.ticks * 100).div_ceil(speed.into())
}

/// WORLD-27: the frame that shows `tick` ticks into `durations`; the last one stays.
pub(crate) fn frame_at(durations: impl Iterator<Item = u32>, tick: u32) -> u8 {
    let (mut frame, mut end) = (0, 0);
    for (index, ticks) in durations.enumerate() {
        (frame, end) = (index as u8, end + ticks);
        if tick < end {
            break;
        }
    }
    frame
}

/// `ticks × speed / 100`, in two parts, since the product could pass 32 bits.
fn at_speed(ticks: u32, speed: u8) -> u32 {
    ticks / 100 * u32::from(speed) + ticks % 100 * u32::from(speed) / 100
}

/// How far into a loop of `total` ticks it has got after `elapsed` ticks at `speed` percent.
fn into_loop(elapsed: u64, speed: u8, total: u32) -> u32 {
    at_speed(remainder(elapsed, 100 * total), speed) % total
}

/// The frame after `elapsed` ticks of playing once.
pub(super) fn played(egg: &Egg<'_>, clip: &Clip, elapsed: u32, speed: u8) -> u8 {
    frame_at(egg.durations_of(clip), at_speed(elapsed, speed))
}

/// The frame after `elapsed` ticks of looping.
pub(super) fn looped(egg: &Egg<'_>, clip: &Clip, elapsed: u64, speed: u8) -> u8 {
    frame_at(
        egg.durations_of(clip),
        into_loop(elapsed, speed, clip.ticks),
    )
}

/// The frame after `elapsed` ticks of a mood's entry.
///
/// WORLD-33: a strike loops only the frames from `rush` to `return`.
pub(super) fn mood_frame(egg: &Egg<'_>, clip: &Clip, entry: &Listed, elapsed: u64) -> u8 {
    let (true, Some(rush), Some(back)) = (entry.is_strike(), clip.rush, clip.back) else {
        return looped(egg, clip, elapsed, entry.speed);
    };
    let start = ticks_before(egg, clip, rush.into());
    let strike = ticks_before(egg, clip, usize::from(back) + 1) - start;
    frame_at(
        egg.durations_of(clip),
        start + into_loop(elapsed, entry.speed, strike),
    )
}

/// The sum of the durations of the frames before `frame`.
pub(super) fn ticks_before(egg: &Egg<'_>, clip: &Clip, frame: usize) -> u32 {
    egg.durations_of(clip).take(frame).sum()
}

/// WORLD-34: how many of its own pixels the pet has slid forward in `frame`.
pub(super) fn dash(clip: &Clip, frame: u8) -> i32 {
    const REACH: i32 = 4;
    let (true, Some(rush), Some(back)) = (clip.dash, clip.rush, clip.back) else {
        return 0;
    };
    let peak = clip.hit.unwrap_or(back).max(rush).min(back);
    let [frame, rush, peak, back] = [frame, rush, peak, back].map(i32::from);
    if !(rush..=back).contains(&frame) {
        0
    } else if frame <= peak {
        REACH * (frame - rush + 1) / (peak - rush + 1)
    } else {
        REACH * (back - frame + 1) / (back - peak + 1)
    }
}

/// WORLD-35: how many of its own pixels a shaken pet is to the right after `elapsed` ticks.
pub(super) fn shake(elapsed: u64) -> i32 {
    match remainder(elapsed, 72) {
        27.. => 0,
        phase if phase / 4 % 2 == 0 => 1,
        _ => -1,
    }
}
