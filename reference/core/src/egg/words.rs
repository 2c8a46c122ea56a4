//! The description's texts about the pet (`spec/description.md`).

use alloc::{collections::BTreeMap, string::String};

use super::container;
use crate::json::{self, Node, Object};

/// The optional texts, in the order of [`Words::texts`].
pub(super) const TEXT_FIELDS: [&str; 7] = [
    "theme",
    "personality",
    "style",
    "about",
    "color",
    "credit",
    "license",
];

/// What an egg says about its pet. Any of it may hold control characters.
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

/// Checks the optional words without keeping them.
pub(super) fn check(root: &Object<'_>) -> json::Result<()> {
    for field in TEXT_FIELDS {
        root.read(field, Node::text)?;
    }
    if let Some(notes) = root.read("notes", Node::object)? {
        notes
            .iter()
            .try_for_each(|(_, note)| note.text().map(drop))?;
    }
    Ok(())
}

impl Words {
    pub(super) fn read(description: &str) -> json::Result<Self> {
        let root = container::root(description)?;
        let text = |field| root.read(field, |node| node.text().map(String::from));
        let mut notes = BTreeMap::new();
        for (subject, note) in root
            .read("notes", Node::object)?
            .iter()
            .flat_map(Object::iter)
        {
            notes.insert(subject.into(), note.text()?.into());
        }
        Ok(Self {
            name: root.required("name")?.text()?.into(),
            theme: text("theme")?,
            personality: text("personality")?,
            style: text("style")?,
            about: text("about")?,
            color: text("color")?,
            credit: text("credit")?,
            license: text("license")?,
            notes,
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
        TEXT_FIELDS
            .into_iter()
            .zip(texts)
            .filter_map(|(field, text)| Some((field, text.as_deref()?)))
    }
}
