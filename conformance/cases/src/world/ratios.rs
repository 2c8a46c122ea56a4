//! The world's ratios, on the sizes and ticks where a float or a constant that is one off shows.

use negg_vectors::Level;

use super::{SCREEN, WAIT_END, facing_desk, first_seed, front, lab, perch, playing, world};
use crate::Topic;
use crate::model::{self, Point, STEPS, random};
use crate::pet::{Anim, Art, Pet, corners};
use crate::ratio::Rounding::{Down, Nearest, Up};
use crate::ratio::{Ratio, telling};
use crate::script::Script;
use crate::step::Screen;

const PURPOSE: &str = "This ratio is worked out in whole numbers, where a float is a little off.";
/// A pet that faces down turns for this long before it walks to the right.
const TURN: u64 = 8;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "ratios");
    facing(&mut cases);
    speeds(&mut cases);
    dashes(&mut cases);
    nods(&mut cases);
    walks(&mut cases);
    strolls(&mut cases);
    arcs(&mut cases);
    bounces(&mut cases);
    cases
}

/// One pixel to the right of the eyes, only their own row is `right`.
fn facing(cases: &mut Topic) {
    let faces = |pet: Pet, way: &str| {
        world(pet)
            .state("working")
            .has(&format!("epoch.facing={way}"))
    };
    let pets = (0..=512).flat_map(|tall| [(tall, 1), (tall, 3)]);
    for ((tall, u), eyes) in telling(Down, pets, |(tall, u), ratio| ratio(tall * u, 3, 5)) {
        let pet = facing_desk([1, -eyes]).set("tall", tall).set("scale", u);
        cases.add(
            &format!("eyes-{tall}-scale-{u}"),
            "WORLD-21",
            PURPOSE,
            faces(pet, "right"),
        );
    }
    for (h, monitor) in telling(Down, 1..=1024, |h, ratio| ratio(h, 35, 100)) {
        let pet = lab().desk([41, 40 - monitor], Art::filled(1, h, '.'));
        cases.add(
            &format!("monitor-{h}"),
            "STAGE-21 WORLD-21",
            PURPOSE,
            faces(pet, "right"),
        );
    }
    table! { cases.add =>
        /// 418 in 1,009 is under 29 in 70, but over the tangent of 22.5°.
        "slope-up" ["WORLD-16"]: faces(facing_desk([-418, -1009]), "up");
        /// The same slope, across.
        "slope-left" ["WORLD-16"]: faces(facing_desk([-1009, 418]), "left");
    }
}

/// A state, an animation of its list, and that entry's speed.
type Entry = (&'static str, &'static str, i32);

const MOODS: [Entry; 7] = rows![
    "party", "Dance", 70;
    "party", "Twirl", 60;
    "party", "Hop", 80;
    "dancing", "Twirl", 45;
    "eating", "Charge", 35;
    "watching", "Sit", 20;
    "watching", "LookUp", 12;
];
const REACTIONS: [Entry; 5] = rows![
    "celebrate", "Pose", 70;
    "celebrate", "Twirl", 60;
    "celebrate", "Dance", 75;
    "celebrate", "Hop", 90;
    "done", "Pose", 80;
];

fn speeds(cases: &mut Topic) {
    let each = |entries: &'static [Entry], from: i32, to: i32| {
        (from..to).flat_map(move |n| entries.iter().map(move |&entry| (entry, n)))
    };
    let perched = |(state, anim, _): Entry, durations: &[u16]| {
        world(perch().anim(front(anim, durations))).state(state)
    };
    let reached = |((_, _, speed), t): (Entry, i32), ratio: Ratio<'_>| ratio(t, speed, 100);
    for (name, entries, frames, ticks) in [
        ("looped", &MOODS[..], 13, 1300),
        ("played", &REACTIONS, 256, 280),
    ] {
        for ((entry, t), frame) in telling(Down, each(entries, 1, ticks), reached) {
            let stated = format!("pose.frame={}", frame % frames);
            let script = perched(entry, &vec![1; frames as usize]).at(t as u64, &stated);
            cases.add(
                &format!("{name}-{t}-at-{}", entry.2),
                "WORLD-27 WORLD-32",
                PURPOSE,
                script,
            );
        }
    }
    let once =
        |((_, _, speed), total): (Entry, i32), ratio: Ratio<'_>| ratio(total, 100, speed) as u64;
    for ((entry, total), end) in telling(Up, each(&REACTIONS, 90, 2000), once) {
        let script = perched(entry, &[total as u16])
            .at(end - 1, "epoch.start=0")
            .at(end, "reaction=none");
        cases.add(
            &format!("once-{total}-at-{}", entry.2),
            "WORLD-26",
            PURPOSE,
            script,
        );
    }
}

