//! What is done with an egg. The reference plays along, so that each step fits the world it meets.

mod requests;
mod saves;

use negg::stage::Rect;
use negg::{Egg, Screen, Stage, World};
use negg_vectors::{EggData, Level, Step, Verdict};
use serde_json::{Value, json};

pub use saves::version_0;

use crate::choices::{Choose, Source};
use crate::lookalike::float_slips;
use crate::records::{Kind, Record};
use crate::{GeneratedEgg, Observer};

/// The most decisions that one advance goes through.
const MAX_DECISIONS: usize = 24;
/// A larger screen is seldom painted whole.
const SMALL_SCREEN: usize = 8000;

/// Advances by `ticks`, or by fewer if they hold many decisions, and tells how many that was.
///
/// A year asleep costs nothing, but a year of wandering is legal too.
pub fn advance_briefly(world: &mut World<'_>, ticks: u64) -> u64 {
    let mut left = ticks;
    for _ in 0..MAX_DECISIONS {
        let quiet = world.next_decision().map(|tick| tick - world.tick());
        let step = quiet.map_or(left, |quiet| quiet.min(left));
        world.advance(step);
        left -= step;
    }
    ticks - left
}

/// What lasts from one egg to the next.
pub struct Script<'o> {
    levels: &'o [Level],
    observer: &'o mut dyn Observer,
    steps: Vec<Step>,
    screen: Screen,
    seed: u64,
    save: Option<Value>,
}

/// A script with an egg loaded.
struct Player<'s, 'o, 'e> {
    script: &'s mut Script<'o>,
    egg: &'e Egg<'e>,
    world: Option<World<'e>>,
}

impl<'o> Script<'o> {
    pub fn new(levels: &'o [Level], observer: &'o mut dyn Observer) -> Self {
        Self {
            levels,
            observer,
            steps: Vec::new(),
            screen: screen(&mut Source::new(&[])),
            seed: 0,
            save: None,
        }
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }

    pub fn play(&mut self, generated: &GeneratedEgg, records: &[Record<'_>]) {
        self.observer.egg(generated);
        self.send(json!({"op": "load"})).egg = Some(EggData::unfolded(generated.bytes.clone()));
        let egg = match Egg::parse(&generated.bytes) {
            Ok(egg) => egg,
            Err(error) => return self.refuse(error.code().as_str(), generated.has_only(&error)),
        };
        let mut player = Player {
            script: self,
            egg: &egg,
            world: None,
        };
        records
            .iter()
            .cloned()
            .for_each(|record| player.play(record));
    }

    fn send(&mut self, request: Value) -> &mut Step {
        self.steps.push_mut(Step::send(request))
    }

    /// The last step is refused. Its code is compared only when no other would be right.
    fn refuse(&mut self, code: &str, is_certain: bool) {
        if let Some(step) = self.steps.last_mut() {
            step.verdict = Verdict::Refuse;
            step.code = is_certain.then(|| code.into());
        }
    }
}

impl<'e> Player<'_, '_, 'e> {
    fn play(&mut self, Record { kind, mut source }: Record<'_>) {
        let (level, action): (_, fn(&mut Self, &mut Source<'_>)) = match kind {
            Kind::States => (Level::States, Self::states),
            Kind::Screen => (Level::Stage, Self::change_screen),
            Kind::Stage => (Level::Stage, Self::stage),
            Kind::Route => (Level::Stage, Self::route),
            Kind::Request => (Level::World, Self::request),
            Kind::Mutate => (Level::World, Self::mutate),
            Kind::Advance => (Level::World, Self::advance),
            Kind::Frame => (Level::Render, Self::frame),
            Kind::Capture => (Level::Save, Self::capture),
            Kind::Restore => (Level::Save, Self::restore),
            _ => return,
        };
        if self.script.levels.contains(&level) {
            action(self, &mut source);
        }
    }

    /// The world, which is started when it is first needed.
    fn world(&mut self) -> &mut World<'e> {
        let Self { script, egg, world } = self;
        world.get_or_insert_with(|| {
            let (screen, seed) = (script.screen, script.seed);
            script.send(json!({"op": "new", "screen": screen, "seed": seed.to_string()}));
            let world = World::new(Stage::new(egg, screen), seed);
            script.observer.world(&world);
            world
        })
    }

    fn show_world(&mut self) {
        if let Some(world) = &self.world {
            self.script.observer.world(world);
        }
    }

