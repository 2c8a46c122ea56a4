//! The round screen's corners.

use negg_vectors::Level;

use super::sheet::Sheet;
use super::{HOME, blank};
use crate::Topic;
use crate::pet::{Anim, Art, color};
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "round");
    let white = blank().scene("w", 1).named("white");
    let script = Script::world(&white, (16, 16, true), 1).shows(
        [0, 0],
        "kkkkkwww kkkwwwww kkwwwwww kwwwwwww kwwwwwww wwwwwwww",
    );
    cases.add(
        "corner",
        "RENDER-16 STAGE-1",
        "Outside the circle the screen is 0, not the palette's first colour.",
        script,
    );
    let sheet = |screen| Sheet::black(screen).paint(|_, _| Some(color('w')));
    for (name, purpose, screen) in rows![
        /// A round screen of even size.
        "even": (32, 32, true);
        /// A round screen of odd size.
        "odd": (31, 31, true);
        /// A wide screen has black columns.
        "wide": (40, 21, true);
        /// A tall screen has black rows.
        "tall": (21, 40, true);
        /// A pixel whose centre is on the circle shows.
        "on-the-rim": (26, 25, true);
        /// The usual round panel.
        "240": (240, 240, true);
    ] {
        cases.add(
            name,
            "RENDER-16 STAGE-1",
            purpose,
            Script::world(&white, screen, 1).paints(&sheet(screen)),
        );
    }
    let screen = (24, 32, true);
    let rects = [
        [0, 0, 24, 3],
        [0, 4, 3, 8],
        [21, 22, 24, 28],
        [1, 5, 9, 12],
        [15, 20, 23, 30],
        [10, 14, 14, 18],
    ];
    cases.add(
        "parts",
        "RENDER-16 PROTO-9",
        "A rectangle may be outside the circle, across it or inside it.",
        Script::world(&white, screen, 1).paints_parts(&sheet(screen), &rects),
    );
    let screen = (32, 24, true);
    let big = Anim::new("Party", 1, &[5]).all(Art::filled(30, 8, 'g'));
    let pet = blank().desk([0, 0], Art::filled(20, 6, 'r')).anim(big);
    let sheet = Sheet::black(screen)
        .draw(Art::filled(20, 6, 'r'), [0, 0], 1)
        .draw(Art::filled(30, 8, 'g'), [HOME[0] - 15, HOME[1] - 4], 1);
    cases.add(
        "over-all-layers",
        "RENDER-16",
        "The desk and the pet are cut by the circle too.",
        Script::world(pet, screen, 1).state("party").paints(&sheet),
    );
    cases
}
