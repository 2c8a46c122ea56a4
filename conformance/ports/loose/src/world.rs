//! The pet's mind, stepped through time.

use kurbo::{Point, Vec2};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::floor::{Floor, Screen};
use crate::pet::{Choice, Pet, STATES, State, state_named};
use crate::{Breach, Freedom, Switches, hoop};

pub const TICK_MS: f64 = 1000.0 / 60.0;
const NOON_THIRTY: f64 = 12.5 * 3_600_000.0;
const WANDER: usize = 0;

/// All that changes, which is what a save holds. Times are milliseconds since the world began.
#[derive(Default, Serialize, Deserialize)]
pub struct World {
    pub ticks: u64,
    /// The time of day when the world began.
    pub clock: f64,
    generator: u64,
    base: usize,
    /// A mood, and when it ends.
    timer: Option<(usize, f64)>,
    reaction: Option<usize>,
    /// That of the latest reaction.
    pub last_bubble: Option<String>,
    /// When the state was asked for.
    pub asked: f64,
    pub feet: Point,
    pub row: usize,
    /// The row that it turns to, and when it last turned.
    goal: usize,
    turned: f64,
    pub doing: Doing,
    /// When it began doing that.
    pub since: f64,
    pub frame: usize,
    /// How long that frame has shown.
    shown: f64,
    /// How far Walk has played, in its own ticks.
    pub stride: f64,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Doing {
    /// Standing, for so long.
    Pause(f64),
    /// Walking by these corners, the last one first.
    Walk(Vec<Point>),
    #[default]
    Play,
}

pub struct Engine {
    pub pet: Pet,
    pub floor: Floor,
    pub switches: Switches,
    pub world: World,
    /// What each state plays.
    choices: Vec<Choice>,
}

pub fn row_toward(way: Vec2) -> usize {
    (way.x.atan2(way.y).to_degrees() / 45.0)
        .round()
        .rem_euclid(8.0) as usize
}

impl Engine {
    pub fn new(pet: Pet, screen: Screen, seed: u64, switches: Switches) -> Self {
        let floor = Floor::new(&pet, screen, &switches);
        let choose = |state: &'static State| {
            let shot = hoop::choice(&pet, &switches).filter(|_| state.name == "typing_fast");
            shot.unwrap_or_else(|| pet.choose(state, &switches))
        };
        let mut engine = Self {
            choices: STATES.iter().map(choose).collect(),
            world: World {
                clock: NOON_THIRTY,
                generator: seed ^ switches.salt.rotate_left(32),
                feet: floor.home,
                doing: Doing::Pause(1200.0),
                ..World::default()
            },
            pet,
            floor,
            switches,
        };
        if engine.switches.uses(Freedom::StartAnywhere) {
            engine.world.feet = engine.anywhere();
            engine.world.row = engine.random(0.0, 8.0) as usize;
        }
        engine
    }

    pub fn now(&self) -> f64 {
        self.world.ticks as f64 * TICK_MS
    }

    fn number(&self) -> usize {
        let mood = self.world.timer.map_or(self.world.base, |(mood, _)| mood);
        self.world.reaction.unwrap_or(mood)
    }

