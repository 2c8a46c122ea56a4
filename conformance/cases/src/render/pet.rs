//! Where the pet's frame goes, and which frame it is.

use negg_vectors::Level;

use super::{TILE, black, blank, world};
use crate::Topic;
use crate::model::{DIRECTIONS, Point, STEPS};
use crate::pet::{Anim, Art, Cel, idle, walk};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "pet");
    let mut case =
        |name: &str, purpose: &str, script| cases.add(name, "RENDER-10 RENDER-7", purpose, script);
    let boxed = idle().drawn(9, 8, |_, _| (6, 1, "AB CD EF".into()));
    let at = |home: Point, scale| {
        world(
            blank()
                .looking("AB CD")
                .set("scene.home", home)
                .set("scale", scale)
                .set("feet", 1),
        )
    };
    let shifted = blank()
        .looking("AB CD")
        .scene(Art::filled(11, 9, 'k'), 2)
        .set("scene.home", [5, 5])
        .set("scale", 2);
    table! { case =>
        /// A pet of one pixel is drawn on its feet.
        "one-pixel": world(blank().looking("r")).shows([15, 11], "kkk krk kkk");
        /// The centre of a 4 × 4 frame is its pixel (2, 2).
        "even-frame":
            world(blank().looking(TILE))
                .shows([13, 9], "kkkkkk kABCDk kEFGHk kIJKLk kMNOPk kkkkkk");
        /// The centre of a 5 × 3 frame is its pixel (2, 1).
        "odd-frame":
            world(blank().looking("ABCDE FGHIJ KLMNO")).shows([14, 11], "ABCDE FGHIJ KLMNO");
        /// `feet` lifts the frame.
        "feet": world(blank().looking(TILE).set("feet", 5)).shows([14, 5], TILE);
        /// Index 0 is transparent, and black is not.
        "transparent":
            world(blank().scene(Art::filled(32, 24, 'g'), 1).looking("r.k")).shows([15, 12], "rgk");
        /// A box is drawn at its place in the whole frame.
        "box": world(blank().anim(boxed.clone())).paints(&black().draw("AB CD EF", [18, 9], 1));
        /// A box's place is scaled too.
        "box-scale-2":
            world(blank().anim(boxed).set("scale", 2))
                .paints(&black().draw("AB CD EF", [20, 6], 2));
        /// At scale 2 each pixel is a square of four.
        "scale-2": at([16, 12], 2).shows([13, 8], "kAABBk kAABBk kCCDDk kCCDDk kkkkkk");
        /// Odd feet are snapped up and to the left.
        "snapped-scale-2": at([17, 13], 2).paints(&black().draw("AB CD", [14, 8], 2));
        /// Snapping rounds down, not to the nearest.
        "snapped-scale-3": at([17, 13], 3).paints(&black().draw("AB CD", [12, 6], 3));
        /// The largest scale.
        "snapped-scale-4": at([19, 14], 4).paints(&black().draw("AB CD", [12, 4], 4));
        /// The pet's grid is the screen's, not the scene's.
        "snapped-to-the-screen": world(shifted).paints(&black().draw("AB CD", [12, 10], 2));
    }
    let hanging = idle().drawn(41, 41, |_, _| (29, 27, TILE.into()));
    let script = world(blank().anim(hanging).set("scale", 4)).has("pose.feet=-9,-9");
    table! { case =>
        /// Negative feet are snapped away from zero.
        "snapped-negative": script.paints(&black().draw(TILE, [24, 16], 4));
        /// The pet keeps its colours at night.
        "never-dimmed": world(blank().looking("rgbw")).clock("23:00").shows([14, 12], "rgbw");
    }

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
    let turning = walk().drawn(6, 6, |row, frame| (2, 1, letter(row, frame % 2)));
    let gap = Anim::new("Party", 1, &[1; 3]).drawn(4, 4, |_, frame| {
        [(0, 0, "AB".into()), Cel::default(), (1, 2, "CD".into())][frame as usize].clone()
    });
    let many = Anim::new("Party", 1, &[1; 256])
        .drawn(16, 16, |_, frame| (frame % 16, frame / 16, "g".into()));
    let dashing = Anim::new("Kick", 8, &[5]).all("AB").dashing();
    table! { case =>
        /// An animation of one row is drawn from it, whichever way the pet faces.
        "one-row":
            world(blank().anim(Anim::new("Wander", 1, &[5]).all("g")))
                .at(80, "pose.anim=Wander pose.facing=right pose.feet=16,12")
                .paints(&black().draw("g", [16, 12], 1));
        /// In a turn the row is the pose's, not the epoch's.
        "turning":
            world(blank().anim(turning).desk([16, 0], "."))
                .state("working")
                .until(9)
                .paints(&black().draw(letter(6, 1), [15, 10], 1));
        /// An empty frame draws nothing, and takes no pixels from the next.
        "empty-frame":
            world(blank().anim(gap))
                .state("party")
                .shows([14, 10], "AB")
                .advance(1)
                .paints(&black())
                .advance(1)
                .shows([15, 12], "CD");
        /// The last of 256 frames.
        "frame-255":
            world(blank().anim(many))
                .state("party")
                .until(255)
                .paints(&black().draw("g", [23, 19], 1));
        /// The shift is in the pet's own pixels.
        "dash":
            world(blank().anim(dashing).set("scale", 3))
                .state("fighting")
                .until(8)
                .paints(&black().draw("AB", [24, 12], 3));
    }
    let dashing = Anim::new("Party", 1, &[5]).all("AB").dashing();
    case(
        "dash-down",
        "The shift has a `y` too.",
        world(blank().anim(dashing).set("scale", 2))
            .state("party")
            .paints(&black().draw("AB", [14, 20], 2)),
    );
    let dashing = Anim::new("Work", 8, &[5]).all("AB").dashing();
    let script = world(blank().anim(dashing).desk([10, 6], ".").set("scale", 2))
        .state("working")
        .until(16);
    case(
        "dash-up-left",
        "The shift may be negative.",
        script.paints(&black().draw("AB", [6, 4], 2)),
    );
    cases
}
