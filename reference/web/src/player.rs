//! One world on one canvas.

use negg::screen::FrameBuffer;
use negg::stage::Rect;
use negg::{OwnedWorld, Request, World, save};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::pet::{Pet, Screen};
use crate::pixels::rgba;
use crate::refused::Refused;
use crate::timeline::Timeline;

/// A world that can be scrubbed, and its pixels. Rectangles cross over as `x, y, w, h` in one flat list.
#[wasm_bindgen]
pub struct Player {
    timeline: Timeline,
    /// `None` until the first repaint.
    frame: Option<FrameBuffer>,
    drift: Vec<String>,
}

impl Player {
    fn new(first: OwnedWorld, drift: Vec<String>) -> Self {
        Self {
            timeline: Timeline::new(first),
            frame: None,
            drift,
        }
    }

    fn world(&self) -> &World<'_> {
        self.timeline.now()
    }
}

#[wasm_bindgen]
impl Player {
    /// A new world, with `clock` as the time on tick 0.
    pub fn start(pet: &Pet, screen: Screen, seed: u64, clock: &str) -> Result<Player, Refused> {
        let clock = Request::Clock(clock.parse().map_err(Refused::plain)?);
        let mut world = OwnedWorld::new(pet.egg.clone(), screen.0, seed);
        world.apply(&clock)?;
        Ok(Self::new(world, Vec::new()))
    }

    /// The world of a save.
    pub fn resume(pet: &Pet, screen: Screen, save: &[u8]) -> Result<Player, Refused> {
        let mut world = OwnedWorld::new(pet.egg.clone(), screen.0, 0);
        let drift = world.restore(save)?.iter().map(|drift| drift.to_string());
        Ok(Self::new(world, drift.collect()))
    }

    /// Goes to `tick`, forwards or back.
    pub fn seek(&mut self, tick: u64) {
        self.timeline.seek(tick);
    }

    /// Applies a request, given as JSON, on the present tick.
    pub fn send(&mut self, request: &str) -> Result<(), Refused> {
        Ok(self.timeline.send(request.parse()?)?)
    }

    /// Replays `other`, which differs from this one in no more than its seed, clock and screen.
    pub fn follow(&mut self, other: &Player) {
        self.timeline.follow(&other.timeline);
    }

    /// The requests so far, each as `TICK:JSON`.
    pub fn sent(&self) -> Vec<String> {
        let past = self.timeline.past();
        past.iter()
            .map(|(tick, request)| format!("{tick}:{request}"))
            .collect()
    }

    /// The present world's save.
    pub fn save(&self) -> String {
        save::capture(self.world())
    }

    /// Brings the pixels up to date, and returns the damage.
    pub fn repaint(&mut self) -> Vec<i32> {
        let world = self.timeline.now();
        if let Some(frame) = &mut self.frame {
            return frame
                .update(world)
                .iter()
                .copied()
                .flat_map(flatten)
                .collect();
        }
        self.frame = Some(FrameBuffer::new(world));
        flatten(world.stage().screen().rect()).into()
    }

    /// The pixels of one rectangle of the damage.
    pub fn rgba(&self, x: usize, y: usize, w: usize, h: usize) -> Vec<u8> {
        let width = self.world().stage().screen().width().into();
        let rows = self
            .frame
            .iter()
            .flat_map(|frame| frame.pixels().chunks(width));
        rows.skip(y)
            .take(h)
            .flat_map(|row| rgba(&row[x..x + w]))
            .collect()
    }

    /// Where the pet's feet may be, as rectangles one pixel high.
    pub fn floor(&self) -> Vec<i32> {
        let spans = self.world().stage().area().spans();
        spans
            .flat_map(|(y, xs)| [xs.start, y, xs.end - xs.start, 1])
            .collect()
    }

    /// How this world differs from the one that was saved, a sentence each.
    #[wasm_bindgen(getter)]
    pub fn drift(&self) -> Vec<String> {
        self.drift.clone()
    }

    /// The earliest tick that it can go back to.
    #[wasm_bindgen(getter, js_name = firstTick)]
    pub fn first_tick(&self) -> u64 {
        self.timeline.first().tick()
    }

    /// The time of day that the first world has for tick 0, as `HH:MM`, or `HH:MM:SS` where it has seconds.
    #[wasm_bindgen(getter)]
    pub fn clock(&self) -> String {
        let first = self.timeline.first();
        let clock = first.time().before(first.tick()).to_string();
        clock.strip_suffix(":00").unwrap_or(&clock).into()
    }

    /// The present tick.
    #[wasm_bindgen(getter)]
    pub fn tick(&self) -> u64 {
        self.world().tick()
    }

    /// The seed.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> u64 {
        self.world().seed()
    }

    /// The name of the state.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> String {
        self.world().state().to_string()
    }

    /// The time of day.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> String {
        self.world().time().to_string()
    }

    /// The state hash.
    #[wasm_bindgen(getter)]
    pub fn hash(&self) -> String {
        format!("{:08x}", self.world().hash())
    }

    /// The frame hash as of the last repaint; empty before the first.
    #[wasm_bindgen(getter, js_name = frameHash)]
    pub fn frame_hash(&self) -> String {
        self.frame
            .as_ref()
            .map(|frame| format!("{:08x}", frame.crc32()))
            .unwrap_or_default()
    }
}

fn flatten(rect: Rect) -> [i32; 4] {
    [
        rect.left,
        rect.top,
        rect.right - rect.left,
        rect.bottom - rect.top,
    ]
}
