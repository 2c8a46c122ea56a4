//! Fixed workloads for a port's `bench` op, each checked against the reference.

use std::time::{Duration, Instant};

use negg::screen::{FADE_TICKS, FrameBuffer, Period};
use negg::states::{Kind, Place};
use negg::world::{TICKS_PER_SECOND, TimeOfDay};
use negg::{Egg, Request, Screen, Stage, State, World};
pub use negg_protocol::Spread;
use negg_protocol::{Crc, checksum};
use negg_scenario::files::can_play;
use negg_vectors::judge::judge;
use negg_vectors::{EggData, Level, Step};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::adapt::encoded;
use crate::steps::brief_load;
use crate::{Client, Fault, Fields};

const SEED: u64 = 1;
/// The ticks before the clock starts, in which the pet strolls away from home.
const WARM_UP: u64 = 600;
/// 200 GB a second: more than one core can store.
const MAX_PIXELS_PER_NS: u64 = 100;
/// Even a clock of microseconds moves during one of this many ticks.
const MEASURABLE_TICKS: u64 = 1000;
/// And while this many pixels are painted.
const MEASURABLE_PIXELS: u64 = 40_000;
/// How far a port's clock may run ahead of ours in one request, as an emulator's does.
const MAX_LEAD: Duration = Duration::from_secs(600);

/// Something to time.
#[derive(Clone, Debug)]
pub struct Workload {
    /// Its name.
    pub name: &'static str,
    /// The time of day to start from, where it is not a new world's.
    clock: Option<TimeOfDay>,
    /// For each `bench` request: what it applies first, and how many ticks it plays at least.
    steps: Vec<(Option<Request>, u32)>,
}

/// The workloads, in the order in which they are reported: each state, each fade, and whole screens.
pub fn workloads() -> Vec<Workload> {
    let state = |&state: &State| {
        let seconds = match (state.place(), state.kind()) {
            (Place::Roam, _) => 30,
            (Place::Home | Place::Watch, _) => 15,
            (Place::Here, Kind::Mood) => 10,
            (Place::Here, Kind::Reaction) => 4,
        };
        // A second at a time, so that a slow board answers within the time-out.
        let step = |second| ((second == 0).then(|| state.into()), TICKS_PER_SECOND);
        Workload {
            name: state.name(),
            clock: None,
            steps: (0..seconds).map(step).collect(),
        }
    };
    let fade = |name, period: Period| Workload {
        name,
        clock: Some(period.start()),
        steps: vec![(None, FADE_TICKS / 3); 3],
    };
    let jump = |hour| (Some(Request::Clock(TimeOfDay::new(hour, 30, 0))), 1);
    let others = [
        fade("fade_morning", Period::Morning),
        fade("fade_afternoon", Period::Afternoon),
        fade("fade", Period::Evening),
        fade("fade_night", Period::Night),
        Workload {
            name: "redraw",
            clock: None,
            steps: [23, 12, 23, 12].map(jump).into(),
        },
    ];
    State::ALL.iter().map(state).chain(others).collect()
}

/// What a port measured. Times are nanoseconds of its own clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Timing {
    /// How many ticks it played.
    #[serde(skip)]
    pub ticks: u64,
    /// How many frames it played.
    #[serde(skip)]
    pub frames: u64,
    /// The time of each tick.
    pub tick_ns: Spread,
    /// The time of each frame, with its ticks.
    pub frame_ns: Spread,
    /// The pixels painted in each frame.
    pub pixels: Spread,
}

impl Timing {
    /// All of `parts` as one.
    pub fn sum(parts: &[Self]) -> Self {
        let mut sum = Self::default();
        for part in parts {
            sum.frames += part.frames;
            sum.ticks += part.ticks;
            sum.tick_ns.merge(part.tick_ns);
            sum.frame_ns.merge(part.frame_ns);
            sum.pixels.merge(part.pixels);
        }
        sum
    }

