//! From an egg back to a draft, unknown fields included.

use alloc::vec::Vec;

use super::{Anim, Draft, Extra, Frame, Picture, Scene, Swish, Workspot};
use crate::egg::{self, Egg, Error, json::Object, limits};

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
        let root = Object::root(egg.description())?;
        let mut anims = Vec::new();
        for (anim, entry) in egg
            .anims()
            .iter()
            .zip(root.required("anims")?.items_up_to(limits::ANIMS)?.iter())
        {
            anims.push(Anim {
                extra: Shape::ANIM.unknown_fields(&entry.object()?)?,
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
            extra: Shape::EGG.unknown_fields(&root)?,
        })
    }
}

/// The fields that the specification defines for one kind of object.
pub struct Shape {
    values: &'static [&'static str],
    objects: &'static [(&'static str, Shape)],
}

impl Shape {
    pub const EGG: Self = Self {
        values: &[
            "name",
            "theme",
            "personality",
            "style",
            "about",
            "color",
            "credit",
            "license",
            "notes",
            "private",
            "feet",
            "tall",
            "scale",
            "layout",
            "anims",
        ],
        objects: &[
            ("palette", Self::flat(&["count", "at"])),
            ("scene", Self::SCENE),
        ],
    };
    pub const ANIM: Self = Self::flat(&[
        "name",
        "w",
        "h",
        "rows",
        "frames",
        "durations",
        "rush",
        "hit",
        "return",
        "dash",
        "at",
    ]);
    const SCENE: Self = Self {
        values: &["w", "h", "scale", "floor", "home", "keep", "target"],
        objects: &[
            (
                "pictures",
                Self::flat(&["day", "morning", "afternoon", "evening", "night"]),
            ),
            ("workspot", Self::WORKSPOT),
            ("swish", Self::SWISH),
        ],
    };
    const WORKSPOT: Self = Self {
        values: &["w", "h", "x", "y"],
        objects: &[("pictures", Self::flat(&["on", "off", "night"]))],
    };
    const SWISH: Self = Self {
        values: &["w", "h", "x", "y"],
        objects: &[("pictures", Self::flat(&["day", "night"]))],
    };

    const fn flat(values: &'static [&'static str]) -> Self {
        Self {
            values,
            objects: &[],
        }
    }

    pub fn inner(&self, field: &str) -> Option<&Self> {
        self.objects
            .iter()
            .find(|(name, _)| *name == field)
            .map(|(_, shape)| shape)
    }

    pub fn defines(&self, field: &str) -> bool {
        self.values.contains(&field) || self.inner(field).is_some()
    }

    fn unknown_fields(&self, object: &Object<'_>) -> Result<Extra, Error> {
        let mut extra = Extra::new();
        for (field, value) in object.iter() {
            if let Some(shape) = self.inner(field) {
                let inner = shape.unknown_fields(&value.object()?)?;
                if !inner.is_empty() {
                    extra.insert(field.into(), inner.into());
                }
            } else if !self.defines(field) {
                extra.insert(field.into(), value.tree()?);
            }
        }
        Ok(extra)
    }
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
            workspot: scene.workspot.map(
                |egg::Workspot {
                     x,
                     y,
                     on,
                     off,
                     night,
                 }| Workspot {
                    x,
                    y,
                    on: on.into(),
                    off: off.map(Picture::from),
                    night: night.map(Picture::from),
                },
            ),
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
    /// Crops anew, since a stored box may be larger than its visible pixels.
    fn from(stored: egg::Frame<'_>) -> Self {
        let mut frame = Self::crop(stored.w, &stored.pixels());
        if !frame.pixels.is_empty() {
            frame.x += usize::from(stored.x);
            frame.y += usize::from(stored.y);
        }
        frame
    }
}
