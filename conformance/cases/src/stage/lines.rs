//! Lines of sight.

use negg_vectors::Level;

use super::SCREEN;
use super::routes::{ALL, on};
use crate::Topic;
use crate::model::{self, Point};
use crate::pet::Pet;
use crate::script::Script;

/// The whole screen, less some pixels.
fn holed(holes: &[Point], home: Point) -> Script {
    let holes = holes.iter().map(|&[x, y]| [x, y, x + 1, y + 1]);
    on(&[ALL].into_iter().chain(holes).collect::<Vec<_>>(), home)
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "lines");
    let home = [20, 16];
    let open = || Script::of(Pet::field(SCREEN, home).named("open"));
    cases.add(
        "at-home",
        "PATH-6",
        "From home the route home is empty.",
        open().route(SCREEN, home, "home", &[]),
    );
    cases.add(
        "at-watch",
        "PATH-6",
        "From the watch spot the route to it is empty.",
        open().route(SCREEN, [34, 22], "watch", &[]),
    );
    cases.add(
        "in-sight",
        "PATH-4 PROTO-5",
        "A home in sight is one leg away.",
        open().route(SCREEN, [0, 31], "home", &[home]),
    );
    cases.add(
        "next-door",
        "PATH-4",
        "A leg may be one step.",
        open().route(SCREEN, [21, 17], "home", &[home]),
    );
    cases.add(
        "watch-in-sight",
        "PATH-4",
        "The way to a watch spot in sight does not pass home.",
        open().route(SCREEN, [2, 2], "watch", &[[34, 22]]),
    );
    cases.add(
        "home-to-watch",
        "PATH-4 PATH-6",
        "The watch spot is one leg from home.",
        open().route(SCREEN, home, "watch", &[[34, 22]]),
    );

    // Half-way along each of these lines, the short axis is half-way between two pixels.
    for (name, from, rounded_up, rounded_down) in [
        ("right-and-down", [16, 15], [18, 16], [18, 15]),
        ("right-and-up", [16, 17], [18, 17], [18, 16]),
        ("left-and-down", [24, 15], [22, 16], [22, 15]),
        ("left-and-up", [24, 17], [22, 17], [22, 16]),
        ("down-and-right", [19, 12], [20, 14], [19, 14]),
        ("down-and-left", [21, 12], [21, 14], [20, 14]),
        ("up-and-right", [19, 20], [20, 18], [19, 18]),
        ("up-and-left", [21, 20], [21, 18], [20, 18]),
    ] {
        let purpose = "A half rounds up, so the line misses a hole where it would round down.";
        cases.add(
            &format!("half-{name}-clear"),
            "PATH-1 PATH-2",
            purpose,
            holed(&[rounded_down], home).route(SCREEN, from, "home", &[home]),
        );
        let purpose = "A half rounds up, and a hole there hides home.";
        cases.add(
            &format!("half-{name}-hidden"),
            "PATH-1 PATH-2 PATH-5 PATH-3",
            purpose,
            holed(&[rounded_up], home).detour(SCREEN, from, "home"),
        );
    }
    for (name, from) in [("shallow", [27, 19]), ("steep", [23, 23])] {
        let line = (1..7).map(|step| model::toward(from, home, step, 7));
        let holes: Vec<_> = line
            .map(|[x, y]| {
                if name == "steep" {
                    [x + 1, y]
                } else {
                    [x, y + 1]
                }
            })
            .collect();
        let purpose = "Negative thirds and sevenths round to the nearest pixel, not toward zero.";
        cases.add(
            &format!("negative-{name}"),
            "PATH-1",
            purpose,
            holed(&holes, home).route(SCREEN, from, "home", &[home]),
        );
    }
    let mut case = |name: &str, purpose: &str, script| {
        cases.add(name, "PATH-2 PATH-5 PATH-3", purpose, script)
    };
    case(
        "first-step",
        "The pixel after the start counts.",
        holed(&[[20, 9]], home).detour(SCREEN, [20, 8], "home"),
    );
    case(
        "last-step",
        "The pixel before the end counts.",
        holed(&[[20, 15]], home).detour(SCREEN, [20, 8], "home"),
    );
    case(
        "same-row",
        "Two pixels of one row are not in sight across a hole.",
        holed(&[[14, 16]], home).detour(SCREEN, [8, 16], "home"),
    );
    case(
        "between-corners",
        "A diagonal line passes between two holes that touch.",
        holed(&[[17, 12], [16, 13]], home).route(SCREEN, [12, 8], "home", &[home]),
    );
    case(
        "beyond-the-ends",
        "Holes just beyond the ends do not count.",
        holed(&[[11, 7], [21, 17]], home).route(SCREEN, [12, 8], "home", &[home]),
    );
    cases
}
