//! Small eggs, each made to show one thing above the egg levels.
//!
//! The bytes are laid out here and not by the encoder, which chooses boxes and shares blocks as it
//! sees fit: a change to it must not change the vectors.

mod anim;
mod art;
mod part;

use negg::egg::{Draft, Egg, Layout};
use negg_vectors::EggData;
use serde::Serialize;
use serde_json::{Value, json};

use crate::model;
use crate::step::Screen;
use art::COLORS;

pub use anim::{Anim, Cel, idle, walk};
pub use art::{Art, color};
pub use part::{Part, cel};

/// An egg in the making.
#[derive(Clone, Debug)]
pub struct Pet {
    description: Value,
    palette: Vec<u16>,
    /// The path of each picture's offset in the description, and its pixels.
    pictures: Vec<(String, Vec<u8>)>,
    anims: Vec<Anim>,
    /// The path of each strip's offset, and its block. They end the file.
    strips: Vec<(String, Vec<u8>)>,
    /// The path of each offset that is another's, and that other's path.
    shared: Vec<[String; 2]>,
}

impl Pet {
    /// One red pixel at scale 1 in the plain room, with [`idle`] and [`walk`].
    pub fn dot() -> Self {
        Self {
            description: json!({"name": "Dot", "scale": 1}),
            palette: COLORS.into(),
            pictures: Vec::new(),
            anims: vec![idle(), walk()],
            strips: Vec::new(),
            shared: Vec::new(),
        }
    }

    /// A dot on a black scene that fits `screen` and is all floor, with a desk that cannot be seen.
    pub fn field((w, h, _): Screen, home: [i32; 2]) -> Self {
        let (w, h) = (i32::from(w), i32::from(h));
        Self::dot()
            .scene(Art::filled(w, h, 'k'), 1)
            .set("scene.floor", corners([0, 0, w, h]))
            .set("scene.home", home)
            .desk([0, 0], ".")
    }

    /// Sets the field at `path`, such as `scene.home` or `scene.floor.0`.
    pub fn set(mut self, path: &str, value: impl Serialize) -> Self {
        self.strips.retain(|(own, _)| !own.starts_with(path));
        *field(&mut self.description, path) = json!(value);
        self
    }

    /// Removes the field at `path`, and its pictures.
    pub fn without(mut self, path: &str) -> Self {
        let (parent, name) = match path.rsplit_once('.') {
            Some((parent, name)) => (field(&mut self.description, parent), name),
            None => (&mut self.description, path),
        };
        parent.as_object_mut().expect("an object").remove(name);
        self.pictures.retain(|(own, _)| !own.starts_with(path));
        self.strips.retain(|(own, _)| !own.starts_with(path));
        self.shared.retain(|[own, _]| !own.starts_with(path));
        self
    }

    /// Makes the field at `path` the offset of `block`.
    pub fn strip(self, path: &str, block: Vec<u8>) -> Self {
        let mut pet = self.set(path, 0);
        pet.strips.push((path.into(), block));
        pet
    }

    /// Gives the field at `path` the offset that `other` has.
    pub fn sharing(mut self, path: &str, other: &str) -> Self {
        self.shared.push([path.into(), other.into()]);
        self
    }

    /// Adds a part to `scene.ambient`.
    pub fn part(mut self, part: Part) -> Self {
        let list = field(&mut self.description, "scene.ambient");
        let mut parts = list.as_array().cloned().unwrap_or_default();
        let number = parts.len();
        parts.push(part.entry);
        *list = parts.into();
        part.strips.into_iter().fold(self, |pet, (key, block)| {
            pet.strip(&format!("scene.ambient.{number}.pictures.{key}"), block)
        })
    }

    /// Adds an animation, or replaces the one of that name.
    pub fn anim(mut self, anim: Anim) -> Self {
        match self
            .anims
            .iter_mut()
            .find(|own| own.entry["name"] == anim.entry["name"])
        {
            Some(own) => *own = anim,
            None => self.anims.push(anim),
        }
        self
    }

    /// Adds an animation whose name an earlier one has.
    pub fn twin(mut self, anim: Anim) -> Self {
        self.anims.push(anim);
        self
    }

    /// Turns the order of the animations round.
    pub fn reversed(mut self) -> Self {
        self.anims.reverse();
        self
    }

    /// Stands and walks as `art`.
    pub fn looking(self, art: impl Into<Art>) -> Self {
        let art = art.into();
        self.anim(idle().all(art.clone())).anim(walk().all(art))
    }

