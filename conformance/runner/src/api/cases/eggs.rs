//! The feature `eggs`.

use negg::{Egg, State};
use serde_json::json;

use super::pets::{MOST_PETS_TRIED, TEXTS};
use super::{Script, case};
use crate::api::about::Pet;
use crate::api::call::Call;
use crate::api::reply::same;
use crate::api::{Check, Device, failed, require};

pub const CASES: &[Script] = &[
    case(
        "files",
        "API-25 API-7",
        "A private egg is refused; any other is served, and has the listed words.",
        files,
    ),
    case(
        "unknown",
        "API-25",
        "An unknown id has no file.",
        |device| device.refuses(404, "api.pet", [Call::get("/v1/eggs/no-such-name")]),
    ),
    case(
        "animation",
        "API-9 API-25 STATE-2",
        "The status names the animation that the pet's file gives for the state.",
        animation,
    ),
];

/// Hands the pet's egg to `check`, or makes sure that a private one is refused.
fn with_egg(device: &mut Device, pet: &Pet, check: impl FnOnce(&Egg<'_>) -> Check) -> Check {
    let reply = device.get(&format!("/v1/eggs/{}", pet.id))?;
    if pet.private {
        return reply.refused(403, "api.private").map(drop);
    }
    let egg = Egg::parse(reply.content("application/octet-stream")?)
        .map_err(|error| failed(format!("the file is no egg: {error}")))?;
    check(&egg)
}

fn files(device: &mut Device) -> Check {
    let (private, public): (Vec<_>, Vec<_>) =
        device.pets()?.pets.into_iter().partition(|pet| pet.private);
    for pet in private.iter().chain(public.iter().take(MOST_PETS_TRIED)) {
        with_egg(device, pet, |egg| {
            let words = egg.words();
            same("private", egg.is_private(), pet.private)?;
            same("notes", &words.notes, &pet.notes)?;
            TEXTS.into_iter().try_for_each(|field| {
                let own = words
                    .texts()
                    .chain([("name", egg.name())])
                    .find(|text| text.0 == field);
                same(
                    field,
                    Some(&json!(own.map_or("", |text| text.1))),
                    pet.texts.get(field),
                )
            })
        })?;
    }
    Ok(())
}

/// Without the egg, any animation of the state's list may be the right one.
fn animation(device: &mut Device) -> Check {
    let pet = device.pets()?.showing()?;
    // The longest turn takes 45 ticks (WORLD-23).
    let turned = device.ask("state", State::Party)?.tick.saturating_add(45);
    device.wait(4, "the pet to turn", |device| {
        Ok(device.status()?.tick >= turned)
    })?;
    let anim = device.status()?.anim;
    require(
        State::Party.entries().any(|entry| entry.anim == anim),
        "anim: expected one of the list of party",
    )?;
    with_egg(device, &pet, |egg| {
        same(
            "anim",
            egg.anims()[State::Party.choose(egg).anim].name(),
            &anim,
        )
    })
}
