//! From an egg back to a draft, unknown fields included.

use alloc::{string::String, vec, vec::Vec};

use serde_json::Value;

use super::{Ambient, Anim, Draft, Extra, Frame, Picture, Scene, Swish, Workspot};
use crate::egg::fields::{self, Field, Kind};
use crate::egg::{self, Egg, Error, container};
use crate::json::Node;

impl Draft {
    /// Everything in `egg` but its offsets and its layout.
    ///
    /// An unknown field is kept as it stands: if it holds an offset, that block is not kept. The
    /// exception is a `scene.ambient` that can be read, which becomes [`Scene::ambient`].
    /// A number that no 64-bit integer holds becomes a double: the nearest one only with
    /// serde_json's feature `float_roundtrip`, which this crate leaves off to stay small.
    ///
    /// # Errors
    ///
    /// An unknown field holds JSON that has no value, such as `1e999` or half a surrogate pair.
    pub fn from_egg(egg: &Egg<'_>) -> Result<Self, Error> {
        Self::copy_of(egg).map_err(|error| error.located_in(egg.bytes()))
    }

    fn copy_of(egg: &Egg<'_>) -> Result<Self, Error> {
        let root = container::root(egg.description())?;
        let mut anims = Vec::new();
        for (anim, entry) in egg.anims().iter().zip(egg.anims_field.items()?) {
            anims.push(Anim {
                extra: unknown_fields(entry, &fields::ANIM)?,
                ..anim.into()
            });
        }
        let mut extra = unknown_fields(root, &fields::PET)?;
        let mut scene = egg.scene().map(Scene::from);
        if let (Some(scene), Some(Value::Object(unknown))) = (&mut scene, extra.get_mut("scene")) {
            scene.ambient = Ambient::all_of(egg);
            if !scene.ambient.is_empty() {
                scene.apart = groups_apart(egg);
                unknown.remove("ambient");
            }
            if unknown.is_empty() {
                extra.remove("scene");
            }
        }
        Ok(Self {
            words: egg.words(),
            private: egg.is_private(),
            feet: egg.feet(),
            tall: egg.tall(),
            scale: egg.scale(),
            palette: egg.palette().iter().collect(),
            scene,
            anims,
            extra,
        })
    }
}

impl Egg<'_> {
    /// Those of [NestBox's newer fields](fields::NEWER) that it has, unchecked, in the description's shape.
    pub fn newer_fields(&self) -> Extra {
        if !self.may_have_newer_fields() {
            return Extra::new();
        }
        let root = Node::checked(self.description().trim_ascii());
        known_fields(root, &fields::NEWER)
    }
}

fn known_fields(object: Node<'_>, known: &'static [Field]) -> Extra {
    let field = |(key, value): (crate::Text<'_>, Node<'_>)| {
        let key = fields::find(known, &key.into_cow())?.key;
        let value = match key {
            "scene" => Some(known_fields(value, &fields::NEWER_SCENE))
                .filter(|it| !it.is_empty())?
                .into(),
            _ => value.tree().ok()?,
        };
        Some((key.into(), value))
    };
    let members = object.members().into_iter().flatten().flatten();
    members.filter_map(field).collect()
}

/// The backgrounds, by block, that look like an earlier one although they do not share its block.
fn groups_apart(egg: &Egg<'_>) -> Vec<Vec<String>> {
    let all = egg
        .scene()
        .map(|it| [Some(it.day), it.morning, it.afternoon, it.evening, it.night]);
    let colors: Vec<_> = egg.palette().iter().collect();
    // By colour, since a palette may have one twice and a packer numbers it once.
    let look_alike = |a: &[u8], b: &[u8]| {
        (a.iter().zip(b)).all(|(&a, &b)| colors[usize::from(a)] == colors[usize::from(b)])
    };
    let mut blocks: Vec<(&[u8], Vec<String>)> = Vec::new();
    for (field, picture) in fields::BACKGROUNDS.iter().zip(all.unwrap_or_default()) {
        let Some(egg::Picture { pixels, .. }) = picture else {
            continue;
        };
        match blocks
            .iter_mut()
            .find(|(block, _)| core::ptr::eq(*block, pixels))
        {
            Some((_, keys)) => keys.push(field.key.into()),
            None => blocks.push((pixels, vec![field.key.into()])),
        }
    }
    let has_twin = |&index: &usize| {
        blocks[..index]
            .iter()
            .any(|it| look_alike(it.0, blocks[index].0))
    };
    (0..blocks.len())
        .filter(has_twin)
        .map(|index| blocks[index].1.clone())
        .collect()
}

/// The fields of `object` that are not `known`, and those of the known objects inside it.
fn unknown_fields(object: Node<'_>, known: &'static [Field]) -> Result<Extra, Error> {
    let mut extra = Extra::new();
    for member in object.members()? {
        let (key, value) = member?;
        let key = key.into_cow();
        let value = match fields::find(known, &key).map(|field| field.kind) {
            None => value.tree()?,
            Some(Kind::Object(known)) => match unknown_fields(value, known)? {
                inner if inner.is_empty() => continue,
                inner => inner.into(),
            },
            Some(_) => continue,
        };
        extra.insert(key.into(), value);
    }
    Ok(extra)
}

impl From<egg::Picture<'_>> for Picture {
    fn from(picture: egg::Picture<'_>) -> Self {
        Self {
            w: picture.w,
            h: picture.h,
            pixels: picture.pixels.into(),
        }
    }
}

impl From<&egg::Scene<'_>> for Scene {
    fn from(scene: &egg::Scene<'_>) -> Self {
        Self {
            scale: scene.scale,
            day: scene.day.into(),
            morning: scene.morning.map(Picture::from),
            afternoon: scene.afternoon.map(Picture::from),
            evening: scene.evening.map(Picture::from),
            night: scene.night.map(Picture::from),
            floor: scene.floor.clone(),
            home: scene.home,
            keep: scene.keep,
            target: scene.target,
            workspot: scene.workspot.map(|desk| Workspot {
                x: desk.x,
                y: desk.y,
                on: desk.on.into(),
                off: desk.off.map(Picture::from),
                night: desk.night.map(Picture::from),
            }),
            swish: scene.swish.map(|egg::Swish { x, y, day, night }| Swish {
                x,
                y,
                day: day.into(),
                night: night.map(Picture::from),
            }),
            ..Self::new(Picture::default())
        }
    }
}

impl From<&egg::Anim<'_>> for Anim {
    fn from(anim: &egg::Anim<'_>) -> Self {
        let frames = anim.all_frames().map(Frame::from).collect();
        let plain = Self::new(
            anim.name(),
            anim.w,
            anim.h,
            anim.rows,
            anim.durations.clone(),
            frames,
        );
        Self {
            rush: anim.rush,
            hit: anim.hit,
            back: anim.back,
            dash: anim.dash,
            ..plain
        }
    }
}

impl From<egg::Frame<'_>> for Frame {
    /// Keeps the box as it is stored: the pet's body and bubbles go by it, not by its pixels.
    fn from(stored: egg::Frame<'_>) -> Self {
        let [x, y, w, h] = [stored.x, stored.y, stored.w, stored.h].map(usize::from);
        let pixels = stored.pixels();
        Self { x, y, w, h, pixels }
    }
}
