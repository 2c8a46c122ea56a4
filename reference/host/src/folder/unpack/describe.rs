//! The `pet.json` that an egg unpacks to.

use std::collections::BTreeMap;

use negg::egg::Draft;
use negg::egg::draft::{Anim, Extra, Frame};
use negg::screen::color::widen;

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

    let boxes = named().map(|(name, anim)| (name, loose_boxes(anim)));
    let boxes: BTreeMap<_, _> = boxes.filter(|(_, boxes)| !boxes.is_empty()).collect();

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
        boxes: (!boxes.is_empty()).then_some(boxes),
        extra: (!extra.is_empty()).then_some(extra),
        newer: Extra::new(),
    }
}

pub(super) fn palette(colors: &[u16]) -> Vec<String> {
    let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    colors.iter().copied().map(widen).map(hex).collect()
}

/// The boxes that are larger than what shows in them, by frame. The pet's body and bubbles go by these.
fn loose_boxes(anim: &Anim) -> BTreeMap<u16, [u16; 4]> {
    let is_loose = |frame: &Frame| {
        let bounds @ [.., w, h] = frame.bounds();
        w * h > 0 && Frame::crop(anim.w, &frame.uncrop(anim.w, anim.h)).bounds() != bounds
    };
    let loose = (0..).zip(&anim.frames).filter(|(_, frame)| is_loose(frame));
    loose
        .map(|(number, frame)| (number, frame.bounds().map(|it| it as u16)))
        .collect()
}
