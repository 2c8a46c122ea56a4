//! Where the pet's frame goes, which frame it is, and what the screen's edges leave of it.

use super::sheet::Sheet;
use super::{SCREEN, TILE, blank, topic, world};
use crate::Topic;
use crate::model::{DIRECTIONS, Point, STEPS};
use crate::pet::{Anim, Art, Cel, Pet, idle, walk};
use crate::script::Script;

fn black() -> Sheet {
    Sheet::black(SCREEN)
}

pub fn pet() -> Topic {
    let mut t = topic("pet");
    let mut case =
        |name: &str, purpose: &str, script| t.add(name, "RENDER-10 RENDER-7", purpose, script);
    case(
        "one-pixel",
        "A pet of one pixel is drawn on its feet.",
        world(blank().looking("r")).shows([15, 11], "kkk krk kkk"),
    );
    case(
        "even-frame",
        "The centre of a 4 × 4 frame is its pixel (2, 2).",
        world(blank().looking(TILE)).shows([13, 9], "kkkkkk kABCDk kEFGHk kIJKLk kMNOPk kkkkkk"),
    );
    case(
        "odd-frame",
        "The centre of a 5 × 3 frame is its pixel (2, 1).",
        world(blank().looking("ABCDE FGHIJ KLMNO")).shows([14, 11], "ABCDE FGHIJ KLMNO"),
    );
    case(
        "feet",
        "`feet` lifts the frame.",
        world(blank().looking(TILE).set("feet", 5)).shows([14, 5], TILE),
    );
    case(
        "transparent",
        "Index 0 is transparent, and black is not.",
        world(blank().scene(Art::filled(32, 24, 'g'), 1).looking("r.k")).shows([15, 12], "rgk"),
    );
    let boxed = idle().drawn(9, 8, |_, _| (6, 1, "AB CD EF".into()));
    case(
        "box",
        "A box is drawn at its place in the whole frame.",
        world(blank().anim(boxed.clone())).paints(&black().draw("AB CD EF", [18, 9], 1)),
    );
    case(
        "box-scale-2",
        "A box's place is scaled too.",
        world(blank().anim(boxed).set("scale", 2)).paints(&black().draw("AB CD EF", [20, 6], 2)),
    );
    let at = |home: Point, scale| {
        world(
            blank()
                .looking("AB CD")
                .set("scene.home", home)
                .set("scale", scale)
                .set("feet", 1),
        )
    };
    case(
        "scale-2",
        "At scale 2 each pixel is a square of four.",
        at([16, 12], 2).shows([13, 8], "kAABBk kAABBk kCCDDk kCCDDk kkkkkk"),
    );
    case(
        "snapped-scale-2",
        "Odd feet are snapped up and to the left.",
        at([17, 13], 2).paints(&black().draw("AB CD", [14, 8], 2)),
    );
    case(
        "snapped-scale-3",
        "Snapping rounds down, not to the nearest.",
        at([17, 13], 3).paints(&black().draw("AB CD", [12, 6], 3)),
    );
    case(
        "snapped-scale-4",
        "The largest scale.",
        at([19, 14], 4).paints(&black().draw("AB CD", [12, 4], 4)),
    );
    let shifted = blank()
        .looking("AB CD")
        .scene(Art::filled(11, 9, 'k'), 2)
        .set("scene.home", [5, 5])
        .set("scale", 2);
    case(
        "snapped-to-the-screen",
        "The pet's grid is the screen's, not the scene's.",
        world(shifted).paints(&black().draw("AB CD", [12, 10], 2)),
    );
    let hanging = idle().drawn(41, 41, |_, _| (29, 27, TILE.into()));
    let script = world(blank().anim(hanging).set("scale", 4)).has("pose.feet=-9,-9");
    case(
        "snapped-negative",
        "Negative feet are snapped away from zero.",
        script.paints(&black().draw(TILE, [24, 16], 4)),
    );
    case(
        "never-dimmed",
        "The pet keeps its colours at night.",
        world(blank().looking("rgbw"))
            .clock("23:00")
            .shows([14, 12], "rgbw"),
    );

    let letter = |row: i32, frame: i32| {
        Art::drawn(1 + frame, 1 + row % 3, |_, _| (9 + 2 * row + frame) as u8)
    };
    let lettered = || blank().anim(idle().drawn(6, 6, |row, frame| (2, 1, letter(row, frame))));
    for (row, (name, [x, y])) in (0..).zip(DIRECTIONS.into_iter().zip(STEPS)) {
        let script = world(lettered().desk([16 + 8 * x, 12 + 8 * y], ".")).state("working");
        // The turn's ticks, and then one whole loop of Idle.
        let script = script.until(30 + [0, 0, 8, 16, 24, 16, 8, 0][row as usize]);
        let script = script
            .has(&format!("pose.facing={name} pose.frame=0"))
            .paints(&black().draw(letter(row, 0), [15, 10], 1));
        case(
            &format!("row-{name}"),
            "Each facing has its own row, and each frame its own pixels.",
            script
                .advance(15)
                .paints(&black().draw(letter(row, 1), [15, 10], 1)),
        );
    }
    let script = world(blank().anim(Anim::new("Wander", 1, &[5]).all("g")))
        .at(80, "pose.anim=Wander pose.facing=right pose.feet=16,12");
    case(
        "one-row",
        "An animation of one row is drawn from it, whichever way the pet faces.",
        script.paints(&black().draw("g", [16, 12], 1)),
    );
    let turning = walk().drawn(6, 6, |row, frame| (2, 1, letter(row, frame % 2)));
    let script = world(blank().anim(turning).desk([16, 0], "."))
        .state("working")
        .until(9);
    case(
        "turning",
        "In a turn the row is the pose's, not the epoch's.",
        script.paints(&black().draw(letter(6, 1), [15, 10], 1)),
    );
    let gap = Anim::new("Party", 1, &[1; 3]).drawn(4, 4, |_, frame| {
        [(0, 0, "AB".into()), Cel::default(), (1, 2, "CD".into())][frame as usize].clone()
    });
    let script = world(blank().anim(gap))
        .state("party")
        .shows([14, 10], "AB")
        .advance(1)
        .paints(&black())
        .advance(1)
        .shows([15, 12], "CD");
    case(
        "empty-frame",
        "An empty frame draws nothing, and takes no pixels from the next.",
        script,
    );
    let many = Anim::new("Party", 1, &[1; 256])
        .drawn(16, 16, |_, frame| (frame % 16, frame / 16, "g".into()));
    case(
        "frame-255",
        "The last of 256 frames.",
        world(blank().anim(many))
            .state("party")
            .until(255)
            .paints(&black().draw("g", [23, 19], 1)),
    );
    let dashing = Anim::new("Kick", 8, &[5])
        .all("AB")
        .strike(0, 0, 0)
        .with("dash", 1);
    case(
        "dash",
        "The shift is in the pet's own pixels.",
        world(blank().anim(dashing).set("scale", 3))
            .state("fighting")
            .until(8)
            .paints(&black().draw("AB", [24, 12], 3)),
    );
    let dashing = Anim::new("Party", 1, &[5])
        .all("AB")
        .strike(0, 0, 0)
        .with("dash", 1);
    case(
        "dash-down",
        "The shift has a `y` too.",
        world(blank().anim(dashing).set("scale", 2))
            .state("party")
            .paints(&black().draw("AB", [14, 20], 2)),
    );
    let dashing = Anim::new("Work", 8, &[5])
        .all("AB")
        .strike(0, 0, 0)
        .with("dash", 1);
    let script = world(blank().anim(dashing).desk([10, 6], ".").set("scale", 2))
        .state("working")
        .until(16);
    case(
        "dash-up-left",
        "The shift may be negative.",
        script.paints(&black().draw("AB", [6, 4], 2)),
    );
    t
}

