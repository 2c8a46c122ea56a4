//! The ops on a loaded egg, its stage and its world.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use base64::prelude::{BASE64_STANDARD, Engine};
use negg::save;
use negg::screen::{frame_hash, paint, view};
use negg::stage::{Point, Rect};
use negg::states::Place;
use negg::{Egg, Request, Stage, State, World};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::message::{Answer, Message, Unmet, accept, decimal, required};
use crate::{Crc, MAX_PIXELS, MAX_TRAIL, States};

/// Eight rows of a 280-pixel screen, and one of the widest.
pub const STRIP_PIXELS: usize = 2240;
const MAX_TIMES: u32 = 20_000;

pub fn pair(point: Point) -> [i32; 2] {
    [point.x, point.y]
}

fn edges(rect: Rect) -> [i32; 4] {
    [rect.left, rect.top, rect.right, rect.bottom]
}

/// Accepts a request whose reply has the one field `name`.
fn accept_one(name: &str, value: &impl Serialize) -> Answer {
    Ok(format!("{{\"{name}\":{}}}", accept(value)?))
}

pub fn states(egg: &Egg<'_>) -> Answer {
    accept_one("states", &States::of(egg))
}

pub fn stage(stage: &Stage<'_>) -> Answer {
    #[derive(Serialize)]
    struct Reply {
        pet_scale: i32,
        scene_scale: i32,
        origin: [i32; 2],
        home: [i32; 2],
        watch: [i32; 2],
        target: Option<[i32; 2]>,
        body: [i32; 4],
        desk: Option<[i32; 4]>,
        spans: usize,
        area_crc32: Crc,
    }
    accept(&Reply {
        pet_scale: stage.pet_scale(),
        scene_scale: stage.scene_scale(),
        origin: pair(stage.origin()),
        home: pair(stage.home()),
        watch: pair(stage.watch()),
        target: stage.target().map(pair),
        body: edges(stage.body()),
        desk: stage.desk().map(|desk| edges(desk.rect)),
        spans: stage.area().spans().len(),
        area_crc32: Crc(stage.area().crc32()),
    })
}

pub fn route(stage: &Stage<'_>, message: &Message<'_>) -> Answer {
    let [x, y] = required(message.from, "from")?;
    let place = required(message.place.as_deref().and_then(Place::from_name), "place")?;
    let legs: Vec<_> = stage
        .route(Point::new(x.into(), y.into()), place)
        .map(pair)
        .collect();
    accept_one("legs", &legs)
}

/// What every op on the world replies (PROTO-6).
#[derive(Serialize)]
struct Standing {
    tick: String,
    state: State,
    hash: Crc,
    #[serde(skip_serializing_if = "Option::is_none")]
    trail: Option<Crc>,
    #[serde(skip_serializing_if = "Option::is_none")]
    canonical: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drift: Option<Vec<String>>,
}

impl Standing {
    fn of(world: &World<'_>) -> Self {
        Self {
            tick: world.tick().to_string(),
            state: world.state(),
            hash: Crc(world.hash()),
            trail: None,
            canonical: None,
            drift: None,
        }
    }
}

pub fn apply(world: &mut World<'_>, message: &Message<'_>) -> Answer {
    let text = message
        .text
        .as_deref()
        .unwrap_or(message.request.map_or("null", RawValue::get));
    let request = Request::parse(text)?;
    let times = Some(message.times.unwrap_or(1)).filter(|&times| times <= MAX_TIMES);
    (0..required(times, "times")?).try_for_each(|_| world.apply(&request))?;
    accept(&Standing::of(world))
}

pub fn advance(world: &mut World<'_>, message: &Message<'_>) -> Answer {
    let ticks = decimal(message.ticks.as_deref(), "ticks")?;
    if !message.trail {
        world.advance(ticks);
        return accept(&Standing::of(world));
    }
    if ticks > MAX_TRAIL {
        return Err(Unmet::error("the trail is too long"));
    }
    let mut trail = crc32fast::Hasher::new();
    for _ in 0..ticks {
        world.advance(1);
        trail.update(&world.canonical());
    }
    accept(&Standing {
        trail: Some(Crc(trail.finalize())),
        ..Standing::of(world)
    })
}

pub fn hash(world: &mut World<'_>, message: &Message<'_>) -> Answer {
    let canonical = message.canonical.then(|| hex::encode(world.canonical()));
    accept(&Standing {
        canonical,
        ..Standing::of(world)
    })
}

pub fn capture(world: &mut World<'_>, _: &Message<'_>) -> Answer {
    Ok(format!("{{\"save\":{}}}", save::capture(world).trim_end()))
}

pub fn restore(world: &mut World<'_>, message: &Message<'_>) -> Answer {
    let text = required(message.text.as_deref(), "text")?;
    let drift = save::restore_into(world, text.as_bytes())?;
    accept(&Standing {
        drift: Some(drift.iter().map(|drift| drift.name()).collect()),
        ..Standing::of(world)
    })
}

pub fn frame(world: &mut World<'_>, message: &Message<'_>) -> Answer {
    let (rect, view) = (rect(world, message)?, view(world));
    let rows = STRIP_PIXELS / rect.width();
    let mut buffer = vec![0; STRIP_PIXELS];
    let mut crc = 0;
    for strip in rect.strips(rows as u16) {
        paint(world.stage(), &view, strip, &mut buffer).map_err(Unmet::error)?;
        crc = frame_hash(crc, &buffer[..strip.area()]);
    }
    accept_one("crc32", &Crc(crc))
}

pub fn pixels(world: &mut World<'_>, message: &Message<'_>) -> Answer {
    let rect = rect(world, message)?;
    let mut buffer = vec![0; rect.area().min(MAX_PIXELS)];
    paint(world.stage(), &view(world), rect, &mut buffer).map_err(Unmet::error)?;
    let bytes: Vec<u8> = buffer
        .iter()
        .flat_map(|pixel| pixel.to_le_bytes())
        .collect();
    accept_one("data", &BASE64_STANDARD.encode(bytes))
}

fn rect(world: &World<'_>, message: &Message<'_>) -> Result<Rect, Unmet> {
    let screen = world.stage().screen().rect();
    let [left, top, right, bottom] = message
        .rect
        .map_or(edges(screen), |edges| edges.map(i32::from));
    let rect = Rect {
        left,
        top,
        right,
        bottom,
    };
    required(
        Some(rect).filter(|rect| !rect.is_empty() && rect.intersection(screen) == *rect),
        "rect",
    )
}
