//! The level `extended`: values that are worked out by hand from its chapter, and plain models of its rules.

use std::cell::Cell;
use std::collections::BTreeSet;

use negg::egg::draft::{Ambient, Anim, Frame, Picture};
use negg::egg::{Draft, Layout};
use negg::screen::{FrameBuffer, color_at, damage, view};
use negg::stage::{Point, Rect};
use negg::states::{Facing, Place};
use negg::world::Activity;
use negg::{Egg, Screen, Stage, State, World, save};
use serde_json::{Value, json};

use crate::scenario::{for_all_extended, pet_on};

const RED: u16 = 0xF800;
const GREEN: u16 = 0x07E0;
const BLUE: u16 = 0x001F;
const GREY: u16 = 0x8410;

/// A 6 × 8 pet at home on (140, 160), in a grey scene at scale 2 that fills the screen, with a target on (220, 80).
///
/// `Fling` lets go of `Stone` after 10 ticks, and `Hold` lasts 7.
fn pet(fields: Value) -> Draft {
    let bytes = pet_on(&[[10, 50], [130, 50], [130, 110], [10, 110]], [70, 80]);
    let mut pet = Draft::from_egg(&Egg::parse(&bytes).unwrap()).unwrap();
    let anim = |name, durations: &[u16]| {
        let frames = vec![Frame::crop(6, &[1; 48]); durations.len()];
        Anim {
            hit: Some(0),
            ..Anim::new(name, 6, 8, 1, durations.into(), frames)
        }
    };
    pet.anims.extend([
        anim("Fling", &[10, 5]),
        anim("Stone", &[1, 1]),
        anim("Hold", &[7]),
    ]);
    pet.palette = vec![GREY, RED, GREEN, BLUE];
    pet.scene.as_mut().unwrap().target = Some([110, 40]);
    pet.extra = serde_json::from_value(fields).unwrap();
    pet
}

fn with<R>(pet: &Draft, test: impl FnOnce(World<'_>) -> R) -> R {
    let bytes = pet.encode(Layout::Plain).unwrap();
    let egg = Egg::parse(&bytes).unwrap();
    test(World::new(Stage::new(&egg, Screen::default()), 7))
}

fn in_play(pet: &Draft) -> Vec<&'static str> {
    with(pet, |world| world.stage().egg().extended_fields().collect())
}

fn ask(world: &mut World<'_>, request: Value) {
    world.apply(&request.to_string().parse().unwrap()).unwrap();
}

fn go_to(world: &mut World<'_>, tick: u64) {
    world.advance(tick - world.tick());
}

/// The pixel that is painted, which must be the one that is defined.
fn pixel(world: &World<'_>, x: i32, y: i32) -> u16 {
    let painted = FrameBuffer::new(world).pixels()[(y * 280 + x) as usize];
    assert_eq!(
        Some(painted),
        color_at(world.stage(), &view(world), Point::new(x, y))
    );
    painted
}

