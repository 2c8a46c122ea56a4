//! Telling a description's known fields from its unknown ones.

use super::Extra;
use crate::egg::words::TEXT_FIELDS;
use crate::json::{self, Object};

/// The fields that the specification defines for one kind of object.
pub struct Shape {
    /// Whether it has the optional texts about the pet.
    has_words: bool,
    values: &'static [&'static str],
    objects: &'static [(&'static str, Shape)],
}

impl Shape {
    pub const EGG: Self = Self {
        has_words: true,
        values: &[
            "name", "notes", "private", "feet", "tall", "scale", "layout", "anims",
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
        has_words: false,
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
        has_words: false,
        values: &["w", "h", "x", "y"],
        objects: &[("pictures", Self::flat(&["on", "off", "night"]))],
    };
    const SWISH: Self = Self {
        has_words: false,
        values: &["w", "h", "x", "y"],
        objects: &[("pictures", Self::flat(&["day", "night"]))],
    };

    const fn flat(values: &'static [&'static str]) -> Self {
        Self {
            has_words: false,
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
        self.values.contains(&field)
            || self.has_words && TEXT_FIELDS.contains(&field)
            || self.inner(field).is_some()
    }

    pub fn unknown_fields(&self, object: &Object<'_>) -> json::Result<Extra> {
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