/// The way out over `count` frames, and the way back over as many.
fn dashes(cases: &mut Topic) {
    let parts = (2..=256).flat_map(|count| (1..count).map(move |part| (count, part)));
    for ((count, part), reach) in telling(Down, parts, |(count, part), ratio| ratio(part, 4, count))
    {
        for (name, hit, frame) in [("out", count - 1, part - 1), ("back", 0, count - part)] {
            let anim = front("Party", &vec![1; count as usize])
                .strike(0, hit, count - 1)
                .with("dash", 1);
            let script = playing(anim, "party").at(frame as u64, &format!("pose.shift=0,{reach}"));
            cases.add(
                &format!("dash-{name}-{part}-of-{count}"),
                "WORLD-34",
                PURPOSE,
                script,
            );
        }
    }
}

/// A long Nod, so that a speed that is one off gains a whole tick.
fn nods(cases: &mut Topic) {
    let seed = first_seed(|seed| random(seed, 0, WAIT_END) % 361 > 340);
    let pet = perch().anim(front("Nod", &[1; 100]));
    let start = WAIT_END + 366;
    table! { cases.add =>
        /// A Nod of 100 ticks shows each frame for 2, and ends after 200.
        "long-nod" ["WORLD-31"]:
            Script::world(pet, SCREEN, seed)
                .state("idle")
                .at(start + 197, "pose.anim=Nod pose.frame=98")
                .at(start + 198, "pose.frame=99")
                .at(start + 199, "pose.anim=Nod")
                .at(start + 200, "pose.anim=Idle");
    }
}

const FIELD: Screen = (200, 120, false);
const MIDDLE: Point = [100, 60];

fn open_field(home: Point) -> Script {
    let name = format!("field-{}", home[0]);
    Script::world(Pet::field(FIELD, home).named(&name), FIELD, 1)
}

/// A floor of one row, with home at its left end.
fn lane(seed: u64) -> Script {
    let screen = (1024, 16, false);
    let pet = Pet::field(screen, [0, 8]).set("scene.floor", corners([0, 8, 1024, 9]));
    Script::world(pet.named("lane"), screen, seed)
}

/// WORLD-25 at a pace of 200.
fn hurried_length(dx: i32, dy: i32) -> i32 {
    ((dx * dx + dy * dy).isqrt() * 5 + 10) / 11
}

/// The first try of an idle stroll: its direction, and `across`.
fn idle_try(seed: u64) -> (usize, i32) {
    let [r1, r2] = [1, 2].map(|purpose| random(seed, purpose, WAIT_END));
    (r1 as usize % 8, 25 + (r2 % 46) as i32)
}

fn walks(cases: &mut Topic) {
    let hurrying = |script: Script, to: Point| script.place("scene:home", to).state("asleep");
    for (pace, distances) in [(200, 8..1024), (100, 8..1024), (80, 25..71)] {
        for (d, length) in telling(Up, distances, |d, ratio| ratio(d, 6000, 66 * pace)) {
            let (script, start) = match pace {
                200 => (hurrying(lane(1), [d, 8]), 0),
                100 => (
                    lane(first_seed(|seed| {
                        random(seed, 2, WAIT_END) % 1024 == d as u32
                    })),
                    WAIT_END,
                ),
                _ => (
                    lane(first_seed(|seed| idle_try(seed) == (2, d))).state("idle"),
                    WAIT_END,
                ),
            };
            let end = start + TURN + length as u64;
            let script = script
                .at(end - 1, &format!("epoch.start={start} epoch.to={d},8"))
                .at(end, &format!("epoch.start={end}"));
            cases.add(
                &format!("length-{d}-at-{pace}"),
                "WORLD-25",
                PURPOSE,
                script,
            );
        }
    }

    table! { cases.add =>
        /// 176 by 57 is exactly 185 long, which a `hypot` can fall short of.
        "length-by-hypot" ["WORLD-25"]:
            hurrying(open_field([0, 0]), [176, 57]).at(TURN + 85, "epoch.start=93");
    }

    let ticks = |dx, dy| (1..hurried_length(dx, dy)).map(move |elapsed| [dx, dy, elapsed]);
    let walked =
        |[dx, dy, elapsed]: [i32; 3], ratio: Ratio<'_>| ratio(dx, elapsed, hurried_length(dx, dy));
    let sideways = |[dx, dy, elapsed]: [i32; 3], ratio: Ratio<'_>| {
        ratio(dy, dx * elapsed / hurried_length(dx, dy), dx)
    };
    let level = (6..100).flat_map(|dx| ticks(dx, 0));
    let slanted =
        (6..70).flat_map(|dx| (-dx * 2 / 5..=dx * 2 / 5).flat_map(move |dy| ticks(dx, dy)));
    // A float's error may be lost in a sum with a larger coordinate, so these start on (0, 0).
    let diagonal = (6..70).flat_map(|dx| (dx / 2..dx).flat_map(move |dy| ticks(dx, dy)));
    for (name, rules, from, turn, found) in rows![
        "steps", "WORLD-29", MIDDLE, TURN, telling(Down, level, walked);
        "line", "PATH-1 WORLD-29", MIDDLE, TURN, telling(Nearest, slanted, sideways);
        "diagonal", "PATH-1 WORLD-29", [0, 0], 0, telling(Nearest, diagonal, sideways);
    ] {
        for ([dx, dy, elapsed], _) in found {
            let to = [from[0] + dx, from[1] + dy];
            let [x, y] = model::toward(from, to, dx * elapsed / hurried_length(dx, dy), dx);
            let script = hurrying(open_field(from), to)
                .at(turn + elapsed as u64, &format!("pose.feet={x},{y}"));
            let name = format!("{name}-to-{}-{}-tick-{elapsed}", to[0], to[1]);
            cases.add(&name, rules, PURPOSE, script);
        }
    }
}