    /// Stands and walks unseen.
    pub fn unseen(self) -> Self {
        self.anim(idle().unseen()).anim(walk().unseen())
    }

    pub fn palette(self, palette: Vec<u16>) -> Self {
        Self { palette, ..self }
    }

    /// Gives `owner` (`scene`, `scene.workspot` or `scene.swish`) a picture, and that picture's size.
    pub fn picture(mut self, owner: &str, name: &str, art: impl Into<Art>) -> Self {
        let (Art { w, h, pixels }, path) = (art.into(), format!("{owner}.pictures.{name}"));
        self.pictures.retain(|(own, _)| *own != path);
        self.pictures.push((path, pixels));
        self.set(&format!("{owner}.w"), w)
            .set(&format!("{owner}.h"), h)
    }

    pub fn scene(self, day: impl Into<Art>, scale: i32) -> Self {
        self.picture("scene", "day", day).set("scene.scale", scale)
    }

    pub fn desk(self, [x, y]: [i32; 2], on: impl Into<Art>) -> Self {
        self.picture("scene.workspot", "on", on)
            .set("scene.workspot.x", x)
            .set("scene.workspot.y", y)
    }

    pub fn swish(self, [x, y]: [i32; 2], day: impl Into<Art>) -> Self {
        self.picture("scene.swish", "day", day)
            .set("scene.swish.x", x)
            .set("scene.swish.y", y)
    }

    /// The egg, to be stored once in a file for all the cases that use it.
    pub fn named(self, name: &str) -> EggData {
        EggData::from(self).named(name)
    }

    /// The egg in the `runs` layout, from the encoder.
    pub fn in_runs(self) -> EggData {
        let plain = EggData::from(self).to_bytes();
        let draft =
            Draft::from_egg(&Egg::parse(&plain).expect("a valid egg")).expect("a small egg");
        draft.encode(Layout::Runs).expect("a valid draft").into()
    }

    /// The description and the blocks, when the blocks begin at `start`.
    fn laid_out(&self, start: usize) -> (String, Vec<u8>) {
        let (mut description, mut blocks) = (self.description.clone(), Vec::new());
        let mut store = |block: &[u8]| {
            blocks.extend_from_slice(block);
            json!(start + blocks.len() - block.len())
        };
        let palette: Vec<_> = self
            .palette
            .iter()
            .flat_map(|color| color.to_le_bytes())
            .collect();
        description["palette"] = json!({"count": self.palette.len(), "at": store(&palette)});
        for (path, pixels) in &self.pictures {
            *field(&mut description, path) = store(pixels);
        }
        let entries = self.anims.iter().map(|anim| {
            let mut entry = anim.entry.clone();
            entry["at"] = store(&anim.block());
            entry
        });
        description["anims"] = entries.collect();
        for (path, block) in &self.strips {
            *field(&mut description, path) = store(block);
        }
        for [path, other] in &self.shared {
            *field(&mut description, path) = field(&mut description, other).clone();
        }
        let text = description.to_string();
        let text = text.replace(&format!("\"{RAW}"), "");
        (text.replace(&format!("{RAW}\""), ""), blocks)
    }
}

impl From<Pet> for EggData {
    fn from(pet: Pet) -> Self {
        // The offsets lengthen the description, which moves the offsets.
        let mut length = 0;
        loop {
            let (description, blocks) = pet.laid_out(8 + length);
            if description.len() == length {
                return model::file(description.as_bytes(), &blocks).into();
            }
            length = description.len();
        }
    }
}

fn field<'a>(description: &'a mut Value, path: &str) -> &'a mut Value {
    path.split('.')
        .fold(description, |value, key| match key.parse::<usize>() {
            Ok(index) if value.is_array() => &mut value[index],
            _ => &mut value[key],
        })
}

const RAW: char = '\u{f8ff}';

/// A value for [`Pet::set`] that is written as this number, letter for letter.
pub fn spelled(number: &str) -> Value {
    format!("{RAW}{number}{RAW}").into()
}

/// The floor that holds just this rectangle.
pub fn corners([left, top, right, bottom]: [i32; 4]) -> Vec<[i32; 2]> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// The floor that holds what lies in an odd number of `rects`: a second one inside the first is a
/// hole. The edges between them are walked both ways, and so count for nothing.
pub fn patchwork(rects: &[[i32; 4]]) -> Vec<[i32; 2]> {
    let start = [rects[0][0], rects[0][1]];
    let outline = |&rect: &[i32; 4]| corners(rect).into_iter().chain([[rect[0], rect[1]], start]);
    rects.iter().flat_map(outline).collect()
}
