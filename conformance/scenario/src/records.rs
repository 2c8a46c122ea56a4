//! Bytes as records: the first byte of each tells its kind, and the rest make its choices.

use std::iter::repeat_n;

use negg::world::random;

use crate::choices::Source;

pub const RECORD_BYTES: usize = 32;
/// Bounds the work that one input can ask for.
const MAX_RECORDS: usize = 128;
/// A random input starts with these, and has up to this many more.
const OPENING: [Kind; 4] = [Kind::Pet, Kind::Idle, Kind::Walk, Kind::Screen];
const MAX_RANDOM: u32 = 56;
/// Adds a copy of the egg with one flaw.
const FLAWED_COPY: [Kind; 2] = [Kind::NextEgg, Kind::Flaw];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    // Parts of the egg.
    Pet,
    Idle,
    Walk,
    Anim,
    Hoop,
    Scene,
    Floor,
    Spots,
    Desk,
    Swish,
    Words,
    Unknown,
    /// One of the fields that only the level `extended` has.
    Newer,
    Arrangement,
    Flaw,
    /// Goes on with another egg.
    NextEgg,
    // What is done with it.
    Screen,
    States,
    Stage,
    Route,
    Request,
    Mutate,
    Advance,
    Frame,
    Capture,
    Restore,
}

/// How many of a byte's 256 values each kind has.
const SHARES: [(Kind, u8); 26] = [
    (Kind::Pet, 1),
    (Kind::Idle, 1),
    (Kind::Walk, 1),
    (Kind::Anim, 22),
    (Kind::Hoop, 7),
    (Kind::Scene, 15),
    (Kind::Floor, 11),
    (Kind::Spots, 11),
    (Kind::Desk, 8),
    (Kind::Swish, 6),
    (Kind::Words, 3),
    (Kind::Unknown, 3),
    (Kind::Arrangement, 7),
    (Kind::Flaw, 5),
    (Kind::NextEgg, 3),
    (Kind::Screen, 2),
    (Kind::States, 2),
    (Kind::Stage, 6),
    (Kind::Route, 8),
    (Kind::Request, 38),
    (Kind::Mutate, 11),
    (Kind::Advance, 45),
    (Kind::Newer, 1),
    (Kind::Frame, 22),
    (Kind::Capture, 4),
    (Kind::Restore, 13),
];

/// The kind of each byte from 0 to 255.
fn kinds() -> impl Iterator<Item = Kind> {
    let shares = SHARES.into_iter();
    shares.flat_map(|(kind, share)| repeat_n(kind, share.into()))
}

#[derive(Clone)]
pub struct Record<'a> {
    pub kind: Kind,
    pub source: Source<'a>,
}

pub fn records(bytes: &[u8]) -> Vec<Record<'_>> {
    let record = |bytes| {
        let (&first, rest) = <[u8]>::split_first(bytes)?;
        Some(Record {
            kind: kinds().nth(first.into())?,
            source: Source::new(rest),
        })
    };
    let records = bytes.chunks(RECORD_BYTES).take(MAX_RECORDS);
    records.filter_map(record).collect()
}

/// The bytes of scenario number `run` of `seed`.
pub fn random_input(seed: u64, run: u64) -> Vec<u8> {
    let more = (random(seed, 0, run) % MAX_RANDOM) as usize;
    let wanted = OPENING.map(Some).into_iter().chain(repeat_n(None, more));
    let copies = FLAWED_COPY.repeat(3).into_iter().map(Some);
    let records = random_records(seed, run, wanted.chain(copies));
    [newer_records(seed, run), records].concat()
}

/// Up to eight, and none in a quarter of the runs. They have random numbers of their own, so that
/// they take nothing from a port that ignores them.
fn newer_records(seed: u64, run: u64) -> Vec<u8> {
    let count = (random(!seed, 0, run) % 11).saturating_sub(2);
    random_records(!seed, run, repeat_n(Some(Kind::Newer), count as usize))
}

/// As [`random_input`], for a port that only reads eggs: a valid one, and then copies with one flaw each.
pub fn random_egg_input(seed: u64, run: u64) -> Vec<u8> {
    let parts = records(&random_input(seed, run))
        .into_iter()
        .map(|record| record.kind)
        .filter(|kind| !FLAWED_COPY.contains(kind) && *kind != Kind::Newer)
        .collect::<Vec<_>>();
    let wanted = [parts, FLAWED_COPY.repeat(12)].concat();
    let records = random_records(seed, run, wanted.into_iter().map(Some));
    [newer_records(seed, run), records].concat()
}

/// A random record for each of `wanted`, of that kind if it names one.
fn random_records(seed: u64, run: u64, wanted: impl Iterator<Item = Option<Kind>>) -> Vec<u8> {
    let mut rng = (1..).flat_map(|word| random(seed, word, run).to_le_bytes());
    let record = |wanted: Option<Kind>| {
        let mut record: Vec<u8> = rng.by_ref().take(RECORD_BYTES).collect();
        if let Some(wanted) = wanted {
            record[0] = kinds().take_while(|&kind| kind != wanted).count() as u8;
        }
        record
    };
    wanted.flat_map(record).collect()
}

/// One egg, and what is done with it.
pub struct Section<'a> {
    /// The records up to the end of this section: its egg is the last one's with changes, as after an edit.
    so_far: &'a [Record<'a>],
    pub own: &'a [Record<'a>],
}

pub fn sections<'a>(records: &'a [Record<'a>]) -> impl Iterator<Item = Section<'a>> {
    let mut end = 0;
    records
        .split(|record| record.kind == Kind::NextEgg)
        .map(move |own| {
            let so_far = &records[..end + own.len()];
            end += own.len() + 1;
            Section { so_far, own }
        })
}

fn of_kind<'a>(records: &'a [Record<'a>], kind: Kind) -> impl Iterator<Item = Source<'a>> {
    let chosen = records.iter().filter(move |record| record.kind == kind);
    chosen.map(|record| record.source.clone())
}

impl<'a> Section<'a> {
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Source<'a>> + use<'a> {
        of_kind(self.so_far, kind)
    }

    pub fn last(&self, kind: Kind) -> Option<Source<'a>> {
        self.all(kind).last()
    }

    /// As [`Self::last`], for a part that every egg has.
    pub fn last_or_plain(&self, kind: Kind) -> Source<'a> {
        self.last(kind).unwrap_or(Source::new(&[]))
    }

    /// Flaws are not handed on to the next egg.
    pub fn flaws(&self) -> impl Iterator<Item = Source<'a>> + use<'a> {
        of_kind(self.own, Kind::Flaw)
    }
}

#[test]
fn every_byte_has_a_kind() {
    assert_eq!(kinds().count(), 256);
}
