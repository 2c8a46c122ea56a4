//! The sum of a world's mutations, as the stage sees it.

use alloc::vec::Vec;

use super::{Address, Point};

/// What has become of the workspot or the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Edit {
    #[default]
    Untouched,
    Removed,
    Moved([i16; 2]),
}

impl Edit {
    /// Where the thing is now, given where the egg has it and how positions reach the screen.
    pub(super) fn over(
        self,
        own: Option<Point>,
        place: impl Fn([i16; 2]) -> Point,
    ) -> Option<Point> {
        match self {
            Self::Untouched => own,
            Self::Removed => None,
            Self::Moved(position) => Some(place(position)),
        }
    }
}

/// Departures from the egg's scene, in picture pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edits {
    pub home: Option<[i16; 2]>,
    pub workspot: Edit,
    pub target: Edit,
    pub floor: Option<Vec<[i16; 2]>>,
    /// Sorted, without repeats.
    pub found: Vec<Address>,
}
