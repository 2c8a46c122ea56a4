//! Which saved world is whose.
//!
//! An egg has no identity of its own: two pets may have one file name, and an artist may change
//! any byte of a pet. So a world is a pet's if the file name is the same and so are two of the
//! file's path, the pet's name and its picture; or the path and most of its list of animations.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use negg::egg::Anim;
use negg::screen::FrameBuffer;
use negg::{Screen, Stage, World, save};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::backup;
use super::world_file::{self, SAVE_SUFFIX, save_path};
use crate::simulator::notices::Notices;
use crate::simulator::pet::Pet;
use crate::{atomic, portable, text};

pub const FILE: &str = "index.json";

/// Enough to know a pet by, and few enough to keep the file small.
const COMPARED_ANIMS: usize = 64;

pub struct Index {
    folder: PathBuf,
    /// Each world by its name. One without an owner was saved before there was an index.
    worlds: BTreeMap<String, Option<Owner>>,
}

/// A pet as it was when it was last served.
#[derive(Serialize, Deserialize)]
struct Owner {
    stem: String,
    /// Where its egg and the copies of it are; `null` stands for a base pet.
    files: BTreeSet<Option<String>>,
    name: String,
    /// The frame hash of its new world, which is the same in either layout of the egg.
    picture: u32,
    /// A hash of each animation's name, size and timing, which outlast new pictures.
    #[serde(default)]
    anims: BTreeSet<u32>,
}

/// Why a world is taken to be a pet's, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    /// It has no owner, and has the pet's id.
    Id,
    /// It has no owner, and was saved on this very egg.
    Egg,
    /// It has a new name and a new picture, but the same path and most of the animations.
    Reworked,
    Moved,
    Renamed,
    Redrawn,
    Unchanged,
}

impl Index {
    pub fn read(folder: &Path, notices: &Notices) -> Self {
        let path = folder.join(FILE);
        let mut owners = BTreeMap::<String, Owner>::new();
        if backup::exists(&path) {
            match text::read(&path).and_then(|text| Ok(serde_json::from_str(&text)?)) {
                Ok(read) => owners = read,
                Err(cause) => {
                    notices.add(format!("{} does not load ({cause}).", path.display()));
                    // If this fails, so does every save, which says why.
                    let _ = backup::set_aside(&[&path], notices);
                }
            }
        }
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let worlds = entries.filter_map(|entry| {
            let file = entry.file_name();
            let name = file.to_str()?.strip_suffix(SAVE_SUFFIX)?;
            Some((name.to_owned(), owners.remove(name)))
        });
        Self {
            worlds: worlds.collect(),
            folder: folder.into(),
        }
    }

    pub fn to_json(&self) -> String {
        let worlds = self.worlds.iter();
        let owners = worlds.filter_map(|(name, owner)| Some((name, owner.as_ref()?)));
        let owners: BTreeMap<_, _> = owners.collect();
        serde_json::to_string_pretty(&owners).expect("every key is a string")
    }

    /// Gives each pet a world of its own, saved or new, and returns their names.
    pub fn assign(&mut self, pets: &[Pet], notices: &Notices) -> Vec<String> {
        let owners: Vec<_> = pets.iter().map(Owner::of).collect();
        let found = self.find(pets, &owners);
        let served: BTreeSet<_> = owners
            .iter()
            .flat_map(|owner| owner.files.clone())
            .collect();
        let mut names = Vec::new();
        for ((pet, mut owner), found) in pets.iter().zip(owners).zip(found) {
            let name = match found {
                Some((name, Match::Id)) => {
                    self.keep_copy(&name, pet);
                    name
                }
                Some((name, _)) => name,
                None => self.free_name(pet),
            };
            let usual = portable::file_name(pet.id());
            if name != usual && !self.worlds.contains_key(&name) {
                notices.add(format!(
                    "{}: {usual}{SAVE_SUFFIX} is another pet's world, so this one starts anew in {}.",
                    pet.id(),
                    save_path(&self.folder, &name).display(),
                ));
            }
            if let Some(Some(before)) = self.worlds.remove(&name) {
                let copies = before.files.difference(&served).cloned();
                let exists = |file: &Option<_>| file.iter().all(|file| Path::new(file).exists());
                owner.files.extend(copies.filter(exists));
            }
            self.worlds.insert(name.clone(), Some(owner));
            names.push(name);
        }
        names
    }

