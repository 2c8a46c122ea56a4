//! Writing a save.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt::{self, Display, Write};

use super::SCHEMA_VERSION;
use crate::ALGORITHMS;
use crate::borrowed::Address;
use crate::error::{Code, Error};
use crate::json::Quoted;
use crate::stage::Point;
use crate::world::{Control, Epoch, Timer, World};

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
    let mut cursor = Cursor { buffer, len: 0 };
    // A cursor takes any text.
    let _ = capture_to(world, &mut cursor);
    let Cursor { buffer, len } = cursor;
    let capacity = buffer.len();
    (buffer.get(..len)).ok_or_else(|| Error::overflow(Code::CapacitySave, "bytes", len, capacity))
}

/// Writes the save of `world` to `out`, a few bytes at a time.
///
/// SAVE-1: these fields and no others, with ticks and the seed as decimal strings.
///
/// # Errors
/// Those of `out`.
pub fn capture_to(world: &World<'_>, out: &mut dyn Write) -> fmt::Result {
    let (seed, tick) = (world.seed(), world.tick());
    write!(
        out,
        r#"{{"schemaVersion":{SCHEMA_VERSION},"seed":"{seed}","tick":"{tick}","#
    )?;
    generation(world, out)?;
    out.write_str(r#""entities":[{"id":"pet","#)?;
    control(world.control(), world.now.clock.ticks(), out)?;
    epoch(world.epoch(), out)?;
    state(world, out)?;
    out.write_str(r#"}],"mutations":["#)?;
    let mut comma = "";
    for mutation in world.iter_mutations() {
        write!(out, "{comma}{mutation}")?;
        comma = ",";
    }
    out.write_str("]}")
}

fn generation(world: &World<'_>, out: &mut dyn Write) -> fmt::Result {
    let (egg, screen) = (world.stage().egg().crc32(), world.stage().screen());
    let (w, h, round) = (screen.rect().right, screen.rect().bottom, screen.is_round());
    write!(out, r#""generation":{{"egg":"{egg:08x}","#)?;
    write!(
        out,
        r#""screen":{{"w":{w},"h":{h},"round":{round}}},"algorithms":"#
    )?;
    let mut before = "{";
    for (name, version) in &ALGORITHMS {
        write!(out, r#"{before}"{name}":{}"#, u32::from(*version))?;
        before = ",";
    }
    out.write_str("}},")
}

/// SAVE-3: the clock at tick 0, and each state as its address.
fn control(control: &Control, clock: u32, out: &mut dyn Write) -> fmt::Result {
    let base = control.base.name();
    write!(
        out,
        r#""control":{{"clock":{clock},"base":"state:{base}","timers":["#
    )?;
    let mut comma = "";
    for Timer { mood, until } in control.timers.iter().flatten() {
        write!(
            out,
            r#"{comma}{{"mood":"state:{}","until":"{until}"}}"#,
            mood.name()
        )?;
        comma = ",";
    }
    match control.reaction {
        Some(reaction) => write!(out, r#"],"reaction":"state:{}"}},"#, reaction.name()),
        None => out.write_str(r#"],"reaction":null},"#),
    }
}

/// SAVE-4: the activity and the directions by name.
fn epoch(epoch: &Epoch, out: &mut dyn Write) -> fmt::Result {
    let (activity, start) = (epoch.activity.name(), epoch.start);
    let (from, to) = (Pixel(epoch.from), Pixel(epoch.to));
    let (faced, facing) = (epoch.faced.name(), epoch.facing.name());
    write!(
        out,
        r#""epoch":{{"activity":"{activity}","start":"{start}","#
    )?;
    write!(
        out,
        r#""from":{from},"to":{to},"faced":"{faced}","facing":"{facing}"}},"#
    )
}

/// SAVE-5: from the pose, so that the pet can go on where the epoch no longer fits.
fn state(world: &World<'_>, out: &mut dyn Write) -> fmt::Result {
    let (stage, pose) = (world.stage(), world.pose());
    let anim = Address::Anim(stage.egg().name_of(stage.cast().clip(pose.role)));
    let (position, facing, anim) = (Pixel(pose.feet), pose.facing.name(), Quoted(&anim));
    write!(
        out,
        r#""state":{{"position":{position},"facing":"{facing}","anim":{anim}}}"#
    )
}

struct Pixel(Point);

impl Display for Pixel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.0.x, self.0.y)
    }
}

/// Counts what it is given, and keeps what fits.
struct Cursor<'b> {
    buffer: &'b mut [u8],
    len: usize,
}

impl Write for Cursor<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let start = self.len;
        self.len += text.len();
        if let Some(room) = self.buffer.get_mut(start..self.len) {
            room.copy_from_slice(text.as_bytes());
        }
        Ok(())
    }
}
