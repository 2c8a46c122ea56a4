//! The third stage: every field of the present schema, strictly, without an egg.

use super::migrate::{Migrated, Version1};
use crate::ALGORITHMS;
use crate::borrowed::{Address, Change, Mutation};
use crate::egg::whole_point;
use crate::error::{Code, Error, Result};
use crate::json::{Node, Text, keys, names};
use crate::stage::{Point, Screen};
use crate::states::{Kind, State};
use crate::storage::{MaybeOwned, borrow, lend};
use crate::world::{Direction, LAST_TICK, MAX_MUTATIONS, MAX_TIMERS, TimeOfDay, Timer, WorldState};

/// Further from 0 than any stage puts a pet.
const FURTHEST_PIXEL: i16 = 8192;
const ALGORITHM_NAMES: [&str; 3] = [ALGORITHMS[0].0, ALGORITHMS[1].0, ALGORITHMS[2].0];

/// A valid save, not yet tied to an egg: what [`validate`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save<'a> {
    pub(super) egg_crc32: u32,
    pub(super) screen: Screen,
    pub(super) algorithms: [u16; ALGORITHMS.len()],
    /// Without its timing, which takes an egg.
    pub(super) world: WorldState,
    pub(super) position: Point,
    pub(super) facing: Direction,
    pub(super) anim: Text<'a>,
    /// Their JSON, which has been checked.
    mutations: MaybeOwned<'a, str>,
}

impl Save<'_> {
    /// The CRC-32 of the egg that it was made on.
    pub fn egg_crc32(&self) -> u32 {
        self.egg_crc32
    }

    /// The screen that it was made on.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.world.seed
    }

    /// Its tick.
    pub fn tick(&self) -> u64 {
        self.world.tick
    }

    /// Its mutations, oldest first.
    pub fn mutations(&self) -> impl Iterator<Item = Mutation<'_>> {
        let items = Node::checked(lend(&self.mutations)).parts();
        items.map_while(|item| mutation(item, 0, LAST_TICK).ok())
    }

    /// A copy that borrows nothing.
    #[cfg(feature = "alloc")]
    pub fn into_owned(self) -> Save<'static> {
        Save {
            egg_crc32: self.egg_crc32,
            screen: self.screen,
            algorithms: self.algorithms,
            world: self.world,
            position: self.position,
            facing: self.facing,
            anim: self.anim.into_owned(),
            mutations: self.mutations.into_owned().into(),
        }
    }
}

/// Checks every field of a save.
///
/// SAVE-10: each field must be there, and no other, at every depth.
///
/// # Errors
/// `save.validate.missing`, `.unknown`, `.type` and `.range`, with the path of the value at fault.
pub fn validate<'a>(migrated: &Migrated<'a>) -> core::result::Result<Save<'a>, Error> {
    let mut save = Save::BLANK;
    match (migrated.shape.clone()).and_then(|()| save.read(&migrated.values)) {
        Ok(()) => Ok(save),
        Err(error) => {
            let codes = &[
                [Code::Missing, Code::SaveValidateMissing],
                [Code::Duplicate, Code::SaveValidateUnknown],
                [Code::Type, Code::SaveValidateType],
            ];
            Err((error.translated(codes, Code::SaveValidateRange)).located_in(migrated.file))
        }
    }
}

impl<'a> Save<'a> {
    const BLANK: Self = Self {
        egg_crc32: 0,
        screen: Screen::USUAL,
        algorithms: [0; _],
        world: WorldState::UNBORN,
        position: Point::new(0, 0),
        facing: Direction::Down,
        anim: Text::EMPTY,
        mutations: borrow(""),
    };

    /// SAVE-11: the type and the range of each value.
    #[inline(never)]
    fn read(&mut self, values: &Version1<'a>) -> Result<()> {
        let [_, seed, tick, _, _, mutations] = &values.root;
        let [egg, _, versions] = &values.generation;
        let [id, _, stretch, shown] = &values.pet;
        let [clock, base, timed, reaction] = &values.control;
        let world = &mut self.world;
        world.seed = decimal(seed, 0, u64::MAX)?;
        world.tick = decimal(tick, 0, LAST_TICK)?;
        id.position_in(names!(["pet"]))?;
        world.clock =
            TimeOfDay::MIDNIGHT.after(clock.integer(0..=TimeOfDay::DAY as i32 - 1)? as u64);
        let [position, facing, anim] = &shown.exactly(keys!(["position", "facing", "anim"]))?;
        check_mutations(mutations, world.tick)?;
        self.mutations = borrow(mutations.source());
        self.egg_crc32 = checksum(*egg)?;
        self.screen = screen(values.screen)?;
        self.algorithms = algorithms(*versions)?;
        world.control.base = state(base, values.base_prefix, Kind::Mood)?;
        timers(timed, world)?;
        if !reaction.is_null() {
            world.control.reaction = Some(state(reaction, "state:", Kind::Reaction)?);
        }
        epoch(stretch, world)?;
        self.position = pixel(position)?;
        self.facing = facing.named()?;
        self.anim = anim_name(*anim)?;
        Ok(())
    }
}