#[test]
fn a_malformed_field_is_ignored_and_spoils_no_other() {
    let throw = |key: &str, value: Value| {
        let mut throw = json!({"anim": "Fling", "item": "Stone"});
        throw[key] = value;
        json!({"throw": throw})
    };
    let triangle = json!([[0, 0], [9, 0], [0, 9.5]]);
    let malformed = [
        json!({"pace": 0}),
        json!({"pace": -30}),
        json!({"pace": "44"}),
        json!({"screen_palette": ["#000000"]}),
        json!({"screen_palette": ["#000000", "#fffffg"]}),
        json!({"screen_palette": ["#000000", "#fffffff"]}),
        json!({"screen_palette": vec!["#000000"; 33]}),
        json!({"throw": {"anim": "Fling"}}),
        throw("item", json!("")),
        throw("catch", Value::Null),
        throw("flight", json!("lob")),
        throw("typing_fast", json!(1)),
        throw("catch_height", json!("0.5")),
        throw("release", json!([6, 0])),
        throw("release", json!([0, -1])),
        json!({"throw": {"anim": "Walk", "item": "Stone", "release": [0, 0]}}),
        json!({"scene": {"blocked": []}}),
        json!({"scene": {"blocked": [triangle, [[0, 0], [1, 1]]]}}),
        json!({"scene": {"blocked": vec![&triangle; 17]}}),
        json!({"scene": {"blocked": [[[0, 0], [9, 0], [0, 1025]]]}}),
        json!({"scene": {"watch": [-1, 5]}}),
        json!({"scene": {"watch": [1, 2, 3]}}),
        json!({"scene": {"ambient": []}}),
        json!({"scene": {"ambient": [{"w": 1, "h": 1, "frames": 1, "pictures": {"day": 0}}]}}),
    ];
    for mut fields in malformed {
        assert_eq!(in_play(&pet(fields.clone())), [""; 0], "{fields}");
        if fields.get("pace").is_none() {
            fields["pace"] = 50.into();
            assert_eq!(in_play(&pet(fields.clone())), ["pace"], "{fields}");
        }
    }
    let well_formed = [
        json!({"pace": 1e-7}),
        json!({"screen_palette": vec!["#A0b1C2"; 32]}),
        throw("plays", json!("any")),
        throw("anim", json!("Missing")),
        throw("release", json!([5.9, 7])),
        json!({"scene": {"blocked": vec![&triangle; 16]}}),
        json!({"scene": {"watch": [-0.5, -1024]}}),
    ];
    for fields in well_formed {
        assert_eq!(in_play(&pet(fields.clone())).len(), 1, "{fields}");
    }
}

#[test]
fn pace_sets_the_length_of_a_walk() {
    // The watch spot is 50 pixels from home, down and to the right, so there is no turn. It goes at 200 percent.
    for (pace, ticks) in [
        (44.5, 34),
        (66.0, 23),
        (7.0, 75),
        (1e9, 13),
        (74.95, 21),
        (75.0, 20),
    ] {
        with(
            &pet(json!({"pace": pace, "scene": {"watch": [85, 100]}})),
            |mut world| {
                ask(&mut world, json!({"state": "watching"}));
                assert_eq!(world.epoch().to, Point::new(170, 200));
                assert_eq!(world.next_decision(), Some(ticks), "{pace}");
            },
        );
    }
}

#[test]
fn the_pet_walks_round_a_wall_to_its_watch_spot() {
    // The wall covers columns 60 to 79 down to row 199, and the second polygon lies within it.
    let blocked = json!([
        [[30, 0], [40, 0], [40, 100], [30, 100]],
        [[32, 60], [38, 60], [38, 90]]
    ]);
    with(
        &pet(json!({"scene": {"blocked": blocked, "watch": [20, 60]}})),
        |mut world| {
            let area = world.stage().area();
            let free = [
                (59, 199),
                (60, 199),
                (79, 199),
                (80, 199),
                (70, 200),
                (75, 125),
            ];
            assert_eq!(
                free.map(|(x, y)| area.contains(Point::new(x, y))),
                [true, false, false, true, true, false]
            );
            assert_eq!(world.stage().watch(), Point::new(40, 120));
            let route: Vec<_> = world
                .stage()
                .route(world.stage().home(), Place::Watch)
                .collect();
            assert!(route.iter().any(|end| end.y >= 200), "{route:?}");
            ask(&mut world, json!({"state": "watching"}));
            world.advance(600);
            assert_eq!(
                (world.pose().feet, world.epoch().activity),
                (Point::new(40, 120), Activity::Play)
            );

            // A floor that ends above the wall's end leaves the spot cut off. The desk is to the right of home.
            let floor = json!([[10, 50], [130, 50], [130, 95], [10, 95]]);
            ask(
                &mut world,
                json!({"mutate": {"kind": "terrain", "address": "scene:floor", "data": floor}}),
            );
            assert_eq!(world.stage().watch(), Point::new(126, 166));
            assert!(!world.stage().area().contains(Point::new(70, 150)));
        },
    );
}

