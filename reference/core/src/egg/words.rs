//! The description's texts about the pet (`spec/description.md`).

#[cfg(feature = "alloc")]
use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
};

#[cfg(feature = "alloc")]
use super::{container, fields};
use crate::error::Result;
use crate::json::Field;
#[cfg(feature = "alloc")]
use crate::json::Node;

#[cfg(feature = "alloc")]
const KEYS: [&str; fields::PET.len()] = fields::keys(&fields::PET);

/// DESC-9: each note is any string, under any name.
pub(super) fn check_notes(notes: &Field<'_>) -> Result<()> {
    let Some(notes) = notes.optional() else {
        return Ok(());
    };
    notes
        .members()?
        .try_for_each(|note| note?.1.text().map(drop))
}

/// What an egg says about its pet. Any of it may hold control characters.
#[cfg(feature = "alloc")]
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Words {
    /// The pet's name.
    pub name: String,
    /// Where it lives and what it is.
    pub theme: Option<String>,
    /// What it is like.
    pub personality: Option<String>,
    /// How it is drawn.
    pub style: Option<String>,
    /// Anything else worth knowing.
    pub about: Option<String>,
    /// Its own colour, meant to be `#rrggbb`; any text is accepted.
    pub color: Option<String>,
    /// Who made the art.
    pub credit: Option<String>,
    /// How the art may be used.
    pub license: Option<String>,
    /// What an animation or a state looks like, by its name.
    pub notes: BTreeMap<String, String>,
}

#[cfg(feature = "alloc")]
impl Words {
    pub(super) fn read(description: &str) -> Result<Self> {
        let [
            name,
            ..,
            notes,
            theme,
            personality,
            style,
            about,
            color,
            credit,
            license,
        ] = container::root(description)?.fields(crate::json::keys!(KEYS))?;
        let string = |node: Node<'_>| Ok(node.text()?.into_cow().into_owned());
        let notes = notes.read(Node::members)?.into_iter().flatten();
        let notes =
            notes.map(|note| note.and_then(|(on, text)| Ok((on.to_string(), string(text)?))));
        Ok(Self {
            name: string(name.required()?)?,
            theme: theme.read(string)?,
            personality: personality.read(string)?,
            style: style.read(string)?,
            about: about.read(string)?,
            color: color.read(string)?,
            credit: credit.read(string)?,
            license: license.read(string)?,
            notes: notes.collect::<Result<_>>()?,
        })
    }

    /// The texts from `theme` to `license` that are present, each after its field's name.
    pub fn texts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self {
            theme,
            personality,
            style,
            about,
            color,
            credit,
            license,
            ..
        } = self;
        let texts = [theme, personality, style, about, color, credit, license];
        KEYS[KEYS.len() - texts.len()..]
            .iter()
            .copied()
            .zip(texts)
            .filter_map(|(field, text)| Some((field, text.as_deref()?)))
    }
}
