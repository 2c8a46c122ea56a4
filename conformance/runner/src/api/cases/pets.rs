//! The pets' words, the guide, and switching pets.

use std::collections::BTreeSet;

use negg::State;
use negg::states::Event;

use super::refusals::lists_valid;
use super::{Script, case};
use crate::api::call::Call;
use crate::api::reply::same;
use crate::api::{Check, Device, require};

/// The strings of API-7. The guide must have the first five.
pub const TEXTS: [&str; 8] = [
    "name",
    "theme",
    "personality",
    "style",
    "about",
    "color",
    "credit",
    "license",
];
/// A device may take seconds to load each.
pub const MOST_PETS_TRIED: usize = 4;

pub const CASES: &[Script] = &[
    case(
        "words",
        "API-7",
        "Every pet has all its words, as strings.",
        words,
    ),
    case(
        "ids",
        "API-7 API-9",
        "Ids differ, and the list and the status name the same pet.",
        ids,
    ),
    case(
        "guide-words",
        "API-8",
        "The guide has the words and notes of the pet that shows.",
        guide_has_words,
    ),
    case(
        "guide-vocabulary",
        "API-8",
        "The guide names every state and event, and is clean text.",
        guide_vocabulary,
    ),
    case(
        "switch",
        "API-18 API-8",
        "Each pet can be shown, and the status and the guide follow.",
        switch,
    ),
    case(
        "switch-to-itself",
        "API-18",
        "Naming the pet that shows does not restart it.",
        switch_to_itself,
    ),
    case(
        "switch-to-nobody",
        "API-18 API-16",
        "An unknown pet's refusal lists the ids.",
        switch_to_nobody,
    ),
    case(
        "switch-bad-body",
        "API-18",
        "A switch names a pet by a string, in JSON.",
        switch_bad_body,
    ),
];

fn words(device: &mut Device) -> Check {
    let pets = device.pets()?.pets;
    require(
        !pets.is_empty(),
        "pets: expected at least the one that shows",
    )?;
    for (pet, field) in pets.iter().flat_map(|pet| TEXTS.map(|field| (pet, field))) {
        require(
            pet.texts.get(field).is_some_and(|text| text.is_string()),
            format!("{field} of {}: expected a string", pet.id),
        )?;
    }
    Ok(())
}

fn ids(device: &mut Device) -> Check {
    let pets = device.pets()?;
    let ids: BTreeSet<_> = pets.pets.iter().map(|pet| &pet.id).collect();
    require(ids.len() == pets.pets.len(), "two pets have one id")?;
    require(
        ids.contains(&pets.pet),
        "the pet that shows is not in the list",
    )?;
    same("pet", &pets.pet, &device.status()?.pet)
}

/// Only letters and digits are compared, since the guide may escape the rest.
fn guide_has_words(device: &mut Device) -> Check {
    let pet = device.pets()?.showing()?;
    let reply = device.get("/agents")?;
    let guide = reply.text("text/markdown")?;
    let texts = TEXTS[..5]
        .iter()
        .filter_map(|&field| Some((field, pet.texts.get(field)?.as_str()?)));
    let notes = pet
        .notes
        .iter()
        .map(|(subject, note)| (subject.as_str(), note.as_str()));
    for (subject, text) in texts.chain(notes) {
        let in_order = text
            .split(|c: char| !c.is_alphanumeric())
            .try_fold(guide, |rest, word| Some(rest.split_once(word)?.1));
        require(
            in_order.is_some(),
            format!("the guide lacks the words of {} for {subject}", pet.id),
        )?;
    }
    Ok(())
}

fn guide_vocabulary(device: &mut Device) -> Check {
    let reply = device.get("/agents")?;
    let guide = reply.text("text/markdown")?;
    require(
        !guide.contains(|c: char| c.is_control() && c != '\n'),
        "the guide has a control character",
    )?;
    let mut names = State::NAMES
        .iter()
        .chain(Event::NAMES)
        .chain(&["/v1/state"]);
    names.try_for_each(|name| {
        require(
            guide.contains(name),
            format!("the guide does not name {name}"),
        )
    })
}

fn switch(device: &mut Device) -> Check {
    let pets = device.pets()?;
    let shown = pets.pets.iter().take(MOST_PETS_TRIED).try_for_each(|pet| {
        same("pet", &pet.id, &device.ask("pet", &pet.id)?.pet)?;
        same("pet", &pet.id, &device.status()?.pet)?;
        guide_has_words(device)
    });
    // The other cases must not steer a pet whose world will not be put back.
    let back = device.ask("pet", &pets.pet);
    shown.and(back.map(drop))
}

fn switch_to_itself(device: &mut Device) -> Check {
    let pet = device.status()?.pet;
    device.unchanged_by(|device| device.ask("pet", pet).map(drop))
}

fn switch_to_nobody(device: &mut Device) -> Check {
    let pets = device.pets()?.pets;
    let ids: Vec<_> = pets.iter().map(|pet| pet.id.as_str()).collect();
    lists_valid(device, "pet", 404, "api.pet", &ids)
}

fn switch_bad_body(device: &mut Device) -> Check {
    device.refuses(400, "request.json", [Call::post("/v1/pet", "pet=goose")])?;
    device.refuses(
        400,
        "request.shape",
        ["{}", r#"{"pet":0}"#].map(|body| Call::post("/v1/pet", body)),
    )
}