/// There are so few lengths of an idle stroll that each ratio is tried on all of them.
fn strolls(cases: &mut Topic) {
    for (name, direction) in [("straight", 4), ("diagonal", 5)] {
        let stroll = |script: Script, length: i32| {
            let [x, y] = STEPS[direction];
            let across = if x == 0 { length } else { length * 7 / 10 };
            let to = format!(
                "epoch.to={},{}",
                MIDDLE[0] + x * across,
                MIDDLE[1] + y * (across * 3 / 5)
            );
            let seed = first_seed(|seed| idle_try(seed) == (direction, length));
            script.restart(FIELD, seed).state("idle").at(WAIT_END, &to)
        };
        cases.add(
            &format!("strolls-{name}"),
            "WORLD-20",
            PURPOSE,
            (25..=70).fold(open_field(MIDDLE), stroll),
        );
    }
}

/// On arcs of these heights the ball's lift is whole on many ticks, so `t * (1 - t)` falls short.
fn arcs(cases: &mut Topic) {
    for arc in [50, 100, 400] {
        let (feet, target) = ([20, 900], [20, 900 - 2 * (arc - 28)]);
        let pet = Pet::dot()
            .scene(Art::filled(16, 256, 'k'), 4)
            .set("scene.floor", corners([0, 224, 16, 226]))
            .set("scene.home", feet.map(|it| it / 4))
            .set("scene.target", target.map(|it| it / 4))
            .desk([0, 0], ".")
            .anim(Anim::new("Shoot", 8, &[4]).with("hit", 0))
            .anim(front("Ball", &[1]));
        let mut script = Script::world(pet, (64, 1024, false), 1).state("typing_fast");
        for i in (1..40).filter(|i| arc * i * (40 - i) % 400 == 0) {
            let y = model::toward(feet, target, i, 40)[1] - arc * i * (40 - i) / 400;
            // The half turn takes 24 ticks, and the release 4 more.
            script = script.at(28 + i as u64, &format!("pose.ball=20,{y}"));
        }
        cases.add(&format!("arc-{arc}"), "HOOP-4", PURPOSE, script);
    }
}

/// HOOP-6 with every remainder of its divisions, on either side of the pet.
fn bounces(cases: &mut Topic) {
    for (tall, dx) in (0..).zip([-19, -18, -17, -16, 16, 17, 18, 19]) {
        let target = [40 + dx, 21 + tall];
        let pet = lab()
            .set("scene.target", target)
            .set("tall", tall)
            .anim(Anim::new("Shoot", 8, &[4]).with("hit", 0))
            .anim(front("Ball", &[1]).all(Art::filled(1, 1 + tall, 'y')));
        let resting = 40 - (1 + tall) / 2;
        let ground = [target[0], resting.max(target[1] + 20)];
        let [x, y] = model::toward(ground, [40, resting], 3, 5);
        // The turn takes 16 ticks, the release 4 more, and the first bounce ends 66 after that.
        let script = world(pet)
            .state("typing_fast")
            .trail(86)
            .has(&format!("pose.ball={x},{y}"));
        let purpose = "Each point of the ball's flight is rounded as its rule says.";
        cases.add(
            &format!("bounce-{tall}"),
            "HOOP-6 HOOP-5 HOOP-4",
            purpose,
            script.trail(10),
        );
    }
}