/// What the polygons leave is what a stage without them has, less their pixels and what those cut off.
#[test]
fn the_area_is_what_the_polygons_leave() {
    let cut = Cell::new(0);
    for_all_extended(400, |playthrough, world| {
        let (stage, mut bare) = (world.stage(), playthrough.clone());
        let fields = bare.draft.extra.remove("scene").unwrap_or_default();
        let polygons: Vec<Vec<[i32; 2]>> =
            serde_json::from_value(fields["blocked"].clone()).unwrap_or_default();
        let (origin, s) = (stage.origin(), stage.scene_scale());
        let is_blocked = |Point { x, y }| {
            polygons.iter().any(|corners| {
                let placed = || {
                    corners
                        .iter()
                        .map(|[x, y]| (origin.y + y * s, origin.x + x * s))
                };
                let crosses = |&(a, b): &((i32, i32), (i32, i32))| {
                    let ((ay, ax), (by, bx)) = (a.min(b), a.max(b));
                    (ay..by).contains(&y) && (y - ay) * (bx - ax) <= (x - ax) * (by - ay)
                };
                placed()
                    .zip(placed().cycle().skip(1))
                    .filter(crosses)
                    .count()
                    % 2
                    == 1
            })
        };
        bare.with_world(|bare| {
            let (area, whole) = (stage.area(), bare.stage().area());
            // With no free pixel, or with home on another island, the two have nothing in common.
            if is_blocked(stage.home()) || !whole.contains(stage.home()) {
                return assert!(
                    !is_blocked(stage.home()) || area.spans().map(|it| it.1.len()).eq([1])
                );
            }
            let (mut reached, mut to_visit) = (BTreeSet::new(), vec![stage.home()]);
            while let Some(at) = to_visit.pop() {
                if whole.contains(at) && !is_blocked(at) && reached.insert((at.y, at.x)) {
                    to_visit
                        .extend([(0, 1), (0, -1), (1, 0), (-1, 0)].map(|(x, y)| at.offset(x, y)));
                }
            }
            let pixels = area
                .spans()
                .flat_map(|(y, columns)| columns.map(move |x| (y, x)));
            assert!(pixels.eq(reached));
            cut.set(cut.get() + u32::from(area.crc32() != whole.crc32()));
        });
    });
    assert!(cut.get() > 20, "hardly a polygon touches the floor");
}

/// The item's centre on some ticks of its flight, and the tick on which `Hold` begins.
fn flight(throw: Value, expected: &[(u64, Option<(i32, i32)>)], caught: u64) {
    let mut fields = json!({"throw": throw});
    for (key, name) in [("anim", "Fling"), ("item", "Stone"), ("catch", "Hold")] {
        fields["throw"][key] = name.into();
    }
    with(&pet(fields), |mut world| {
        ask(&mut world, json!({"state": "typing_fast"}));
        for &(flown, centre) in expected {
            go_to(&mut world, 10 + flown);
            assert_eq!(
                world.pose().ball.map(|it| (it.centre.x, it.centre.y)),
                centre,
                "{flown}"
            );
        }
        let anims = [caught - 1, caught, caught + 6, caught + 7].map(|tick| {
            go_to(&mut world, tick);
            world.stage().egg().anims()[world.pose().anim].name()
        });
        assert_eq!(anims, ["Fling", "Hold", "Hold", "Fling"]);
    });
}

