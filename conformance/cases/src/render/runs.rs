//! Painting run-coded frames, which a port decodes a few lines at a time and from any line on.

use negg_vectors::Level;

use super::sheet::Sheet;
use super::{SCREEN, blank, world};
use crate::Topic;
use crate::model::inside;
use crate::pet::{Anim, Art, Cel, Pet};
use crate::samples;
use crate::script::Script;

/// Transparent, filled and literal runs, each of which goes on past the end of a line.
const FIRST: &str = "AB...... ........ ...rrrrr rrrrrrrr rrrCDEFG HIJKLMNO PAB..ggg gggABCDE";

/// Every line alone, every line with all that follow, and some columns.
fn cuts([left, top]: [i32; 2], art: &Art, scale: i32) -> Vec<[i32; 4]> {
    let rows = (top.max(0)..(top + art.h * scale).min(24))
        .flat_map(|y| [[0, y, 32, y + 1], [0, y, 32, 24]]);
    let left = left.max(0);
    rows.chain([[left + 1, 0, left + 2, 24], [left + 3, 0, left + 6, 24]])
        .collect()
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "runs");
    let first = Art::from(FIRST);
    // What frame 0, with its box on (4, 4), shows in another box, but for one pixel.
    let copy = |x: i32, y: i32, w, h| -> Cel {
        let pixel = |column: i32, line: i32| match [x + column - 4, y + line - 4] {
            _ if (column, line) == (1, 2) => 6,
            at if inside([0, 0, 8, 8], at) => first.index(at[0], at[1]),
            _ => 0,
        };
        (x, y, Art::drawn(w, h, pixel))
    };
    let cels = [
        (4, 4, first.clone()),
        copy(4, 4, 8, 8),
        copy(6, 7, 4, 4),
        copy(1, 2, 8, 7),
        copy(7, 8, 9, 7),
        copy(2, 2, 13, 13),
    ];
    let party =
        Anim::new("Party", 1, &[1; 6]).drawn(16, 16, |_, frame| cels[frame as usize].clone());
    let egg = blank().anim(party.clone()).in_runs().named("copies");
    let what = rows![
        "codes", "A strip may start in the middle of any run.";
        "copies", "A strip may start in the middle of a copy.";
        "copies-inside", "A box inside frame 0's copies from the same place in the whole frame.";
        "copies-up-left", "A box that starts above and left of frame 0's.";
        "copies-down-right", "A box that ends below and right of frame 0's.";
        "copies-around", "A box all round frame 0's.";
    ];
    for (((name, purpose), (x, y, art)), tick) in what.into_iter().zip(&cels).zip(0..) {
        let corner = [8 + x, 4 + y];
        let sheet = Sheet::black(SCREEN).draw(art.clone(), corner, 1);
        cases.add(
            name,
            "RENDER-10 RENDER-7",
            purpose,
            world(&egg)
                .state("party")
                .until(tick)
                .paints_parts(&sheet, &cuts(corner, art, 1)),
        );
    }
    let large = world(blank().anim(party).set("scale", 4).in_runs())
        .state("party")
        .until(5);
    let art = &cels[5].2;
    let sheet = Sheet::black(SCREEN).draw(art.clone(), [-8, -12], 4);
    cases.add(
        "clipped-scale-4",
        "RENDER-7 RENDER-10",
        "A frame with copies hangs over every edge.",
        large.paints_parts(&sheet, &cuts([-8, -12], art, 4)),
    );

    let row = |row, frame| {
        (
            0,
            0,
            Art::drawn(9, 4, |x, y| {
                if (x, y) == (frame, 0) {
                    1
                } else {
                    Art::weave(9, 4, row).index(x, y)
                }
            }),
        )
    };
    let kick = Anim::new("Kick", 8, &[5, 5]).drawn(9, 4, row);
    let sheet = Sheet::black(SCREEN).draw(row(2, 1).2, [12, 10], 1);
    cases.add(
        "copies-own-row",
        "RENDER-10",
        "A copy is from frame 0 of the pet's own row.",
        world(blank().anim(kick).in_runs())
            .state("fighting")
            .until(13)
            .paints(&sheet),
    );

    let wide = |_, frame| {
        (
            0,
            0,
            Art::drawn(512, 3, |x, y| {
                if x == 300 + frame {
                    1
                } else {
                    [0, 2, 9 + (x % 13) as u8][((x / 150 + y) % 3) as usize]
                }
            }),
        )
    };
    let screen = (520, 16, false);
    let pet = Pet::field(screen, [260, 8])
        .unseen()
        .anim(Anim::new("Party", 1, &[1, 1]).drawn(512, 3, wide));
    let sheet = |frame| Sheet::black(screen).draw(wide(0, frame).2, [4, 7], 1);
    let parts = [[290, 8, 520, 16], [0, 9, 70, 10]];
    let script = Script::world(pet.in_runs(), screen, 1)
        .state("party")
        .paints_parts(&sheet(0), &parts)
        .advance(1)
        .paints_parts(&sheet(1), &parts);
    cases.add(
        "widest",
        "RENDER-10",
        "Lines of 512 pixels, in the longest runs of each kind.",
        script,
    );

    large_frames(&mut cases);

    let den = Script::world(samples::in_den().in_runs(), samples::SCREENS[0], 3)
        .advance(90)
        .frame()
        .state("typing_fast");
    let script = [100, 20, 20, 20, 20]
        .into_iter()
        .fold(den, |script, ticks| script.advance(ticks).frame());
    cases.add(
        "hoop-shot",
        "RENDER-10 RENDER-11 RENDER-15",
        "A lifelike run-coded egg wanders and shoots.",
        script,
    );
    cases
}

