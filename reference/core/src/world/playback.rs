//! Which frame of an animation shows when, and how far the device moves it.

use crate::egg::Anim;
use crate::states::Entry;

/// The ticks of one pass through `durations`.
pub(super) fn ticks(durations: &[u16]) -> u32 {
    durations.iter().map(|&ticks| u32::from(ticks)).sum()
}

/// The ticks of one pass through `anim` at `speed` percent.
pub(super) fn length(anim: &Anim<'_>, speed: u8) -> u32 {
    (ticks(&anim.durations) * 100).div_ceil(speed.into())
}

/// The frame that shows `tick` ticks into `durations`; the last one stays.
pub(super) fn frame_at(durations: &[u16], tick: u32) -> u8 {
    let mut end = 0;
    let frame = durations.iter().position(|&ticks| {
        end += u32::from(ticks);
        tick < end
    });
    frame.unwrap_or(durations.len() - 1) as u8
}

/// The frame after `elapsed` ticks of playing once.
pub(super) fn once(anim: &Anim<'_>, elapsed: u32, speed: u8) -> u8 {
    frame_at(
        &anim.durations,
        (u64::from(elapsed) * u64::from(speed) / 100) as u32,
    )
}

/// The frame after `elapsed` ticks of looping.
pub(super) fn looped(durations: &[u16], elapsed: u64, speed: u8) -> u8 {
    // In two parts, since `elapsed × speed` could overflow. At up to 200 percent, the sum cannot.
    let (hundreds, rest, speed) = (elapsed / 100, elapsed % 100, u64::from(speed));
    let played = hundreds * speed + rest * speed / 100;
    frame_at(durations, (played % u64::from(ticks(durations))) as u32)
}

/// The frame after `elapsed` ticks of a mood's entry.
pub(super) fn mood_frame(anim: &Anim<'_>, entry: &Entry, elapsed: u64) -> u8 {
    match (anim.rush, anim.back) {
        (Some(rush), Some(back)) if entry.strike => {
            rush + looped(
                &anim.durations[rush.into()..=back.into()],
                elapsed,
                entry.speed,
            )
        }
        _ => looped(&anim.durations, elapsed, entry.speed),
    }
}

/// How many of its own pixels the pet has slid forward in `frame`.
pub(super) fn dash(anim: &Anim<'_>, frame: u8) -> i32 {
    const REACH: i32 = 4;
    let (true, Some(rush), Some(back)) = (anim.dash, anim.rush, anim.back) else {
        return 0;
    };
    let hit = anim.hit.unwrap_or(back).clamp(rush, back);
    let [frame, rush, hit, back] = [frame, rush, hit, back].map(i32::from);
    if !(rush..=back).contains(&frame) {
        0
    } else if frame <= hit {
        REACH * (frame - rush + 1) / (hit - rush + 1)
    } else {
        REACH * (back - frame + 1) / (back - hit + 1)
    }
}

/// How many of its own pixels a shaken pet is to the right after `elapsed` ticks.
pub(super) fn shake(elapsed: u64) -> i32 {
    match elapsed % 72 {
        27.. => 0,
        phase if phase / 4 % 2 == 0 => 1,
        _ => -1,
    }
}
