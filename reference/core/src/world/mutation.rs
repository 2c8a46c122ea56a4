//! Deliberate departures from what the egg gives (`spec/mutations.md`).

use alloc::string::ToString;
use alloc::vec::Vec;

use serde::ser::SerializeMap;

use crate::Refusal;
use crate::crc::crc32;
use crate::egg::{self, Egg};
use crate::json::{self, Flaw, Node, Object};
use crate::named::named_enum;
use crate::stage::{Address, Edit, Edits};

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

/// The most mutations that one world keeps.
pub const MAX_MUTATIONS: usize = 20_000;
/// The most canonical bytes that the mutations of one world add up to.
pub const MAX_MUTATION_BYTES: usize = 1 << 20;

/// A well-formed change to a stage, not yet tied to an egg or a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    kind: MutationKind,
    address: Address,
    points: Vec<[i16; 2]>,
}

/// A change, and the tick on which it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mutation {
    /// When.
    pub tick: u64,
    /// What.
    pub change: Change,
}

impl Change {
    /// Reads `kind`, `address` and `data`.
    pub(crate) fn read(fields: &Object<'_>) -> json::Result<Self> {
        use Address::{Floor, Home, Target, Workspot};
        use MutationKind::{Destroyed, Discovered, Placed, Terrain};
        let kind = fields
            .required("kind")?
            .named(MutationKind::NAMES, MutationKind::ALL)?;
        let node = fields.required("address")?;
        let address = match (kind, Address::parse(&node.text()?)) {
            (Discovered, Some(address))
            | (Destroyed, Some(address @ (Workspot | Target)))
            | (Placed, Some(address @ (Home | Workspot | Target)))
            | (Terrain, Some(address @ Floor)) => Ok(address),
            (Discovered, _) => {
                Err("anim:NAME, state:NAME, or scene:floor, home, target or workspot")
            }
            (Destroyed, _) => Err("scene:workspot or scene:target"),
            (Placed, _) => Err("scene:home, scene:workspot or scene:target"),
            (Terrain, _) => Err("scene:floor"),
        };
        let address =
            address.map_err(|expected| node.refuse(Flaw::Range, format_args!("{expected}")))?;
        let points = match (
            kind,
            fields.optional("data")?.filter(|data| !data.is_null()),
        ) {
            (Placed, _) => [egg::coordinates(fields.required("data")?)?].into(),
            (Terrain, _) => polygon(fields.required("data")?)?,
            (Discovered | Destroyed, None) => Vec::new(),
            (Discovered | Destroyed, Some(data)) => {
                return Err(data.refuse(Flaw::Type, format_args!("no data")));
            }
        };
        Ok(Self {
            kind,
            address,
            points,
        })
    }

    /// Writes `kind`, `address` and, where the kind has any, `data`.
    pub(crate) fn write_fields<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        map.serialize_entry("kind", &self.kind)?;
        map.serialize_entry("address", &self.address)?;
        match self.points[..] {
            [] => Ok(()),
            [point] => map.serialize_entry("data", &point),
            _ => map.serialize_entry("data", &self.points),
        }
    }

    /// What it does.
    pub fn kind(&self) -> MutationKind {
        self.kind
    }

    /// What it does that to.
    pub fn address(&self) -> &Address {
        &self.address
    }

    fn edit(&self, edits: &mut Edits) {
        let position = self.points.first().copied();
        match (self.kind, &self.address) {
            (MutationKind::Discovered, address) => {
                if let Err(place) = edits.found.binary_search(address) {
                    edits.found.insert(place, address.clone());
                }
            }
            (MutationKind::Terrain, _) => edits.floor = Some(self.points.clone()),
            (_, Address::Home) => edits.home = position,
            (_, Address::Target) => edits.target = position.map_or(Edit::Removed, Edit::Moved),
            _ => edits.workspot = position.map_or(Edit::Removed, Edit::Moved),
        }
    }
}

impl serde::Serialize for Change {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.write_fields(&mut map)?;
        map.end()
    }
}

fn polygon(node: Node<'_>) -> json::Result<Vec<[i16; 2]>> {
    match egg::floor(node)? {
        corners if corners.len() < 3 => {
            Err(node.refuse(Flaw::Range, format_args!("at least 3 corners")))
        }
        corners => Ok(corners),
    }
}

impl Mutation {
    fn canonical(&self) -> Vec<u8> {
        let Change {
            kind,
            address,
            points,
        } = &self.change;
        let address = address.to_string();
        let mut bytes = Vec::from(self.tick.to_le_bytes());
        bytes.push(*kind as u8);
        bytes.extend((address.len() as u32).to_le_bytes());
        bytes.extend(address.bytes());
        bytes.extend((points.len() as u16).to_le_bytes());
        bytes.extend(
            points
                .as_flattened()
                .iter()
                .flat_map(|value| value.to_le_bytes()),
        );
        bytes
    }
}

/// A world's mutations, with their checksum kept up to date so that hashing a tick stays cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Log {
    pub entries: Vec<Mutation>,
    pub crc32: u32,
    bytes: usize,
}

impl Log {
    /// Keeps `mutation` and adds it to `edits`. Its refusals get the caller's codes.
    pub(crate) fn record(
        &mut self,
        mutation: Mutation,
        egg: &Egg<'_>,
        edits: &mut Edits,
        [not_in_egg, past_limits]: [&'static str; 2],
    ) -> Result<(), Refusal> {
        let found = mutation.change.address.find(egg, not_in_egg);
        found.map_err(|refusal| refusal.under("address"))?;
        let bytes = mutation.canonical();
        if self.entries.len() == MAX_MUTATIONS || self.bytes + bytes.len() > MAX_MUTATION_BYTES {
            let expected = format_args!(
                "at most {MAX_MUTATIONS} mutations of {MAX_MUTATION_BYTES} bytes in all"
            );
            return Err(Refusal::new(past_limits, expected, format_args!("more")));
        }
        (self.crc32, self.bytes) = (crc32(self.crc32, &bytes), self.bytes + bytes.len());
        mutation.change.edit(edits);
        self.entries.push(mutation);
        Ok(())
    }
}