/// Frames of a few thousand pixels, which a small decoder takes in several bands.
fn large_frames(cases: &mut Topic) {
    let screen = (80, 80, false);
    // Stripes of every length from 1 up, by turns transparent, of one colour, and of many.
    let stripes = |x: i32, y: i32| match (2 * (y * 80 + x)).isqrt() % 47 % 3 {
        0 => 0,
        1 => 2 + (y % 3) as u8,
        _ => 9 + ((x * 3 + y) % 13) as u8,
    };
    for (name, purpose, base, own) in rows![
        /// A large frame copies from a wider frame 0 that ends above its last lines.
        "large-wider-base": [2, 3, 78, 50], [20, 0, 61, 80];
        /// A large frame copies from a narrower frame 0 that starts below its first lines.
        "large-narrower-base": [25, 30, 50, 80], [1, 2, 79, 77];
        /// A large frame shares its lines with frame 0, but no column.
        "large-beside-base": [0, 0, 30, 80], [30, 5, 80, 75];
    ] {
        let boxed = |[left, top, right, bottom]: [i32; 4], pixel: &dyn Fn(i32, i32) -> u8| {
            (
                left,
                top,
                Art::drawn(right - left, bottom - top, |x, y| pixel(left + x, top + y)),
            )
        };
        let changed = |x, y| {
            if (x + 5 * y) % 37 == 0 {
                1
            } else if inside(base, [x, y]) {
                stripes(x, y)
            } else {
                0
            }
        };
        let cels = [boxed(base, &stripes), boxed(own, &changed)];
        let party =
            Anim::new("Party", 1, &[1, 1]).drawn(80, 80, |_, frame| cels[frame as usize].clone());
        let mut script = Script::world(
            Pet::field(screen, [40, 40]).unseen().anim(party).in_runs(),
            screen,
            1,
        )
        .state("party");
        for (tick, (x, y, art)) in (0..).zip(cels) {
            script = script.until(tick).paints_parts(
                &Sheet::black(screen).draw(art, [x, y], 1),
                &[[0, 17, 80, 80], [28, 41, 47, 73]],
            );
        }
        cases.add(name, "RENDER-10", purpose, script);
    }
}