#[test]
fn each_flight_goes_as_the_chapter_says() {
    // The hand is (140, 144), the apex 52 and the arc 60. The last hop is from (172, 152) to the paws on (140, 152).
    let hoop = [
        (0, Some((140, 144))),
        (20, Some((180, 52))),
        (40, Some((220, 80))),
        (71, Some((156, 144))),
    ];
    flight(json!({"catch_height": 0.5}), &hoop, 86);
    // The hand is (144, 146), so the arc is 61. A third of the way is (169, 124), raised by 54.
    let splash = [
        (0, Some((144, 146))),
        (13, Some((169, 70))),
        (39, Some((220, 80))),
        (40, None),
    ];
    flight(json!({"flight": "splash", "release": [5, 1]}), &splash, 110);
    // From (140, 144) to (140, 156), 52 high. A fifth of the way is 146, raised by 33.
    let toss = [
        (0, Some((140, 144))),
        (7, Some((140, 113))),
        (35, Some((140, 156))),
    ];
    flight(json!({"flight": "toss"}), &toss, 46);
}

#[test]
fn only_a_toss_outlasts_its_target() {
    for (flight, facing) in [
        ("hoop", Facing::Target),
        ("splash", Facing::Target),
        ("toss", Facing::Front),
    ] {
        with(
            &pet(json!({"throw": {"anim": "Fling", "item": "Stone", "flight": flight}})),
            |mut world| {
                assert_eq!(world.stage().choose(State::TypingFast).entry.facing, facing);
                ask(
                    &mut world,
                    json!({"mutate": {"kind": "destroyed", "address": "scene:target"}}),
                );
                assert_eq!(
                    world.stage().choose(State::TypingFast).hoop.is_some(),
                    flight == "toss"
                );
            },
        );
    }
}

#[test]
fn the_usual_throw_is_the_hoop_shot_and_one_that_is_off_ends_it() {
    let mut otter =
        Draft::from_egg(&Egg::parse(negg_pets::by_name("otter").unwrap()).unwrap()).unwrap();
    let trail = |pet: &Draft| {
        with(pet, |mut world| {
            ask(&mut world, json!({"state": "typing_fast"}));
            Vec::from_iter(
                (0..400).map(|tick| (go_to(&mut world, tick), world.hash(), world.pose().ball)),
            )
        })
    };
    let own = trail(&otter);
    otter.extra.insert(
        "throw".into(),
        json!({"anim": "Shoot", "item": "Ball", "catch": "Catch"}),
    );
    assert!(own == trail(&otter) && own.iter().any(|it| it.2.is_some()));
    otter.extra["throw"]["typing_fast"] = false.into();
    assert!(trail(&otter).iter().all(|it| it.2.is_none()));
}

#[test]
fn a_splash_leaves_two_rings() {
    with(
        &pet(json!({"throw": {"anim": "Fling", "item": "Stone", "flight": "splash"}})),
        |mut world| {
            ask(&mut world, json!({"state": "typing_fast"}));
            let rings = |world: &World<'_>| {
                let frame = FrameBuffer::new(world);
                let dot = |i: i32, j: i32| {
                    frame.pixels()[((81 + 2 * j) * 280 + 221 + 2 * i) as usize] == 0xE79E
                };
                let line =
                    |j| String::from_iter((-5..=5).map(|i| if dot(i, j) { 'o' } else { '.' }));
                [-2, -1, 0, 1, 2].map(line)
            };
            go_to(&mut world, 50);
            assert_eq!(
                rings(&world),
                [
                    "...........",
                    "....ooo....",
                    "...o...o...",
                    "....ooo....",
                    "..........."
                ]
            );
            // At 14 the first has a radius of 4, and the second begins.
            go_to(&mut world, 64);
            assert_eq!(
                rings(&world),
                [
                    "....ooo....",
                    "..ooooooo..",
                    ".o.o...o.o.",
                    "..ooooooo..",
                    "....ooo...."
                ]
            );
        },
    );
}

/// A part of 2 × 1 with a frame for each pair of indexes, under the key in place `key`.
fn part(key: usize, frames: &[[u8; 2]], fields: Value) -> Ambient {
    let mut part = Ambient {
        w: 2,
        h: 1,
        fields: serde_json::from_value(fields).unwrap(),
        ..Ambient::default()
    };
    part.strips[key] = frames.iter().map(|it| Frame::crop(2, it)).collect();
    part
}

