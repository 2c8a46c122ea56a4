//! The feature `saves`. Only slots from `Device::free_slot` are written.

use std::io::Read;
use std::sync::LazyLock;

use serde_json::Value;

use super::{Script, case};
use crate::api::call::Call;
use crate::api::device::slot_path;
use crate::api::http::break_off;
use crate::api::reply::same;
use crate::api::{Check, Device, failed, require};

/// A longer save would only take long.
const LONGEST_SAVE_SENT: usize = 8 << 20;

pub const CASES: &[Script] = &[
    case(
        "round-trip",
        "API-26",
        "A save reads back byte for byte, and leaves the pet alone.",
        |device| {
            device.unchanged_by(|device| {
                filled(device).and_then(|slot| holds(device, &slot, text("first")))
            })
        },
    ),
    case(
        "bytes-kept",
        "API-26",
        "A byte order mark and CRLF are not tidied away.",
        |device| {
            device
                .free_slot()
                .and_then(|slot| stores(device, &slot, text("second")))
        },
    ),
    case(
        "replace",
        "API-26",
        "A shorter save leaves nothing of the longer one.",
        replace,
    ),
    case(
        "slots-apart",
        "API-26 API-29",
        "A slot whose name starts like another's is a slot of its own, listed after it.",
        slots_apart,
    ),
    case(
        "empty",
        "API-28",
        "An empty slot cannot be read, and can be emptied again.",
        |device| device.free_slot().and_then(|slot| empties(device, &slot)),
    ),
    case(
        "remove",
        "API-28 API-29",
        "Removing a save takes it off the list, and no other.",
        remove,
    ),
    case(
        "longest-name",
        "API-27 API-29",
        "A name of 64 characters is kept whole.",
        longest_name,
    ),
    case(
        "bad-names",
        "API-27",
        "A capital, a dot, an encoded slash and a 65th character are each refused.",
        bad_names,
    ),
    case(
        "not-a-save",
        "API-31 API-30",
        "A save that is cut short does not replace a good one.",
        |device| keeps_old(device, text("cut"), "save.parse.json"),
    ),
    case(
        "newer-schema",
        "API-31 API-30",
        "Nor does one from a newer schema.",
        |device| keeps_old(device, text("newer"), "save.migrate.newer"),
    ),
    case(
        "invalid-save",
        "API-31",
        "Nor does JSON that is no valid save.",
        |device| {
            keeps_old(
                device,
                &text("first").replace("state:wander", "state:nothing"),
                "save.validate.range",
            )
        },
    ),
    case(
        "longest-save",
        "API-30 API-22",
        "A save may reach its own limit, which is not that of a request.",
        longest_save,
    ),
    case(
        "save-too-long",
        "API-30",
        "A save over the limit is refused before it is sent.",
        save_too_long,
    ),
    case(
        "broken-off",
        "API-30 API-24",
        "An upload that breaks off leaves the old save.",
        broken_off,
    ),
];

/// One of the texts of the store contract.
fn text(name: &str) -> &'static str {
    static CONTRACT: LazyLock<Value> = LazyLock::new(|| {
        let file =
            negg_spec::file("data/store-contract.json").expect("the specification has this file");
        serde_json::from_str(file).expect("it is JSON")
    });
    CONTRACT["texts"][name]
        .as_str()
        .expect("the contract has this text")
}

fn holds(device: &mut Device, slot: &str, save: &str) -> Check {
    let reply = device.get(&slot_path(slot))?;
    let bytes = reply.content("application/octet-stream")?;
    require(
        bytes == save.as_bytes(),
        format!(
            "the slot's {} bytes are not the {} that were stored",
            bytes.len(),
            save.len()
        ),
    )
}

fn stores(device: &mut Device, slot: &str, save: &str) -> Check {
    device.put(slot, save)?.good::<Value>()?;
    holds(device, slot, save)
}

fn empties(device: &mut Device, slot: &str) -> Check {
    device
        .send(Call::new("DELETE", &slot_path(slot)))?
        .good::<Value>()?;
    device
        .get(&slot_path(slot))?
        .refused(404, "api.empty")
        .map(drop)
}

/// A slot that now holds the text `first`.
fn filled(device: &mut Device) -> Check<String> {
    let slot = device.free_slot()?;
    device.put(&slot, text("first"))?.good::<Value>()?;
    Ok(slot)
}

/// Fails unless the device lists `before` and `added`, in order.
fn lists(device: &mut Device, before: &[String], added: &[&str]) -> Check {
    let mut expected: Vec<_> = before
        .iter()
        .cloned()
        .chain(added.iter().map(|&slot| slot.into()))
        .collect();
    expected.sort();
    same("slots", expected, device.slots()?)
}

fn replace(device: &mut Device) -> Check {
    let slot = device.free_slot()?;
    stores(device, &slot, &format!("{}\n\n\n", text("first")))?;
    stores(device, &slot, text("second"))
}

fn slots_apart(device: &mut Device) -> Check {
    let (before, short) = (device.slots()?, device.free_slot()?);
    let long = format!("{short}_z");
    stores(device, &long, text("first"))?;
    stores(device, &short, text("second"))?;
    holds(device, &long, text("first"))?;
    lists(device, &before, &[&short, &long])
}

fn remove(device: &mut Device) -> Check {
    let (before, slot) = (device.slots()?, filled(device)?);
    empties(device, &slot)?;
    lists(device, &before, &[])
}

fn longest_name(device: &mut Device) -> Check {
    let (before, slot) = (device.slots()?, format!("{:x<64}", device.free_slot()?));
    stores(device, &slot, text("first"))?;
    lists(device, &before, &[&slot])
}

fn bad_names(device: &mut Device) -> Check {
    let (before, stem) = (device.slots()?, device.free_slot()?);
    for slot in [
        format!("{stem}A"),
        format!("{stem}a.b"),
        format!("{stem}a%2Fb"),
        format!("{stem:x<65}"),
    ] {
        device.put(&slot, text("first"))?.refused(400, "api.slot")?;
    }
    lists(device, &before, &[])
}

fn keeps_old(device: &mut Device, bad: &str, code: &str) -> Check {
    let slot = filled(device)?;
    device.put(&slot, bad)?.refused(400, code)?;
    holds(device, &slot, text("first"))
}

fn limit(device: &mut Device) -> Check<usize> {
    let limit = device
        .about()?
        .limits
        .save_bytes
        .filter(|&limit| limit >= 4096);
    limit.ok_or_else(|| failed("limits.save_bytes: expected at least 4096"))
}

fn longest_save(device: &mut Device) -> Check {
    let (length, slot) = (limit(device)?.min(LONGEST_SAVE_SENT), device.free_slot()?);
    stores(
        device,
        &slot,
        &(text("first").to_owned() + &" ".repeat(length - text("first").len())),
    )
}

fn save_too_long(device: &mut Device) -> Check {
    let (limit, slot) = (limit(device)?, filled(device)?);
    let call = device.empty_later(&slot);
    let mut status_line = *b"HTTP/1.1 ???";
    let read = device
        .http
        .send_part(&call, limit.saturating_add(1))?
        .read_exact(&mut status_line);
    read.map_err(|error| failed(format!("no reply to the announced length: {error}")))?;
    same(
        "HTTP status",
        "413",
        &String::from_utf8_lossy(&status_line[9..]),
    )?;
    holds(device, &slot, text("first"))
}

fn broken_off(device: &mut Device) -> Check {
    let slot = filled(device)?;
    let call = device.empty_later(&slot).body(text("second"));
    break_off(device.http.send_part(&call, text("second").len() + 1)?);
    holds(device, &slot, text("first"))
}
