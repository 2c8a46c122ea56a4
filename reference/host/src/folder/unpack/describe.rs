//! The `pet.json` that an egg unpacks to.

use std::collections::BTreeMap;
use std::ops::Range;

use negg::egg::Draft;
use negg::egg::draft::Extra;
use negg::screen::color::widen;
use serde_json::Value;

use crate::folder::anim_data::Entry;
use crate::folder::anims::{self, Measures};
use crate::folder::pet_json::PetJson;

/// All but the scene and the palette.
///
/// What packing would work out alike is left unsaid, so that it follows the sheets when they are redrawn.
pub(super) fn pet(draft: &Draft, entries: &[Entry]) -> PetJson {
    let named = || {
        entries
            .iter()
            .map(|entry| entry.name.clone())
            .zip(&draft.anims)
    };
    let rename: BTreeMap<_, _> = named()
        .filter(|(name, anim)| *name != anim.name)
        .map(|(name, anim)| (name, anim.name.clone()))
        .collect();
    // Packing knows an animation by its name in the folder.
    let dash_is_implied = named()
        .all(|(name, anim)| anim.dash == (name == anim.name && anims::dashes_by_default(anim)));
    let dash = named().filter(|(_, anim)| anim.dash).map(|(name, _)| name);

    let unknown: Extra = named()
        .filter(|(_, anim)| !anim.extra.is_empty())
        .map(|(name, anim)| (name, anim.extra.clone().into()))
        .collect();
    let mut extra = draft.extra.clone();
    if !unknown.is_empty() {
        extra.insert("anims".into(), unknown.into());
    }

    let Measures { feet, tall, .. } = anims::measure(&draft.anims);
    PetJson {
        words: draft.words.clone(),
        private: draft.private.then_some(true),
        scale: (draft.scale != 0).then_some(draft.scale),
        feet: (draft.feet != feet).then_some(draft.feet),
        tall: (draft.tall != tall).then_some(draft.tall),
        dash: (!dash_is_implied).then(|| dash.collect()),
        scene: None,
        rename: (!rename.is_empty()).then_some(rename),
        palette: None,
        extra: (!extra.is_empty()).then_some(extra),
    }
}

pub(super) fn palette(colors: &[u16]) -> Vec<String> {
    let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    colors.iter().copied().map(widen).map(hex).collect()
}

/// The paths of the unknown fields that hold a number within `blocks`, at any depth.
///
/// Nothing marks an offset as one, or tells its block's length, so this is all that can be known.
pub(super) fn possible_offsets(path: &str, fields: &Extra, blocks: &Range<u64>) -> Vec<String> {
    let of_field = |(key, value): (&String, &Value)| match value {
        Value::Object(inner) => possible_offsets(&format!("{path}.{key}"), inner, blocks),
        _ if holds_number(value, blocks) => vec![format!("{path}.{key}")],
        _ => Vec::new(),
    };
    fields.iter().flat_map(of_field).collect()
}

fn holds_number(value: &Value, range: &Range<u64>) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| holds_number(item, range)),
        Value::Object(fields) => fields.values().any(|field| holds_number(field, range)),
        _ => value.as_u64().is_some_and(|number| range.contains(&number)),
    }
}
