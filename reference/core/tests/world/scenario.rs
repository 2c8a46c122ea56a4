//! Small eggs, screens and scripts, generated from fixed seeds.

use negg::egg::{Draft, Layout, draft};
use negg::states::Event;
use negg::world::TimeOfDay;
use negg::{Egg, Request, Screen, Stage, State, World};
use proptest::collection::vec;
use proptest::option::{of, weighted};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed, TestRunner};

const COLORS: u8 = 9;

#[derive(Clone, Debug)]
pub struct Scenario {
    pub draft: Draft,
    pub layout: Layout,
    pub screen: Screen,
    pub seed: u64,
    /// Each request, and the ticks that follow it.
    pub script: Vec<(Request, u64)>,
}

/// Runs `test` on `cases` scenarios, each with a new world.
pub fn for_all(cases: u32, test: impl Fn(&Scenario, World<'_>)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&scenario(), |scenario| {
        let bytes = scenario.draft.encode(scenario.layout).unwrap();
        let egg = Egg::parse(&bytes).unwrap();
        test(
            &scenario,
            World::new(Stage::new(&egg, scenario.screen), scenario.seed),
        );
        Ok(())
    });
    result.unwrap();
}

impl Scenario {
    /// Plays the script, showing `visit` the world after each request and every `stride` ticks.
    pub fn play<'a>(&self, world: &mut World<'a>, stride: u64, mut visit: impl FnMut(&World<'a>)) {
        for (request, ticks) in &self.script {
            send(world, request);
            visit(world);
            for _ in 0..ticks / stride {
                world.advance(stride);
                visit(world);
            }
        }
    }
}

/// Applies a generated request, which may name a target that the egg lacks.
pub fn send(world: &mut World<'_>, request: &Request) {
    if let Err(refusal) = world.apply(request) {
        assert_eq!(refusal.code(), "request.address");
    }
}

/// A solid 6 × 8 pet with only Idle and Walk, on a blank 140 × 120 scene with this floor.
pub fn pet_on(floor: &[[i16; 2]], home: [i16; 2]) -> Vec<u8> {
    let frame = draft::Frame::crop(6, &[1; 48]);
    let anim = |name| draft::Anim::new(name, 6, 8, 8, vec![8; 4], vec![frame.clone(); 32]);
    let day = draft::Picture {
        w: 140,
        h: 120,
        pixels: vec![0; 140 * 120],
    };
    let scene = draft::Scene {
        scale: 2,
        floor: floor.into(),
        home: Some(home),
        ..draft::Scene::new(day)
    };
    let pet = Draft {
        feet: 4,
        tall: 8,
        palette: vec![0, 0xF800],
        scene: Some(scene),
        anims: vec![anim("Idle"), anim("Walk")],
        ..Draft::default()
    };
    pet.encode(Layout::Plain).unwrap()
}

fn scenario() -> impl Strategy<Value = Scenario> {
    let screen = (16..90_u16, 16..90_u16, any::<bool>())
        .prop_map(|(w, h, round)| Screen::new(w, h, round).unwrap());
    (
        egg(),
        select(Layout::ALL),
        screen,
        any::<u64>(),
        vec((request(), 0..200_u64), 1..8),
    )
        .prop_map(|(draft, layout, screen, seed, script)| Scenario {
            draft,
            layout,
            screen,
            seed,
            script,
        })
}

fn egg() -> impl Strategy<Value = Draft> {
    let optional = vec![
        "Wander", "Work", "Hop", "Hurt", "Nod", "Attack", "Sleep", "Pose", "Sit", "Catch",
    ];
    let anims = (subsequence(optional, 0..6), any::<bool>()).prop_flat_map(|(mut names, hoop)| {
        names.extend(["Idle", "Walk"]);
        names.extend(["Shoot", "Ball"].into_iter().filter(|_| hoop));
        names.into_iter().map(anim).collect::<Vec<_>>()
    });
    (
        anims,
        weighted(0.8, scene()),
        vec(any::<u16>(), usize::from(COLORS)),
        0..6_u16,
        0..12_u16,
        0..=4_u8,
    )
        .prop_map(|(anims, scene, palette, feet, tall, scale)| Draft {
            anims,
            scene,
            palette,
            feet,
            tall,
            scale,
            ..Draft::default()
        })
}

/// Runs of equal indexes, many of them transparent. They come from one seed, to keep this quick.
fn pixels(seed: u64, count: usize) -> Vec<u8> {
    let index = |at: usize| {
        let run = negg::world::random(seed, 0, at as u64 / 5) % 3 + 1;
        (negg::world::random(seed, 1, at as u64 / u64::from(run * run)) % (u32::from(COLORS) + 4))
            .saturating_sub(4) as u8
    };
    (0..count).map(index).collect()
}