pub fn clipping() -> Topic {
    let mut t = topic("clipping");
    // Party is not part of the body, so its box may be anywhere.
    let posed = |[x, y]: Point, scale: i32| {
        let anim = Anim::new("Party", 1, &[5]).drawn(80, 80, |_, _| {
            (40 + (x - 16) / scale, 40 + (y - 12) / scale, TILE.into())
        });
        world(blank().anim(anim).set("scale", scale)).state("party")
    };
    let desk = |corner: Point| world(blank().desk(corner, TILE));
    for (name, purpose, corner, shown) in [
        (
            "9-pixels",
            "A 4 × 4 picture at (-1, -1) shows 9 pixels.",
            [-1, -1],
            "FGHk JKLk NOPk kkkk",
        ),
        (
            "4-pixels",
            "A 4 × 4 picture at (-3, 0) shows 4 pixels.",
            [-3, 0],
            "Dk Hk Lk Pk kk",
        ),
        (
            "0-pixels",
            "A 4 × 4 picture at (-4, 0) shows nothing.",
            [-4, 0],
            "kk kk kk kk",
        ),
    ] {
        let sheet = black().draw(TILE, corner, 1);
        t.add(
            &format!("pet-{name}"),
            "RENDER-7",
            purpose,
            posed(corner, 1).shows([0, 0], shown).paints(&sheet),
        );
        t.add(
            &format!("desk-{name}"),
            "RENDER-7",
            purpose,
            desk(corner).shows([0, 0], shown).paints(&sheet),
        );
    }
    for (name, purpose, corner) in [
        (
            "right",
            "What hangs over the right edge does not come back on the left.",
            [30, 6],
        ),
        ("bottom-right", "A picture over the last pixel.", [30, 22]),
        (
            "past-the-right",
            "A picture that starts just past the right edge.",
            [32, 6],
        ),
        (
            "past-the-bottom",
            "A picture that starts just below the screen.",
            [6, 24],
        ),
        ("top", "A picture that hangs over the top.", [6, -2]),
    ] {
        t.add(
            &format!("pet-{name}"),
            "RENDER-7",
            purpose,
            posed(corner, 2).paints(&black().draw(TILE, corner, 2)),
        );
        t.add(
            &format!("desk-{name}"),
            "RENDER-7",
            purpose,
            desk(corner).paints(&black().draw(TILE, corner, 1)),
        );
    }
    t.add(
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
    t.add(
        "half-a-square",
        "RENDER-7",
        "At scale 2 and (-1, -1), half of the first squares show.",
        script.shows([0, 0], "ABBC EFFG EFFG IJJK").paints(&sheet),
    );
    for (name, purpose, scale, corner) in [
        (
            "last-half-square",
            "At scale 2 and -7, one column shows.",
            2,
            [-4, 0],
        ),
        (
            "first-half-square",
            "At scale 2, one pixel of the first square shows in the last corner.",
            2,
            [11, 11],
        ),
        (
            "thirds",
            "At scale 3 the edge cuts two pixels from a square.",
            3,
            [-1, -2],
        ),
        (
            "quarters",
            "At scale 4 the edge cuts three pixels from a square.",
            4,
            [-2, 6],
        ),
    ] {
        let (script, sheet) = off_grid(scale, corner);
        t.add(name, "RENDER-7", purpose, script.paints(&sheet));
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
        t.add(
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
    t.add(
        "giant",
        "RENDER-7",
        "The middle of a frame of 102,400 pixels, which hangs over every edge.",
        world(pet)
            .state("party")
            .paints(&black().draw(giant.clone(), [16 - 1024, 12 - 624], 4)),
    );
    t
}