    fn states(&mut self, _: &mut Source<'_>) {
        self.script.send(json!({"op": "states"}));
    }

    fn change_screen(&mut self, source: &mut Source<'_>) {
        self.script.screen = screen(source);
        let [low, high] = [(); 2].map(|()| u64::from(source.up_to(u32::MAX)));
        self.script.seed = high << 32 | low;
        self.world = None;
    }

    /// The script's screen, or one time in `n` another.
    fn some_screen(&self, n: u32, source: &mut Source<'_>) -> Screen {
        match source.one_in(n) {
            true => screen(source),
            false => self.script.screen,
        }
    }

    fn stage(&mut self, source: &mut Source<'_>) {
        let screen = self.some_screen(2, source);
        self.script.send(json!({"op": "stage", "screen": screen}));
    }

    fn route(&mut self, source: &mut Source<'_>) {
        let screen = self.some_screen(4, source);
        let spans: Vec<_> = Stage::new(self.egg, screen).area().spans().collect();
        let (y, columns) = &spans[source.index(spans.len())];
        let from = [source.within(columns.start..=columns.end - 1), *y];
        let place = source.pick(&["home", "watch"]);
        let request = json!({"op": "route", "screen": screen, "from": from, "place": place});
        self.script.send(request);
    }

    fn advance(&mut self, source: &mut Source<'_>) {
        let world = self.world();
        let next = world.next_decision().unwrap_or(world.tick() + 1);
        let until = |tick: u64| tick.saturating_sub(world.tick());
        let wanted = match source.up_to(9) {
            0..=4 => source.up_to(120).into(),
            5 | 6 => source.up_to(2000).into(),
            7 | 8 => until(next + u64::from(source.up_to(2)) - 1),
            _ => {
                let far =
                    source.pick(&[1 << 16, 5_184_000, 1 << 31, 1 << 32, 1 << 53, 1 << 63, !0]);
                until(far - u64::from(source.up_to(200)))
            }
        };
        let ticks = advance_briefly(world, wanted);
        let step = self
            .script
            .send(json!({"op": "advance", "ticks": ticks.to_string()}));
        if ticks <= 120 && source.one_in(3) {
            step.send.insert("trail".into(), true.into());
        }
        if source.one_in(16) {
            self.script.send(json!({"op": "hash", "canonical": true}));
        }
        self.show_world();
    }

    fn frame(&mut self, source: &mut Source<'_>) {
        let world = self.world();
        let (whole, pose) = (world.stage().screen().rect(), world.pose());
        let splash = world.stage().target().filter(|_| pose.swish);
        let focus = (pose.ball.map(|ball| ball.centre).or(splash)).unwrap_or(pose.feet);
        if source.up_to(if whole.area() > SMALL_SCREEN { 40 } else { 2 }) == 0 {
            self.script.send(json!({"op": "frame"}));
            return;
        }
        // Around a pixel near the pet, its ball or its splash, where most of the layers are.
        let x = (focus.x + source.within(-12..=12)).clamp(0, whole.right - 1);
        let y = (focus.y - source.within(0..=40)).clamp(0, whole.bottom - 1);
        let (op, reach) = source.pick(&[("frame", 40), ("frame", 40), ("pixels", 15)]);
        let [left, up, right, down] = [(); 4].map(|()| source.within(0..=reach));
        let rect = Rect::new(x - left, y - up, left + 1 + right, up + 1 + down).intersection(whole);
        let rect = [rect.left, rect.top, rect.right, rect.bottom];
        self.script.send(json!({"op": op, "rect": rect}));
    }
}

fn screen(source: &mut Source<'_>) -> Screen {
    let [w, h] = match source.up_to(31) {
        0 => [64, 48],
        1 => source.pick(&[[280, 240], [240, 240], [320, 241]]),
        2 => source.pick(&[[16, 16], [2048, 40], [40, 2048], [17, 100]]),
        3 | 4 => {
            // The plain room's home is 7 / 10 of the way down (STAGE-9).
            let heights = float_slips([7, 10], 2048);
            [source.within(32..=64), source.pick(&heights)].map(|side| side as u16)
        }
        5 => [source.within(16..=2048) as u16, 40],
        _ => [(); 2].map(|()| source.within(32..=120) as u16),
    };
    Screen::new(w, h, source.one_in(4)).expect("each side is in range")
}
