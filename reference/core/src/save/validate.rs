//! The third stage: every field of the present schema, strictly, without an egg.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Migrated, Save};
use crate::json::{Flaw, Node, Object, Result};
use crate::stage::{Address, Point, Screen};
use crate::states::{Kind, State};
use crate::world::{
    Activity, Change, Control, Direction, Epoch, LAST_TICK, MAX_MUTATIONS, MAX_TIMERS, Mutation,
    Snapshot, TimeOfDay, Timer,
};
use crate::{ALGORITHMS, Refusal};

/// Further from 0 than any stage puts a pet.
const FURTHEST_PIXEL: i64 = 8192;

/// Checks every field of a save.
///
/// # Errors
/// `save.validate.missing`, `.unknown`, `.type` and `.range`, with the path of the value at fault.
pub fn validate(Migrated(current): &Migrated<'_>) -> core::result::Result<Save, Refusal> {
    current
        .root()
        .and_then(|root| save(&root))
        .map_err(|error| {
            let code = match error.flaw {
                Flaw::Missing => "save.validate.missing",
                Flaw::StrayKey => "save.validate.unknown",
                Flaw::Type => "save.validate.type",
                _ => "save.validate.range",
            };
            Refusal::of(code, error)
        })
}

fn save(fields: &Object<'_>) -> Result<Save> {
    let [_, seed, tick, generation, entities, mutations] = fields.exactly([
        "schemaVersion",
        "seed",
        "tick",
        "generation",
        "entities",
        "mutations",
    ])?;
    let (seed, tick) = (decimal(seed, 0..=u64::MAX)?, decimal(tick, 0..=LAST_TICK)?);
    let generation = generation.object()?;
    let [egg, own_screen, versions] = generation.exactly(["egg", "screen", "algorithms"])?;
    let entities: Vec<_> = entities.items_exactly(1)?.iter().collect();
    Ok(Save {
        egg_crc32: checksum(egg)?,
        screen: screen(own_screen)?,
        algorithms: algorithms(versions)?,
        world: pet(entities[0], seed, tick)?,
        mutations: log(mutations, tick)?,
    })
}

fn decimal(node: Node<'_>, range: RangeInclusive<u64>) -> Result<u64> {
    let refuse = |flaw| {
        node.refuse(
            flaw,
            format_args!(
                "a decimal string from \"{}\" to \"{}\"",
                range.start(),
                range.end()
            ),
        )
    };
    let text = node.text().map_err(|_| refuse(Flaw::Type))?;
    let is_plain = text == "0" || text.starts_with(|first| ('1'..='9').contains(&first));
    text.parse()
        .ok()
        .filter(|number| is_plain && range.contains(number))
        .ok_or_else(|| refuse(Flaw::Range))
}

fn checksum(node: Node<'_>) -> Result<u32> {
    let text = node.text()?;
    let is_plain = text.len() == 8
        && text
            .bytes()
            .all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
    u32::from_str_radix(&text, 16)
        .ok()
        .filter(|_| is_plain)
        .ok_or_else(|| node.refuse(Flaw::Range, format_args!("8 lower-case hex digits")))
}

fn screen(node: Node<'_>) -> Result<Screen> {
    let fields = node.object()?;
    let [w, h, round] = fields.exactly(["w", "h", "round"])?;
    let side = |node: Node<'_>| node.u16(*Screen::SIDES.start(), *Screen::SIDES.end());
    Ok(Screen::new(side(w)?, side(h)?, round.boolean()?).expect("both sides are in range"))
}

fn algorithms(node: Node<'_>) -> Result<[u16; ALGORITHMS.len()]> {
    let fields = node.object()?;
    let mut versions = [0; ALGORITHMS.len()];
    for (version, node) in versions
        .iter_mut()
        .zip(fields.exactly(ALGORITHMS.map(|(name, _)| name))?)
    {
        *version = node.u16(1, u16::MAX)?;
    }
    Ok(versions)
}

