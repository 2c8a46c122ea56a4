//! Positions in a scene, in picture pixels (`spec/description.md`).

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;

use nom::Parser;
use nom::number::complete::le_i16;

use super::limits::FLOOR_POINTS;
use crate::error::Result;
use crate::json::{self, Node};
use crate::storage::MaybeOwned;

/// A list of `[x, y]`, read where it lies.
#[derive(Clone)]
pub struct Points<'a> {
    len: usize,
    source: Source<'a>,
}

#[derive(Clone)]
enum Source<'a> {
    One([i16; 2]),
    List(MaybeOwned<'a, [[i16; 2]]>),
    Json(&'a [u8]),
    /// Little-endian, as in a mutation's record.
    Record(&'a [[u8; 4]]),
}

impl<'a> Points<'a> {
    pub(crate) const NONE: Self = Self::from_record(&[]);

    /// DESC-17, LIMIT-5: any shape, up to a number of corners.
    pub(crate) fn read(node: Node<'a>, check: fn(Node<'_>) -> Result<()>) -> Result<Self> {
        let mut len = 0;
        for point in node.items_up_to(FLOOR_POINTS)? {
            check(point)?;
            len += 1;
        }
        let source = Source::Json(node.source().as_bytes());
        Ok(Self { len, source })
    }

    pub(crate) const fn from_record(bytes: &'a [[u8; 4]]) -> Self {
        Self {
            len: bytes.len(),
            source: Source::Record(bytes),
        }
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Each of them, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = [i16; 2]> {
        let mut numbers = json::integers(match self.source {
            Source::Json(json) => json,
            _ => &[],
        });
        (0..self.len).map(move |index| self.point(index, &mut numbers).unwrap_or_default())
    }

    #[inline(never)]
    fn point(&self, index: usize, numbers: &mut json::Integers<'_>) -> Option<[i16; 2]> {
        match &self.source {
            Source::One(point) => Some(*point),
            Source::List(points) => points.get(index).copied(),
            Source::Json(_) => Some([numbers.next()? as i16, numbers.next()? as i16]),
            Source::Record(points) => {
                let mut point = (le_i16::<_, ()>, le_i16);
                Some(point.parse(&points.get(index)?[..]).ok()?.1.into())
            }
        }
    }

    /// A copy that borrows nothing.
    #[cfg(feature = "alloc")]
    pub fn into_owned(self) -> Points<'static> {
        self.iter().collect::<Vec<_>>().into()
    }
}

impl From<[i16; 2]> for Points<'_> {
    fn from(point: [i16; 2]) -> Self {
        Self {
            len: 1,
            source: Source::One(point),
        }
    }
}

impl<'a> From<&'a [[i16; 2]]> for Points<'a> {
    #[cfg_attr(not(feature = "alloc"), expect(clippy::useless_conversion))]
    fn from(points: &'a [[i16; 2]]) -> Self {
        Self {
            len: points.len(),
            source: Source::List(points.into()),
        }
    }
}

#[cfg(feature = "alloc")]
impl From<Vec<[i16; 2]>> for Points<'_> {
    fn from(points: Vec<[i16; 2]>) -> Self {
        Self {
            len: points.len(),
            source: Source::List(points.into()),
        }
    }
}

impl PartialEq for Points<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Points<'_> {}

impl fmt::Debug for Points<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// A point of a request or a save: two whole numbers, no further from 0 than `furthest`.
pub(crate) fn whole_point(node: Node<'_>, furthest: i16) -> Result<[i16; 2]> {
    let mut numbers = [0; 2];
    for (number, item) in numbers.iter_mut().zip(node.items_exactly(2)?) {
        *number = item.integer((-furthest).into()..=furthest.into())? as i16;
    }
    Ok(numbers)
}