fn with_parts(parts: Vec<Ambient>, night: Option<u8>) -> Draft {
    let mut pet = pet(json!({}));
    let scene = pet.scene.as_mut().unwrap();
    scene.night = night.map(|index| Picture {
        pixels: vec![index; 140 * 120],
        ..scene.day
    });
    scene.ambient = parts;
    pet
}

#[test]
fn a_part_loops_and_damages_only_its_boxes() {
    let flag = part(
        0,
        &[[1, 0], [0, 2]],
        json!({"x": 5, "y": 3, "durations": [3, 2]}),
    );
    with(&with_parts(vec![flag], None), |mut world| {
        let mut before = view(&world);
        for tick in 1..=10 {
            go_to(&mut world, tick);
            let expected = if tick % 5 < 3 {
                [RED, GREY]
            } else {
                [GREY, GREEN]
            };
            assert_eq!([pixel(&world, 11, 7), pixel(&world, 12, 6)], expected);
            let damage = damage(&std::mem::replace(&mut before, view(&world)), &view(&world));
            let in_sky: usize = damage
                .iter()
                .map(|it| it.intersection(Rect::new(0, 0, 280, 99)).area())
                .sum();
            assert_eq!(in_sky, if matches!(tick % 5, 0 | 3) { 8 } else { 0 });
        }
        ask(&mut world, json!({"clock": "23:00"}));
        assert_eq!(pixel(&world, 10, 6), 0x7800);
    });
}

#[test]
fn a_cued_part_shows_while_its_state_plays() {
    let cued = |cue, y| {
        let fields = json!({"y": y, "durations": [2, 2, 2], "name": "sign", "cue": cue, "during": "alert", "fill": 3});
        part(0, &[[1, 0], [0, 0], [2, 0]], fields)
    };
    with(
        &with_parts(vec![cued("loop", 0), cued("once", 1)], None),
        |mut world| {
            let shown =
                |world: &World<'_>| [pixel(world, 0, 0), pixel(world, 2, 0), pixel(world, 0, 2)];
            world.advance(1);
            assert_eq!(shown(&world), [GREY; 3]);
            ask(&mut world, json!({"state": "needs_you"}));
            let frames = [
                [RED, BLUE, RED],
                [GREY; 3],
                [GREEN, BLUE, GREEN],
                [RED, BLUE, GREEN],
            ];
            for expected in frames {
                assert_eq!(shown(&world), expected);
                world.advance(2);
            }
            // A thousand days are more ticks than 32 bits hold.
            world.advance(1000 * 5_184_000);
            assert_eq!(shown(&world), [GREY, GREY, GREEN]);
        },
    );
}

#[test]
fn a_look_plays_the_strips_of_its_key() {
    let parts = || {
        vec![
            part(0, &[[1, 1]], json!({})),
            part(4, &[[2, 2]], json!({"x": 1})),
        ]
    };
    let shown = |pet: &Draft, time: &str, ticks| {
        with(pet, |mut world| {
            ask(&mut world, json!({"clock": time}));
            world.advance(ticks);
            [0, 2, 4].map(|x| pixel(&world, x, 0))
        })
    };
    let own_night = with_parts(parts(), Some(3));
    assert_eq!(shown(&own_night, "13:00", 0), [RED, RED, GREY]);
    assert_eq!(shown(&own_night, "19:00", 0), [BLUE, GREEN, GREEN]);
    // Halfway from day to night: red to blue, red to green, grey to green.
    assert_eq!(shown(&own_night, "18:00", 45), [0x780F, 0x7BE0, 0x45E8]);
    // A night that equals the day is stored as it, and so has its key.
    assert_eq!(
        shown(&with_parts(parts(), Some(0)), "23:00", 0),
        [RED, RED, GREY]
    );
}

