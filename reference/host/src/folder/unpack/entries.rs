//! The list of animations that an egg unpacks to.

use std::collections::BTreeSet;

use negg::egg::draft::Anim;

use crate::folder::anim_data::Entry;
use crate::folder::anims::ESSENTIAL;

/// The longest animation name that becomes part of a file's name.
const MAX_NAME_BYTES: usize = 64;

/// Each animation under a name that is safe and unique on any file system.
pub(super) fn list(anims: &[Anim]) -> Vec<Entry> {
    let is_safe = |name: &str| {
        name.len() <= MAX_NAME_BYTES && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    // Reserved in advance, so that an earlier "IDLE" does not take the name of Idle.
    let mut taken: BTreeSet<String> = ESSENTIAL.map(str::to_ascii_lowercase).into();
    let mut entries: Vec<Entry> = Vec::new();
    for (index, anim) in anims.iter().enumerate() {
        let is_free = if ESSENTIAL.contains(&anim.name.as_str()) {
            entries.iter().all(|entry| entry.name != anim.name)
        } else {
            is_safe(&anim.name) && taken.insert(anim.name.to_ascii_lowercase())
        };
        let name = if is_free {
            anim.name.clone()
        } else {
            format!("Anim-{index}")
        };
        let original = anims[..index]
            .iter()
            .position(|earlier| plays_alike(earlier, anim));
        entries.push(Entry {
            sheet: original
                .map_or(&name, |original| &entries[original].name)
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

fn plays_alike(a: &Anim, b: &Anim) -> bool {
    (a.w, a.h, a.rush, a.hit, a.back, &a.durations, &a.frames)
        == (b.w, b.h, b.rush, b.hit, b.back, &b.durations, &b.frames)
}
