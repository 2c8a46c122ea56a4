//! The core as a product would use it, with no allocator and with meters on.
//!
//! It carries out the steps of a [`Job`], and reports what each took.

use core::hint::black_box;

use negg::screen::format::Format;
#[cfg(not(feature = "rgb888"))]
use negg::screen::format::Rgb565 as Panel;
#[cfg(feature = "rgb888")]
use negg::screen::format::Rgb888 as Panel;
use negg::screen::{View, damage, paint_as, view};
use negg::stage::Rect;
use negg::storage::{Buffers, Span};
use negg::{Egg, Error, Request, Screen, Stage, Storage, World, save};
use semihosting::process::exit;
use static_cell::ConstStaticCell;

use crate::job::{Job, Op, Spare, Step};
use crate::meter::{Kind, Meter, Stopwatch};
use crate::survey::{worst_decision, worst_plan};

type Pixel = <Panel as Format>::Pixel;

const PAGE_BYTES: usize = 4096;

static STORAGE: ConstStaticCell<Storage> = ConstStaticCell::new(Storage::new());

/// What an image does beside playing. The code of the others stays out of it.
pub struct Extra(fn(&mut Player, &mut World<'_>, &Step));

impl Extra {
    /// Nothing.
    pub const NONE: Self = Self(|_, _, _| panic!());
    /// It captures and restores.
    pub const SAVES: Self = Self(Player::capture_or_restore);
    /// It looks for the worst tick.
    pub const SURVEY: Self = Self(|player, world, step| {
        let time = match step.op {
            Op::Decisions => worst_decision(world, step.count),
            _ => worst_plan(world.stage()),
        };
        player.outcome(time, Ok(0));
    });
}

struct Player {
    meter: Meter,
    extra: Extra,
    strip: &'static mut [Pixel],
    /// It stands for a page of flash.
    page: &'static mut [u8],
    saved_bytes: usize,
}

/// Does the job that the emulator has loaded.
///
/// # Safety
/// There is one, and nothing else uses the board's spare RAM.
#[inline(always)]
pub unsafe fn run(extra: Extra) -> ! {
    // SAFETY: the caller's promise.
    let ((job, mut steps), mut spare) = unsafe { (Job::loaded(), Spare::new()) };
    let mut player = Player {
        meter: Meter::start(),
        extra,
        strip: spare.take(job.strip_pixels, Pixel::default()),
        page: spare.take(PAGE_BYTES, 0xFF),
        saved_bytes: 0,
    };
    let mut storage = Buffers::from(STORAGE.take());
    let sizes = [size_of_val(storage.spans), storage.mutations.len()];
    player.meter.report(Kind::Storage, sizes, &[]);
    if job.spans > 0 {
        storage.spans = spare.take(job.spans, Span::EMPTY);
    }
    let screen = Screen::new(job.width, job.height, job.round != 0).ok();

    let watch = Stopwatch::start();
    let egg = parse(job.egg.get());
    player.outcome(watch.stop(&egg), egg.as_ref().map(|_| size_of::<Span>()));
    player.meter.end_step();
    if let (Ok(egg), Some(screen)) = (&egg, screen) {
        while let [new, rest @ ..] = steps {
            steps = player.play(egg, screen, new.count, &mut storage, rest);
        }
    }
    exit(0)
}

impl Player {
    /// Makes a world, and plays it up to the next [`Op::New`]. Gives the steps from there.
    #[inline(never)]
    fn play<'s>(
        &mut self,
        egg: &Egg<'_>,
        screen: Screen,
        seed: usize,
        storage: &mut Buffers<'_>,
        mut steps: &'s [Step],
    ) -> &'s [Step] {
        let storage = Buffers {
            tables: storage.tables,
            spans: storage.spans,
            mutations: storage.mutations,
        };
        let watch = Stopwatch::start();
        let mut made = new_world(egg, screen, seed, storage);
        let world = match &mut made {
            Ok(world) => world,
            Err(refusal) => {
                self.outcome(0, Err(refusal));
                self.meter.end_step();
                return &[];
            }
        };
        self.outcome(watch.stop(world), Ok(world.stage().capacity_used().spans));
        let shown = &mut view(world);
        loop {
            self.meter.end_step();
            let [step, rest @ ..] = steps else { break };
            match step.op {
                Op::New => break,
                Op::Request => self.request(world, step.text.get()),
                Op::Skip => skip(world, shown, step.count),
                Op::Frames => {
                    for &ticks in step.text.get() {
                        self.frame(world, shown, ticks);
                    }
                }
                Op::Screen => self.send(world, shown, screen.rect(), |meter, pixels| {
                    meter.report(Kind::Bytes, [0; 2], Panel::bytes(pixels));
                }),
                Op::Decisions | Op::Survey | Op::Capture | Op::Restore => {
                    (self.extra.0)(self, world, step)
                }
            }
            steps = rest;
        }
        steps
    }

    #[inline(never)]
    fn request(&mut self, world: &mut World<'_>, text: &[u8]) {
        let watch = Stopwatch::start();
        let request = Request::parse(str::from_utf8(text).unwrap_or_default());
        let reading = watch.stop(&request);
        let request = match &request {
            Ok(request) => request,
            Err(refusal) => return self.outcome(reading, Err(refusal)),
        };
        let watch = Stopwatch::start();
        let applied = world.apply(request);
        self.outcome(watch.stop(&applied), applied.as_ref().map(|()| reading));
    }

    #[inline(never)]
    fn frame(&mut self, world: &mut World<'_>, shown: &mut View, ticks: u8) {
        let watch = Stopwatch::start();
        (0..ticks).for_each(|_| world.advance(1));
        let now = view(world);
        let changed = damage(shown, &now);
        for &rect in changed.iter() {
            // A display would take the pixels here.
            self.send(world, &now, rect, |_, pixels| _ = black_box(pixels));
        }
        let time = watch.stop(&now);
        *shown = now;
        self.meter.report(Kind::Frame, [time, changed.area()], &[]);
    }

    fn send(&mut self, world: &World<'_>, view: &View, rect: Rect, to: fn(&mut Meter, &[Pixel])) {
        for strip in rect.strips((self.strip.len() / rect.width()) as u16) {
            assert!(paint_as(Panel, world.stage(), view, strip, self.strip).is_ok());
            to(&mut self.meter, &self.strip[..strip.area()]);
        }
    }

    #[inline(never)]
    fn capture_or_restore(&mut self, world: &mut World<'_>, step: &Step) {
        let watch = Stopwatch::start();
        let result = match step.op {
            Op::Capture => save::capture_into(world, &mut self.page[..step.count])
                .map(|saved| self.saved_bytes = saved.len()),
            _ => save::restore_into(world, &self.page[..self.saved_bytes]).map(drop),
        };
        self.outcome(watch.stop(&result), result.as_ref().map(|()| 0));
        (self.meter).report(Kind::Bytes, [0; 2], &self.page[..self.saved_bytes]);
    }

    fn outcome(&mut self, time: usize, result: Result<usize, &Error>) {
        match result {
            Ok(figure) => self.meter.report(Kind::Done, [time, figure], &[]),
            Err(refusal) => {
                let (code, needed) = (refusal.code().as_str(), refusal.needed().unwrap_or(0));
                (self.meter).report(Kind::Refused, [time, needed], code.as_bytes());
            }
        }
    }
}

// Inlined, what these two set aside would lie under all that follows on the stack.
#[inline(never)]
fn parse(bytes: &[u8]) -> Result<Egg<'_>, Error> {
    Egg::parse(bytes)
}

#[inline(never)]
fn new_world<'a>(
    egg: &'a Egg<'a>,
    screen: Screen,
    seed: usize,
    storage: Buffers<'a>,
) -> Result<World<'a>, Error> {
    Ok(World::new(
        Stage::new_in(egg, screen, storage)?,
        seed as u64,
    ))
}

#[inline(never)]
fn skip(world: &mut World<'_>, shown: &mut View, ticks: usize) {
    world.advance(ticks as u64);
    *shown = view(world);
}
