//! Wall time of everything after loading.

use std::hint::black_box;

use criterion::Criterion;
use negg::save::{capture, restore};
use negg::screen::{FrameBuffer, damage, paint, view};
use negg::world::TimeOfDay;
use negg::{Egg, Request, Screen, Stage, State, World};

const DAY: u64 = TimeOfDay::DAY as u64;

fn play(criterion: &mut Criterion) {
    let (source, mut frame) = (vec![1_u16; 280 * 240], vec![0; 280 * 240]);
    criterion.bench_function("copy of one frame", |bench| {
        bench.iter(|| black_box(&mut frame).copy_from_slice(black_box(&source)))
    });
    for (name, bytes) in negg_benches::eggs() {
        let egg = Egg::parse(&bytes).expect("a valid egg");
        let world = World::new(Stage::new(&egg, Screen::default()), 0);
        time(criterion, &name, &world);
        pixels(criterion, &name, &world);
        saves(criterion, &name, &world);
    }
}

fn time(criterion: &mut Criterion, name: &str, start: &World<'_>) {
    let (mut group, mut world) = (criterion.benchmark_group(name), start.clone());
    group.bench_function("stage", |bench| {
        bench.iter(|| Stage::new(start.stage().egg(), Screen::default()))
    });
    group.bench_function("tick", |bench| {
        bench.iter(|| black_box(&mut world).advance(1))
    });
    group.bench_function("advance a day", |bench| {
        bench.iter(|| black_box(&mut world).advance(DAY))
    });
    group.bench_function("hash", |bench| bench.iter(|| black_box(&world).hash()));
}

fn pixels(criterion: &mut Criterion, name: &str, start: &World<'_>) {
    let mut group = criterion.benchmark_group(name);
    let (stage, shown, screen) = (start.stage(), view(start), Screen::default().rect());
    let mut buffer = vec![0; screen.area()];
    let mut later = start.clone();
    later.advance(100);
    group.bench_function("view and damage", |bench| {
        bench.iter(|| damage(&shown, &view(black_box(&later))))
    });
    group.bench_function("paint whole", |bench| {
        bench.iter(|| paint(stage, &shown, screen, black_box(&mut buffer)))
    });
    group.bench_function("paint in strips of 8", |bench| {
        bench.iter(|| {
            screen
                .strips(8)
                .try_for_each(|strip| paint(stage, &shown, strip, black_box(&mut buffer)))
        });
    });
    for state in [State::Idle, State::Working, State::Wander] {
        let mut world = start.clone();
        world
            .apply(&state.into())
            .expect("a state is never refused");
        let mut kept = FrameBuffer::new(&world);
        group.bench_function(format!("frame, {state}"), |bench| {
            bench.iter(|| {
                world.advance(2);
                kept.update(&world)
            });
        });
    }
    let (mut world, mut kept) = (start.clone(), FrameBuffer::new(start));
    group.bench_function("frame, fade", |bench| {
        bench.iter(|| {
            if world.tick() % 90 == 0 {
                world
                    .apply(&Request::Clock(TimeOfDay::new(18, 0, 0)))
                    .expect("a clock is never refused");
            }
            world.advance(2);
            kept.update(&world)
        });
    });
}

fn saves(criterion: &mut Criterion, name: &str, start: &World<'_>) {
    let (mut group, mut world) = (criterion.benchmark_group(name), start.clone());
    let found: Request = r#"{"mutate": {"kind": "discovered", "address": "anim:Walk"}}"#
        .parse()
        .expect("a valid request");
    for mutations in [0, 1000, 10_000] {
        while world.mutations().len() < mutations {
            world.apply(&found).expect("within the limit");
        }
        let save = capture(&world);
        group.bench_function(format!("capture, {mutations} mutations"), |bench| {
            bench.iter(|| capture(black_box(&world)))
        });
        group.bench_function(format!("restore, {mutations} mutations"), |bench| {
            bench.iter(|| {
                restore(world.stage().egg(), Screen::default(), save.as_bytes())
                    .expect("its own save")
            });
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    play(&mut criterion);
    criterion.final_summary();
}
