//! The scene's picture: scaled, cropped, and carried on to the screen's edges.

use negg_vectors::Level;

use super::sheet::Sheet;
use super::{SCREEN, TILE, blank, world};
use crate::Topic;
use crate::model::Point;
use crate::pet::{Art, Pet};
use crate::script::Script;
use crate::step::Screen;

/// An empty scene of `art`, and the screen that it gives from `origin`.
fn woven(art: &Art, scale: i32, screen: Screen, origin: Point) -> (Pet, Sheet) {
    let sheet = Sheet::black(screen).scene([art.w, art.h], origin, scale, |x, y| art.color(x, y));
    (
        blank().scene(art.clone(), scale).without("scene.home"),
        sheet,
    )
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "scene");
    let tiled = |scale| world(blank().scene(TILE, scale));
    table! { cases.add =>
        /// A picture's pixels go row by row, and so do a rectangle's.
        "rows" ["RENDER-8 PROTO-10"]: tiled(1).shows([14, 10], TILE);
        /// The edge pixels are carried on, and the corner pixels fill the corners.
        "edges" ["RENDER-8"]:
            tiled(1)
                .shows([12, 9], "AAABCDDD AAABCDDD EEEFGHHH IIIJKLLL MMMNOPPP MMMNOPPP")
                .shows([0, 0], "A")
                .shows([31, 23], "P");
        /// At scale 2 each pixel is a square of four.
        "doubled" ["RENDER-8"]:
            tiled(2).shows([11, 7], "AAABBC AAABBC AAABBC EEEFFG EEEFFG IIIJJK");
    }

    let mut case =
        |name: &str, purpose: &str, [w, h, scale]: [i32; 3], screen: Screen, origin: Point| {
            let (pet, sheet) = woven(&Art::weave(w, h, 2), scale, screen, origin);
            cases.add(
                name,
                "RENDER-8",
                purpose,
                Script::world(pet, screen, 1).paints(&sheet),
            );
        };
    table! { case =>
        /// A picture of the screen's size is the screen.
        "same-size": [32, 24, 1], SCREEN, [0, 0];
        /// A picture of one row is carried on up and down.
        "one-row": [20, 1, 1], SCREEN, [6, 11];
        /// A picture of one column is carried on left and right.
        "one-column": [1, 9, 2], SCREEN, [15, 3];
        /// The squares start at the origin, not at even pixels.
        "odd-origin-scale-2": [11, 9, 2], SCREEN, [5, 3];
        /// A centred picture at scale 3.
        "centred-scale-3": [7, 5, 3], SCREEN, [5, 4];
        /// A centred picture at scale 4.
        "centred-scale-4": [5, 4, 4], (35, 27, false), [7, 5];
        /// A cropped picture is wider than the screen's rows.
        "cropped": [45, 31, 1], SCREEN, [-6, -3];
        /// A crop may cut a square in half, at all four edges.
        "cropped-scale-2": [19, 15, 2], SCREEN, [-3, -3];
        /// A crop may leave one third or two of a square.
        "cropped-scale-3": [14, 11, 3], SCREEN, [-5, -4];
        /// A crop may leave one quarter or three of a square.
        "cropped-scale-4": [11, 9, 4], (34, 22, false), [-5, -7];
        /// One axis is cropped and the other carried on.
        "cropped-one-way": [25, 4, 2], SCREEN, [-9, 8];
        /// Pixels past the 65,536th of a picture.
        "far-into-the-picture": [1024, 160, 1], SCREEN, [-496, -68];
    }
    for scale in 1..=4 {
        let w = 1350 / scale.max(2);
        let origin = [(1400 - w * scale) / 2, (16 - 3 * scale) / 2];
        case(
            &format!("long-rows-scale-{scale}"),
            "Rows of several hundred picture pixels.",
            [w, 3, scale],
            (1400, 16, false),
            origin,
        );
    }

    for (scale, origin) in [(1, [12, 9]), (2, [9, 7]), (3, [5, 4]), (4, [2, 2])] {
        let (pet, sheet) = woven(&Art::weave(7, 5, 2), scale, SCREEN, origin);
        let egg = pet.named(&format!("small-{scale}"));
        let [x, y] = origin;
        let inside: Vec<_> = (0..=scale)
            .map(|cut| {
                [
                    x + cut,
                    y + cut,
                    x + 3 * scale + 2 * cut,
                    y + 2 * scale + cut + 1,
                ]
            })
            .chain([[x + 1, y + scale, x + 2, y + scale + 1]])
            .collect();
        cases.add(
            &format!("parts-scale-{scale}"),
            "PROTO-9 RENDER-8",
            "A rectangle may start and end anywhere in a square.",
            world(&egg).paints_parts(&sheet, &inside),
        );
        let (right, bottom) = (x + 7 * scale, y + 5 * scale);
        let beside = [
            [0, 0, x - 1, 24],
            [0, 3, x + 1, 9],
            [right, 0, 32, 24],
            [right + 1, 5, 32, 20],
            [right - 1, 5, 32, 20],
            [0, 0, 32, y],
            [0, bottom + 1, 32, 24],
            [31, 23, 32, 24],
        ];
        cases.add(
            &format!("parts-beside-scale-{scale}"),
            "PROTO-9 RENDER-8",
            "A rectangle may lie wholly beside the picture.",
            world(&egg).paints_parts(&sheet, &beside),
        );
    }
    let (pet, sheet) = woven(&Art::weave(32, 24, 2), 1, (40, 40, false), [4, 8]);
    let script = Script::world(pet, (40, 40, false), 1)
        .pixels_are([3, 5, 35, 37], &sheet.part([3, 5, 35, 37]));
    cases.add(
        "1024-pixels",
        "PROTO-10",
        "The most pixels that are asked for at once.",
        script,
    );
    cases
}
