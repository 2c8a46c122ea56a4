//! Bodies that are refused, and change nothing.

use negg::State;
use negg::states::Event;
use serde_json::json;

use super::{Script, case};
use crate::api::call::Call;
use crate::api::reply::same;
use crate::api::{Check, Device, require};

pub const CASES: &[Script] = &[
    case(
        "unknown-state",
        "API-16 API-13",
        "An unknown state's refusal lists the valid ones.",
        |device| lists_valid(device, "state", 400, "request.state", State::NAMES),
    ),
    case(
        "unknown-event",
        "API-16 API-13",
        "An unknown event's refusal lists the valid ones.",
        |device| lists_valid(device, "event", 400, "request.event", Event::NAMES),
    ),
    case(
        "not-json",
        "API-13 API-2",
        "A form and a bare word are not JSON.",
        |device| refuses(device, "state", "request.json", &["state=party", "party"]),
    ),
    case(
        "empty-body",
        "API-13",
        "An empty body is not JSON.",
        |device| refuses(device, "state", "request.json", &[""]),
    ),
    case(
        "cut-short",
        "API-13 API-2",
        "Half a request is not applied.",
        |device| refuses(device, "state", "request.json", &[r#"{"state":"party""#]),
    ),
    case(
        "trailing-text",
        "API-13",
        "Nothing may follow the object.",
        |device| refuses(device, "state", "request.json", &[r#"{"state":"party"} x"#]),
    ),
    case(
        "no-object",
        "API-13",
        "JSON that is no request has the wrong shape.",
        |device| {
            refuses(
                device,
                "state",
                "request.shape",
                &[r#""party""#, r#"[{"state":"party"}]"#, "{}"],
            )
        },
    ),
    case(
        "misspelt-for",
        "API-13 API-2",
        "An unknown key is refused, or the party would last for ever.",
        |device| {
            refuses(
                device,
                "state",
                "request.shape",
                &[r#"{"state":"party","fro":5}"#],
            )
        },
    ),
    case(
        "two-requests",
        "API-13",
        "A body holds one request.",
        |device| {
            refuses(
                device,
                "state",
                "request.shape",
                &[r#"{"state":"party","event":"tap"}"#],
            )
        },
    ),
    case(
        "event-on-state-route",
        "API-13 API-12",
        "An event is not taken where states are.",
        |device| refuses(device, "state", "request.shape", &[r#"{"event":"typing"}"#]),
    ),
    case(
        "state-on-other-routes",
        "API-13 API-12",
        "A state is taken on no other route.",
        |device| {
            ["event", "clock", "mutate"]
                .into_iter()
                .try_for_each(|key| {
                    refuses(device, key, "request.shape", &[r#"{"state":"party"}"#])
                })
        },
    ),
    case(
        "almost-a-state",
        "API-13",
        "A name is matched whole, and in lower case.",
        |device| {
            refuses(
                device,
                "state",
                "request.state",
                &[
                    r#"{"state":"Party"}"#,
                    r#"{"state":"part"}"#,
                    r#"{"state":"party2"}"#,
                ],
            )
        },
    ),
    case(
        "for-out-of-range",
        "API-13 API-2",
        "A for of 0, below it or over a day is not clamped.",
        |device| refuses_for(device, &["0", "-1", "86401"]),
    ),
    case(
        "for-wraps",
        "API-13",
        "A for of 2^32 + 5 is not 5.",
        |device| refuses_for(device, &["4294967301"]),
    ),
    case(
        "for-of-another-type",
        "API-13",
        "A for in quotes or with a fraction is not coerced.",
        |device| refuses_for(device, &[r#""600""#, "1.5"]),
    ),
    case(
        "bad-clock",
        "API-13 API-17",
        "A time that does not exist leaves the clock alone.",
        |device| {
            refuses(
                device,
                "clock",
                "request.clock",
                &[
                    r#"{"clock":"24:00"}"#,
                    r#"{"clock":"12:60"}"#,
                    r#"{"clock":"7:30"}"#,
                ],
            )
        },
    ),
    case(
        "bad-mutation",
        "API-13 MUT-1",
        "A mutation of an unknown kind is refused.",
        |device| {
            refuses(
                device,
                "mutate",
                "request.mutate",
                &[r#"{"mutate":{"kind":"admired","address":"state:party"}}"#],
            )
        },
    ),
    case(
        "mutation-of-nothing",
        "API-13 MUT-2",
        "A mutation's address is looked up in the pet's egg.",
        |device| {
            refuses(
                device,
                "mutate",
                "request.address",
                &[r#"{"mutate":{"kind":"discovered","address":"anim:NoEggHasThis"}}"#],
            )
        },
    ),
    case(
        "quotes-in-a-key",
        "API-2",
        "A refusal stays JSON when it quotes what was sent.",
        |device| {
            refuses(
                device,
                "state",
                "request.shape",
                &[r#"{"state":"party","a\"b\\\n":1}"#],
            )
        },
    ),
];

fn refuses(device: &mut Device, key: &str, code: &str, bodies: &[&str]) -> Check {
    device.refuses(
        400,
        code,
        bodies
            .iter()
            .map(|body| Call::post(&format!("/v1/{key}"), body)),
    )
}

fn refuses_for(device: &mut Device, values: &[&str]) -> Check {
    let call = |value| Call::post("/v1/state", format!(r#"{{"state":"party","for":{value}}}"#));
    device.refuses(400, "request.for", values.iter().map(call))
}

/// Fails unless an unknown name under `key` is refused with all of `names`, in any order.
pub fn lists_valid(
    device: &mut Device,
    key: &str,
    status: u16,
    code: &str,
    names: &[&str],
) -> Check {
    let call = Call::post(&format!("/v1/{key}"), json!({key: "no-such-name"}));
    let refusal = device.unchanged_by(|device| device.send(call)?.refused(status, code))?;
    let mut valid: Vec<_> = refusal["valid"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|name| name.as_str())
        .collect();
    let mut names = names.to_vec();
    valid.sort_unstable();
    names.sort_unstable();
    same("valid, sorted", &names, &valid)?;
    let message = refusal["message"].as_str().unwrap_or_default();
    names.iter().try_for_each(|name| {
        require(
            message.contains(name),
            format!("the message does not list {name}"),
        )
    })
}
