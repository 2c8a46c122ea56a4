//! Foreign pages, long bodies, haste and slowness.

use std::thread;
use std::time::Duration;

use super::requests::{PARTY, starts_party};
use super::{Script, case};
use crate::api::call::Call;
use crate::api::http::break_off;
use crate::api::reply::same;
use crate::api::{Check, Device, require};

// Names under .invalid belong to nobody, and are only ever sent as the text of a header.
pub const CASES: &[Script] = &[
    case(
        "foreign-host",
        "API-20 API-2",
        "A name that was rebound to the device can neither read nor steer it.",
        |device| {
            device.refuses(
                403,
                "api.host",
                [Call::get("/v1/state"), Call::get("/"), party()]
                    .map(|call| call.header("Host", "pets.invalid")),
            )
        },
    ),
    case(
        "host-that-starts-well",
        "API-20",
        "A foreign name that starts like a good one is foreign.",
        |device| {
            device.refuses(
                403,
                "api.host",
                ["localhost.invalid", "127.0.0.1.invalid:80"]
                    .map(|host| party().header("Host", host)),
            )
        },
    ),
    case(
        "localhost",
        "API-20",
        "localhost is good in any letter case, with a port or without.",
        |device| accepts_hosts(device, &["localhost", "LocalHost:8080"]),
    ),
    case(
        "addresses",
        "API-20",
        "An IP address is good, of either version.",
        |device| accepts_hosts(device, &["127.0.0.1", "[::1]", "[::1]:8080"]),
    ),
    case(
        "foreign-origin",
        "API-21 API-2",
        "A foreign page cannot steer the pet.",
        |device| refuses_origin(device, "http://pets.invalid"),
    ),
    case(
        "foreign-origin-reads",
        "API-21",
        "Nor can it read.",
        |device| {
            device.refuses(
                403,
                "api.origin",
                [Call::get("/v1/pets").header("Origin", "http://pets.invalid")],
            )
        },
    ),
    case(
        "null-origin",
        "API-21",
        "A sandboxed page is foreign.",
        |device| refuses_origin(device, "null"),
    ),
    case(
        "origin-that-starts-well",
        "API-21",
        "An origin is compared whole.",
        |device| refuses_origin(device, &format!("{}.invalid", device.url())),
    ),
    case(
        "origin-on-another-port",
        "API-21",
        "Another server on the same computer is foreign.",
        |device| {
            device.refuses(
                403,
                "api.origin",
                [party()
                    .header("Host", "localhost:8080")
                    .header("Origin", "http://localhost:8081")],
            )
        },
    ),
    case(
        "own-origin",
        "API-21",
        "The device's own page may steer it.",
        |device| starts_party(device, party().header("Origin", device.url())),
    ),
    case(
        "no-sharing",
        "API-21",
        "Neither a preflight nor a reply invites other origins.",
        no_sharing,
    ),
    case(
        "longest-body",
        "API-22",
        "A body of exactly the stated limit is taken.",
        |device| padded(device, 0).and_then(|call| starts_party(device, call)),
    ),
    case(
        "body-too-long",
        "API-22 API-2",
        "One byte more is refused, not cut off and applied.",
        |device| padded(device, 1).and_then(|call| device.refuses(413, "api.size", [call])),
    ),
    case(
        "within-the-rate",
        "API-23",
        "A client at half the stated rate is never turned away.",
        within_the_rate,
    ),
    case(
        "stalled-client",
        "API-24 API-10",
        "An unfinished request holds up nobody, and is not applied when its client leaves.",
        stalled_client,
    ),
];

fn party() -> Call {
    Call::post("/v1/state", PARTY)
}

fn accepts_hosts(device: &mut Device, hosts: &[&str]) -> Check {
    hosts.iter().try_for_each(|host| {
        device
            .send(Call::get("/v1/state").header("Host", host))?
            .as_status()
            .map(drop)
    })
}

fn refuses_origin(device: &mut Device, origin: &str) -> Check {
    device.refuses(403, "api.origin", [party().header("Origin", origin)])
}

fn no_sharing(device: &mut Device) -> Check {
    let preflight = Call::new("OPTIONS", "/v1/state")
        .header("Origin", "http://pets.invalid")
        .header("Access-Control-Request-Method", "POST");
    [preflight, Call::get("/v1/state")]
        .into_iter()
        .try_for_each(|call| {
            same(
                "Access-Control-Allow-Origin",
                "",
                device.send(call)?.header("access-control-allow-origin"),
            )
        })
}

/// A good request with spaces after it, `over` bytes longer than the device's limit.
fn padded(device: &mut Device, over: usize) -> Check<Call> {
    let limit = device.about()?.limits.request_bytes;
    require(
        (1024..=65_536).contains(&limit),
        "limits.request_bytes: expected 1024 to 65536",
    )?;
    Ok(Call::post(
        "/v1/state",
        PARTY.to_owned() + &" ".repeat(limit + over - PARTY.len()),
    ))
}

fn within_the_rate(device: &mut Device) -> Check {
    let count = device.about()?.limits.rate.min(100);
    let before = device.http.too_soon;
    for _ in 0..count {
        device.status()?;
        require(
            device.http.too_soon == before,
            "a request was refused with 429",
        )?;
    }
    Ok(())
}

/// What it sends is a whole request but for one announced byte, so that applying it would show.
fn stalled_client(device: &mut Device) -> Check {
    device.unchanged_by(|device| {
        let stalled = device.http.send_part(&party(), PARTY.len() + 1)?;
        // Time for the device to start on it, or there would be nothing to be held up by.
        thread::sleep(Duration::from_millis(500));
        device.status()?;
        break_off(stalled);
        Ok(())
    })
}
