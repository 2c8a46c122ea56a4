//! A part of `scene.ambient` (`spec/extended.md`).

use super::{items, members, optional};
use crate::egg::fields::{self, BACKGROUNDS, shapes::shape};
use crate::egg::limits::{AMBIENT_PARTS, Allowance};
use crate::egg::{Egg, Layout, input::Input, store::Store};
use crate::json::{self, Field, Node, keys, names};

/// How a part that waits for its state then plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// It waits for none.
    None,
    Loop,
    Once,
}

/// A part's numbers, and the offsets at which its egg has the rest. It borrows nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub x: i16,
    pub y: i16,
    pub w: u16,
    pub h: u16,
    /// The sum of its durations.
    pub ticks: u16,
    pub frames: u8,
    pub fill: u8,
    pub cue: Cue,
    /// Here and below, 0 stands for none.
    during_at: u32,
    durations_at: u32,
    /// In the order of [`BACKGROUNDS`].
    strips_at: [u32; BACKGROUNDS.len()],
}

impl Part {
    /// Stands for no part.
    pub const NONE: Self = Self {
        x: 0,
        y: 0,
        w: 0,
        h: 0,
        ticks: 0,
        frames: 0,
        fill: 0,
        cue: Cue::None,
        during_at: 0,
        durations_at: 0,
        strips_at: [0; _],
    };

    /// EXT-13: the members and their defaults. The strips are not looked into.
    #[inline(never)]
    pub(super) fn read(entry: Node<'_>, egg: &Egg<'_>) -> Option<Self> {
        let mut fields = [entry.into(); fields::AMBIENT.len()];
        entry.check(shape!(AMBIENT), &mut fields).ok()?;
        let [
            w,
            h,
            frames,
            pictures,
            x,
            y,
            durations,
            name,
            cue,
            during,
            fill,
        ] = &fields;
        let cues = [Cue::Loop, Cue::Once];
        let cue = optional(cue.optional(), |it| {
            Some(cues[it.position_in(names!(["loop", "once"])).ok()?])
        })?;
        let is_named = name.optional().is_some_and(|it| it.source().len() > 2);
        let ticks = optional(durations.optional(), |list| {
            let mut each = list.items_exactly(frames.number as usize).ok()?;
            each.try_fold(0, |sum, ticks| Some(sum + ticks.u16(1, 255).ok()?))
        })?;
        let mut strips_at = [0; _];
        let offsets = members(pictures.optional(), keys!(fields::keys(&BACKGROUNDS)));
        for (at, offset) in strips_at.iter_mut().zip(offsets) {
            *at = optional(offset, |it| egg.blocks().follow(it, 0).ok())?
                .map_or(0, |it| it.at as u32);
        }
        let coordinate = |field: &Field<'_>| field.optional().map_or(0, |_| field.number);
        let place = |field: &Field<'_>| {
            field
                .optional()
                .map_or(0, |it| it.offset_in(egg.bytes) as u32)
        };
        let is_whole = strips_at.iter().any(|&at| at != 0)
            && (is_named || cue.is_none())
            && (fill.number as usize) < egg.palette.len();
        is_whole.then(|| Self {
            x: coordinate(x),
            y: coordinate(y),
            w: w.number as u16,
            h: h.number as u16,
            ticks: ticks.unwrap_or(frames.number as u16),
            frames: frames.number as u8,
            fill: fill.number as u8,
            cue: cue.unwrap_or(Cue::None),
            during_at: place(during),
            durations_at: place(durations),
            strips_at,
        })
    }

    /// Whether its `during` is `word`.
    pub fn is_during(&self, egg: &Egg<'_>, word: &str) -> bool {
        // As a text, so that the comparison with a `str` stays inlined where the cast is filled.
        let word = json::Text::from(word);
        let list = egg.extended().ambient.filter(|_| self.during_at != 0);
        let during = list.and_then(|list| list.descendant(egg.bytes, self.during_at as usize));
        during.is_some_and(|during| during.text().is_ok_and(|text| text == word))
    }

    /// The ticks of each frame.
    pub fn durations(&self, egg: &Egg<'_>) -> impl Iterator<Item = u32> {
        let given = egg.bytes.get(self.durations_at as usize..);
        let mut given = json::integers(given.filter(|_| self.durations_at != 0).unwrap_or(&[]));
        (0..self.frames).map(move |_| given.next().unwrap_or(1) as u32)
    }

    /// Its strip for the background in place `key` of [`BACKGROUNDS`].
    pub fn strip<'a>(&self, egg: &Egg<'a>, key: usize) -> Option<Store<'a>> {
        let block = Input::new(egg.bytes, self.strips_at[key] as usize);
        (block.at != 0).then(|| Store::new(block, 1, self.frames.into(), Layout::Runs))
    }
}

/// EXT-14: there are 1 to 12 parts, whose strips would be sound as animations, within one allowance.
#[inline(never)]
pub(super) fn are_sound(list: Node<'_>, egg: &Egg<'_>) -> bool {
    let mut allowance = Allowance::FULL;
    let mut is_sound = |part: Part| {
        let mut strips = (0..BACKGROUNDS.len()).filter_map(|key| part.strip(egg, key));
        strips.all(|strip| (strip.check(part.w, part.h, egg.palette, &mut allowance)).is_ok())
    };
    (1..=AMBIENT_PARTS).contains(&items(Some(list)).count())
        && items(Some(list)).all(|entry| Part::read(entry, egg).is_some_and(&mut is_sound))
}
