//! Writing a save. These types are its shape; reading is stricter, and is in `validate`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::SCHEMA_VERSION;
use crate::ALGORITHMS;
use crate::crc::crc32;
use crate::stage::{Address, Point, Screen};
use crate::world::{self, Activity, Direction, Mutation, Snapshot, World};

/// The save of `world`, as JSON on one line. Equal worlds give equal text.
pub fn capture(world: &World<'_>) -> String {
    let Snapshot {
        seed,
        tick,
        clock,
        control,
        epoch,
        position,
        facing,
        anim,
    } = world.snapshot();
    let timer = |timer: &world::Timer| Timer {
        mood: Address::State(timer.mood),
        until: Decimal(timer.until),
    };
    let pet = Pet {
        id: "pet",
        control: Control {
            clock: clock.ticks(),
            base: Address::State(control.base),
            timers: control.timers.iter().flatten().map(timer).collect(),
            reaction: control.reaction.map(Address::State),
        },
        epoch: Epoch {
            activity: epoch.activity,
            start: Decimal(epoch.start),
            from: epoch.from,
            to: epoch.to,
            faced: epoch.faced,
            facing: epoch.facing,
        },
        state: PetState {
            position,
            facing,
            anim: Address::Anim(anim),
        },
    };
    let stage = world.stage();
    let egg = format!("{:08x}", crc32(0, stage.egg().bytes()));
    let save = Document {
        schema_version: SCHEMA_VERSION,
        seed: Decimal(seed),
        tick: Decimal(tick),
        generation: Generation {
            egg,
            screen: stage.screen(),
            algorithms: Algorithms,
        },
        entities: [pet],
        mutations: world.mutations(),
    };
    serde_json::to_string(&save).expect("every key is a string")
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Document<'w> {
    schema_version: u32,
    seed: Decimal,
    tick: Decimal,
    generation: Generation,
    entities: [Pet; 1],
    mutations: &'w [Mutation],
}

#[derive(Serialize)]
struct Generation {
    egg: String,
    screen: Screen,
    algorithms: Algorithms,
}

#[derive(Serialize)]
struct Pet {
    id: &'static str,
    control: Control,
    epoch: Epoch,
    state: PetState,
}

#[derive(Serialize)]
struct Control {
    clock: u32,
    base: Address,
    timers: Vec<Timer>,
    reaction: Option<Address>,
}

#[derive(Serialize)]
struct Timer {
    mood: Address,
    until: Decimal,
}

#[derive(Serialize)]
struct Epoch {
    activity: Activity,
    start: Decimal,
    from: Point,
    to: Point,
    faced: Direction,
    facing: Direction,
}

#[derive(Serialize)]
struct PetState {
    position: Point,
    facing: Direction,
    anim: Address,
}

struct Algorithms;

impl Serialize for Algorithms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(ALGORITHMS)
    }
}

/// A number as a string, which no JSON library rounds.
struct Decimal(u64);

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl Serialize for Mutation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.change.write_fields(&mut map)?;
        map.serialize_entry("tick", &Decimal(self.tick))?;
        map.end()
    }
}
