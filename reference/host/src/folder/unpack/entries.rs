//! The list of animations that an egg unpacks to.

use std::collections::{BTreeMap, BTreeSet};

use negg::egg::draft::Anim;

use crate::folder::anim_data::Entry;
use crate::folder::anims::ESSENTIAL;

/// The longest animation name that becomes part of a file's name.
const MAX_NAME_BYTES: usize = 64;

/// Each animation under a name that is safe and unique on any file system.
pub(super) fn list(anims: &[Anim]) -> Vec<Entry> {
    let is_safe = |name: &str| {
        (1..=MAX_NAME_BYTES).contains(&name.len())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    // Reserved in advance, so that an earlier "IDLE" does not take the name of Idle.
    let mut taken: BTreeSet<String> = ESSENTIAL.map(str::to_ascii_lowercase).into();
    let (mut essentials_taken, mut originals) = (BTreeSet::new(), BTreeMap::new());
    let mut entries: Vec<Entry> = Vec::new();
    for (index, anim) in anims.iter().enumerate() {
        let is_free = if ESSENTIAL.contains(&anim.name.as_str()) {
            essentials_taken.insert(&anim.name)
        } else {
            is_safe(&anim.name) && taken.insert(anim.name.to_ascii_lowercase())
        };
        let name = if is_free {
            anim.name.clone()
        } else {
            format!("Anim-{index}")
        };
        entries.push(Entry {
            sheet: originals
                .entry(likeness(anim))
                .or_insert_with(|| name.clone())
                .clone(),
            name,
            w: anim.w,
            h: anim.h,
            durations: anim.durations.clone(),
            markers: [anim.rush, anim.hit, anim.back],
        });
    }
    entries
}

/// Equal for two animations that can share a sheet and its timing.
fn likeness(anim: &Anim) -> impl Ord {
    let mut frames = Vec::new();
    for frame in &anim.frames {
        let bounds @ [x, y, w, h] = frame.bounds();
        frames.extend(bounds.iter().flat_map(|&side| (side as u16).to_le_bytes()));
        if w * h > 0 {
            let lines = frame.uncrop((x + w) as u16, (y + h) as u16);
            lines
                .chunks(x + w)
                .skip(y)
                .for_each(|line| frames.extend_from_slice(&line[x..]));
        }
    }
    (
        anim.w,
        anim.h,
        [anim.rush, anim.hit, anim.back],
        &anim.durations,
        frames,
    )
}