fn anim(name: &'static str) -> impl Strategy<Value = draft::Anim> {
    (
        1..9_u16,
        1..9_u16,
        any::<bool>(),
        vec(1..14_u16, 1..5),
        any::<[u8; 3]>(),
        any::<u64>(),
    )
        .prop_map(move |(w, h, turns, durations, markers, seed)| {
            let rows = if ["Idle", "Walk", "Shoot"].contains(&name) || (turns && name != "Ball") {
                8
            } else {
                1
            };
            let [rush, hit, back] = markers.map(|marker| marker % durations.len() as u8);
            let frames = (0..rows * durations.len() as u64).map(|cell| {
                // Half of each frame is that of its neighbours, so that the encoder writes copies.
                let area = usize::from(w * h);
                draft::Frame::crop(
                    w,
                    &[
                        &pixels(seed, area)[..area / 2],
                        &pixels(seed ^ cell, area)[area / 2..],
                    ]
                    .concat(),
                )
            });
            let anim =
                draft::Anim::new(name, w, h, rows as u8, durations.clone(), frames.collect());
            draft::Anim {
                rush: Some(rush.min(back)),
                hit: Some(hit),
                back: Some(rush.max(back)),
                dash: turns,
                ..anim
            }
        })
}

fn pictures<const N: usize>(
    longest: u16,
) -> impl Strategy<Value = (draft::Picture, [Option<draft::Picture>; N])> {
    (
        1..longest,
        1..longest,
        any::<u64>(),
        proptest::array::uniform(of(any::<u64>())),
    )
        .prop_map(|(w, h, first, others): (_, _, _, [_; N])| {
            let picture = |seed| draft::Picture {
                w,
                h,
                pixels: pixels(seed, usize::from(w * h)),
            };
            (picture(first), others.map(|seed| seed.map(picture)))
        })
}

fn position() -> impl Strategy<Value = [i16; 2]> + Clone {
    [-8..60_i16, -8..60_i16].prop_filter("[-1, -1] means no home", |&position| position != [-1, -1])
}

fn scene() -> impl Strategy<Value = draft::Scene> {
    let workspot =
        (position(), pictures(12)).prop_map(|([x, y], (on, [off, night]))| draft::Workspot {
            x,
            y,
            on,
            off,
            night,
        });
    let swish = (position(), pictures(9)).prop_map(|([x, y], (day, [night]))| draft::Swish {
        x,
        y,
        day,
        night,
    });
    let keep = (position(), position()).prop_map(|([x0, y0], [x1, y1])| [x0, y0, x1, y1]);
    (
        pictures(60),
        1..=4_u8,
        vec(position(), 0..12),
        of(position()),
        of(keep),
        weighted(0.8, position()),
        of(workspot),
        weighted(0.8, swish),
    )
        .prop_map(
            |(
                (day, [morning, afternoon, evening, night]),
                scale,
                floor,
                home,
                keep,
                target,
                workspot,
                swish,
            )| draft::Scene {
                scale,
                day,
                morning,
                afternoon,
                evening,
                night,
                floor,
                home,
                keep,
                target,
                workspot,
                swish,
            },
        )
}

fn request() -> impl Strategy<Value = Request> {
    let mutate = |kind: &str, address: &str, data: String| {
        format!(
            r#"{{"mutate": {{"kind": "{kind}", "address": "scene:{address}", "data": {data}}}}}"#
        )
        .parse()
        .unwrap()
    };
    let boundaries = vec![(5, 59), (11, 59), (17, 59), (20, 29)];
    prop_oneof![
        5 => (select(State::ALL), of(1..5_u32)).prop_map(|(state, seconds)| Request::State { state, seconds }),
        3 => select(vec![State::Wander, State::Idle, State::TypingFast, State::TypingFast]).prop_map(Request::from),
        1 => select(Event::ALL).prop_map(Request::Event),
        3 => select(boundaries).prop_map(|(hours, minutes)| Request::Clock(TimeOfDay::new(hours, minutes, 59))),
        1 => prop_oneof![
            (select(vec!["home", "workspot", "target"]), position()).prop_map(move |(spot, to)| mutate("placed", spot, format!("{to:?}"))),
            select(vec!["workspot", "target"]).prop_map(move |spot| mutate("destroyed", spot, "null".into())),
            vec(position(), 3..9).prop_map(move |floor| mutate("terrain", "floor", format!("{floor:?}"))),
            Just(mutate("discovered", "home", "null".into())),
        ],
    ]
}
