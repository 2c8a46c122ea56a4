//! A world's mutations, kept as the records that its hash covers (`spec/mutations.md`).

use nom::Parser;
use nom::multi::length_data;
use nom::number::complete::{le_u8, le_u16, le_u32, le_u64};

use super::address::Address;
use super::edits::Edits;
use super::mutation::{Change, Mutation, MutationKind};
use crate::crc::crc32;
use crate::egg::Points;
use crate::error::{Code, Error, Result};
use crate::storage::Buffer;

/// The most mutations that one world keeps.
pub const MAX_MUTATIONS: usize = 20_000;
/// The most bytes that the records of one world's mutations add up to.
pub const MAX_MUTATION_BYTES: usize = 1 << 20;

/// The bytes of a record beside its address and its positions.
const FIXED_BYTES: usize = 8 + 1 + 4 + 2;

#[derive(Debug)]
pub(crate) struct Log<'a> {
    records: Buffer<'a, u8>,
    summary: Summary,
}

/// What is kept up to date, so that neither a hash nor a mutation has to read the records again.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Summary {
    len: usize,
    bytes: usize,
    crc32: u32,
    /// For each of the scene's addresses, the offset of the last record that changed it.
    in_force: [Option<u32>; 4],
}

impl<'a> Log<'a> {
    pub(super) fn new(records: Buffer<'a, u8>) -> Self {
        let summary = Summary::default();
        Self { records, summary }
    }

    #[cfg(feature = "alloc")]
    pub(super) fn copy(&self) -> Log<'static> {
        Log {
            records: Buffer::growing(&self.records),
            summary: self.summary,
        }
    }

    pub fn len(&self) -> usize {
        self.summary.len
    }

    pub fn bytes(&self) -> usize {
        self.summary.bytes
    }

    pub fn crc32(&self) -> u32 {
        self.summary.crc32
    }

    pub fn iter(&self) -> impl Iterator<Item = Mutation<'_>> {
        mutations(&self.records)
    }

    pub fn edits(&self) -> Edits<'_> {
        let mut edits = Edits::default();
        for &offset in self.summary.in_force.iter().flatten() {
            if let Some((_, mutation)) = record(&self.records[offset as usize..]) {
                edits.add(mutation.change);
            }
        }
        edits
    }

    /// MUT-10: refuses, with `code`, more mutations or more bytes of them than any world may have.
    pub fn check_limits(len: usize, bytes: usize, code: Code) -> Result<()> {
        if len <= MAX_MUTATIONS && bytes <= MAX_MUTATION_BYTES {
            return Ok(());
        }
        let expected =
            format_args!("at most {MAX_MUTATIONS} mutations of {MAX_MUTATION_BYTES} bytes in all");
        Err(Error::unplaced(code, expected, format_args!("more")))
    }

    /// Makes sure of room for `bytes` of records in all.
    pub fn reserve(&mut self, bytes: usize) -> Result<()> {
        if self.records.reserve(bytes) {
            return Ok(());
        }
        let (what, capacity) = ("bytes of mutations", self.records.capacity());
        Err(Error::overflow(
            Code::CapacityMutations,
            what,
            bytes,
            capacity,
        ))
    }

    /// MUT-9: writes the record of a change for which room has been [reserved](Self::reserve).
    pub fn push(&mut self, tick: u64, change: &Change<'_>) {
        let mut write = |bytes: &[u8]| self.records.extend(bytes);
        write(&tick.to_le_bytes());
        write(&[change.kind as u8]);
        write(&(address_bytes(&change.address) as u32).to_le_bytes());
        for part in &change.address.parts() {
            part.for_each_piece(&mut |piece| write(piece.as_bytes()));
        }
        write(&(change.points.len() as u16).to_le_bytes());
        (change.points.iter()).for_each(|point| write(point.map(i16::to_le_bytes).as_flattened()));
        (self.summary).add(&self.records[self.summary.bytes..], scene_part(change));
    }

    pub(super) fn summary(&self) -> Summary {
        self.summary
    }

    /// Forgets all that was pushed since `summary` was taken.
    pub(super) fn go_back_to(&mut self, summary: Summary) {
        self.summary = summary;
        self.records.truncate(summary.bytes);
    }

    pub fn clear(&mut self) {
        self.go_back_to(Summary::default());
    }

    /// Keeps the last change to each of the scene's addresses, and the first discovery of each address.
    pub fn drop_superseded(&mut self) {
        let (mut kept, mut start) = (Summary::default(), 0);
        while let Some((rest, Mutation { change, .. })) = record(&self.records[start..]) {
            let (end, part) = (self.records.len() - rest.len(), scene_part(&change));
            let matters = match part {
                Some(part) => self.summary.in_force[part] == Some(start as u32),
                None => mutations(&self.records[..kept.bytes]).all(|kept| kept.change != change),
            };
            #[cfg(feature = "alloc")]
            drop(change);
            if matters {
                self.records.copy_within(start..end, kept.bytes);
                kept.add(&self.records[kept.bytes..][..end - start], part);
            }
            start = end;
        }
        self.go_back_to(kept);
    }
}

impl Summary {
    fn add(&mut self, record: &[u8], scene_part: Option<usize>) {
        if let Some(part) = scene_part {
            self.in_force[part] = Some(self.bytes as u32);
        }
        self.len += 1;
        self.bytes += record.len();
        self.crc32 = crc32(self.crc32, record);
    }
}

impl Change<'_> {
    /// The bytes of its record, which count toward a world's limit and its storage's capacity.
    pub fn record_bytes(&self) -> usize {
        FIXED_BYTES + address_bytes(&self.address) + 4 * self.points.len()
    }
}

#[cfg_attr(target_os = "none", inline(never))]
fn address_bytes(address: &Address<'_>) -> usize {
    let mut bytes = 0;
    for part in &address.parts() {
        part.for_each_piece(&mut |piece| bytes += piece.len());
    }
    bytes
}

/// Which of the scene's addresses `change` alters.
fn scene_part(change: &Change<'_>) -> Option<usize> {
    match change.address {
        _ if change.kind == MutationKind::Discovered => None,
        Address::Home => Some(0),
        Address::Workspot => Some(1),
        Address::Target => Some(2),
        _ => Some(3),
    }
}

fn mutations(mut records: &[u8]) -> impl Iterator<Item = Mutation<'_>> {
    core::iter::from_fn(move || {
        let mutation;
        (records, mutation) = record(records)?;
        Some(mutation)
    })
}

/// What follows the first record of `records`, and its mutation.
#[cfg_attr(target_os = "none", inline(never))]
fn record(records: &[u8]) -> Option<(&[u8], Mutation<'_>)> {
    let positions = length_data(le_u16.map(|count| 4 * usize::from(count)));
    let mut record = (le_u64::<_, ()>, le_u8, length_data(le_u32), positions);
    let (rest, (tick, kind, address, positions)) = record.parse(records).ok()?;
    let change = Change {
        kind: *MutationKind::ALL.get(usize::from(kind))?,
        address: Address::read(&str::from_utf8(address).ok()?.into())?,
        points: Points::from_record(positions.as_chunks().0),
    };
    Some((rest, Mutation { tick, change }))
}
