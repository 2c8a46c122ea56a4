//! Requests that are carried out.

use negg::State;
use negg::states::{Event, Kind};

use super::{Script, case};
use crate::api::call::Call;
use crate::api::device::BASELINE_MOOD;
use crate::api::reply::same;
use crate::api::{Check, Device, require};

pub const PARTY: &str = r#"{"state":"party"}"#;

pub const CASES: &[Script] = &[
    case(
        "party",
        "API-12 API-14",
        "The reply to a request already shows it.",
        party,
    ),
    case(
        "read-back",
        "API-12 API-9",
        "A GET straight after the reply shows the request too.",
        read_back,
    ),
    case(
        "every-mood",
        "API-14 WORLD-6",
        "Each mood can be asked for, and becomes the base.",
        |device| {
            of_kind(Kind::Mood)
                .try_for_each(|mood| device.ask("state", mood)?.shows(mood, &[], None))
        },
    ),
    case(
        "every-reaction",
        "API-14 WORLD-8",
        "Each reaction plays over the mood.",
        every_reaction,
    ),
    case(
        "shortest-and-longest-for",
        "API-14 API-9",
        "A for of 1 and one of 86,400 are both taken whole.",
        extreme_seconds,
    ),
    case(
        "for-on-a-reaction",
        "API-14 WORLD-8",
        "A reaction accepts for, and starts no timer.",
        for_on_a_reaction,
    ),
    case(
        "timers-stack",
        "API-9 API-14 WORLD-7",
        "A shorter timer lies over a longer one, which is listed first.",
        timers_stack,
    ),
    case(
        "mood-ends-timers",
        "API-14 WORLD-6",
        "A mood without for removes the timers and the reaction.",
        mood_ends_timers,
    ),
    case(
        "every-event",
        "API-15 WORLD-9",
        "Each event leads to what its row says.",
        |device| {
            Event::ALL
                .iter()
                .try_for_each(|&event| leads_to_its_row(device, event))
        },
    ),
    case(
        "event-ends-timers",
        "API-15 WORLD-9",
        "An agent's question is withdrawn when its task is over.",
        event_ends_timers,
    ),
    case(
        "clock",
        "API-17 WORLD-11",
        "The time of day is set with and without seconds, and the mood stays.",
        clock,
    ),
    case(
        "form-content-type",
        "API-12",
        "What curl -d sends is JSON, though its type says a form.",
        |device| {
            starts_party(
                device,
                Call::post("/v1/state", PARTY)
                    .header("Content-Type", "application/x-www-form-urlencoded"),
            )
        },
    ),
    case(
        "json-content-type",
        "API-12",
        "A JSON type with a charset is taken.",
        |device| {
            starts_party(
                device,
                Call::post("/v1/state", PARTY)
                    .header("Content-Type", "application/json; charset=utf-8"),
            )
        },
    ),
    case(
        "white-space",
        "API-12",
        "A body from a file, with CRLF and tabs, is taken.",
        |device| {
            starts_party(
                device,
                Call::post("/v1/state", "\r\n{\r\n\t\"state\" : \"party\"\r\n}\r\n"),
            )
        },
    ),
    case(
        "escapes",
        "API-12",
        "The body is parsed as JSON, not searched for words.",
        |device| {
            starts_party(
                device,
                Call::post("/v1/state", r#"{"st\u0061te":"p\u0061rty"}"#),
            )
        },
    ),
];

fn of_kind(kind: Kind) -> impl Iterator<Item = State> {
    State::ALL
        .iter()
        .copied()
        .filter(move |state| state.kind() == kind)
}

/// Fails unless `call` takes a pet from the baseline mood to `party`.
pub fn starts_party(device: &mut Device, call: Call) -> Check {
    device.reset_mood()?;
    device
        .send(call)?
        .as_status()?
        .shows(State::Party, &[], None)
}

fn party(device: &mut Device) -> Check {
    device.reset_mood()?;
    let status = device
        .send(Call::post("/v1/state", r#"{"state": "party", "for": 600}"#))?
        .as_status()?;
    status.shows(BASELINE_MOOD, &[State::Party], None)?;
    same("timers[0].for", 600, status.timers[0].1)
}

fn read_back(device: &mut Device) -> Check {
    device.reset_mood()?;
    let asked = device.ask("state", State::Dancing)?;
    let read = device.status()?;
    read.shows(State::Dancing, &[], None)?;
    require(read.tick >= asked.tick, "the tick went back")
}

fn every_reaction(device: &mut Device) -> Check {
    device.reset_mood()?;
    of_kind(Kind::Reaction).try_for_each(|reaction| {
        device
            .ask("state", reaction)?
            .shows(BASELINE_MOOD, &[], Some(reaction))
    })
}

fn extreme_seconds(device: &mut Device) -> Check {
    device.reset_mood()?;
    [1, 86_400].into_iter().try_for_each(|seconds| {
        same(
            "timers",
            vec![(State::Busy, seconds)],
            device.ask_for(State::Busy, seconds)?.timers,
        )
    })
}

fn for_on_a_reaction(device: &mut Device) -> Check {
    device.reset_mood()?;
    device
        .ask_for(State::Oops, 600)?
        .shows(BASELINE_MOOD, &[], Some(State::Oops))
}

fn timers_stack(device: &mut Device) -> Check {
    device.reset_mood()?;
    device.ask_for(State::Busy, 900)?;
    device
        .ask_for(State::Party, 300)?
        .shows(BASELINE_MOOD, &[State::Busy, State::Party], None)?;
    device
        .ask_for(State::Down, 600)?
        .shows(BASELINE_MOOD, &[State::Busy, State::Down], None)
}

fn mood_ends_timers(device: &mut Device) -> Check {
    device.ask_for(State::Busy, 900)?;
    device.ask("state", State::Dizzy)?;
    device
        .ask("state", State::Idle)?
        .shows(State::Idle, &[], None)
}

fn leads_to_its_row(device: &mut Device, event: Event) -> Check {
    device.reset_mood()?;
    let (status, effect) = (device.ask("event", event)?, event.effect());
    let timer = effect.mood.zip(effect.seconds);
    let base = effect
        .mood
        .filter(|_| timer.is_none())
        .unwrap_or(BASELINE_MOOD);
    status.shows(base, timer.map(|timer| timer.0).as_slice(), effect.reaction)?;
    same("timers", timer.as_slice(), &status.timers)
}

fn event_ends_timers(device: &mut Device) -> Check {
    device.reset_mood()?;
    device
        .ask("event", Event::Asking)?
        .shows(BASELINE_MOOD, &[State::NeedsYou], None)?;
    device
        .ask("event", Event::Over)?
        .shows(BASELINE_MOOD, &[], None)
}

fn clock(device: &mut Device) -> Check {
    device.reset_mood()?;
    for (sent, shown) in [("06:05", "06:05:00"), ("20:30:09", "20:30:09")] {
        let status = device.ask("clock", sent)?;
        same("time", shown, &status.time.to_string())?;
        status.shows(BASELINE_MOOD, &[], None)?;
    }
    Ok(())
}
