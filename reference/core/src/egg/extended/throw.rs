//! The field `throw` (`spec/extended.md`).

use super::{fraction, members, optional, point};
use crate::egg::{Clip, Egg};
use crate::json::{Node, keys, names};

/// How the item flies. None is 0, so that storage without a flight is all zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flight {
    Hoop = 1,
    Splash,
    Toss,
}

/// A `throw` that is well formed.
#[derive(Clone, Debug)]
pub(crate) struct Throw {
    /// `anim`, `item` and `catch`; [`Clip::NONE`] for one that the egg lacks.
    pub clips: [Clip; 3],
    pub flight: Flight,
    pub typing_fast: bool,
    /// In 256ths of the pet's height.
    pub catch_height: u16,
    pub release: Option<[i16; 2]>,
}

impl Throw {
    /// EXT-7: the members and their defaults. A name means the first animation that has it.
    #[inline(never)]
    pub(super) fn read(node: Node<'_>, egg: &Egg<'_>) -> Option<Self> {
        const KEYS: [&str; 7] = [
            "anim",
            "item",
            "catch",
            "flight",
            "typing_fast",
            "catch_height",
            "release",
        ];
        let [
            anim,
            item,
            catch,
            flight,
            typing_fast,
            catch_height,
            release,
        ] = members(Some(node), keys!(KEYS));
        let clip = |name: Node<'_>| {
            let name = name.text().ok().filter(|name| !name.is_empty())?;
            let found = egg.clips().find(|(own, _)| *own == name);
            Some(found.map_or(Clip::NONE, |(_, clip)| clip))
        };
        let flights = [Flight::Hoop, Flight::Splash, Flight::Toss];
        let flight = optional(flight, |it| {
            Some(flights[it.position_in(names!(["hoop", "splash", "toss"])).ok()?])
        })?;
        let catch_height = optional(catch_height, |it| fraction::Number::read(it.source()))?;
        let anim = clip(anim?)?;
        let is_in_frame = |&[x, y]: &[i16; 2]| {
            anim.frames == 0 || (anim.rows == 1 && (x as u16) < anim.w && (y as u16) < anim.h)
        };
        Some(Self {
            clips: [
                anim,
                clip(item?)?,
                optional(catch, clip)?.unwrap_or(Clip::NONE),
            ],
            flight: flight.unwrap_or(Flight::Hoop),
            typing_fast: optional(typing_fast, |it| it.boolean().ok())?.unwrap_or(true),
            catch_height: catch_height.map_or(64, |it| it.in_256ths.min(256) as u16),
            release: optional(release, |it| point(it).filter(is_in_frame))?,
        })
    }
}
