//! Every field of a description, described once (`spec/description.md`).
//!
//! The readers check each object against its table, of which a firmware holds only the keys and the
//! ranges. The specification's tables, the JSON Schema, the cases of each field and the generated eggs
//! are made from them too.

#[rustfmt::skip]
mod newer;
pub(crate) mod shapes;
#[rustfmt::skip]
mod table;

#[cfg(feature = "alloc")]
use alloc::{format, string::String, vec::Vec};
use core::fmt;

pub use newer::{AMBIENT, NEWER, NEWER_SCENE, THROW};
pub use table::*;

use super::limits::POSITION;

/// One field of an object.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// Its name.
    pub key: &'static str,
    /// Its type and range.
    pub kind: Kind,
    /// What its absence means.
    pub need: Need,
    /// The id of the rule that defines it.
    pub rule: &'static str,
    /// What it means, as the specification's table says it.
    pub holds: &'static str,
}

/// What a field's absence means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    /// A fault.
    Required,
    /// There is none.
    Optional,
    /// The value of this JSON text.
    Default(&'static str),
}

/// A type and its range. Ranges include both ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// `true` or `false`.
    Boolean,
    /// Any string.
    Text,
    /// A string that is not empty.
    Name,
    /// `#rrggbb`.
    Color,
    /// One of these strings.
    Word(&'static [&'static str]),
    /// A whole number.
    Whole(i64, i64),
    /// A number that may have a fraction.
    Number(i64, i64),
    /// One of two whole numbers.
    Either(i64, i64),
    /// The index of one of its animation's frames, or -1.
    Marker,
    /// A position in picture pixels.
    Coordinate,
    /// Where a block starts in the file.
    Offset,
    /// An array: its items, and the least and the most of them.
    List(&'static Kind, usize, usize),
    /// An object whose keys are free.
    Map(&'static Kind),
    /// An object with these fields.
    Object(&'static [Field]),
    /// Any value.
    Any,
}

const fn field(key: &'static str, kind: Kind, rule: &'static str, holds: &'static str) -> Field {
    Field {
        key,
        kind,
        need: Need::Optional,
        rule,
        holds,
    }
}

impl Field {
    const fn required(mut self) -> Self {
        self.need = Need::Required;
        self
    }

    const fn or(mut self, default: &'static str) -> Self {
        self.need = Need::Default(default);
        self
    }
}

/// The key of each of `fields`.
pub const fn keys<const N: usize>(fields: &[Field; N]) -> [&'static str; N] {
    let (mut keys, mut index) = ([""; N], 0);
    while index < N {
        keys[index] = fields[index].key;
        index += 1;
    }
    keys
}

/// The one of `fields` with this key.
pub fn find(fields: &'static [Field], key: &str) -> Option<&'static Field> {
    fields.iter().find(|field| field.key == key)
}

impl Kind {
    /// The least and the greatest value of a number.
    pub fn range(self) -> Option<[i64; 2]> {
        match self {
            Self::Whole(least, most) | Self::Number(least, most) | Self::Either(least, most) => {
                Some([least, most])
            }
            Self::Marker => Some([-1, i64::from(super::limits::FRAMES) - 1]),
            Self::Coordinate => Some([-POSITION, POSITION].map(i64::from)),
            Self::Offset => Some([0, u32::MAX.into()]),
            _ => None,
        }
    }
}

/// As the specification's tables and the warnings say it.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Boolean => f.write_str("boolean"),
            Self::Text => f.write_str("string"),
            Self::Name => f.write_str("string, not empty"),
            Self::Color => f.write_str("\"#rrggbb\""),
            Self::Word(words) => (words.iter().enumerate()).try_for_each(|(index, word)| {
                write!(f, "{}{word:?}", if index == 0 { "" } else { " or " })
            }),
            Self::Whole(least, most) => write!(f, "whole number, {least} to {most}"),
            Self::Number(least, most) => write!(f, "number, {least} to {most}"),
            Self::Either(one, other) => write!(f, "{one} or {other}"),
            Self::Marker => f.write_str("frame index, or -1"),
            Self::Coordinate => f.write_str("coordinate"),
            Self::Offset => f.write_str("offset"),
            POINT => f.write_str("point"),
            Self::List(item, least, most) if least == most => write!(f, "array of {most} ({item})"),
            Self::List(item, least, most) => write!(f, "array of {least} to {most} ({item})"),
            Self::Map(value) => write!(f, "object of any keys ({value})"),
            Self::Object(_) => f.write_str("object"),
            Self::Any => f.write_str("any value"),
        }
    }
}

/// Somewhere that a description can have a value.
#[cfg(feature = "alloc")]
#[derive(Clone, Debug)]
pub struct Place {
    /// A JSON Pointer, with `*` for any index or free key.
    pub pointer: String,
    /// The value's kind.
    pub kind: Kind,
    /// The field that it is, or that it is an item of.
    pub field: &'static Field,
}

/// Every place in an object of these `fields`, each before those inside it.
#[cfg(feature = "alloc")]
pub fn places(fields: &'static [Field]) -> Vec<Place> {
    let mut all = Vec::new();
    for field in fields {
        let (mut pointer, mut kind) = (format!("/{}", field.key), field.kind);
        loop {
            all.push(Place {
                pointer: pointer.clone(),
                kind,
                field,
            });
            let (Kind::List(item, ..) | Kind::Map(item)) = kind else {
                break;
            };
            (pointer, kind) = (pointer + "/*", *item);
        }
        if let Kind::Object(inner) = kind {
            all.extend(places(inner).into_iter().map(|place| Place {
                pointer: format!("{pointer}{}", place.pointer),
                ..place
            }));
        }
    }
    all
}
