//! An egg under the id by which the API and the data folder know it.

use std::path::{Path, PathBuf};

use negg::{Egg, OwnedEgg, OwnedWorld, Screen};
use serde_json::{Map, Value, json};

/// Leaves room for a number within an id's 64 characters.
const MAX_STEM: usize = 56;

/// One of a simulator's pets.
#[derive(Clone, Debug)]
pub struct Pet {
    id: String,
    /// The id before a number was added to tell it from another pet's.
    pub(super) stem: String,
    /// Where its egg was read from. A base pet has no file.
    pub(super) file: Option<PathBuf>,
    egg: OwnedEgg,
}

impl Pet {
    /// A pet whose id is made from `name`, such as its file's: `My Cat` gives `my-cat`.
    pub fn new(name: &str, egg: OwnedEgg) -> Self {
        Self {
            id: id_from(name),
            stem: id_from(name),
            file: None,
            egg,
        }
    }

    /// A pet whose egg was read from `file`, which gives its id and helps to find its saved world.
    pub fn from_file(file: &Path, egg: OwnedEgg) -> Self {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        // Only the folder is resolved, so that a link to the latest build stays one pet.
        let resolved = || {
            let file = std::path::absolute(file).ok()?;
            Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?))
        };
        Self {
            file: Some(resolved().unwrap_or_else(|| file.into())),
            ..Self::new(&name, egg)
        }
    }

    /// Its id in the API.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn egg(&self) -> &Egg<'_> {
        self.egg.egg()
    }

    pub(super) fn new_world(&self, screen: Screen, seed: u64) -> OwnedWorld {
        OwnedWorld::new(self.egg.clone(), screen, seed)
    }

    /// Its entry in `GET /v1/pets`.
    pub(super) fn words(&self) -> Value {
        let mut entry = json!(self.egg().words());
        let fields = entry.as_object_mut().into_iter().flat_map(Map::values_mut);
        fields
            .filter(|text| text.is_null())
            .for_each(|absent| *absent = "".into());
        entry["id"] = self.id().into();
        entry["private"] = self.egg().is_private().into();
        entry
    }
}

fn id_from(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let mut id = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    // Names that differ only in what is left out here must not share one save.
    if id.is_empty() || id.len() > MAX_STEM || !name.is_ascii() {
        id.truncate(MAX_STEM - "-00000000".len());
        let stem = if id.is_empty() { "pet" } else { &id };
        id = format!("{stem}-{:08x}", crc32fast::hash(name.as_bytes()));
    }
    id.to_ascii_lowercase()
}

/// Numbers the later of pets that have one id: `goose`, `goose-2`.
pub(super) fn make_ids_unique(pets: &mut [Pet]) {
    for index in 1..pets.len() {
        let mut number = 1;
        while pets[..index].iter().any(|pet| pet.id == pets[index].id) {
            number += 1;
            pets[index].id = format!("{}-{number}", pets[index].stem);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_an_id() {
        assert_eq!(id_from("My Cat (2)"), "my-cat-2");
        assert_eq!(id_from("../x_y"), "x_y");
        assert_eq!(id_from(&"A".repeat(99)).len(), MAX_STEM);
        assert_ne!(id_from(&"A".repeat(99)), id_from(&"A".repeat(98)));
        assert_ne!(id_from("Гусь 1"), id_from("Кот 1"));
        assert_eq!(id_from(""), "pet-00000000");
        assert_ne!(id_from("猫"), id_from("犬"));
    }
}