fn decimal(node: &Node<'_>, least: u64, most: u64) -> Result<u64> {
    let value = |text: Text<'_>| {
        let mut digits = text.chars().map(|digit| digit.to_digit(10).map(u64::from));
        let first = digits.next()??;
        digits.try_fold(first, |tens, digit| match tens {
            // A zero may not lead.
            0 => None,
            _ if tens > u64::MAX / 10 => None,
            _ => (tens * 10).checked_add(digit?),
        })
    };
    let code = match node.text().map(value) {
        Ok(Some(number)) if (least..=most).contains(&number) => return Ok(number),
        Ok(_) => Code::Range,
        Err(_) => Code::Type,
    };
    Err(node.refuse(
        code,
        format_args!(r#"a decimal string from "{least}" to "{most}""#),
    ))
}

fn checksum(node: Node<'_>) -> Result<u32> {
    let digits = node
        .text()?
        .chars()
        .try_fold((0, 0), |(count, crc): (u32, u32), digit| {
            let value = digit.to_digit(16).filter(|_| !digit.is_ascii_uppercase())?;
            Some((count + 1, crc << 4 | value))
        });
    match digits {
        Some((8, crc)) => Ok(crc),
        _ => Err(node.refuse(Code::Range, format_args!("8 lower-case hex digits"))),
    }
}

fn screen([w, h, round]: [Node<'_>; 3]) -> Result<Screen> {
    let side = |node: Node<'_>| node.u16(*Screen::SIDES.start(), *Screen::SIDES.end());
    Ok(Screen::new(side(w)?, side(h)?, round.boolean()?).unwrap_or_default())
}

fn algorithms(node: Node<'_>) -> Result<[u16; ALGORITHMS.len()]> {
    let mut versions = [0; ALGORITHMS.len()];
    for (version, node) in versions
        .iter_mut()
        .zip(&node.exactly(keys!(ALGORITHM_NAMES))?)
    {
        *version = node.u16(1, u16::MAX)?;
    }
    Ok(versions)
}

/// SAVE-12: each timer ends within a day, and before the one under it; no two have one mood.
fn timers(list: &Node<'_>, world: &mut WorldState) -> Result<()> {
    let (timers, tick) = (&mut world.control.timers, world.tick);
    let mut latest = tick + u64::from(TimeOfDay::DAY);
    for (index, node) in list.items_up_to(MAX_TIMERS)?.enumerate() {
        let [mood, until] = &node.exactly(keys!(["mood", "until"]))?;
        let timer = Timer {
            mood: state(mood, "state:", Kind::Mood)?,
            until: decimal(until, tick + 1, latest)?,
        };
        if timers.iter().flatten().any(|it| it.mood == timer.mood) {
            return Err(mood.refuse(Code::Range, format_args!("a mood that no other timer has")));
        }
        (timers[index], latest) = (Some(timer), timer.until - 1);
    }
    Ok(())
}

fn epoch(node: &Node<'_>, WorldState { epoch, tick, .. }: &mut WorldState) -> Result<()> {
    let [activity, start, from, to, faced, facing] = &node.exactly(keys!([
        "activity", "start", "from", "to", "faced", "facing"
    ]))?;
    epoch.activity = activity.named()?;
    epoch.start = decimal(start, 0, *tick)?;
    epoch.from = pixel(from)?;
    epoch.to = pixel(to)?;
    epoch.faced = faced.named()?;
    epoch.facing = facing.named()?;
    Ok(())
}

fn check_mutations(list: &Node<'_>, tick: u64) -> Result<()> {
    let mut earliest = 0;
    for item in list.items_up_to(MAX_MUTATIONS)? {
        earliest = mutation(item, earliest, tick)?.tick;
    }
    Ok(())
}

fn mutation(node: Node<'_>, earliest: u64, latest: u64) -> Result<Mutation<'_>> {
    let [change @ .., tick] = &node.only(keys!(["kind", "address", "data", "tick"]))?;
    Ok(Mutation {
        tick: decimal(&tick.required()?, earliest, latest)?,
        change: Change::read(change)?,
    })
}

fn pixel(node: &Node<'_>) -> Result<Point> {
    let [x, y] = whole_point(*node, FURTHEST_PIXEL)?;
    Ok(Point::new(x.into(), y.into()))
}

fn state(node: &Node<'_>, prefix: &str, kind: Kind) -> Result<State> {
    let name = node.text()?.strip_prefix(prefix);
    match name.and_then(|name| name.named::<State>()) {
        Some(state) if state.kind() == kind => Ok(state),
        _ => Err(node.refuse(
            Code::Range,
            format_args!("{prefix}NAME with the name of a {kind}"),
        )),
    }
}

fn anim_name(node: Node<'_>) -> Result<Text<'_>> {
    match Address::read(&node.text()?) {
        Some(Address::Anim(name)) => Ok(name),
        _ => Err(node.refuse(
            Code::Range,
            format_args!("anim:NAME with the name of an animation"),
        )),
    }
}