    /// Why these figures cannot be those of frames in which so many pixels `changed`, and whose
    /// reply came after `waited`.
    fn impossibility(&self, changed: Spread, waited: Duration) -> Option<String> {
        let (tick, frame, pixels) = (self.tick_ns, self.frame_ns, self.pixels);
        let figures = [
            ("tick_ns", tick, self.ticks),
            ("frame_ns", frame, self.frames),
            ("pixels", pixels, self.frames),
        ];
        // A port may count in cycles, and round each figure as it converts it.
        let over = |a: u64, b: u64| a > b.saturating_add(1);
        for (name, Spread { total, worst }, count) in figures {
            if over(worst, total) || over(total / count, worst) {
                return Some(format!(
                    "\"{name}\" has a total of {total} and a worst of {worst}, which no {count} figures have"
                ));
            }
        }
        if pixels.total < changed.total || pixels.worst < changed.worst {
            return Some(format!(
                "\"pixels\" has a total of {} and a worst of {}, but {} pixels changed, {} of them in one frame",
                pixels.total, pixels.worst, changed.total, changed.worst
            ));
        }
        if Duration::from_nanos(frame.total) > waited + MAX_LEAD {
            return Some(format!(
                "\"frame_ns\" has a total of {} ns, but the reply came after {waited:.0?}; report the nanoseconds between two readings of the clock",
                frame.total
            ));
        }
        let is_outweighed = over(tick.total, frame.total) || over(tick.worst, frame.worst);
        is_outweighed.then(|| {
            "\"frame_ns\" is under \"tick_ns\", though a frame's time includes its ticks".into()
        })
    }
}

/// Why a port was not timed.
#[derive(Debug, thiserror::Error)]
pub enum BenchError {
    /// It does not declare what it needs to.
    #[error("the port does not declare {0} in its hello")]
    Unsupported(&'static str),
    /// It crashed, hung or broke the protocol.
    #[error(transparent)]
    Fault(#[from] Fault),
    /// It did not do the work, or not rightly.
    #[error("{0}")]
    Wrong(String),
    /// Its figures cannot be true of the work.
    #[error("{0}")]
    Impossible(String),
}

/// A port that holds an egg, and is ready to be timed.
pub struct Bench<'a> {
    port: &'a mut Client,
    stage: Stage<'a>,
    ticks_per_frame: u32,
}

impl<'a> Bench<'a> {
    /// Sends `egg`, in a layout that `port` reads. A frame is 60 / `fps` ticks, rounded down.
    ///
    /// # Errors
    /// When the port lacks `bench` or a level that the pet needs, or does not take the egg.
    pub fn new(
        port: &'a mut Client,
        egg: &'a Egg<'a>,
        screen: Screen,
        fps: u8,
    ) -> Result<Self, BenchError> {
        let hello = port.hello();
        if !hello.has("bench") {
            return Err(BenchError::Unsupported("the extra \"bench\""));
        }
        if !hello.levels.contains(&Level::Render) {
            return Err(BenchError::Unsupported("the level \"render\""));
        }
        if !can_play(&hello.levels, egg) {
            return Err(BenchError::Unsupported(
                "the level \"extended\", which this pet uses,",
            ));
        }
        let bytes = hello
            .only_layout()
            .and_then(|it| encoded(egg.bytes(), it, Level::Render));
        let bytes = EggData::from(bytes.as_deref().unwrap_or(egg.bytes()));
        let load = brief_load();
        checked(&load, port.load(&bytes, &load.send)?)?;
        Ok(Self {
            port,
            stage: Stage::new(egg, screen),
            ticks_per_frame: (TICKS_PER_SECOND / u32::from(fps.max(1))).max(1),
        })
    }

