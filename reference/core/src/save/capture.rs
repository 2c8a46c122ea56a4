//! Writing a save.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt::{self, Write};

use super::SCHEMA_VERSION;
use crate::borrowed::Address;
use crate::error::{Code, Error};
use crate::json::Writer;
use crate::stage::Stage;
use crate::states::State;
use crate::world::{Epoch, World};

/// The save of `world`, as JSON on one line. Equal worlds give equal text.
#[cfg(feature = "alloc")]
pub fn capture(world: &World<'_>) -> String {
    let mut text = String::new();
    capture_to(world, &mut text).expect("a string takes any text");
    text
}

/// Writes the save of `world` at the start of `buffer`, and gives that part of it.
///
/// A world without mutations takes under 800 bytes, and a mutation that moves something about 80.
///
/// # Errors
/// `capacity.save` when `buffer` is too short; [`Error::needed`] says how long it must be.
pub fn capture_into<'b>(world: &World<'_>, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
    let mut len = 0;
    // What does not fit is still counted, so that the refusal can say how much would.
    let mut keep = |text: &str| {
        if let Some(room) = buffer.get_mut(len..len + text.len()) {
            room.copy_from_slice(text.as_bytes());
        }
        len += text.len();
    };
    save(world, &mut Writer::new(&mut keep));
    let capacity = buffer.len();
    (buffer.get(..len)).ok_or_else(|| Error::overflow(Code::CapacitySave, "bytes", len, capacity))
}

/// Writes the save of `world` to `out`, a few bytes at a time.
///
/// # Errors
/// Those of `out`.
pub fn capture_to(world: &World<'_>, out: &mut dyn Write) -> fmt::Result {
    Writer::write_to(out, |json| save(world, json))
}

/// SAVE-1: these fields and no others, with ticks and the seed as decimal strings.
///
/// SAVE-6: each mutation is as a request has it, with its tick added.
fn save(world: &World<'_>, json: &mut Writer<'_>) {
    json.begin_object();
    json.key("schemaVersion").integer(SCHEMA_VERSION as i32);
    json.key("seed").decimal(world.seed());
    json.key("tick").decimal(world.tick());
    generation(world.stage(), json.key("generation"));
    json.key("entities").begin_array().begin_object();
    json.key("id").name("pet");
    control(world, json.key("control"));
    epoch(world.epoch(), json.key("epoch"));
    state(world, json.key("state"));
    json.end_object().end_array();
    json.key("mutations").begin_array();
    for mutation in world.iter_mutations() {
        mutation.change.write(Some(mutation.tick), json);
    }
    json.end_array().end_object();
}

fn generation(stage: &Stage<'_>, json: &mut Writer<'_>) {
    let screen = stage.screen();
    json.begin_object();
    json.key("egg").crc32(stage.egg().crc32());
    json.key("screen").begin_object();
    json.key("w").integer(screen.width().into());
    json.key("h").integer(screen.height().into());
    json.key("round")
        .literal(if screen.is_round() { "true" } else { "false" });
    json.end_object();
    json.key("algorithms").begin_object();
    for (name, version) in stage.egg().algorithms().iter() {
        json.key(name).integer(version.into());
    }
    json.end_object().end_object();
}

/// SAVE-3: the clock at tick 0, and each state as its address.
fn control(world: &World<'_>, json: &mut Writer<'_>) {
    let control = world.control();
    json.begin_object();
    json.key("clock").integer(world.now.clock.ticks() as i32);
    state_address(Some(control.base), json.key("base"));
    json.key("timers").begin_array();
    for timer in control.timers.iter().flatten() {
        state_address(Some(timer.mood), json.begin_object().key("mood"));
        json.key("until").decimal(timer.until).end_object();
    }
    json.end_array();
    state_address(control.reaction, json.key("reaction"));
    json.end_object();
}

#[inline(never)]
fn state_address(state: Option<State>, json: &mut Writer<'_>) {
    match state {
        Some(state) => json.string(&Address::State(state).parts()),
        None => json.literal("null"),
    };
}

/// SAVE-4: the activity and the directions by name.
fn epoch(epoch: &Epoch, json: &mut Writer<'_>) {
    json.begin_object();
    json.key("activity").name(epoch.activity.name());
    json.key("start").decimal(epoch.start);
    json.key("from").pair(epoch.from.x, epoch.from.y);
    json.key("to").pair(epoch.to.x, epoch.to.y);
    json.key("faced").name(epoch.faced.name());
    json.key("facing").name(epoch.facing.name());
    json.end_object();
}

/// SAVE-5: from the pose, so that the pet can go on where the epoch no longer fits.
fn state(world: &World<'_>, json: &mut Writer<'_>) {
    let (stage, pose) = (world.stage(), world.pose());
    let anim = Address::Anim(stage.egg().name_of(stage.cast().clip(pose.role)));
    json.begin_object();
    json.key("position").pair(pose.feet.x, pose.feet.y);
    json.key("facing").name(pose.facing.name());
    json.key("anim").string(&anim.parts());
    json.end_object();
}
