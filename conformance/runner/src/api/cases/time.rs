//! The world in real time.

use std::thread;
use std::time::Duration;

use negg::State;

use super::{Script, case};
use crate::api::device::BASELINE_MOOD;
use crate::api::reply::same;
use crate::api::{Check, Device, require};

pub const CASES: &[Script] = &[
    case(
        "sixty-a-second",
        "API-10",
        "Ticks and the time of day move on while nobody asks.",
        sixty_a_second,
    ),
    case(
        "hash-moves",
        "API-9 WORLD-37",
        "The hash is that of the present tick.",
        hash_moves,
    ),
    case(
        "for-runs-out",
        "API-10 API-9 API-14",
        "A timer counts down rounding up, and ends on its tick.",
        for_runs_out,
    ),
    case(
        "reaction-returns",
        "API-10",
        "A reaction lasts at least 90 ticks, and returns to the mood.",
        reaction_returns,
    ),
    case(
        "midnight",
        "API-10 API-17",
        "The time of day wraps from 23:59:59 to 00:00:00.",
        midnight,
    ),
];

fn sixty_a_second(device: &mut Device) -> Check {
    device.unchanged_by(|_| {
        thread::sleep(Duration::from_secs(3));
        Ok(())
    })
}

/// Three ticks, so that two hashes that happen to be equal fail nobody.
fn hash_moves(device: &mut Device) -> Check {
    let first = device.reset_mood()?;
    for _ in 0..2 {
        thread::sleep(Duration::from_millis(100));
        if device.status()?.hash != first.hash {
            return Ok(());
        }
    }
    require(
        false,
        "the hash stays the same, though the tick is part of it",
    )
}

fn for_runs_out(device: &mut Device) -> Check {
    device.reset_mood()?;
    let until = device.ask_for(State::Party, 2)?.tick.saturating_add(120);
    device.wait(5, "the timer to run out", |device| {
        let status = device.status()?;
        if status.tick >= until {
            return status.shows(BASELINE_MOOD, &[], None).map(|()| true);
        }
        status.shows(BASELINE_MOOD, &[State::Party], None)?;
        same(
            "timers[0].for",
            (until - status.tick).div_ceil(60),
            status.timers[0].1.into(),
        )
        .map(|()| false)
    })
}

fn reaction_returns(device: &mut Device) -> Check {
    device.reset_mood()?;
    let earliest = device.ask("state", State::Noted)?.tick.saturating_add(90);
    device.wait(30, "the reaction to end", |device| {
        let status = device.status()?;
        let plays = status.tick < earliest || status.state == State::Noted;
        status
            .shows(BASELINE_MOOD, &[], plays.then_some(State::Noted))
            .map(|()| !plays)
    })
}

fn midnight(device: &mut Device) -> Check {
    let before = device.ask("clock", "23:59:59")?;
    same("time", "23:59:59", &before.time.to_string())?;
    device.wait(4, "a second to pass", |device| {
        let status = device.status()?;
        let ticks = status.tick.saturating_sub(before.tick);
        same(
            "time",
            before.time.after(ticks).to_string(),
            status.time.to_string(),
        )
        .map(|()| ticks >= 60)
    })
}
