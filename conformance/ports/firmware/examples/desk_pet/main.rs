//! A whole desk pet with no heap: its world in a `static`, two strips in turn, a save in flash.
//!
//! It plays ten seconds and saves. For a board of your own, replace `drivers.rs`.

#![no_std]
#![no_main]

mod drivers;

use negg::screen::format::Rgb565Be;
use negg::screen::{Damage, View, damage, paint_as, view};
use negg::{Egg, Error, Request, Screen, Stage, Storage, World, save};
use negg_firmware::board::entry;
use semihosting::{println, process::exit};
use static_cell::{ConstStaticCell, StaticCell};

use drivers::{HEIGHT, Page, Panel, WIDTH};

const STRIP_PIXELS: usize = WIDTH as usize * 8;

/// The painter is quickest, and DMA often works only, from a multiple of 4 bytes.
#[repr(align(4))]
struct Strip([u16; STRIP_PIXELS]);

static EGG_BYTES: &[u8] = include_bytes!("../../../../../pets/goose.egg");
static EGG: StaticCell<Egg<'static>> = StaticCell::new();
static STORAGE: ConstStaticCell<Storage> = ConstStaticCell::new(Storage::new());
static WORLD: StaticCell<World<'static>> = StaticCell::new();
static STRIPS: ConstStaticCell<[Strip; 2]> = ConstStaticCell::new([const { Strip([0; _]) }; 2]);

#[entry]
fn main() -> ! {
    if let Err(refusal) = live() {
        println!("stopped: {refusal}");
        exit(1);
    }
    exit(0)
}

fn live() -> Result<(), Error> {
    let (world, mut page) = (wake()?, Page::take());
    if let Err(refusal) = save::restore_into(world, page.contents()) {
        println!("a new pet, as the page holds no save: {refusal}");
    }
    let [first, second] = STRIPS.take();
    let (mut panel, mut free) = (Panel::take(first), second);

    let mut shown = view(world);
    free = show(
        world,
        &shown,
        world.stage().screen().rect().into(),
        &mut panel,
        free,
    );
    world.apply(&Request::parse(r#"{"state": "party", "for": 4}"#)?)?;
    for _frame in 0..300 {
        // A product waits here for its 30 Hz timer, and applies the requests that have come.
        world.advance(2);
        let now = view(world);
        free = show(world, &now, damage(&shown, &now), &mut panel, free);
        shown = now;
    }

    page.write(save::capture_into(world, &mut [0; Page::BYTES])?);
    panel.switch_off();
    Ok(())
}

/// A function of its own, so that the stack is rid of what it moves into the statics.
#[inline(never)]
fn wake() -> Result<&'static mut World<'static>, Error> {
    let egg = EGG.init(Egg::parse(EGG_BYTES)?);
    let screen = Screen::new(WIDTH, HEIGHT, false).expect("the sides are from 16 to 2,048");
    let seed = 7; // A product takes the chip's serial number.
    Ok(WORLD.init(World::new(
        Stage::new_in(egg, screen, STORAGE.take())?,
        seed,
    )))
}

/// Paints each strip while the one before it is on its way. Gives the strip that is left free.
fn show(
    world: &World<'_>,
    view: &View,
    changed: Damage,
    panel: &mut Panel,
    mut free: &'static mut Strip,
) -> &'static mut Strip {
    for rect in changed.iter() {
        for part in rect.strips((STRIP_PIXELS / rect.width()) as u16) {
            paint_as(Rgb565Be, world.stage(), view, part, &mut free.0).expect("the part fits");
            free = panel.send(part, free);
        }
    }
    free
}
