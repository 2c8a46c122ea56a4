//! Scenarios reach what they should, and nothing that a port has not declared.

use std::collections::BTreeSet;

use negg::egg::{Code, Layout};
use negg::world::{Activity, LAST_TICK};
use negg::{Egg, State, World};
use negg_scenario::{
    Expectation, GeneratedEgg, Observer, generate, random_egg_input, random_input,
};
use negg_vectors::{Level, Step};

fn steps(runs: u64, levels: &[Level], observer: &mut dyn Observer) -> Vec<Step> {
    (0..runs)
        .flat_map(|run| generate(&random_input(0, run), levels, observer))
        .collect()
}

#[derive(Default)]
struct Seen(BTreeSet<&'static str>);

impl Observer for Seen {
    fn egg(&mut self, egg: &GeneratedEgg) {
        let code = Egg::parse(&egg.bytes).err().map(|error| error.code());
        match egg.expectation {
            Expectation::Valid => assert_eq!(code, None),
            Expectation::Defect(defect) => assert_eq!(code, Some(defect)),
            _ => {}
        }
    }

    fn world(&mut self, world: &World<'_>) {
        let (pose, stage) = (world.pose(), world.stage());
        let is_walking = world.epoch().activity == Activity::Walk;
        let legs = stage.route(pose.feet, negg::states::Place::Home).count();
        let moments = [
            (world.state().name(), true),
            ("a walk", is_walking),
            ("a detour", legs > 1),
            ("a ball", pose.ball.is_some()),
            ("a swish", pose.swish && stage.swish().is_some()),
            (
                "ripples",
                pose.swish && pose.ball.is_none() && stage.swish().is_none(),
            ),
            ("a toss", pose.ball.is_some() && stage.target().is_none()),
            ("a dash", pose.shift.y != 0),
            ("three timers", world.control().timers[2].is_some()),
            ("a walk past 2^32", is_walking && world.tick() > 1 << 32),
            ("the last tick", world.tick() == LAST_TICK),
        ];
        self.0
            .extend(moments.iter().filter(|it| it.1).map(|it| it.0));
    }
}

#[test]
fn scenarios_reach_every_state_and_every_code_of_one_defect() {
    let mut seen = Seen::default();
    let steps = steps(2500, &Level::ALL, &mut seen);
    assert_eq!(seen.0.len(), State::ALL.len() + 10, "{:?}", seen.0);

    let codes: BTreeSet<_> = steps.iter().filter_map(|it| it.code.as_deref()).collect();
    let of_eggs = Code::OF_EGGS.iter().map(|code| code.as_str());
    let missed: Vec<_> = of_eggs.filter(|code| !codes.contains(code)).collect();
    // The first is left open by DESC-6; the others do not come alone, or need a huge egg.
    let expected = [
        "egg.duplicate",
        "egg.essential",
        "egg.run.truncated",
        "egg.limit",
    ];
    assert_eq!(missed, expected);
    let count = |prefix| codes.iter().filter(|it| it.starts_with(prefix)).count();
    assert_eq!([count("request."), count("save.")], [8, 10], "{codes:?}");
}

/// Each newer field that the egg has, and whether it is in play.
fn newer_fields(bytes: &[u8]) -> Vec<(&'static str, bool)> {
    let Ok(egg) = Egg::parse(bytes) else {
        return Vec::new();
    };
    // A number may be too large for a tree.
    let root: serde_json::Value = serde_json::from_str(egg.description()).unwrap_or_default();
    let names = [
        "pace",
        "screen_palette",
        "throw",
        "blocked",
        "watch",
        "ambient",
    ]
    .into_iter();
    let present = names.filter(|name| root.get(name).or(root["scene"].get(name)).is_some());
    present
        .map(|name| (name, egg.extended_fields().any(|it| it == name)))
        .collect()
}

#[test]
fn newer_fields_come_played_and_ignored_and_only_with_their_level() {
    let seen = |levels: &[Level]| {
        let eggs = steps(150, levels, &mut Seen::default())
            .into_iter()
            .filter_map(|it| it.egg);
        BTreeSet::from_iter(eggs.flat_map(|egg| newer_fields(&egg.to_bytes())))
    };
    assert_eq!(seen(&[Level::Egg, Level::Extended]).len(), 12);
    assert_eq!(seen(&[Level::Egg, Level::EggRuns]), BTreeSet::new());
}

#[test]
fn the_mutator_reaches_each_newer_field_played_and_ignored() {
    let (mut egg, mut seen) = (Vec::new(), BTreeSet::new());
    for seed in 0..1000 {
        egg = negg_scenario::mutator::egg(&egg, seed);
        seen.extend(newer_fields(&egg));
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}

#[test]
fn eggs_come_valid_first_and_then_one_past_the_ends_of_ranges() {
    let mut refusals = String::new();
    for run in 0..400 {
        let steps = generate(
            &random_egg_input(0, run),
            &[Level::Egg],
            &mut Seen::default(),
        );
        for (index, step) in steps.into_iter().enumerate() {
            if let Err(error) = Egg::parse(&step.egg.unwrap().to_bytes()) {
                assert_ne!(index, 0, "{error}");
                refusals += &format!("{error}\n");
            }
        }
    }
    for (field, value) in [
        ("feet", 513),
        ("scale", 5),
        ("].w", 513),
        ("dash", 2),
        ("hit", -2),
        ("durations", 0),
        ("durations", 65_536),
        ("floor", 1025),
    ] {
        let is_it = |line: &str| line.contains(field) && line.ends_with(&format!("found {value}"));
        assert!(refusals.lines().any(is_it), "{field} is never {value}");
    }
}

#[test]
fn only_the_ops_of_the_declared_levels_are_sent() {
    let steps = steps(40, &[Level::Egg, Level::States, Level::Stage], &mut ());
    let ops: BTreeSet<_> = steps.iter().map(Step::op).collect();
    assert_eq!(Vec::from_iter(ops), ["load", "route", "stage", "states"]);
}

#[test]
fn a_port_of_one_layout_is_never_sent_the_other() {
    for (level, layout) in [(Level::Egg, Layout::Plain), (Level::EggRuns, Layout::Runs)] {
        let mut unnamed = 0;
        for step in steps(200, &[level], &mut ()) {
            let bytes = step.egg.unwrap().to_bytes();
            let Ok(egg) = Egg::parse(&bytes) else {
                continue;
            };
            assert_eq!(egg.layout(), layout);
            let fields: serde_json::Value = serde_json::from_str(egg.description()).unwrap();
            unnamed += usize::from(fields["layout"].is_null());
        }
        assert!(unnamed > 0, "FRAME-7 is never used");
    }
}

#[test]
fn a_seed_gives_the_same_scenario_each_time_and_another_seed_another() {
    let of = |seed, run| generate(&random_input(seed, run), &Level::ALL, &mut ());
    assert_eq!(of(1 << 53, 3), of(1 << 53, 3));
    assert_ne!(of(1 << 53, 3), of((1 << 53) + 1, 3));
    assert_ne!(of(0, 3), of(0, 4));
}
