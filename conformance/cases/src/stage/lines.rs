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
    table! { cases.add =>
        /// From home the route home is empty.
        "at-home" ["PATH-6"]: open().route(SCREEN, home, "home", &[]);
        /// From the watch spot the route to it is empty.
        "at-watch" ["PATH-6"]: open().route(SCREEN, [34, 22], "watch", &[]);
        /// A home in sight is one leg away.
        "in-sight" ["PATH-4 PROTO-5"]: open().route(SCREEN, [0, 31], "home", &[home]);
        /// A leg may be one step.
        "next-door" ["PATH-4"]: open().route(SCREEN, [21, 17], "home", &[home]);
        /// The way to a watch spot in sight does not pass home.
        "watch-in-sight" ["PATH-4"]: open().route(SCREEN, [2, 2], "watch", &[[34, 22]]);
        /// The watch spot is one leg from home.
        "home-to-watch" ["PATH-4 PATH-6"]: open().route(SCREEN, home, "watch", &[[34, 22]]);
    }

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
    table! { case =>
        /// The pixel after the start counts.
        "first-step": holed(&[[20, 9]], home).detour(SCREEN, [20, 8], "home");
        /// The pixel before the end counts.
        "last-step": holed(&[[20, 15]], home).detour(SCREEN, [20, 8], "home");
        /// Two pixels of one row are not in sight across a hole.
        "same-row": holed(&[[14, 16]], home).detour(SCREEN, [8, 16], "home");
        /// A diagonal line passes between two holes that touch.
        "between-corners":
            holed(&[[17, 12], [16, 13]], home).route(SCREEN, [12, 8], "home", &[home]);
        /// Holes just beyond the ends do not count.
        "beyond-the-ends":
            holed(&[[11, 7], [21, 17]], home).route(SCREEN, [12, 8], "home", &[home]);
    }
    cases
}
