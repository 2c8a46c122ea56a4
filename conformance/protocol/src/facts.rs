//! What a port tells of an egg (PROTO-3, PROTO-4). It is written as it is worked out, and not kept.

use alloc::vec::Vec;

use negg::egg::{Anim, Picture, Scene};
use negg::states::{Bubble, Choice, Facing, Kind, Place};
use negg::{Egg, State};
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::Crc;

/// Serializes as an egg's description, with a hash in place of each block.
#[derive(Clone, Copy, Debug)]
pub struct Facts<'a>(&'a Egg<'a>);

impl<'a> Facts<'a> {
    /// The facts of `egg`.
    pub fn of(egg: &'a Egg<'a>) -> Self {
        Self(egg)
    }
}

impl Serialize for Facts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (egg, words) = (self.0, self.0.words());
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", egg.name())?;
        map.serialize_entry("layout", egg.layout().name())?;
        words
            .texts()
            .try_for_each(|(field, text)| map.serialize_entry(field, text))?;
        map.serialize_entry("private", &egg.is_private())?;
        map.serialize_entry("notes", &words.notes)?;
        map.serialize_entry("feet", &egg.feet())?;
        map.serialize_entry("tall", &egg.tall())?;
        map.serialize_entry("scale", &egg.scale())?;
        map.serialize_entry("palette", &egg.palette().iter().collect::<Vec<_>>())?;
        map.serialize_entry("anims", &Anims(egg.anims()))?;
        map.serialize_entry("scene", &egg.scene().map(SceneFacts::of))?;
        let extended: Vec<_> = egg.extended_fields().collect();
        if !extended.is_empty() {
            map.serialize_entry("extended", &extended)?;
        }
        map.end()
    }
}

struct Anims<'a>(&'a [Anim<'a>]);

impl Serialize for Anims<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        self.0
            .iter()
            .try_for_each(|anim| list.serialize_element(&AnimFacts::of(anim)))?;
        list.end()
    }
}

#[derive(Serialize)]
struct AnimFacts<'a> {
    name: &'a str,
    w: u16,
    h: u16,
    rows: u8,
    frames: usize,
    crc32: Crc,
    durations: &'a [u16],
    rush: Option<u8>,
    hit: Option<u8>,
    #[serde(rename = "return")]
    back: Option<u8>,
    dash: bool,
}

impl<'a> AnimFacts<'a> {
    fn of(anim: &'a Anim<'_>) -> Self {
        let &Anim {
            w,
            h,
            rows,
            ref durations,
            rush,
            hit,
            back,
            dash,
            ..
        } = anim;
        Self {
            name: anim.name(),
            w,
            h,
            rows,
            frames: anim.frames(),
            crc32: Crc(anim.crc32()),
            durations,
            rush,
            hit,
            back,
            dash,
        }
    }
}

#[derive(Serialize)]
struct SceneFacts<'a> {
    w: u16,
    h: u16,
    scale: u8,
    pictures: Pictures<'a>,
    floor: &'a [[i16; 2]],
    home: Option<[i16; 2]>,
    keep: Option<[i16; 4]>,
    target: Option<[i16; 2]>,
    workspot: Option<Prop<'a>>,
    swish: Option<Prop<'a>>,
}

impl<'a> SceneFacts<'a> {
    fn of(scene: &'a Scene<'a>) -> Self {
        let &Scene {
            w,
            h,
            scale,
            day,
            morning,
            afternoon,
            evening,
            night,
            ref floor,
            home,
            keep,
            target,
            ..
        } = scene;
        let periods = [
            ("day", Some(day)),
            ("morning", morning),
            ("afternoon", afternoon),
            ("evening", evening),
            ("night", night),
        ];
        let workspot = scene.workspot.as_ref().map(|spot| {
            Prop::of(
                spot.x,
                spot.y,
                ("on", spot.on),
                &[("off", spot.off), ("night", spot.night)],
            )
        });
        let swish = scene.swish.as_ref().map(|swish| {
            Prop::of(
                swish.x,
                swish.y,
                ("day", swish.day),
                &[("night", swish.night)],
            )
        });
        Self {
            w,
            h,
            scale,
            pictures: Pictures(periods.into()),
            floor,
            home,
            keep,
            target,
            workspot,
            swish,
        }
    }
}

/// The workspot or the swish.
#[derive(Serialize)]
struct Prop<'a> {
    x: i16,
    y: i16,
    w: u16,
    h: u16,
    pictures: Pictures<'a>,
}

impl<'a> Prop<'a> {
    fn of(x: i16, y: i16, (name, main): (&'static str, Picture<'a>), others: &[Slot<'a>]) -> Self {
        Self {
            x,
            y,
            w: main.w,
            h: main.h,
            pictures: Pictures([&[(name, Some(main))], others].concat()),
        }
    }
}

type Slot<'a> = (&'static str, Option<Picture<'a>>);

struct Pictures<'a>(Vec<Slot<'a>>);

impl Serialize for Pictures<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let hash = |picture: Picture<'_>| Crc(crc32fast::hash(picture.pixels));
        serializer.collect_map(
            self.0
                .iter()
                .map(|(name, picture)| (name, picture.map(hash))),
        )
    }
}

/// Serializes as an object that tells, for each state, what an egg plays.
#[derive(Clone, Copy, Debug)]
pub struct States<'a>(&'a Egg<'a>);

impl<'a> States<'a> {
    /// The choices of `egg`.
    pub fn of(egg: &'a Egg<'a>) -> Self {
        Self(egg)
    }
}

#[derive(Serialize)]
struct StateFacts<'a> {
    anim: &'a str,
    facing: Facing,
    speed: u8,
    desk: bool,
    strike: bool,
    shake: bool,
    kind: Kind,
    place: Place,
    bubble: Option<Bubble>,
}

impl Serialize for States<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let facts = |state: State| {
            let Choice { anim, entry, .. } = state.choose(self.0);
            StateFacts {
                anim: self.0.anims()[anim].name(),
                facing: entry.facing,
                speed: entry.speed,
                desk: entry.desk,
                strike: entry.strike,
                shake: entry.shake,
                kind: state.kind(),
                place: state.place(),
                bubble: state.bubble(),
            }
        };
        serializer.collect_map(State::ALL.iter().map(|&state| (state.name(), facts(state))))
    }
}
