//! From an egg back to a draft, unknown fields included.

use alloc::vec::Vec;

use super::{Anim, Draft, Extra, Frame, Picture, Scene, Swish, Workspot};
use crate::egg::fields::{self, Field, Kind};
use crate::egg::{self, Egg, Error, container};
use crate::json::Node;

impl Draft {
    /// Everything in `egg` but its offsets and its layout.
    ///
    /// An unknown field is kept as it stands: if it holds an offset, that block is not kept.
    /// A number that no 64-bit integer holds becomes a double: the nearest one only with
    /// serde_json's feature `float_roundtrip`, which this crate leaves off to stay small.
    ///
    /// # Errors
    ///
    /// An unknown field holds JSON that has no value, such as `1e999` or half a surrogate pair.
    pub fn from_egg(egg: &Egg<'_>) -> Result<Self, Error> {
        let root = container::root(egg.description())?;
        let mut anims = Vec::new();
        for (anim, entry) in egg.anims().iter().zip(egg.anims_field.items()?) {
            anims.push(Anim {
                extra: unknown_fields(entry, &fields::ANIM)?,
                ..anim.into()
            });
        }
        Ok(Self {
            words: egg.words(),
            private: egg.is_private(),
            feet: egg.feet(),
            tall: egg.tall(),
            scale: egg.scale(),
            palette: egg.palette().iter().collect(),
            scene: egg.scene().map(Scene::from),
            anims,
            extra: unknown_fields(root, &fields::PET)?,
        })
    }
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
