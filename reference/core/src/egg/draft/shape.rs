//! Telling a description's known fields from its unknown ones.

use super::Extra;
use crate::egg::{KEYS, Palette, clip, scene};
use crate::error::Result;
use crate::json::Node;

/// The fields that the specification defines for one kind of object.
pub struct Shape {
    keys: &'static [&'static str],
    objects: &'static [(&'static str, Shape)],
}

impl Shape {
    pub const EGG: Self = Self {
        keys: &KEYS,
        objects: &[
            ("palette", Self::flat(&Palette::KEYS)),
            ("scene", Self::SCENE),
        ],
    };
    pub const ANIM: Self = Self::flat(&clip::KEYS);
    const SCENE: Self = Self {
        keys: &scene::KEYS,
        objects: &[
            ("pictures", Self::flat(&scene::BACKGROUNDS)),
            ("workspot", Self::WORKSPOT),
            ("swish", Self::SWISH),
        ],
    };
    const WORKSPOT: Self = Self {
        keys: &scene::PART_KEYS,
        objects: &[("pictures", Self::flat(&scene::WORKSPOT_PICTURES))],
    };
    const SWISH: Self = Self {
        keys: &scene::PART_KEYS,
        objects: &[("pictures", Self::flat(&scene::SWISH_PICTURES))],
    };

    const fn flat(keys: &'static [&'static str]) -> Self {
        Self { keys, objects: &[] }
    }

    pub fn inner(&self, field: &str) -> Option<&Self> {
        let found = self.objects.iter().find(|(name, _)| *name == field);
        found.map(|(_, shape)| shape)
    }

    pub fn defines(&self, field: &str) -> bool {
        self.keys.contains(&field)
    }

    pub fn unknown_fields(&self, object: Node<'_>) -> Result<Extra> {
        let mut extra = Extra::new();
        for member in object.members()? {
            let (field, value) = member?;
            let field = field.into_cow();
            if let Some(shape) = self.inner(&field) {
                let inner = shape.unknown_fields(value)?;
                if !inner.is_empty() {
                    extra.insert(field.into(), inner.into());
                }
            } else if !self.defines(&field) {
                extra.insert(field.into(), value.tree()?);
            }
        }
        Ok(extra)
    }
}
