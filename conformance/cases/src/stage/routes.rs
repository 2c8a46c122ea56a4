//! The tree of spans, and the routes that it gives.

use negg_vectors::Level;

use super::SCREEN;
use crate::Topic;
use crate::model::{self, Point};
use crate::pet::{Pet, corners, patchwork};
use crate::script::Script;

pub const ALL: [i32; 4] = [0, 0, 40, 32];

pub fn on(rects: &[[i32; 4]], home: Point) -> Script {
    Script::of(Pet::field(SCREEN, home).set("scene.floor", patchwork(rects)))
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "routes");
    let mut case = |name: &str,
                    rules: &str,
                    purpose: &str,
                    rects: &[[i32; 4]],
                    from: Point,
                    legs: &[Point]| {
        cases.add(
            name,
            rules,
            purpose,
            on(rects, legs[legs.len() - 1]).route(SCREEN, from, "home", legs),
        );
    };
    let rules = "PATH-5 PATH-3 PATH-6";
    table! { case =>
        /// The chapter's example.
        "example" [rules]: &[[0, 0, 3, 5], [0, 5, 20, 10]], [19, 9], &[[1, 4], [1, 0]];
        /// With no gate in sight, the pet walks along its row to its gate's column.
        "lining-up" [rules]: &[[4, 4, 5, 10], [4, 10, 30, 11]], [29, 10], &[[4, 10], [4, 4]];
        /// A span above its parent has its gate in the row below.
        "lining-up-from-above" [rules]:
            &[[29, 5, 30, 12], [4, 4, 30, 5]], [4, 4], &[[29, 4], [29, 11]];
    }
    let rules = "PATH-3 PATH-5";
    let ring = [[4, 4, 25, 21], [5, 5, 24, 20]];
    table! { case =>
        /// A gate is the shared column nearest to the parent's gate: here the first.
        "gate-first-column" [rules]:
            &[[4, 4, 30, 5], [26, 5, 30, 12]], [26, 11], &[[26, 4], [4, 4]];
        /// A gate is the shared column nearest to the parent's gate: here the last.
        "gate-last-column" [rules]: &[[4, 4, 30, 5], [4, 5, 8, 12]], [7, 11], &[[7, 4], [29, 4]];
        /// Of two ways round that are as long, the left one is queued first.
        "tie-left-first" [rules]: &ring, [20, 20], &[[4, 20], [4, 4], [20, 4]];
        /// The spans of the row above are queued from left to right too.
        "tie-left-first-upward" [rules]: &ring, [20, 4], &[[4, 4], [4, 20], [20, 20]];
        /// Of two ways round that are as long, the one that starts downward is queued first.
        "tie-down-first" [rules]: &ring, [24, 12], &[[24, 20], [4, 20], [4, 12]];
        /// The way home has the fewest spans, though it is the longer walk.
        "fewest-spans" [rules]: &ring, [24, 11], &[[24, 4], [4, 4], [4, 12]];
    }

    for (name, floor, home, from, legs) in rows![
        "bisection-middle", [[10, 38], [16, 20], [18, 4], [22, 4], [36, 22]], [10, 38], [14, 26],
            [[13, 32], [11, 37]];
        "bisection-past-a-hidden-gate", [[10, 22], [32, 26], [14, 8], [4, 24], [28, 6]], [14, 8],
            [27, 25], [[14, 10], [14, 9]];
    ] {
        let square = (40, 40, false);
        let script = Script::of(Pet::field(square, home).set("scene.floor", floor))
            .route(square, from, "home", &legs);
        cases.add(
            name,
            "PATH-5",
            "When gates go in and out of sight, the leg depends on just which ones are tried.",
            script,
        );
    }

    let tall = (16, 320, false);
    let shaft = Pet::field((16, 16, false), [0, 0])
        .scene("k", 1)
        .set("scene.home", [5, -159]);
    let shaft = shaft
        .set(
            "scene.floor",
            patchwork(&[[-7, -159, 9, -158], [-7, -158, -6, 150]]),
        )
        .named("shaft");
    for (name, purpose, y, legs) in rows![
        /// The root is the last of a chain of 128 spans.
        "chain-of-128": 127, &[[0, 0], [12, 0]][..];
        /// The 128th span's gate is in the root.
        "chain-of-129": 128, &[[0, 0], [12, 0]];
        /// A gate in sight is not seen from more than 128 spans away.
        "chain-of-130": 129, &[[0, 1], [0, 0], [12, 0]];
        /// A long corridor is walked 128 spans at a time.
        "chain-of-301": 300, &[[0, 172], [0, 44], [0, 0], [12, 0]];
    ] {
        cases.add(
            name,
            "PATH-5",
            purpose,
            Script::of(&shaft).route(tall, [0, y], "home", legs),
        );
    }

    let pillars = [
        ALL,
        [6, 6, 10, 9],
        [16, 4, 18, 14],
        [26, 8, 34, 10],
        [8, 18, 20, 20],
        [27, 17, 29, 27],
    ];
    let spiral = [
        ALL,
        [4, 4, 36, 6],
        [34, 6, 36, 28],
        [4, 26, 34, 28],
        [4, 10, 6, 26],
        [6, 10, 30, 12],
        [28, 12, 30, 22],
    ];
    let slalom = [ALL, [0, 6, 34, 8], [6, 14, 40, 16], [0, 22, 34, 24]];
    let comb = [
        ALL,
        [6, 0, 8, 26],
        [14, 6, 16, 32],
        [22, 0, 24, 26],
        [30, 6, 32, 32],
    ];
    for (name, what, floor, home) in rows![
        "pillars", "between pillars, where gates go in and out of sight", patchwork(&pillars),
            [3, 2];
        "spiral", "into a spiral", patchwork(&spiral), [10, 15];
        "slalom", "past level walls", patchwork(&slalom), [2, 2];
        "comb", "past upright walls", patchwork(&comb), [2, 2];
        "horseshoe", "round a sloping notch",
            vec![[1, 1], [12, 2], [19, 24], [27, 3], [39, 0], [37, 31], [3, 30]], [33, 8];
        "zigzag", "along a thin sloping path",
            vec![[0, 0], [6, 0], [38, 11], [9, 20], [39, 31], [28, 31], [1, 20], [29, 11]], [3, 0];
    ] {
        let egg = Pet::field(SCREEN, home)
            .set("scene.floor", &floor)
            .named(name);
        let starts = (0..40 * 32).step_by(53).map(|at| [at % 40, at / 40]);
        let starts: Vec<_> = starts
            .filter(|&pixel| model::on_floor(&floor, pixel))
            .collect();
        for place in ["home", "watch"] {
            let script = starts.iter().fold(Script::of(&egg), |script, &from| {
                script.any_route(SCREEN, from, place)
            });
            cases.add(
                &format!("{name}-{place}"),
                "PATH-6 PATH-5 PATH-3",
                &format!("Routes to the {place} spot from all over the floor, {what}."),
                script,
            );
        }
    }

    let room = (280, 240, false);
    let script = [[180, 140], [211, 149], [144, 149], [243, 98]].iter();
    let perch = Pet::field(SCREEN, [7, 9]).set("scene.floor", corners([0; 4]));
    table! { cases.add =>
        /// From behind the plain desk the pet walks round it.
        "round-the-desk" ["PATH-6 PATH-5 STAGE-13"]:
            script.fold(
                Script::of(Pet::dot().set("scale", 2)),
                |script, &from| { script.detour(room, from, "home") },
            );
        /// An area of one pixel has no routes.
        "no-room" ["PATH-6 STAGE-20"]:
            Script::of(perch)
                .route(SCREEN, [7, 9], "home", &[])
                .route(SCREEN, [7, 9], "watch", &[]);
    }
    cases
}
