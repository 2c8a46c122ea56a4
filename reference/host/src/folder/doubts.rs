//! What packs, but is probably not what the artist meant.

use negg::State;

use super::anim_data::{self, Entry};
use super::pet_json::{self, PetJson};

/// Why the file called `name` may have been meant to count, though it is ignored.
pub(super) fn about_file(name: &str, entries: &[Entry]) -> Option<String> {
    let name = name.to_lowercase();
    if name == "pet.json.txt" {
        return Some(format!("not read; name it {}", pet_json::FILE));
    }
    let anim = name.strip_suffix("-anim.png")?;
    // macOS leaves such a twin beside each file on a foreign disk.
    let is_known = name.starts_with("._")
        || entries
            .iter()
            .any(|entry| entry.name.to_lowercase() == anim);
    (!is_known).then(|| format!("left out; add an <Anim> for it to {}", anim_data::FILE))
}

pub(super) fn about_pet_json(pet: &PetJson, unused: &[String], entries: &[Entry]) -> Vec<String> {
    let mut doubts = Vec::new();
    if !unused.is_empty() {
        let keys = unused.join(", ");
        doubts.push(format!(
            "left out {keys}, which only newer NestBox engines read; what is under \"extra\" is copied as it stands"
        ));
    }
    if let Some(color) = pet
        .words
        .color
        .as_ref()
        .filter(|color| pet_json::parse_color(color).is_none())
    {
        doubts.push(format!("color is {color:?}; write it as \"#rrggbb\""));
    }
    let dashing = pet.dash.iter().flatten().map(|name| ("dash", name));
    let renamed = pet
        .rename
        .iter()
        .flatten()
        .map(|(name, _)| ("rename", name));
    for (key, name) in dashing.chain(renamed) {
        if !entries.iter().any(|entry| entry.name == *name) {
            doubts.push(format!(
                "{key} names {name:?}, which is not in {}",
                anim_data::FILE
            ));
        }
    }
    let new_names = pet.rename.iter().flatten().map(|(_, name)| name);
    let anims = entries.iter().map(|entry| &entry.name).chain(new_names);
    for subject in pet.words.notes.keys() {
        if State::from_name(subject).is_none() && !anims.clone().any(|name| name == subject) {
            doubts.push(format!(
                "notes names {subject:?}, which is no animation or state"
            ));
        }
    }
    doubts
}
