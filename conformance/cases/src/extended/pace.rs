//! How long a walk takes.

use negg_vectors::Level;

use crate::Topic;
use crate::model::{Point, steps, toward};
use crate::pet::{Art, Pet, corners, spelled};
use crate::ratio::{Rounding, telling};
use crate::script::Script;
use crate::step::Screen;

const LANE: Screen = (2048, 16, false);
const YARD: Screen = (280, 240, false);

/// EXT-3.
fn length([dx, dy]: Point, sixteenths: i32, percent: i32) -> i32 {
    let whole = sixteenths * percent;
    ((dx * dx + dy * dy).isqrt() * 96_000 + whole - 1) / whole
}

/// States the walk that has just begun: its middle, its last tick, and that it ends.
#[track_caller]
fn walks(mut script: Script, sixteenths: i32, percent: i32) -> Script {
    let [from, to] =
        ["from", "to"].map(|end| ["x", "y"].map(|it| script.read(&format!("epoch.{end}.{it}"))));
    let rows = (script.read("epoch.facing") - script.read("epoch.faced")).rem_euclid(8);
    let start = script.read("tick");
    let turned = start + (rows.min(8 - rows) - 1).max(0) * 8;
    let length = length([to[0] - from[0], to[1] - from[1]], sixteenths, percent);
    for elapsed in [length / 2, length - 1] {
        let (tick, n) = (turned + elapsed, steps(from, to));
        let [x, y] = toward(from, to, n * elapsed / length, n);
        let frame = tick * percent / 100 % 32 / 8;
        script = script.at(
            tick as u64,
            &format!(
                "epoch.activity=walk epoch.start={start} pose.feet={x},{y} pose.frame={frame}"
            ),
        );
    }
    let end = turned + length;
    script.at(end as u64, &format!("epoch.start={end}"))
}

/// Walks of each of `distances`, to a home that has been moved.
fn hurries(pace: &str, sixteenths: i32, distances: impl IntoIterator<Item = i32>) -> Script {
    let pet = Pet::field((1, 1, false), [-1000, 0])
        .set("scene.floor", corners([-1024, -2, 1024, 2]))
        .set("pace", spelled(pace));
    distances
        .into_iter()
        .fold(Script::of(pet), |script, distance| {
            let script = script
                .restart(LANE, 1)
                .place("scene:home", [distance - 1000, 0]);
            walks(script.state("asleep"), sixteenths, 200)
        })
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "pace");
    for (name, pace, sixteenths) in rows![
        "whole", "33", 528;
        "usual", "66.0", 1056;
        "half", "44.5", 712;
        "rounded-down", "44.3", 708;
        "one-sixteenth", "44.0625", 705;
        "under-one-sixteenth", "44.0624999999999", 704;
        "exponent", "4.45e1", 712;
        "negative-exponent", "4450E-2", 712;
        "leading-zeros", "0.000445e+5", 712;
        "least", "20", 320;
        "over-least", "20.0625", 321;
        "slow", "7", 320;
        "under-a-sixteenth", "0.01", 320;
        "tiny", "1e-30", 320;
        "under-most", "119.9999", 1919;
        "most", "120", 1920;
        "fast", "121", 1920;
        "over-16-bits", "4140", 1920;
        "over-32-bits", "4294967340", 1920;
        "huge", "1e30", 1920;
    ] {
        let purpose = format!("A `pace` of {pace} is {sixteenths} sixteenths.");
        cases.add(name, "EXT-3", &purpose, hurries(pace, sixteenths, [2000]));
    }
    for (pace, sixteenths) in [("44", 704), ("44.3", 708), ("77", 1232), ("91.875", 1470)] {
        let lengths = telling(Rounding::Up, 8..=2000, |distance, ratio| {
            ratio(distance, 96_000, sixteenths * 200)
        });
        cases.add(
            &format!("ratio-{sixteenths}"),
            "EXT-3",
            "A walk's length is rounded up once, from the exact quotient.",
            hurries(pace, sixteenths, lengths.into_iter().map(|it| it.0)),
        );
    }
    let egg = Pet::field((70, 60, false), [35, 30])
        .scene(Art::filled(70, 60, 'k'), 4)
        .set("pace", 20.3)
        .named("yard");
    for (state, percent) in [("wander", 100), ("idle", 80)] {
        let script = (1..=8).fold(Script::of(&egg), |script, seed| {
            walks(
                script.restart(YARD, seed).state(state).until(72),
                324,
                percent,
            )
        });
        let purpose = format!(
            "In `{state}` the pet has {percent}% of its pace. Turns and frames keep their timing."
        );
        cases.add(state, "EXT-3", &purpose, script);
    }
    cases
}

#[test]
fn the_chapters_example_holds() {
    assert_eq!(length([30, 40], 712, 100), 68);
}
