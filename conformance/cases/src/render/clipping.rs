//! What the edges of the screen, or of a rectangle, leave of a picture.

use negg_vectors::Level;

use super::sheet::Sheet;
use super::{SCREEN, TILE, black, blank, world};
use crate::Topic;
use crate::model::Point;
use crate::pet::{Anim, Art, Pet};
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "clipping");
    // Party is not part of the body, so its box may be anywhere.
    let posed = |[x, y]: Point, scale: i32| {
        let anim = Anim::new("Party", 1, &[5]).drawn(80, 80, |_, _| {
            (40 + (x - 16) / scale, 40 + (y - 12) / scale, TILE.into())
        });
        world(blank().anim(anim).set("scale", scale)).state("party")
    };
    let desk = |corner: Point| world(blank().desk(corner, TILE));
    for (name, purpose, corner, shown) in rows![
        /// A 4 × 4 picture at (-1, -1) shows 9 pixels.
        "9-pixels": [-1, -1], "FGHk JKLk NOPk kkkk";
        /// A 4 × 4 picture at (-3, 0) shows 4 pixels.
        "4-pixels": [-3, 0], "Dk Hk Lk Pk kk";
        /// A 4 × 4 picture at (-4, 0) shows nothing.
        "0-pixels": [-4, 0], "kk kk kk kk";
    ] {
        let sheet = black().draw(TILE, corner, 1);
        cases.add(
            &format!("pet-{name}"),
            "RENDER-7",
            purpose,
            posed(corner, 1).shows([0, 0], shown).paints(&sheet),
        );
        cases.add(
            &format!("desk-{name}"),
            "RENDER-7",
            purpose,
            desk(corner).shows([0, 0], shown).paints(&sheet),
        );
    }
    for (name, purpose, corner) in rows![
        /// What hangs over the right edge does not come back on the left.
        "right": [30, 6];
        /// A picture over the last pixel.
        "bottom-right": [30, 22];
        /// A picture that starts just past the right edge.
        "past-the-right": [32, 6];
        /// A picture that starts just below the screen.
        "past-the-bottom": [6, 24];
        /// A picture that hangs over the top.
        "top": [6, -2];
    ] {
        cases.add(
            &format!("pet-{name}"),
            "RENDER-7",
            purpose,
            posed(corner, 2).paints(&black().draw(TILE, corner, 2)),
        );
        cases.add(
            &format!("desk-{name}"),
            "RENDER-7",
            purpose,
            desk(corner).paints(&black().draw(TILE, corner, 1)),
        );
    }
    cases.add(
        "desk-far-away",
        "RENDER-7",
        "A picture far off the screen.",
        desk([-1024, 1024]).paints(&black()),
    );

    // The origin is (1, 1), so that the desk's squares do not line up with the screen's edge.
    let off_grid = |scale: i32, corner: Point| {
        let screen = ((5 * scale + 14) as u16, (5 * scale + 14) as u16, false);
        let pet = blank()
            .scene(Art::filled(5 + 12 / scale, 5 + 12 / scale, 'k'), scale)
            .desk(corner, TILE);
        (
            Script::world(pet, screen, 1),
            Sheet::black(screen).draw(TILE, corner.map(|at| 1 + at * scale), scale),
        )
    };
    let (script, sheet) = off_grid(2, [-1, -1]);
    cases.add(
        "half-a-square",
        "RENDER-7",
        "At scale 2 and (-1, -1), half of the first squares show.",
        script.shows([0, 0], "ABBC EFFG EFFG IJJK").paints(&sheet),
    );
    for (name, purpose, scale, corner) in rows![
        /// At scale 2 and -7, one column shows.
        "last-half-square": 2, [-4, 0];
        /// At scale 2, one pixel of the first square shows in the last corner.
        "first-half-square": 2, [11, 11];
        /// At scale 3 the edge cuts two pixels from a square.
        "thirds": 3, [-1, -2];
        /// At scale 4 the edge cuts three pixels from a square.
        "quarters": 4, [-2, 6];
    ] {
        let (script, sheet) = off_grid(scale, corner);
        cases.add(name, "RENDER-7", purpose, script.paints(&sheet));
    }

    let holey = "A.CD EF.H .JKL MNO.";
    for scale in 1..=4 {
        let pet = Pet::field(SCREEN, [12, 12])
            .looking(holey)
            .set("scale", scale);
        let corner = 12 - 2 * scale;
        let rects: Vec<_> = (1..=scale + 1)
            .map(|cut| {
                [
                    corner + cut,
                    corner + scale + 2 - cut,
                    corner + 4 * scale + 1 - cut,
                    corner + 3 * scale + cut,
                ]
            })
            .collect();
        let rects = [
            &rects[..],
            &[
                [corner + 1, corner, corner + 2, 24],
                [0, 13, 32, 14],
                [0, 0, corner, 24],
                [0, 0, corner + 1, corner + 1],
            ],
        ]
        .concat();
        let script = world(pet).paints_parts(&black().draw(holey, [corner, corner], scale), &rects);
        cases.add(
            &format!("parts-scale-{scale}"),
            "RENDER-7 PROTO-9",
            "A rectangle may cut through the pet's squares anywhere.",
            script,
        );
    }
    let giant = Art::weave(512, 200, 4);
    let pet = blank()
        .anim(Anim::new("Party", 1, &[5]).drawn(512, 512, |_, _| (0, 100, giant.clone())))
        .set("scale", 4);
    cases.add(
        "giant",
        "RENDER-7",
        "The middle of a frame of 102,400 pixels, which hangs over every edge.",
        world(pet)
            .state("party")
            .paints(&black().draw(giant.clone(), [16 - 1024, 12 - 624], 4)),
    );
    cases
}