fn pet(node: Node<'_>, seed: u64, tick: u64) -> Result<Snapshot> {
    let fields = node.object()?;
    let [id, control, own_epoch, state] = fields.exactly(["id", "control", "epoch", "state"])?;
    id.named(&["pet"], &[()])?;
    let (control, state) = (control.object()?, state.object()?);
    let [clock, base, own_timers, reaction] =
        control.exactly(["clock", "base", "timers", "reaction"])?;
    let [position, facing, anim] = state.exactly(["position", "facing", "anim"])?;
    Ok(Snapshot {
        seed,
        tick,
        clock: TimeOfDay::MIDNIGHT.after(clock.integer(0, i64::from(TimeOfDay::DAY) - 1)? as u64),
        control: Control {
            base: state_address(base, Kind::Mood)?,
            timers: timers(own_timers, tick)?,
            reaction: (!reaction.is_null())
                .then(|| state_address(reaction, Kind::Reaction))
                .transpose()?,
        },
        epoch: epoch(own_epoch, tick)?,
        position: pixel(position)?,
        facing: direction(facing)?,
        anim: anim_address(anim)?,
    })
}

fn timers(list: Node<'_>, tick: u64) -> Result<[Option<Timer>; MAX_TIMERS]> {
    let mut timers = [None::<Timer>; MAX_TIMERS];
    let mut latest = tick + u64::from(TimeOfDay::DAY);
    for (index, node) in list.items_up_to(MAX_TIMERS)?.iter().enumerate() {
        let fields = node.object()?;
        let [mood, until] = fields.exactly(["mood", "until"])?;
        let timer = Timer {
            mood: state_address(mood, Kind::Mood)?,
            until: decimal(until, tick + 1..=latest)?,
        };
        if timers
            .iter()
            .flatten()
            .any(|earlier| earlier.mood == timer.mood)
        {
            return Err(mood.refuse(Flaw::Range, format_args!("a mood that no other timer has")));
        }
        (timers[index], latest) = (Some(timer), timer.until - 1);
    }
    Ok(timers)
}

fn epoch(node: Node<'_>, tick: u64) -> Result<Epoch> {
    let fields = node.object()?;
    let [activity, start, from, to, faced, facing] =
        fields.exactly(["activity", "start", "from", "to", "faced", "facing"])?;
    Ok(Epoch {
        activity: activity.named(Activity::NAMES, Activity::ALL)?,
        start: decimal(start, 0..=tick)?,
        from: pixel(from)?,
        to: pixel(to)?,
        faced: direction(faced)?,
        facing: direction(facing)?,
    })
}

fn log(list: Node<'_>, tick: u64) -> Result<Vec<Mutation>> {
    let mut earliest = 0;
    let items = list.items_up_to(MAX_MUTATIONS)?;
    let mutations = items.iter().map(|node| {
        let fields = node.object()?;
        fields.only(&["kind", "address", "data", "tick"])?;
        earliest = decimal(fields.required("tick")?, earliest..=tick)?;
        Ok(Mutation {
            tick: earliest,
            change: Change::read(&fields)?,
        })
    });
    mutations.collect()
}

fn pixel(node: Node<'_>) -> Result<Point> {
    let mut pixel = [0; 2];
    for (value, node) in pixel.iter_mut().zip(node.items_exactly(2)?.iter()) {
        *value = node.integer(-FURTHEST_PIXEL, FURTHEST_PIXEL)? as i32;
    }
    Ok(Point::new(pixel[0], pixel[1]))
}

fn direction(node: Node<'_>) -> Result<Direction> {
    node.named(Direction::NAMES, Direction::ALL)
}

fn state_address(node: Node<'_>, kind: Kind) -> Result<State> {
    match Address::parse(&node.text()?) {
        Some(Address::State(state)) if state.kind() == kind => Ok(state),
        _ => Err(node.refuse(Flaw::Range, format_args!("state: and the name of a {kind}"))),
    }
}

fn anim_address(node: Node<'_>) -> Result<String> {
    match Address::parse(&node.text()?) {
        Some(Address::Anim(name)) => Ok(name),
        _ => Err(node.refuse(
            Flaw::Range,
            format_args!("anim: and the name of an animation"),
        )),
    }
}
