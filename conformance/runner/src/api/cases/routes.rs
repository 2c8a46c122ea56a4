//! What a device says of itself, and the form of its replies.

use super::{Script, case};
use crate::api::call::Call;
use crate::api::device::LEAST_RATE;
use crate::api::reply::same;
use crate::api::{Check, Device, require};

const READ_ONLY: [&str; 6] = [
    "/",
    "/agents",
    "/v1",
    "/v1/pets",
    "/v1/state",
    "/v1/screen.png",
];

pub const CASES: &[Script] = &[
    case(
        "status",
        "API-9 API-1",
        "The status has every field, in its form.",
        |device| device.status().map(drop),
    ),
    case(
        "about",
        "API-6 API-1",
        "The device states its version, screen, limits and features.",
        about,
    ),
    case(
        "help",
        "API-5",
        "curl gets plain text that names the main routes.",
        help,
    ),
    case(
        "help-in-a-browser",
        "API-5",
        "A browser gets a page, or the text.",
        help_in_a_browser,
    ),
    case(
        "query-string",
        "API-1",
        "A query string, such as a cache buster, is ignored.",
        |device| {
            device
                .get("/v1/state?t=1&state=party")?
                .as_status()
                .map(drop)
        },
    ),
    case(
        "unknown",
        "API-3 API-2",
        "An unknown route is refused in JSON.",
        |device| {
            device.refuses(
                404,
                "api.route",
                [
                    Call::get("/v1/nothing"),
                    Call::post("/v2/state", r#"{"state":"party"}"#),
                ],
            )
        },
    ),
    case(
        "near-miss",
        "API-1 API-3",
        "A route is matched whole and in its own letter case.",
        |device| {
            device.refuses(
                404,
                "api.route",
                ["/v1/states", "/v1/state/party", "/v1/State"].map(Call::get),
            )
        },
    ),
    case(
        "wrong-method",
        "API-3",
        "A wrong method is refused with the list of the right ones.",
        wrong_method,
    ),
    case(
        "features",
        "API-3 API-6",
        "A feature's routes are there exactly if the device lists it.",
        features,
    ),
    case(
        "headers",
        "API-4",
        "Good replies may be neither cached nor sniffed.",
        |device| {
            READ_ONLY
                .into_iter()
                .try_for_each(|path| has_headers(device, Call::get(path)))
        },
    ),
    case(
        "headers-of-refusals",
        "API-4",
        "Nor may refusals, which can quote what was sent.",
        |device| {
            [
                Call::get("/nothing"),
                Call::post("/v1/state", r#"{"<b>":1}"#),
            ]
            .into_iter()
            .try_for_each(|call| has_headers(device, call))
        },
    ),
    case(
        "reading-changes-nothing",
        "API-19",
        "No GET steers the pet, even with a request in its query.",
        reading_changes_nothing,
    ),
];

fn about(device: &mut Device) -> Check {
    let about = device.about()?;
    let limits = about.limits;
    same("api", 1, about.api)?;
    require(
        (1024..=65_536).contains(&limits.request_bytes),
        "limits.request_bytes: expected 1024 to 65536",
    )?;
    require(
        limits.rate >= LEAST_RATE,
        format!("limits.rate: expected at least {LEAST_RATE}"),
    )?;
    let has_saves = about.features.iter().any(|feature| feature == "saves");
    require(
        !has_saves || limits.save_bytes >= Some(4096),
        "limits.save_bytes: expected at least 4096",
    )
}

fn help(device: &mut Device) -> Check {
    let reply = device.send(Call::get("/").header("Accept", "*/*"))?;
    let text = reply.text("text/plain")?;
    ["/agents", "/v1/state", "/v1/event"]
        .into_iter()
        .try_for_each(|route| {
            require(
                text.contains(route),
                format!("the help does not name {route}"),
            )
        })
}

fn help_in_a_browser(device: &mut Device) -> Check {
    let reply = device
        .send(Call::get("/").header("Accept", "text/html,application/xhtml+xml,*/*;q=0.8"))?;
    require(
        !reply
            .text("text/html")
            .or_else(|_| reply.text("text/plain"))?
            .is_empty(),
        "the page is empty",
    )
}

fn wrong_method(device: &mut Device) -> Check {
    let calls = [
        (Call::get("/v1/event"), "POST"),
        (Call::post("/v1/pets", "{}"), "GET"),
        (
            Call::new("PUT", "/v1/state").body(r#"{"state":"party"}"#),
            "GET POST",
        ),
    ];
    device.unchanged_by(|device| {
        calls.into_iter().try_for_each(|(call, methods)| {
            let reply = device.send(call)?;
            reply.refused(405, "api.method")?;
            let allowed = reply.header("allow");
            require(
                methods.split(' ').all(|method| allowed.contains(method)),
                format!("Allow: expected {methods}, got {allowed:?}"),
            )
        })
    })
}

fn features(device: &mut Device) -> Check {
    let listed = device.about()?.features;
    let egg = format!(
        "/v1/eggs/{}",
        device.pets()?.pets.first().map_or("none", |pet| &pet.id)
    );
    for (feature, path) in [("saves", "/v1/saves"), ("eggs", &egg)] {
        let reply = device.get(path)?;
        if listed.iter().any(|own| own == feature) {
            require(
                reply.status != 404,
                format!("the feature {feature} is listed, but {path} is not found"),
            )?;
        } else {
            reply.refused(404, "api.route")?;
        }
    }
    Ok(())
}

fn has_headers(device: &mut Device, call: Call) -> Check {
    let reply = device.send(call)?;
    same(
        "X-Content-Type-Options",
        "nosniff",
        reply.header("x-content-type-options"),
    )?;
    require(
        reply.header("cache-control").contains("no-store"),
        "Cache-Control: expected no-store",
    )
}

fn reading_changes_nothing(device: &mut Device) -> Check {
    device.unchanged_by(|device| {
        READ_ONLY.into_iter().try_for_each(|path| {
            same(
                "HTTP status",
                200,
                device.get(&format!("{path}?state=party&event=tap"))?.status,
            )
        })
    })
}