    pub fn state(&self) -> &'static State {
        &STATES[self.number()]
    }

    pub fn choice(&self) -> Choice {
        self.choices[self.number()]
    }

    pub fn is_turning(&self) -> bool {
        self.world.row != self.world.goal
    }

    /// A linear congruential generator's top bits.
    fn random(&mut self, low: f64, high: f64) -> f64 {
        let state = &mut self.world.generator;
        *state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        low + (high - low) * (*state >> 40) as f64 / f64::from(1 << 24)
    }

    /// Gives none for a request that it refuses.
    pub fn apply(&mut self, request: &Value) -> Option<()> {
        if let Some(time) = request["clock"].as_str() {
            let units = time.split(':').zip([3_600_000.0, 60_000.0, 1000.0]);
            let parts = units.map(|(part, unit)| Some(part.parse::<f64>().ok()? * unit));
            self.world.clock = parts.sum::<Option<f64>>()? - self.clock_run();
            if self.switches.breaks(Breach::ClockEndsMood) {
                self.apply(&json!({"state": "wander"}));
            }
            return Some(());
        }
        let (state, before) = (state_named(request["state"].as_str()?)?, self.number());
        if state == before && self.switches.breaks(Breach::SameMoodIgnored) {
            return Some(());
        }
        let lasts = request["for"]
            .as_f64()
            .and_then(|seconds| match self.switches.breach {
                Some(Breach::ForIgnored) => None,
                Some(Breach::ForCapped) => Some(seconds.min(255.0) * 1000.0),
                Some(Breach::SecondForKeepsFirstEnd) if let Some((_, until)) = self.world.timer => {
                    Some(until - self.now())
                }
                Some(Breach::ForInTicks) => Some(seconds * TICK_MS),
                Some(Breach::ForASecondLate) => Some(seconds * 1000.0 + 1000.0),
                _ => Some(seconds * 1000.0),
            });
        let is_reaction = STATES[state].kind == "reaction";
        match (
            self.switches.breach.filter(|_| is_reaction),
            &self.world.doing,
        ) {
            (Some(Breach::ReactionIgnoredOnAWalk), Doing::Walk(_)) => return Some(()),
            (Some(Breach::SecondReactionDropped), _) if self.world.reaction.is_some() => {
                return Some(());
            }
            (Some(Breach::ReactionRestartsFor), _) => {
                let run = self.now() - self.world.asked;
                self.world.timer = self.world.timer.map(|(mood, until)| (mood, until + run));
            }
            _ => {}
        }
        self.world.reaction = is_reaction.then_some(state);
        match lasts {
            _ if is_reaction => self.world.last_bubble.clone_from(&STATES[state].bubble),
            Some(lasts) => self.world.timer = Some((state, self.now() + lasts)),
            None if self.switches.breaks(Breach::TimerOutlivesMood)
                && self.world.timer.is_some() =>
            {
                self.world.timer = self.world.timer.map(|(_, until)| (state, until));
            }
            None => (self.world.base, self.world.timer) = (state, None),
        }
        if self.switches.uses(Freedom::Yawning) && STATES[state].name == "asleep" {
            self.world.reaction = state_named("yawn");
        }
        if is_reaction || self.number() != before {
            self.begin();
        }
        Some(())
    }

    /// How far the clock has run since the world began.
    fn clock_run(&self) -> f64 {
        if self.switches.breaks(Breach::ClockStands) {
            0.0
        } else {
            self.now()
        }
    }

    pub fn hour(&self) -> f64 {
        let hour = (self.world.clock + self.clock_run()) / 3_600_000.0;
        match self.switches.breach {
            Some(Breach::ClockNeverWraps) => hour,
            Some(Breach::PictureAfterFade) => (hour - 1.5 / 3600.0).rem_euclid(24.0),
            _ => hour.rem_euclid(24.0),
        }
    }

    /// Whether `text` was a save.
    pub fn restore(&mut self, text: &str) -> bool {
        let Ok(world) = serde_json::from_str(text) else {
            return self.switches.breaks(Breach::TornSaveAccepted);
        };
        self.world = world;
        match self.switches.breach {
            Some(Breach::SaveForgetsClock) => self.world.clock = NOON_THIRTY,
            Some(Breach::SaveForgetsFrameTime) => self.world.shown = 0.0,
            Some(Breach::SaveForgetsTimer) => self.world.timer = None,
            Some(Breach::SaveForgetsGenerator) => self.world.generator = 0,
            Some(Breach::SaveRoundsFeet) => self.world.feet = self.world.feet.round(),
            _ => {}
        }
        true
    }

    pub fn advance(&mut self, ticks: u64) {
        let every = if self.switches.uses(Freedom::HalfRate) {
            2
        } else {
            1
        };
        for _ in 0..ticks {
            self.world.ticks += 1;
            if self.world.ticks.is_multiple_of(every) {
                self.step(every as f64 * TICK_MS);
            }
        }
    }

    fn step(&mut self, ms: f64) {
        self.end_what_is_due();
        if self.is_turning() {
            self.turn();
            let walks_on = self.switches.uses(Freedom::TurningOnTheMove);
            if !(walks_on && matches!(self.world.doing, Doing::Walk(_))) {
                (self.world.since, self.world.stride) = (self.now(), self.world.stride + ms * 0.06);
                return;
            }
        }
        match self.world.doing {
            Doing::Pause(length) if self.now() - self.world.since >= length => self.stroll(),
            Doing::Pause(_) => {}
            Doing::Walk(_) => self.walk(ms),
            Doing::Play => self.play(ms),
        }
    }

    fn end_what_is_due(&mut self) {
        let (now, before) = (self.now(), self.number());
        if self.switches.breaks(Breach::SleepsAtNight) && self.hour() >= 22.0 {
            self.world.base = state_named("asleep").unwrap_or(WANDER);
        }
        let (world, switches) = (&mut self.world, &self.switches);
        let timed_out = world.timer.take_if(|(_, until)| now >= *until).is_some();
        let wears_off = switches.breaks(Breach::MoodWearsOff) && now - world.asked > 600_000.0;
        if wears_off || timed_out && switches.uses(Freedom::ForEndsInWander) {
            world.base = WANDER;
        }
        if timed_out && switches.breaks(Breach::ForEndsAsleep) {
            world.base = state_named("asleep").unwrap_or(WANDER);
        }
        if self.world.reaction.is_some() && !self.is_turning() && now >= self.reaction_end() {
            self.world.reaction = None;
            if self.switches.breaks(Breach::ReactionEndsWalkHome) {
                return self.walk_by(Vec::new());
            }
            if self.switches.breaks(Breach::ReactionEndsInWander) {
                self.world.base = WANDER;
            }
        }
        if self.number() != before {
            self.begin();
        }
    }

    /// A reaction loops for a set time, and then finishes a loop that is short or is its first.
    fn reaction_end(&self) -> f64 {
        let (choice, World { since, asked, .. }) = (self.choice(), &self.world);
        let frames = 0..self.pet.anims[choice.anim].durations.len();
        let once: f64 = frames.map(|frame| self.frame_ms(frame)).sum();
        let set = asked
            + match self.state().name.as_str() {
                "celebrate" => 4200.0,
                "done" | "error" => 3200.0,
                "dizzy" | "waking_up" => 2400.0,
                "yawn" => 2200.0,
                "noted" => 1600.0,
                _ => 2600.0,
            };
        match self.switches.breach {
            Some(Breach::ReactionCutShort) => since + 1500.0,
            Some(Breach::ReactionDropsLastFrame) => {
                since + once - self.frame_ms(choice.frames[1]) + 50.0
            }
            Some(Breach::ReactionNeverEnds) => f64::INFINITY,
            Some(Breach::HeldSixSeconds) => since + once + 6000.0,
            _ if self.switches.uses(Freedom::LongHold) => since + once + 5000.0,
            _ if self.switches.uses(Freedom::NoHold) => since + once,
            _ if once <= 2000.0 => since + once * ((set - since) / once).ceil().max(1.0),
            _ => set.max(since + once),
        }
    }

    fn start(&mut self, doing: Doing, goal: usize) {
        let (now, [mut frame, last]) = (self.now(), self.choice().frames);
        if self.switches.breaks(Breach::ReactionKeepsFrame) && self.world.reaction.is_some() {
            frame = self.world.frame.min(last);
        }
        let world = &mut self.world;
        if world.row == world.goal {
            world.turned = now;
        }
        (world.doing, world.since, world.goal) = (doing, now, goal);
        (world.frame, world.shown) = (frame, 0.0);
        if self.switches.uses(Freedom::NoTurning) {
            world.row = goal;
        }
    }

    /// Starts the state that has come into force.
    fn begin(&mut self) {
        self.world.asked = self.now();
        let (state, home, feet) = (self.state(), self.floor.home, self.world.feet);
        let away = 14f64.copysign(home.x - self.floor.desk.center().x);
        let spot = match state.place.as_str() {
            "roam" => return self.start(Doing::Pause(1200.0), 0),
            "home" if state.name == "asleep" && self.switches.breaks(Breach::SleepsAnywhere) => {
                feet
            }
            "home"
                if self.choice().frames[0] > 0 && self.switches.breaks(Breach::StrikesAnywhere) =>
            {
                feet
            }
            "home" => home,
            "watch" if !self.switches.uses(Freedom::WatchFromHere) => home + (away, 6.0),
            _ => feet,
        };
        match self.switches.breach {
            _ if spot == feet => self.walk_by(Vec::new()),
            Some(Breach::TeleportsHome) => {
                self.world.feet = spot;
                self.walk_by(Vec::new());
            }
            Some(Breach::GivesUpOutOfSight) if !self.floor.is_clear(feet, spot) => {
                self.walk_by(Vec::new())
            }
            Some(Breach::StraightHome) => self.walk_by(vec![spot]),
            _ => self.walk_by(self.floor.route(feet, spot, &self.switches)),
        }
    }

    /// Heads for the next of `corners`, or has arrived.
    fn walk_by(&mut self, corners: Vec<Point>) {
        if let Some(&next) = corners.last() {
            let is_stiff =
                self.switches.breaks(Breach::NoTurnGoingHome) && self.state().place == "home";
            let row = if is_stiff {
                self.world.row
            } else {
                row_toward(next - self.world.feet)
            };
            return self.start(Doing::Walk(corners), row);
        }
        let (doing, row) = match self.state().name.as_str() {
            "wander" => (Doing::Pause(self.pause(700.0, 2500.0)), self.world.goal),
            "idle" => (Doing::Pause(self.pause(4000.0, 10_000.0)), 0),
            _ => (Doing::Play, self.facing()),
        };
        self.start(doing, row);
    }

    fn pause(&mut self, shortest: f64, longest: f64) -> f64 {
        match self.random(shortest, longest) {
            ms if self.switches.uses(Freedom::LongPauses) => ms * 40.0,
            _ if self.switches.uses(Freedom::NoPauses) => 0.0,
            ms => ms,
        }
    }

    fn facing(&self) -> usize {
        let eyes = self.world.feet - (0.0, 0.6 * self.pet.tall * self.pet.unit());
        let desk = self.floor.desk;
        let monitor = Point::new(desk.center().x, desk.y0 + 0.35 * desk.height());
        match (self.choice().facing, self.switches.breach) {
            ("right", Some(Breach::FightsLeftward)) => 6,
            ("right", _) => 2,
            ("screen", Some(Breach::BackToTheScreen)) => row_toward(eyes - monitor),
            ("screen", Some(Breach::ScreenAlwaysUp)) => 4,
            ("target", Some(Breach::ShootsFacingFront)) => 0,
            ("screen", _) => row_toward(monitor - eyes),
            ("target", _) => self.floor.target.map_or(0, |at| row_toward(at - eyes)),
            _ => 0,
        }
    }

    /// A free point of the floor, or where the pet is after 40 tries.
    fn anywhere(&mut self) -> Point {
        let bounds = self.floor.bounds();
        for _ in 0..40 {
            let x = self.random(bounds.x0, bounds.x1);
            let point = Point::new(x, self.random(bounds.y0, bounds.y1));
            if self.floor.is_free(point) {
                return point;
            }
        }
        self.world.feet
    }

    fn stroll(&mut self) {
        let feet = self.world.feet;
        let to = if self.number() == WANDER {
            self.anywhere()
        } else {
            let way = Vec2::from_angle(self.random(0.0, std::f64::consts::TAU));
            feet + Vec2::new(way.x, way.y * 0.6) * self.random(25.0, 70.0)
        };
        if self.number() != WANDER && self.switches.breaks(Breach::IdleLeavesFloor) {
            return self.walk_by(vec![to]);
        }
        let stays = self.switches.breaks(Breach::NeverWanders)
            || self.switches.breaks(Breach::StandsStillWhenRound) && self.floor.is_round();
        let goes = self.floor.is_free(to) && !stays;
        let route = goes.then(|| self.floor.route(feet, to, &self.switches));
        self.walk_by(route.unwrap_or_default());
    }

    fn turn(&mut self) {
        let walk = self.pet.find("Walk").map(|walk| &self.pet.anims[walk]);
        let cycle = walk.map_or(0.0, |walk| walk.durations.iter().sum()) * TICK_MS;
        let is_slow = self.switches.uses(Freedom::SlowTurning);
        let row_ms = if is_slow {
            499.0
        } else {
            (cycle / 4.0).clamp(90.0, 250.0)
        };
        if self.now() - self.world.turned >= row_ms {
            let World { row, goal, .. } = self.world;
            let step = if (goal + 8 - row) % 8 <= 4 { 1 } else { 7 };
            (self.world.row, self.world.turned) = ((row + step) % 8, self.now());
        }
    }

    fn walk(&mut self, ms: f64) {
        let speed = match (self.switches.breach, self.state().name.as_str()) {
            (Some(Breach::Walks300), _) => 300.0,
            (Some(Breach::Walks18), _) => 18.0,
            (Some(Breach::RunsHomeAt350), "working" | "asleep") => 350.0,
            _ if self.switches.uses(Freedom::Slow) => 25.0,
            _ if self.switches.uses(Freedom::Fast) => 250.0,
            (_, "wander") => 66.0,
            (_, "idle") => 66.0 * 0.8,
            _ => 66.0 * 2.0,
        };
        let (world, reach) = (&mut self.world, speed * ms / 1000.0);
        let by_distance = self.switches.uses(Freedom::StepsByDistance);
        world.stride += reach * if by_distance { 2.0 } else { 60.0 / 66.0 };
        let Doing::Walk(corners) = &mut world.doing else {
            return;
        };
        let next = corners[corners.len() - 1];
        let snaps = self.switches.breaks(Breach::SnapsLastThirtyPixels) && corners.len() == 1;
        if world.feet.distance(next) > if snaps { 30.0 } else { reach } {
            world.feet += (next - world.feet).normalize() * reach;
        } else {
            let rest = corners[..corners.len() - 1].to_vec();
            world.feet = next;
            self.walk_by(rest);
        }
    }

    fn frame_ms(&self, frame: usize) -> f64 {
        let choice = self.choice();
        (self.pet.anims[choice.anim].durations[frame] * TICK_MS / choice.speed).round()
    }

    fn play(&mut self, ms: f64) {
        let ([first, last], length) = (self.choice().frames, self.frame_ms(self.world.frame));
        let (world, switches) = (&mut self.world, &self.switches);
        let holds = match world.reaction {
            Some(_) => switches.uses(Freedom::HoldLastFrame),
            None => switches.breaks(Breach::MoodPlaysOnce),
        };
        world.shown += ms;
        if world.shown >= length && !(holds && world.frame == last) {
            // To lose two ticks in every frame is beyond the tolerance.
            let is_lossy = switches.uses(Freedom::LossyFrames) && !switches.uses(Freedom::HalfRate);
            world.shown = if is_lossy { 0.0 } else { world.shown - length };
            world.frame = if world.frame == last {
                first
            } else {
                world.frame + 1
            };
        }
    }
}