#[test]
fn a_part_is_not_carried_beyond_the_picture() {
    let bytes = with_parts(vec![part(0, &[[1, 1]], json!({"x": -1}))], None)
        .encode(Layout::Runs)
        .unwrap();
    let egg = Egg::parse(&bytes).unwrap();
    let world = World::new(Stage::new(&egg, Screen::new(288, 240, false).unwrap()), 0);
    assert_eq!(
        FrameBuffer::new(&world).pixels()[..7],
        [GREY, GREY, GREY, GREY, RED, RED, GREY]
    );
}

#[test]
fn colours_are_matched_before_and_after_they_are_dimmed() {
    // The first grey shares its cell with the second, and is not listed.
    let colors = ["#000000", "#888888", "#808080", "#ffffff", "#404040"];
    with(&pet(json!({"screen_palette": colors})), |mut world| {
        // Red's cell has the brightness 76,245, and #404040 has 64,000.
        assert_eq!(
            [pixel(&world, 0, 0), pixel(&world, 140, 150)],
            [GREY, 0x4208]
        );
        ask(&mut world, json!({"clock": "23:00"}));
        assert_eq!(pixel(&world, 0, 0), 0x4208);
        let shown = BTreeSet::from_iter(FrameBuffer::new(&world).pixels().iter().copied());
        assert!(
            shown.is_subset(&[0, 0x4208, GREY, 0xFFFF].into()),
            "{shown:x?}"
        );
    });
}

#[test]
fn a_save_from_without_the_level_loads_with_drift() {
    let throw = json!({"anim": "Fling", "item": "Stone"});
    let fields = [
        (json!({"scene": {"watch": [20, 60]}}), "stage"),
        (json!({"throw": throw}), "world"),
        (json!({"pace": 30}), "world"),
        (json!({"screen_palette": ["#000000", "#ffffff"]}), "render"),
    ];
    for (fields, algorithm) in fields {
        // An egg without the field plays as one whose field is ignored.
        let mut old: Value = with(&pet(json!({})), |mut world| {
            world.advance(100);
            serde_json::from_str(&save::capture(&world)).unwrap()
        });
        with(&pet(fields), |world| {
            let own: Value = serde_json::from_str(&save::capture(&world)).unwrap();
            assert_eq!(own["generation"]["algorithms"][algorithm], 1001);
            old["generation"]["egg"] = own["generation"]["egg"].clone();
            let loaded = save::restore(
                world.stage().egg(),
                Screen::default(),
                old.to_string().as_bytes(),
            )
            .unwrap();
            assert_eq!(
                Vec::from_iter(loaded.drift.iter().map(|it| it.name())),
                [format!("algorithms.{algorithm}")]
            );
            assert_eq!(
                json!(loaded.world.pose().feet),
                old["entities"][0]["state"]["position"]
            );
        });
    }
}

#[test]
fn the_generated_fields_play() {
    let seen = [(); 7].map(|()| Cell::new(0));
    for_all_extended(75, |playthrough, mut world| {
        let fields = Vec::from_iter(world.stage().egg().extended_fields());
        let has_parts = playthrough
            .draft
            .scene
            .as_ref()
            .is_some_and(|it| !it.ambient.is_empty());
        assert_eq!(fields.contains(&"ambient"), has_parts);
        let mut throws = false;
        playthrough.play(&mut world, 10, |world| {
            throws |= world.pose().ball.is_some()
        });
        let names = [
            "pace",
            "screen_palette",
            "throw",
            "blocked",
            "watch",
            "ambient",
        ];
        let found = names
            .map(|it| fields.contains(&it))
            .into_iter()
            .chain([throws && fields.contains(&"throw")]);
        seen.iter()
            .zip(found)
            .for_each(|(count, is)| count.set(count.get() + u32::from(is)));
    });
    assert!(seen.iter().all(|count| count.get() >= 8), "{seen:?}");
}
