//! Bytes as cards: the first byte of each tells its kind, and the rest are its dice.

use std::iter::repeat_n;

use negg::world::random;

use crate::dice::Dice;

pub const CARD_BYTES: usize = 32;
/// Bounds the work that one input can ask for.
const MAX_CARDS: usize = 128;
/// A dealt hand starts with these, and has up to this many more.
const OPENING: [Kind; 4] = [Kind::Pet, Kind::Idle, Kind::Walk, Kind::Screen];
const MAX_DEALT: u32 = 56;
/// How many flawed copies of its egg [`deal_eggs`] adds.
const COPIES: usize = 8;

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
    Arrangement,
    Flaw,
    /// Goes on with another egg.
    Hatch,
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
const SHARES: [(Kind, u8); 25] = [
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
    (Kind::Hatch, 3),
    (Kind::Screen, 2),
    (Kind::States, 2),
    (Kind::Stage, 6),
    (Kind::Route, 8),
    (Kind::Request, 38),
    (Kind::Mutate, 11),
    (Kind::Advance, 46),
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
pub struct Card<'a> {
    pub kind: Kind,
    pub dice: Dice<'a>,
}

pub fn cards(bytes: &[u8]) -> Vec<Card<'_>> {
    let card = |bytes| {
        let (&first, rest) = <[u8]>::split_first(bytes)?;
        Some(Card {
            kind: kinds().nth(first.into())?,
            dice: Dice::new(rest),
        })
    };
    let cards = bytes.chunks(CARD_BYTES).take(MAX_CARDS);
    cards.filter_map(card).collect()
}

/// The bytes of scenario number `run` of `seed`.
pub fn deal(seed: u64, run: u64) -> Vec<u8> {
    let more = (random(seed, 0, run) % MAX_DEALT) as usize;
    let wanted = OPENING.map(Some).into_iter().chain(repeat_n(None, more));
    hand(seed, run, wanted)
}

/// As [`deal`], for a port that only reads eggs: a valid one, and then copies with one flaw each.
pub fn deal_eggs(seed: u64, run: u64) -> Vec<u8> {
    let parts = cards(&deal(seed, run))
        .into_iter()
        .map(|card| card.kind)
        .filter(|kind| ![Kind::Flaw, Kind::Hatch].contains(kind))
        .collect::<Vec<_>>();
    let wanted = [parts, [Kind::Hatch, Kind::Flaw].repeat(COPIES)].concat();
    hand(seed, run, wanted.into_iter().map(Some))
}

/// A random card for each of `wanted`, of that kind if it names one.
fn hand(seed: u64, run: u64, wanted: impl Iterator<Item = Option<Kind>>) -> Vec<u8> {
    let mut noise = (1..).flat_map(|word| random(seed, word, run).to_le_bytes());
    let card = |wanted: Option<Kind>| {
        let mut card: Vec<u8> = noise.by_ref().take(CARD_BYTES).collect();
        if let Some(wanted) = wanted {
            card[0] = kinds().take_while(|&kind| kind != wanted).count() as u8;
        }
        card
    };
    wanted.flat_map(card).collect()
}

/// One egg, and what is done with it.
pub struct Act<'a> {
    /// The cards up to the end of this act: its egg is the last one's with changes, as after an edit.
    so_far: &'a [Card<'a>],
    pub own: &'a [Card<'a>],
}

pub fn acts<'a>(cards: &'a [Card<'a>]) -> impl Iterator<Item = Act<'a>> {
    let mut end = 0;
    cards
        .split(|card| card.kind == Kind::Hatch)
        .map(move |own| {
            let so_far = &cards[..end + own.len()];
            end += own.len() + 1;
            Act { so_far, own }
        })
}

fn of_kind<'a>(cards: &'a [Card<'a>], kind: Kind) -> impl Iterator<Item = Dice<'a>> {
    let chosen = cards.iter().filter(move |card| card.kind == kind);
    chosen.map(|card| card.dice.clone())
}

impl<'a> Act<'a> {
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Dice<'a>> + use<'a> {
        of_kind(self.so_far, kind)
    }

    pub fn last(&self, kind: Kind) -> Option<Dice<'a>> {
        self.all(kind).last()
    }

    /// As [`Self::last`], for a part that every egg has.
    pub fn last_or_plain(&self, kind: Kind) -> Dice<'a> {
        self.last(kind).unwrap_or(Dice::new(&[]))
    }

    /// Flaws are not handed on to the next egg.
    pub fn flaws(&self) -> impl Iterator<Item = Dice<'a>> + use<'a> {
        of_kind(self.own, Kind::Flaw)
    }
}

#[test]
fn every_byte_has_a_kind() {
    assert_eq!(kinds().count(), 256);
}
