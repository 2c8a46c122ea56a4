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
const SAVE: &str = concat!(
    r#"{"schemaVersion":?,"seed":"?","tick":"?","#,
    r#""generation":{"egg":"?","screen":{"w":?,"h":?,"round":?},"#,
    r#""algorithms":{"stage":?,"world":?,"render":?}},"#,
    r#""entities":[{"id":"pet","control":{"clock":?,"base":?,"timers":[?],"reaction":?},"#,
    r#""epoch":{"activity":"?","start":"?","from":[?,?],"to":[?,?],"faced":"?","facing":"?"},"#,
    r#""state":{"position":[?,?],"facing":"?","anim":?}}],"#,
    r#""mutations":[?]}"#,
);

/// SAVE-6: each mutation is as a request has it, with its tick added.
fn save(world: &World<'_>, json: &mut Writer<'_>) {
    json.begin(SAVE).integer(SCHEMA_VERSION as i32);
    json.decimal(world.seed()).decimal(world.tick());
    generation(world.stage(), json);
    control(world, json);
    epoch(world.epoch(), json);
    state(world, json);
    json.list(world.iter_mutations(), |mutation, json| {
        mutation.change.write(Some(mutation.tick), json);
    });
}

fn generation(stage: &Stage<'_>, json: &mut Writer<'_>) {
    let screen = stage.screen();
    json.crc32(stage.egg().crc32());
    json.integer(screen.width().into());
    json.integer(screen.height().into());
    json.literal(if screen.is_round() { "true" } else { "false" });
    for version in stage.egg().algorithms() {
        json.integer(version.into());
    }
}

/// SAVE-3: the clock at tick 0, and each state as its address.
fn control(world: &World<'_>, json: &mut Writer<'_>) {
    let control = world.control();
    json.integer(world.now.clock.ticks() as i32);
    state_address(Some(control.base), json);
    json.list(control.timers.iter().flatten(), |timer, json| {
        state_address(Some(timer.mood), json.begin(r#"{"mood":?,"until":"?"}"#));
        json.decimal(timer.until);
    });
    state_address(control.reaction, json);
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
    json.literal(epoch.activity.name()).decimal(epoch.start);
    json.integer(epoch.from.x).integer(epoch.from.y);
    json.integer(epoch.to.x).integer(epoch.to.y);
    json.literal(epoch.faced.name())
        .literal(epoch.facing.name());
}

/// SAVE-5: from the pose, so that the pet can go on where the epoch no longer fits.
fn state(world: &World<'_>, json: &mut Writer<'_>) {
    let (stage, pose) = (world.stage(), world.pose());
    let anim = Address::Anim(stage.egg().name_of(stage.cast().clip(pose.role)));
    json.integer(pose.feet.x).integer(pose.feet.y);
    json.literal(pose.facing.name()).string(&anim.parts());
}