    /// Pairs pets and saved worlds, the strongest matches first, so the pets' order does not matter.
    fn find(&self, pets: &[Pet], owners: &[Owner]) -> Vec<Option<(String, Match)>> {
        let mut matches = Vec::new();
        for (number, (pet, now)) in pets.iter().zip(owners).enumerate() {
            for (name, owner) in &self.worlds {
                let reason = match owner {
                    Some(owner) => owner.compare(now),
                    None => self.match_without_owner(name, pet),
                };
                matches.extend(reason.map(|reason| (reason, name == pet.id(), number, name)));
            }
        }
        matches.sort_by_key(|&(reason, has_its_id, ..)| Reverse((reason, has_its_id)));
        let (mut found, mut taken) = (vec![None; pets.len()], BTreeSet::new());
        for (reason, _, pet, name) in matches {
            if found[pet].is_none() && taken.insert(name) {
                found[pet] = Some((name.clone(), reason));
            }
        }
        found
    }

    fn match_without_owner(&self, name: &str, pet: &Pet) -> Option<Match> {
        let suffix = name.strip_prefix(&portable::file_name(&pet.stem));
        let suffix = suffix.or(name.strip_prefix(&pet.stem))?;
        let is_numeric = |c: char| c.is_ascii_digit() || c == '-' || c == '.';
        let is_on_this_egg = || {
            let bytes = world_file::read(&save_path(&self.folder, name)).unwrap_or_default();
            save::restore(pet.egg(), Screen::default(), &bytes)
                .is_ok_and(|restored| restored.drift.iter().all(|drift| drift.name() != "egg"))
        };
        let is_numbered = suffix.starts_with(['-', '.']) && suffix.chars().all(is_numeric);
        if (suffix.is_empty() || is_numbered) && is_on_this_egg() {
            return Some(Match::Egg);
        }
        (portable::original(name) == pet.id()).then_some(Match::Id)
    }

    /// Nothing tells whether `pet` was packed again or is another pet, so the egg that the world
    /// was saved on gets a copy, in case it comes back.
    fn keep_copy(&mut self, name: &str, pet: &Pet) {
        let copy = self.free_name(pet);
        let save = world_file::read(&save_path(&self.folder, name));
        let save = save.ok().filter(|save| save::read(save).is_ok());
        // A disk that fails here is reported by the first save.
        if save.is_some_and(|save| atomic::replace(&save_path(&self.folder, &copy), &save).is_ok())
        {
            self.worlds.insert(copy, None);
        }
    }

    /// `ID`, or else `ID.2` and so on, which is no pet's id.
    fn free_name(&self, pet: &Pet) -> String {
        let (mut name, mut number) = (portable::file_name(pet.id()), 1);
        while self.worlds.contains_key(&name) {
            number += 1;
            name = portable::file_name(&format!("{}.{number}", pet.id()));
        }
        name
    }
}

impl Owner {
    fn of(pet: &Pet) -> Self {
        let new_world = World::new(Stage::new(pet.egg(), Screen::default()), 0);
        let outline = |anim: &Anim<'_>| {
            let outline = json!([anim.name(), anim.w, anim.h, anim.durations]);
            crc32fast::hash(outline.to_string().as_bytes())
        };
        let anims = pet.egg().anims().iter().take(COMPARED_ANIMS);
        Self {
            anims: anims.map(outline).collect(),
            stem: pet.stem.clone(),
            files: [pet.file.as_ref().map(|file| file.display().to_string())].into(),
            name: pet.egg().name().into(),
            picture: FrameBuffer::new(&new_world).crc32(),
        }
    }

    fn compare(&self, now: &Self) -> Option<Match> {
        let same_file = !self.files.is_disjoint(&now.files);
        let same_anims = self.anims.intersection(&now.anims).count() > self.anims.len() / 2;
        match (
            same_file,
            self.name == now.name,
            self.picture == now.picture,
        ) {
            _ if self.stem != now.stem => None,
            (true, true, true) => Some(Match::Unchanged),
            (true, true, false) => Some(Match::Redrawn),
            (true, false, true) => Some(Match::Renamed),
            (true, false, false) if same_anims => Some(Match::Reworked),
            (false, true, true) => Some(Match::Moved),
            _ => None,
        }
    }
}
