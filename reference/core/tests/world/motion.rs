//! Time, states and walking.

use std::collections::BTreeSet;

use negg::stage::Point;
use negg::states::Kind;
use negg::world::{Activity, LAST_TICK};
use negg::{Egg, Request, Screen, Stage, State, World};

use crate::model;
use crate::scenario::{for_all, pet_on};

fn with_world(floor: &[[i16; 2]], home: [i16; 2], test: impl FnOnce(World<'_>)) {
    let bytes = pet_on(floor, home);
    let egg = Egg::parse(&bytes).unwrap();
    test(World::new(Stage::new(&egg, Screen::default()), 1));
}

/// Whether `pixel` is inside `polygon` or on its edge, by exact cross products.
fn touches(polygon: &[Point], pixel: Point) -> bool {
    let mut inside = false;
    for (a, b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let side = (b.x - a.x) * (pixel.y - a.y) - (b.y - a.y) * (pixel.x - a.x);
        if side == 0 && (a.x - pixel.x) * (b.x - pixel.x) + (a.y - pixel.y) * (b.y - pixel.y) <= 0 {
            return true;
        }
        inside ^= (a.y > pixel.y) != (b.y > pixel.y) && (side > 0) == (b.y > a.y);
    }
    inside
}

#[test]
fn the_feet_stay_on_the_floor_and_the_pet_in_view() {
    let walked = std::cell::Cell::new(0);
    for_all(400, |scenario, mut world| {
        let (origin, scale, body) = (
            world.stage().origin(),
            world.stage().scene_scale(),
            world.stage().body(),
        );
        let corners = scenario.draft.scene.iter().flat_map(|scene| &scene.floor);
        let floor: Vec<_> = corners
            .map(|&[x, y]| origin.offset(i32::from(x) * scale, i32::from(y) * scale))
            .collect();
        scenario.play(&mut world, 1, |world| {
            let (feet, area) = (world.pose().feet, world.stage().area());
            let has_room = area
                .spans()
                .map(|(_, columns)| columns.len())
                .sum::<usize>()
                > 1;
            if has_room {
                assert!(floor.len() < 3 || !world.mutations().is_empty() || touches(&floor, feet));
                for corner in [body.left, body.right - 1]
                    .into_iter()
                    .flat_map(|x| [(x, body.top), (x, body.bottom - 1)])
                {
                    assert!(model::is_visible(
                        world,
                        (feet.x + corner.0, feet.y + corner.1)
                    ));
                }
                walked.set(walked.get() + u32::from(world.epoch().activity == Activity::Walk));
            }
        });
    });
    assert!(walked.get() > 1000, "the scenarios hardly walk");
}

#[test]
fn every_reaction_ends_and_returns_to_the_mood() {
    for_all(60, |scenario, mut world| {
        scenario.play(&mut world, 50, |_| {});
        world.apply(&State::Party.into()).unwrap();
        for &reaction in State::ALL
            .iter()
            .filter(|state| state.kind() == Kind::Reaction)
        {
            world
                .apply(&Request::State {
                    state: reaction,
                    seconds: Some(1),
                })
                .unwrap();
            world.advance(89);
            assert_eq!(world.state(), reaction);
            // The longest turn, and the longest generated animation at half speed.
            world.advance(45 + 2 * 52 - 89);
            assert_eq!(world.state(), State::Party);
        }
    });
}

#[test]
fn wandering_takes_all_eight_directions_on_a_concave_floor() {
    with_world(
        &[
            [10, 40],
            [60, 40],
            [60, 90],
            [130, 90],
            [130, 115],
            [10, 115],
        ],
        [20, 60],
        |mut world| {
            let facings = (0..20_000).filter_map(|_| {
                world.advance(1);
                (world.epoch().activity == Activity::Walk).then_some(world.epoch().facing)
            });
            assert_eq!(facings.collect::<BTreeSet<_>>().len(), 8);
        },
    );
}

#[test]
fn degenerate_floors_are_lived_on() {
    let floors: [&[[i16; 2]]; 6] = [
        &[],
        &[[5, 5], [50, 50], [90, 90]],
        &[[10, 60], [130, 110], [130, 60], [10, 110]],
        &[[900, 900], [1024, 900], [1024, 1024]],
        &[[-1024, -1024], [1024, -1024], [1024, 1024], [-1024, 1024]],
        &[[70, 70], [70, 70], [70, 70]],
    ];
    for (floor, home) in floors
        .into_iter()
        .flat_map(|floor| [(floor, [70, 80]), (floor, [-1024, 1024])])
    {
        with_world(floor, home, |mut world| {
            world.advance(20_000);
            world.apply(&State::Working.into()).unwrap();
            world.advance(1000);
            assert_eq!(
                (world.pose().feet, world.pose().lit),
                (world.stage().home(), true)
            );
            assert!(world.stage().screen().rect().contains(world.pose().feet));
        });
    }
}

#[test]
fn a_timed_mood_lasts_exactly_across_every_wrap() {
    for wrap in [1_u64 << 31, 1 << 32, 1_000_000_000_000] {
        with_world(&[], [70, 80], |mut world| {
            world.apply(&State::Asleep.into()).unwrap();
            world.advance(wrap - 30);
            world
                .apply(&Request::State {
                    state: State::Party,
                    seconds: Some(1),
                })
                .unwrap();
            world.advance(59);
            assert_eq!(world.state(), State::Party);
            world.advance(1);
            assert_eq!(world.state(), State::Asleep);
            world.advance(u64::MAX);
            assert_eq!(world.tick(), LAST_TICK);
        });
    }
}

#[test]
fn refused_requests_say_why() {
    let requests = [
        "party",
        "[]",
        r#"{"state": "Party"}"#,
        r#"{"state": "party", "fro": 5}"#,
        r#"{"state": "party", "for": 0.5}"#,
        r#"{"event": "poke"}"#,
        r#"{"clock": "24:00"}"#,
        r#"{"mutate": {"kind": "placed", "address": "scene:floor", "data": [1, 2]}}"#,
        r#"{"mutate": {"kind": "terrain", "address": "scene:floor", "data": [[1, 2]]}}"#,
    ];
    let refusals = requests.map(|text| text.parse::<Request>().unwrap_err());
    insta::assert_snapshot!(
        refusals
            .map(|refusal| format!("{}: {refusal}", refusal.code()))
            .join("\n")
    );
}

#[test]
fn a_request_reads_back_from_its_json() {
    for_all(50, |scenario, _| {
        for (request, _) in &scenario.script {
            assert_eq!(
                serde_json::to_string(request).unwrap().parse(),
                Ok(request.clone())
            );
        }
    });
}