    /// Times `workload` in a new world, in parts of a second or less.
    ///
    /// # Errors
    /// When a tick or a frame of the port's is not the reference's, or its figures cannot be true.
    pub fn run(&mut self, workload: &Workload) -> Result<Vec<Timing>, BenchError> {
        let mut world = World::new(Stage::new(self.stage.egg(), self.stage.screen()), SEED);
        world.advance(WARM_UP);
        let screen = self.stage.screen();
        self.ask(
            json!({"op": "new", "screen": screen, "seed": SEED.to_string()}),
            json!({}),
        )?;
        let warmed_up = json!({"hash": Crc(world.hash())});
        self.ask(
            json!({"op": "advance", "ticks": WARM_UP.to_string()}),
            warmed_up,
        )?;

        if let Some(request) = workload.clock.map(Request::Clock) {
            world.apply(&request).expect("any time is accepted");
            self.ask(json!({"op": "apply", "request": request}), json!({}))?;
        }

        let (mut display, mut parts) = (Display::of(&world), Vec::new());
        for (request, ticks) in &workload.steps {
            let (frames, ticks) = (ticks.div_ceil(self.ticks_per_frame), self.ticks_per_frame);
            let mut send = json!({"op": "bench", "frames": frames, "ticks": ticks.to_string()});
            if let Some(request) = request {
                world.apply(request).expect("any state or time is accepted");
                send["request"] = json!(request);
            }
            let (expected, changed) = display.expected(&mut world, frames, ticks);
            let asked = Instant::now();
            let reply = self.ask(send, expected)?;
            let mut timing: Timing = serde_path_to_error::deserialize(Value::Object(reply))
                .map_err(|error| Fault::Broken(format!("a wrong reply to bench: {error}")))?;
            (timing.frames, timing.ticks) = (frames.into(), (frames * ticks).into());
            if let Some(why) = timing.impossibility(changed, asked.elapsed()) {
                return Err(BenchError::Impossible(why));
            }
            parts.push(timing);
        }
        // Judged on the sum, since a coarse clock may not move during one request.
        let sum = Timing::sum(&parts);
        let (time, pixels) = (sum.frame_ns.total, sum.pixels.total);
        let is_measurable = pixels >= MEASURABLE_PIXELS || sum.ticks >= MEASURABLE_TICKS;
        if is_measurable && time <= pixels / MAX_PIXELS_PER_NS {
            return Err(BenchError::Impossible(format!(
                "{} frames and {pixels} pixels cannot take {time} ns; the port's clock stands still, is too coarse, or does not count nanoseconds",
                sum.frames
            )));
        }
        if sum.tick_ns.total == 0 && sum.ticks >= MEASURABLE_TICKS {
            let why = format!(
                "{} ticks cannot take 0 ns; the port's clock is too coarse, or does not time them",
                sum.ticks
            );
            return Err(BenchError::Impossible(why));
        }
        Ok(parts)
    }

    fn ask(&mut self, request: Value, expected: Value) -> Result<Fields, BenchError> {
        let step = Step::send(request).expect(expected);
        checked(&step, self.port.call(&step.send)?)
    }
}

fn checked(step: &Step, reply: Fields) -> Result<Fields, BenchError> {
    let Err(mismatch) = judge(step, &reply) else {
        return Ok(reply);
    };
    let differences = mismatch.differences.iter();
    let details: String = differences
        .map(|it| format!("; \"{}\" is {}, not {}", it.path, it.got, it.expected))
        .collect();
    let (op, problem) = (step.op(), mismatch.problem);
    Err(BenchError::Wrong(format!("{op}: {problem}{details}")))
}

/// The reference's whole screen, and its checksum.
struct Display {
    buffer: FrameBuffer,
    checksum: u32,
}

impl Display {
    fn of(world: &World<'_>) -> Self {
        let buffer = FrameBuffer::new(world);
        let checksum = whole_checksum(world, &buffer);
        Self { buffer, checksum }
    }

    /// Plays `frames` frames of `ticks` ticks, and gives the fields that a port must reply with and
    /// the number of pixels that change in each frame.
    fn expected(&mut self, world: &mut World<'_>, frames: u32, ticks: u32) -> (Value, Spread) {
        let (mut changed, mut shown) = (Spread::default(), self.buffer.pixels().to_vec());
        let (mut trail, mut changes) = (crc32fast::Hasher::new(), crc32fast::Hasher::new());
        for _ in 0..frames {
            for _ in 0..ticks {
                world.advance(1);
                trail.update(&world.canonical());
            }
            let before = self.checksum;
            if !self.buffer.update(world).is_empty() {
                self.checksum = whole_checksum(world, &self.buffer);
                let pixels = self.buffer.pixels();
                changed.add(shown.iter().zip(pixels).filter(|(a, b)| a != b).count() as u64);
                shown.copy_from_slice(pixels);
            }
            changes.update(&self.checksum.wrapping_sub(before).to_le_bytes());
        }
        let hashes = json!({"trail": Crc(trail.finalize()), "changes": Crc(changes.finalize())});
        (hashes, changed)
    }
}

fn whole_checksum(world: &World<'_>, buffer: &FrameBuffer) -> u32 {
    let screen = world.stage().screen();
    checksum(screen.width(), screen.rect(), buffer.pixels())
}
