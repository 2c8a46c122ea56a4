//! Deliberate departures from what the egg gives (`spec/mutations.md`).

use core::fmt;

use super::address::Address;
use crate::egg::limits::{FLOOR_POINTS, POSITION};
use crate::egg::{Points, whole_point};
use crate::error::{Code, Error, Result};
use crate::json::{Field, Writer};
use crate::named::named_enum;

const FEWEST_CORNERS: usize = 3;

named_enum! {
    /// What a mutation does to its address.
    MutationKind {
        /// Marks any address as found.
        Discovered = "discovered",
        /// Removes the workspot or the target.
        Destroyed = "destroyed",
        /// Moves home, the workspot or the target.
        Placed = "placed",
        /// Replaces the floor.
        Terrain = "terrain",
    }
}

impl MutationKind {
    fn takes(self, address: &Address<'_>) -> bool {
        use Address::{Floor, Home, Target, Workspot};
        match self {
            Self::Discovered => true,
            Self::Destroyed => matches!(address, Workspot | Target),
            Self::Placed => matches!(address, Home | Workspot | Target),
            Self::Terrain => matches!(address, Floor),
        }
    }

    fn addresses(self) -> &'static str {
        match self {
            Self::Discovered => "anim:NAME, state:NAME, or scene:floor, home, target or workspot",
            Self::Destroyed => "scene:workspot or scene:target",
            Self::Placed => "scene:home, scene:workspot or scene:target",
            Self::Terrain => "scene:floor",
        }
    }
}

/// A well-formed change to a stage, not yet tied to an egg or a tick.
///
/// It displays as its JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change<'a> {
    pub(super) kind: MutationKind,
    pub(super) address: Address<'a>,
    pub(super) points: Points<'a>,
}

/// A change, and the tick on which it was made.
///
/// It displays as its JSON in a save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mutation<'a> {
    /// When.
    pub tick: u64,
    /// What.
    pub change: Change<'a>,
}

impl<'a> Change<'a> {
    /// Marks `address` as found.
    ///
    /// # Errors
    /// `request.mutate` for an animation with an empty name.
    pub fn discovered(address: Address<'a>) -> Result<Self> {
        Self::new(MutationKind::Discovered, address, Points::NONE)
    }

    /// Removes the workspot or the target.
    ///
    /// # Errors
    /// `request.mutate` for any other address.
    pub fn destroyed(address: Address<'a>) -> Result<Self> {
        Self::new(MutationKind::Destroyed, address, Points::NONE)
    }

    /// Moves home, the workspot or the target to `position`, in the pixels of the scene's pictures.
    ///
    /// # Errors
    /// `request.mutate` for any other address, or a coordinate past ±1,024.
    pub fn placed(address: Address<'a>, position: [i16; 2]) -> Result<Self> {
        Self::new(MutationKind::Placed, address, position.into())
    }

    /// Replaces the floor by a polygon: a slice of `[x, y]`, or a `Vec` of them.
    ///
    /// # Errors
    /// `request.mutate` unless it has 3 to 256 corners, with no coordinate past ±1,024.
    pub fn terrain(corners: impl Into<Points<'a>>) -> Result<Self> {
        Self::new(MutationKind::Terrain, Address::Floor, corners.into())
    }

    fn new(kind: MutationKind, address: Address<'a>, points: Points<'a>) -> Result<Self> {
        let code = Code::RequestMutate;
        if !kind.takes(&address) || address == Address::Anim("".into()) {
            let expected = format_args!("{}", kind.addresses());
            return Err(Error::unplaced(code, expected, format_args!("{address}")).under("address"));
        }
        let is_polygon = (FEWEST_CORNERS..=FLOOR_POINTS).contains(&points.len());
        if kind == MutationKind::Terrain && !is_polygon {
            let expected = format_args!("{FEWEST_CORNERS} to {FLOOR_POINTS} corners");
            let found = format_args!("{}", points.len());
            return Err(Error::unplaced(code, expected, found).under("data"));
        }
        let is_far = |value: &i16| !(-POSITION..=POSITION).contains(value);
        if let Some(value) = points.iter().flatten().find(is_far) {
            let expected = format_args!("coordinates from -{POSITION} to {POSITION}");
            return Err(Error::unplaced(code, expected, format_args!("{value}")).under("data"));
        }
        Ok(Self {
            kind,
            address,
            points,
        })
    }

    /// MUT-1: a kind, an address that it takes, and the data that it needs.
    pub(crate) fn read([kind, address, data]: &[Field<'a>; 3]) -> Result<Self> {
        let kind: MutationKind = kind.required()?.named()?;
        let node = address.required()?;
        let Some(address) = Address::read(&node.text()?).filter(|found| kind.takes(found)) else {
            return Err(node.refuse(Code::Range, format_args!("{}", kind.addresses())));
        };
        let points = match kind {
            MutationKind::Placed => whole_point(data.required()?, POSITION)?.into(),
            MutationKind::Terrain => Points::read(data.required()?, |point| {
                whole_point(point, POSITION).map(drop)
            })?,
            _ => match data.optional().filter(|data| !data.is_null()) {
                Some(data) => return Err(data.refuse(Code::Type, format_args!("no data"))),
                None => Points::NONE,
            },
        };
        if kind == MutationKind::Terrain && points.len() < FEWEST_CORNERS {
            let expected = format_args!("at least {FEWEST_CORNERS} corners");
            return Err(data.required()?.refuse(Code::Range, expected));
        }
        Ok(Self {
            kind,
            address,
            points,
        })
    }

    /// What it does.
    pub fn kind(&self) -> MutationKind {
        self.kind
    }

    /// What it does that to.
    pub fn address(&self) -> &Address<'a> {
        &self.address
    }

    /// Its `data`: the position, the corners, or nothing.
    pub fn points(&self) -> &Points<'a> {
        &self.points
    }

    /// A copy that borrows nothing.
    #[cfg(feature = "alloc")]
    pub fn into_owned(self) -> Change<'static> {
        Change {
            kind: self.kind,
            address: self.address.into_owned(),
            points: self.points.into_owned(),
        }
    }

    /// Writes its JSON, with the `tick` that it has in a save.
    pub(crate) fn write(&self, tick: Option<u64>, json: &mut Writer<'_>) {
        json.begin(r#"{"kind":"?","address":?"#);
        json.literal(self.kind.name()).string(&self.address.parts());
        json.begin(match self.kind {
            MutationKind::Placed => r#","data":"#,
            MutationKind::Terrain => r#","data":[?]"#,
            _ => "",
        });
        json.list(self.points.iter(), |[x, y], json| {
            json.begin("[?,?]").integer(x.into()).integer(y.into());
        });
        match tick {
            Some(tick) => json.begin(r#","tick":"?"}"#).decimal(tick),
            None => json.begin("}"),
        };
    }
}

impl fmt::Display for Change<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Writer::write_to(f, |json| self.write(None, json))
    }
}

impl fmt::Display for Mutation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Writer::write_to(f, |json| self.change.write(Some(self.tick), json))
    }
}
