//! Eggs, short plays of each, and the work that `negg budget` counts in every frame of those.
//!
//! `conformance/ports/firmware/calibrate.py` plays the same on the emulated chips. The first line of
//! the output names the units of work, and each other line is one egg on one device.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use fastrand::Rng;
use negg::egg::Layout;
use negg::screen::{Period, view};
use negg::world::{TICKS_PER_SECOND, TimeOfDay};
use negg::{Egg, Request, Screen, Stage, State, World};
use negg_benches::synthetic::{self, pick};
use negg_host::budget::count::{self, Counter};
use negg_host::budget::{UNITS, Work};
use negg_host::device::{Device, Engine};
use serde_json::{Value, json};

/// A play ends once it has painted this many pixels, which keeps the emulators quick.
const PLAY_PIXELS: usize = 70_000;

#[derive(Parser)]
struct Args {
    /// Where the generated eggs go
    folder: PathBuf,
    /// The seed of the first
    first: u64,
    /// The seed after the last
    end: u64,
    /// Other eggs, each played on a built-in device and on a made-up one
    eggs: Vec<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    println!("{}", json!(UNITS));
    for seed in args.first..args.end {
        let rng = &mut Rng::with_seed(seed);
        let (device, file) = (device(rng), args.folder.join(format!("{seed}.egg")));
        let mut pet = synthetic::pet(rng, device.screen);
        if seed % 4 == 3 {
            synthetic::add_newer_fields(rng, &mut pet, device.screen);
        }
        fs::write(&file, pet.encode(pick(rng, Layout::ALL))?)?;
        println!("{}", sample(rng, &file, &device)?);
    }
    let built_in: Vec<_> = Device::built_in()
        .filter(|it| it.engine == Engine::Negg)
        .collect();
    for (seed, (file, known)) in (args.end..).zip(args.eggs.iter().zip(built_in.iter().cycle())) {
        let rng = &mut Rng::with_seed(seed);
        for device in [known, &device(rng)] {
            println!("{}", sample(rng, file, device)?);
        }
    }
    Ok(())
}

fn device(rng: &mut Rng) -> Device {
    let sizes = [
        (128, 128),
        (160, 80),
        (135, 240),
        (240, 135),
        (240, 240),
        (280, 240),
        (320, 240),
    ];
    let (w, h) = pick(rng, &sizes);
    let screen = Screen::new(w, h, w == h && rng.u8(..3) > 0).expect("a usual size");
    let (strip_rows, bytes_per_pixel) = (
        pick(rng, &[1, 2, 4, 8, 8, 16, 24, 40]),
        pick(rng, &[2, 2, 3]),
    );
    Device {
        name: format!("{screen}, {strip_rows} rows of {bytes_per_pixel} bytes"),
        screen,
        fps: pick(rng, &[15, 30, 30, 60]),
        strip_rows,
        bytes_per_pixel,
        ..Device::built_in().next().expect("there are profiles")
    }
}

/// What is done before a play, off the clock.
enum Before {
    Request(Request),
    Ticks(u64),
}

fn sample(rng: &mut Rng, file: &Path, device: &Device) -> Result<Value, Box<dyn Error>> {
    let bytes = fs::read(file)?;
    let (egg, seed) = (Egg::parse(&bytes)?, rng.u32(..));
    let mut world = World::new(Stage::new(&egg, device.screen), seed.into());
    let mut counter = Counter::new(&egg, device);

    let ask = |state: State| Before::Request(state.into());
    let clock = |time| Before::Request(Request::Clock(time));
    let homely = [State::Working, State::TypingFast, State::Watching];
    let [at_home, other, late] = [&homely, State::ALL, State::ALL].map(|it| pick(rng, it));
    let dusk = pick(
        rng,
        &[
            Period::Morning,
            Period::Evening,
            Period::Evening,
            Period::Night,
        ],
    );
    let script = [
        ("wander", vec![Before::Ticks(600)], None, 150),
        ("a walk home", vec![Before::Ticks(300)], Some(at_home), 40),
        ("at home", vec![Before::Ticks(600)], None, 60),
        (
            "idle",
            vec![ask(State::Idle), Before::Ticks(300)],
            None,
            150,
        ),
        ("a state", vec![Before::Ticks(1)], Some(other), 50),
        (
            "by night",
            vec![clock(TimeOfDay::new(23, 0, 0)), Before::Ticks(1)],
            Some(late),
            40,
        ),
        (
            "a fade",
            vec![clock(dusk.start()), Before::Ticks(40)],
            None,
            10,
        ),
    ];
    let plays = script.map(|(name, before, state, frames)| {
        let mut steps = Vec::new();
        for step in before {
            steps.push(match step {
                Before::Request(request) => {
                    world
                        .apply(&request)
                        .expect("any state or time is accepted");
                    json!(request)
                }
                Before::Ticks(ticks) => {
                    world.advance(ticks);
                    json!(ticks)
                }
            });
        }
        let (request, mut shown) = (state.map(Request::from), view(&world));
        let (mut work, mut pixels) = (Vec::new(), Vec::new());
        let ticks = u64::from(TICKS_PER_SECOND / u32::from(device.fps));
        while work.len() < frames && pixels.iter().sum::<usize>() < PLAY_PIXELS {
            let request = request.as_ref().filter(|_| work.is_empty());
            let (damage, counted) = counter.frame(&mut world, &mut shown, request, ticks);
            work.push(sparse([counted]));
            pixels.push(damage.area());
        }
        json!({"name": name, "before": steps, "request": request, "work": work, "pixels": pixels})
    });
    let name = file.file_name().unwrap_or_default().display();
    Ok(json!({
        "name": format!("{name} on {}", device.name),
        "egg": file,
        "device": device,
        "extended": egg.extended_fields().next().is_some(),
        "seed": seed,
        "spans": world.stage().capacity_used().spans,
        "plays": plays,
        "load": sparse([count::loading(world.stage())]),
        "first save": sparse([count::capturing(), count::hashing(&egg)]),
        "save": sparse([count::capturing()]),
        "load with a save": sparse([count::loading(world.stage()), count::hashing(&egg), count::restoring()]),
    }))
}

/// The number and the count of each unit that is in `works`.
fn sparse(works: impl IntoIterator<Item = Work>) -> Vec<(usize, f64)> {
    let counts = works
        .into_iter()
        .flat_map(|work| work.counts().to_vec().into_iter().enumerate());
    counts.filter(|&(_, count)| count != 0.0).collect()
}
