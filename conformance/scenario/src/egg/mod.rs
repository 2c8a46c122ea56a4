//! Eggs. Most are written here and not by the reference's encoder, which writes only tidy ones.

mod blocks;
pub(crate) mod boundary;
pub(crate) mod description;
pub(crate) mod disputed;
mod file;
mod newer;
mod opened;
pub(crate) mod scene;

use negg::egg::{Code, Draft, Error, Layout};
use negg_vectors::Level;

pub(crate) use opened::{Opened, split};

use crate::choices::Choose;
use crate::records::{Kind, Section};

/// A generated egg.
#[derive(Clone, Debug)]
pub struct GeneratedEgg {
    /// Its file.
    pub bytes: Vec<u8>,
    /// What follows from the way it was made.
    pub expectation: Expectation,
}

/// What the generator knows of an egg without reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expectation {
    /// It is valid.
    Valid,
    /// It has exactly one defect, with this code.
    Defect(Code),
    /// It was valid until the description's value at this path was changed.
    Edited(String),
    /// It may have any number of defects.
    Unknown,
}

impl GeneratedEgg {
    /// Whether `error` is about the egg's only defect, so that no other code would be right.
    pub(crate) fn has_only(&self, error: &Error) -> bool {
        match &self.expectation {
            Expectation::Defect(code) => *code == error.code(),
            // A value that breaks its own rule is one defect, whatever builds on it.
            Expectation::Edited(path) => {
                let own_rules = [Code::Missing, Code::Type, Code::Range, Code::Count];
                error.path() == Some(path) && own_rules.contains(&error.code())
            }
            Expectation::Valid | Expectation::Unknown => false,
        }
    }
}

/// The egg of `section`, in a layout that a port with `levels` reads, and with only fields that it plays.
pub(crate) fn generate(section: &Section<'_>, levels: &[Level]) -> GeneratedEgg {
    let mut source = section.last_or_plain(Kind::Pet);
    let wanted = source.pick(Layout::ALL);
    let (layout, reads_both) = match [Level::Egg, Level::EggRuns].map(|it| levels.contains(&it)) {
        [true, true] => (wanted, true),
        [false, true] => (Layout::Runs, false),
        [_, false] => (Layout::Plain, false),
    };
    let mut rng = section.last_or_plain(Kind::Arrangement).rng();
    if rng.one_in(12) && section.flaws().next().is_none() {
        let bytes = rng.arbitrary::<Draft>().encode(layout);
        return GeneratedEgg {
            bytes: bytes.expect("an arbitrary draft is valid"),
            expectation: Expectation::Valid,
        };
    }
    let mut parts = description::Parts::new(section, layout, source);
    if levels.contains(&Level::Extended) {
        section.all(Kind::Newer).for_each(|it| parts.add_newer(it));
    }
    file::write(parts, section, reads_both)
}
