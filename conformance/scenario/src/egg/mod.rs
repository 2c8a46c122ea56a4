//! Eggs. They are written here and not by the reference's encoder, which writes only tidy ones.

mod blocks;
mod brink;
mod description;
mod file;
pub(crate) mod scene;

use negg::egg::{Code, Error, Layout};
use negg_vectors::Level;

use crate::deck::{Act, Kind};
use crate::dice::Choose;

/// A generated egg.
#[derive(Clone, Debug)]
pub struct Specimen {
    /// Its file.
    pub bytes: Vec<u8>,
    /// What follows from the way it was made.
    pub promise: Promise,
}

/// What the generator knows of an egg without reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Promise {
    /// It is valid.
    Valid,
    /// It has exactly one defect, with this code.
    Defect(Code),
    /// It was valid until the description's value at this path was changed.
    Edited(String),
    /// It may have any number of defects.
    Nothing,
}

impl Specimen {
    /// Whether `error` is about the egg's only defect, so that no other code would be right.
    pub(crate) fn has_only(&self, error: &Error) -> bool {
        match &self.promise {
            Promise::Defect(code) => *code == error.code(),
            // A value that breaks its own rule is one defect, whatever builds on it.
            Promise::Edited(path) => {
                let own_rules = [Code::Missing, Code::Type, Code::Range, Code::Count];
                error.path() == Some(path) && own_rules.contains(&error.code())
            }
            Promise::Valid | Promise::Nothing => false,
        }
    }
}

/// The egg of `act`, in a layout that a port with `levels` reads.
pub(crate) fn lay(act: &Act<'_>, levels: &[Level]) -> Specimen {
    let mut dice = act.last_or_plain(Kind::Pet);
    let wanted = dice.pick(Layout::ALL);
    let (layout, reads_both) = match [Level::Egg, Level::EggRuns].map(|it| levels.contains(&it)) {
        [true, true] => (wanted, true),
        [false, true] => (Layout::Runs, false),
        [_, false] => (Layout::Plain, false),
    };
    let parts = description::Parts::new(act, layout, dice);
    file::write(parts, act, reads_both)
}
