//! The core alone, as a product's firmware would use it, with meters on.
//!
//! It plays the egg that it finds in PSRAM through every state and fade, saves and restores the
//! world, and prints what that took as one line of JSON. `measure.py` runs it.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::string::String;
use core::fmt::{Display, Write};
use core::hint::black_box;

use negg::screen::{FADE_TICKS, Period, View, damage, paint, view};
use negg::stage::{Point, Rect};
use negg::states::Place;
use negg::{Egg, Request, Screen, Stage, State, World, save};
use negg_cortex_m::{clock, exit, heap, stack, uart::Uart};

/// Eight rows of a 280-pixel screen.
const STRIP_PIXELS: usize = 2240;
const TICKS_PER_FRAME: u32 = 2;
const TICKS_PER_STATE: u32 = 120;
/// How many times the pet strolls away and is called home.
const OUTINGS: u32 = 100;
/// About how many spans a walk home is planned from.
const SURVEYED_SPANS: usize = 2000;

/// What `measure.py` has QEMU put at the start of the PSRAM. The egg follows it.
#[repr(C)]
#[derive(Clone, Copy)]
struct Job {
    egg_bytes: u32,
    w: u16,
    h: u16,
}

#[cortex_m_rt::entry]
fn main() -> ! {
    clock::start();
    heap::add_sram();
    let (bytes, screen) = job();
    let (egg, parse) = timed(|| Egg::parse(bytes));
    let egg = egg.as_ref().unwrap_or_else(|error| fail(error));
    let mut report = Report::open();
    report.add("parse", parse);

    let (text, hash) = play(egg, screen, &mut report);
    let (restored_hash, restore) = timed(|| restored_hash(egg, screen, &text));
    if restored_hash != hash {
        fail(&"the restored world differs");
    }
    report.add("restore", restore);
    report.add("heap", heap::peak());
    report.add("stack", stack::peak());
    report.close()
}

/// Plays a new world, and gives its save and its hash at the end.
#[inline(never)]
fn play(egg: &Egg<'_>, screen: Screen, report: &mut Report) -> (String, u32) {
    let start = clock::now();
    let world = &mut World::new(Stage::new(egg, screen), 1);
    report.add("stage", clock::now().wrapping_sub(start) as usize);

    let mut player = Player {
        shown: view(world),
        strip: cortex_m::singleton!(: [u16; STRIP_PIXELS] = [0; _]).expect("one strip"),
        worst_tick: 0,
    };
    player.send(world, screen.rect());
    player.tour(world);
    report.add("strip", size_of_val(player.strip));
    report.add("worst_tick", player.worst_tick);
    report.add("worst_plan", survey(world.stage()));
    report.add("spans", world.stage().area().spans().len());

    let (text, capture) = timed(|| save::capture(world));
    report.add("capture", capture);
    (text, world.hash())
}

fn job() -> (&'static [u8], Screen) {
    let job = heap::PSRAM.start as *const Job;
    // SAFETY: any bits are a `Job`, and this image never writes to the PSRAM.
    let Job { egg_bytes, w, h } = unsafe { *job };
    let length = (egg_bytes as usize).min(heap::PSRAM.len() - size_of::<Job>());
    // SAFETY: these bytes are all in the PSRAM.
    let bytes = unsafe { core::slice::from_raw_parts(job.add(1).cast(), length) };
    let screen = Screen::new(w, h, false).unwrap_or_else(|error| fail(&error));
    (bytes, screen)
}

/// The result of `work`, and the nanoseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let start = clock::now();
    let result = black_box(work());
    (result, clock::now().wrapping_sub(start) as usize)
}

struct Player {
    shown: View,
    strip: &'static mut [u16; STRIP_PIXELS],
    worst_tick: usize,
}

impl Player {
    fn tour(&mut self, world: &mut World<'_>) {
        for &state in State::ALL {
            self.play(world, &state.into(), TICKS_PER_STATE);
        }
        for period in Period::ALL {
            self.play(world, &Request::Clock(period.start()), FADE_TICKS);
        }
        // Requests reach firmware as text, so their parser belongs in its flash.
        let [wander, work] = [r#"{"state":"wander"}"#, r#"{"state":"working"}"#]
            .map(|text| black_box(text).parse::<Request>())
            .map(|request| request.unwrap_or_else(|refusal| fail(&refusal)));
        for _ in 0..OUTINGS {
            for (request, ticks) in [(&wander, 3000), (&work, 120)] {
                self.tick(world, Some(request));
                // The ticks between two decisions all cost next to nothing.
                let end = world.tick() + ticks;
                while let Some(tick) = world.next_decision().filter(|&tick| tick < end) {
                    world.advance(tick - 1 - world.tick());
                    self.tick(world, None);
                }
            }
        }
    }

    fn play(&mut self, world: &mut World<'_>, request: &Request, ticks: u32) {
        for tick in 1..=ticks {
            self.tick(world, (tick == 1).then_some(request));
            if tick % TICKS_PER_FRAME == 0 {
                let before = core::mem::replace(&mut self.shown, view(world));
                for &rect in damage(&before, &self.shown).iter() {
                    self.send(world, rect);
                }
            }
        }
    }

    fn tick(&mut self, world: &mut World<'_>, request: Option<&Request>) {
        let ((), time) = timed(|| {
            if let Some(Err(refusal)) = request.map(|request| world.apply(request)) {
                fail(&refusal);
            }
            world.advance(1);
        });
        self.worst_tick = self.worst_tick.max(time);
    }

    fn send(&mut self, world: &World<'_>, rect: Rect) {
        for strip in rect.strips((STRIP_PIXELS / rect.width()) as u16) {
            let painted = paint(world.stage(), &self.shown, strip, self.strip);
            assert!(painted.is_ok(), "the strip does not fit");
            // A display would take the pixels here.
            black_box(&self.strip);
        }
    }
}

/// The longest time to plan a leg home, from the ends of spans all over the floor.
///
/// A tour seldom strays as far as the worst corner of a maze.
fn survey(stage: &Stage<'_>) -> usize {
    let spans = stage.area().spans();
    let step = spans.len().div_ceil(SURVEYED_SPANS);
    spans
        .step_by(step)
        .flat_map(|(y, columns)| [columns.start, columns.end - 1].map(|x| Point::new(x, y)))
        .map(|from| timed(|| stage.route(from, Place::Home).next()).1)
        .fold(0, usize::max)
}

#[inline(never)]
fn restored_hash(egg: &Egg<'_>, screen: Screen, text: &str) -> u32 {
    match &save::restore(egg, screen, text.as_bytes()) {
        Ok(restored) => restored.world.hash(),
        Err(refusal) => fail(&refusal),
    }
}

/// One line of JSON, written as it comes.
struct Report(Uart);

impl Report {
    fn open() -> Self {
        let mut uart = Uart::open();
        let _ = write!(uart, "{{");
        Self(uart)
    }

    fn add(&mut self, name: &str, figure: usize) {
        let _ = write!(self.0, "\"{name}\":{figure},");
    }

    fn close(mut self) -> ! {
        let _ = writeln!(self.0, "\"done\":1}}");
        exit()
    }
}

fn fail(why: &dyn Display) -> ! {
    let _ = writeln!(Uart::open(), "{why}");
    exit()
}

/// As in most products, it does not say where: the places and messages would stay in flash.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    fail(&"panic")
}
