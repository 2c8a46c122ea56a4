//! The sum of a world's mutations, as the stage sees it.

use super::address::Address;
use super::mutation::{Change, MutationKind};
use crate::egg::Points;

/// What has become of home, the workspot or the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Edit {
    #[default]
    Untouched,
    Removed,
    Moved([i16; 2]),
}

impl Edit {
    /// Where the thing is now, given where the egg has it and how positions are placed.
    pub fn over<T>(self, own: Option<T>, place: impl Fn([i16; 2]) -> T) -> Option<T> {
        match self {
            Self::Untouched => own,
            Self::Removed => None,
            Self::Moved(position) => Some(place(position)),
        }
    }
}

/// Departures from the egg's scene, in picture pixels.
#[derive(Clone, Debug, Default)]
pub(crate) struct Edits<'a> {
    pub(super) home: Edit,
    pub(super) workspot: Edit,
    pub(super) target: Edit,
    pub(super) floor: Option<Points<'a>>,
}

impl<'a> Edits<'a> {
    /// MUT-4, MUT-5, MUT-6: for each address, the last change counts.
    pub fn add(&mut self, change: Change<'a>) {
        let position = change.points.iter().next();
        let edit = position.map_or(Edit::Removed, Edit::Moved);
        match (change.kind, change.address) {
            (MutationKind::Discovered, _) => {}
            (_, Address::Home) => self.home = edit,
            (_, Address::Workspot) => self.workspot = edit,
            (_, Address::Target) => self.target = edit,
            _ => self.floor = Some(change.points),
        }
    }

    pub fn is_empty(&self) -> bool {
        use Edit::Untouched;
        matches!(
            self,
            Self {
                home: Untouched,
                workspot: Untouched,
                target: Untouched,
                floor: None
            }
        )
    }
}
