//! A restored world is the saved one, and stays in step with it.

use std::cell::RefCell;
use std::collections::BTreeSet;

use negg::save::{Drift, capture, read, restore};
use negg::screen::Period;
use negg::world::{Activity, MAX_MUTATIONS};
use negg::{Egg, Request, Screen, Stage, State, World, laws};
use serde_json::{Value, json};

use crate::scenario::{for_all_levels, pet_on};

const FLOOR: [[i16; 2]; 4] = [[10, 60], [130, 60], [130, 115], [10, 115]];

/// Whether `save` loads as `world`.
fn loads_as(world: &World<'_>, save: &str) -> bool {
    let restored = restore(world.stage().egg(), world.stage().screen(), save.as_bytes());
    restored.is_ok_and(|it| it.drift.is_empty() && it.world.canonical() == world.canonical())
}

/// A world after 500 ticks, on its way home for a timed mood.
fn with_fixture(test: impl FnOnce(World<'_>)) {
    let bytes = pet_on(&FLOOR, [70, 80]);
    let egg = Egg::parse(&bytes).unwrap();
    let mut world = World::new(Stage::new(&egg, Screen::default()), u64::MAX);
    world.advance(490);
    world
        .apply(&Request::State {
            state: State::Working,
            seconds: Some(3),
        })
        .unwrap();
    world.advance(10);
    assert_eq!(world.epoch().activity, Activity::Walk);
    test(world);
}

fn edited(world: &World<'_>, pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(&capture(world)).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

#[test]
fn a_save_from_any_tick_stays_in_step() {
    let seen = RefCell::new(BTreeSet::new());
    for_all_levels(120, |scenario, mut world| {
        scenario.play(&mut world, 31, |world| {
            laws::a_save_stays_in_step(world, 300);
            let moments = [
                ("walk", world.epoch().activity == Activity::Walk),
                ("reaction", world.control().reaction.is_some()),
                ("timer", world.control().timer().is_some()),
                (
                    "fade",
                    Period::at(world.time()) != Period::at(world.time().before(80)),
                ),
                ("ball", world.pose().ball.is_some()),
                ("mutation", !world.mutations().is_empty()),
            ];
            seen.borrow_mut().extend(
                moments
                    .into_iter()
                    .filter_map(|(name, now)| now.then_some(name)),
            );
        });
    });
    assert_eq!(seen.borrow().len(), 6, "{seen:?}");
}

#[test]
fn without_its_control_input_or_its_epoch_a_save_falls_out_of_step() {
    with_fixture(|world| {
        assert!(loads_as(&world, &capture(&world)));
        let feet = world.pose().feet;
        let anchored_anew = json!({"activity": "walk", "start": "500", "from": feet, "to": world.epoch().to, "faced": "down", "facing": "down"});
        assert!(!loads_as(
            &world,
            &edited(&world, "/entities/0/epoch", anchored_anew)
        ));
        let untimed =
            json!({"clock": 2_700_000, "base": "state:working", "timers": [], "reaction": null});
        let save = edited(&world, "/entities/0/control", untimed);
        assert!(read(save.as_bytes()).is_ok() && !loads_as(&world, &save));
    });
}

#[test]
fn the_fixture_is_small_and_holds_nothing_generated() {
    with_fixture(|world| {
        let save = capture(&world);
        assert!(save.len() <= 520, "{}", save.len());
        assert!(
            ["pixels", "palette", "path", "floor"]
                .iter()
                .all(|word| !save.contains(word))
        );
    });
}

#[test]
fn a_save_may_be_32_mib_and_no_more() {
    with_fixture(|world| {
        let mut save = capture(&world).into_bytes();
        save.resize(32 << 20, b' ');
        assert!(read(&save).is_ok());
        save.push(b' ');
        assert_eq!(read(&save).unwrap_err().code(), "save.parse.limit");
    });
}

#[test]
fn another_spelling_loads_the_same_and_no_truncation_loads() {
    with_fixture(|world| {
        let save = capture(&world);
        let sorted_and_indented = format!("{:#}", serde_json::from_str::<Value>(&save).unwrap());
        assert!(loads_as(
            &world,
            &format!("\u{FEFF}{}\r\n", sorted_and_indented.replace('\n', "\r\n"))
        ));
        for length in 0..save.len() {
            assert_eq!(
                read(&save.as_bytes()[..length]).unwrap_err().code(),
                "save.parse.json"
            );
        }
    });
}

#[test]
fn a_pet_is_put_back_on_the_floor_of_any_other_screen() {
    for_all_levels(100, |scenario, mut world| {
        scenario.play(&mut world, 97, |world| {
            let now = Screen::new(100, 70, !scenario.screen.is_round()).unwrap();
            let restored = restore(world.stage().egg(), now, capture(world).as_bytes()).unwrap();
            assert_eq!(
                restored.drift,
                [Drift::Screen {
                    saved: scenario.screen,
                    now
                }]
            );
            let moved = restored.world;
            assert!(moved.stage().area().contains(moved.pose().feet));
            assert_eq!(
                (moved.tick(), moved.control(), moved.mutations()),
                (world.tick(), world.control(), world.mutations())
            );
            laws::a_save_stays_in_step(&moved, 300);
        });
    });
}

#[test]
fn the_fullest_world_refuses_another_mutation_and_still_loads() {
    let corners = format!("{:?}", [[-1024, -1024]; 256]);
    let changes = [
        (
            r#""kind": "discovered", "address": "anim:Walk""#.to_string(),
            MAX_MUTATIONS,
        ),
        // A record of 15 + 11 + 4 × 256 bytes fits into 1 MiB this often.
        (
            format!(r#""kind": "terrain", "address": "scene:floor", "data": {corners}"#),
            998,
        ),
    ];
    for (change, most) in changes {
        with_fixture(|mut world| {
            let request = format!(r#"{{"mutate": {{{change}}}}}"#).parse().unwrap();
            (0..most).for_each(|_| world.apply(&request).unwrap());
            assert_eq!(world.apply(&request).unwrap_err().code(), "request.limit");
            assert_eq!(world.mutations().len(), most);
            laws::a_save_stays_in_step(&world, 300);
            world.drop_superseded_mutations();
            assert_eq!(world.mutation_count(), 1);
            world.apply(&request).unwrap();
        });
    }
}

#[test]
fn each_stage_refuses_with_its_own_code_and_place() {
    with_fixture(|world| {
        let saves = [
            "{\"schemaVersion\": 1,\n  oops}".into(),
            edited(&world, "/schemaVersion", json!(2)),
            edited(&world, "/schemaVersion", json!("1")),
            edited(&world, "/schemaVersion", json!(0)),
            edited(&world, "/seed", json!(7)),
            edited(&world, "/entities/0/state/position", json!([1])),
            edited(&world, "/entities/0/control/timers/0/until", json!("500")),
            edited(&world, "/entities/0/state/anim", json!("anim:Fly\u{1b}[2J")),
            edited(&world, "/entities/0/epoch/to", json!([0, 0])),
        ];
        let refusals = saves.map(|save| {
            restore(world.stage().egg(), Screen::default(), save.as_bytes()).unwrap_err()
        });
        insta::assert_snapshot!(
            refusals
                .map(|refusal| format!("{}: {refusal}", refusal.code()))
                .join("\n")
        );
    });
}
