//! The desk, and the foot that it takes out of the floor.

use negg_vectors::Level;
use serde_json::json;

use super::fits;
use crate::Topic;
use crate::model::{self, Point};
use crate::pet::{Art, Pet, patchwork};
use crate::step::Screen;

pub const SCREEN: Screen = (48, 40, false);

pub const HOME: Point = [24, 30];

pub fn field() -> Pet {
    Pet::field(SCREEN, HOME)
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "desk");
    let block = |w, h| Art::filled(w, h, 'r');
    let mut case = |name: &str, purpose: &str, pet: Pet, rect: [i32; 4]| {
        cases.add(
            name,
            "STAGE-11 STAGE-7",
            purpose,
            fits(pet, SCREEN, json!({"desk": rect})),
        );
    };
    table! { case =>
        /// The desk's rectangle is that of its pictures.
        "rectangle": field().desk([5, 7], block(6, 4)), [5, 7, 11, 11];
        /// Transparent pixels are part of the desk's rectangle.
        "transparent-border": field().desk([5, 7], ".... .r.. ...."), [5, 7, 9, 10];
        /// A workspot has the scene's scale and origin, not the pet's scale.
        "scene-scale":
            field().scene(block(14, 12), 3).set("scale", 2).desk([5, 7], block(6, 4)),
            [18, 23, 36, 35];
        /// The rectangle is not cut to the screen.
        "off-screen": field().desk([-4, 38], block(6, 4)), [-4, 38, 2, 42];
    }

    let mut case = |name: &str, purpose: &str, pet: Pet, body: [i32; 4], foot: [i32; 4]| {
        let free = |pixel| model::in_view(SCREEN, body, pixel) && !model::inside(foot, pixel);
        cases.add(
            name,
            "STAGE-13 STAGE-17",
            purpose,
            fits(pet, SCREEN, model::area(SCREEN, HOME, free)),
        );
    };
    let dot = [0, 0, 1, 1];
    let sparse = "........ ....r... ........ ..r..... ......r. ........ ...r.... ........ ........";
    let wide = |w| field().looking(block(w, 1));
    table! { case =>
        /// The foot is the desk's lowest quarter, and two rows more.
        "foot": field().desk([10, 8], block(6, 8)), dot, [10, 14, 16, 18];
        /// A quarter of 7 rows is 1.
        "foot-rounded": field().desk([10, 8], block(6, 7)), dot, [10, 14, 16, 17];
        /// A desk of one pixel blocks the two below it.
        "foot-of-one-pixel": field().desk([10, 8], "r"), dot, [10, 9, 11, 11];
        /// `solid` is the box around the opaque pixels, which may be in any rows.
        "solid": field().desk([10, 8], sparse), dot, [12, 14, 17, 17];
        /// Opaque goes by the index, not by the colour.
        "black-is-solid": field().desk([10, 8], ".kk. ...."), dot, [11, 9, 13, 11];
        /// `off` and `night` add nothing to `solid`.
        "only-on":
            field()
                .desk([10, 8], ".r. ...")
                .picture("scene.workspot", "off", "rrr rrr")
                .picture("scene.workspot", "night", "rrr rrr"),
            dot, [11, 9, 12, 11];
        /// The foot is wider by a quarter of the body on each side.
        "margin": wide(8).desk([14, 8], block(6, 8)), [-4, 0, 4, 1], [12, 14, 22, 18];
        /// A quarter of a body of 7 is 1.
        "margin-rounded": wide(7).desk([14, 8], block(6, 8)), [-3, 0, 4, 1], [13, 14, 21, 18];
        /// The margin goes by the body with its room for snapping.
        "margin-snapping":
            wide(3).set("scale", 3).desk([18, 8], block(6, 8)), [-5, -2, 6, 3], [16, 14, 26, 18];
        /// A desk that is all transparent has no foot, and so no margin.
        "no-solid": wide(8).desk([14, 8], "... ..."), [-4, 0, 4, 1], [0; 4];
        /// The quarter is taken of screen pixels.
        "foot-scaled":
            field()
                .scene(block(24, 20), 2)
                .set("scene.home", [12, 15])
                .desk([4, 2], ".... .rr. .rr. .rr. ...."),
            dot, [10, 11, 14, 14];
        /// A foot may reach off the screen.
        "foot-over-the-edge": field().desk([-3, 8], block(6, 8)), dot, [-3, 14, 3, 18];
        /// A desk above the screen blocks its first two rows.
        "foot-from-above": field().desk([10, -8], block(6, 8)), dot, [10, -2, 16, 2];
        /// A foot right of the floor takes nothing from it, and adds nothing.
        "foot-beside-the-floor": field().desk([60, 8], block(6, 8)), dot, [60, 14, 66, 18];
        /// A foot left of the floor takes nothing from it, and adds nothing.
        "foot-left-of-the-floor": field().desk([-20, 8], block(6, 8)), dot, [-20, 14, -14, 18];
        /// A desk from wall to wall cuts off the floor behind it.
        "foot-parts-the-floor": field().desk([0, 8], block(48, 8)), dot, [0, 14, 48, 18];
        /// A home in the foot moves out of it.
        "home-in-the-foot": field().desk([18, 14], block(12, 16)), dot, [18, 26, 30, 32];
    }

    let (floor, foot) = (
        patchwork(&[[2, 2, 46, 38], [8, 10, 12, 20], [20, 10, 24, 20]]),
        [10, 14, 30, 18],
    );
    let pet = field()
        .set("scene.floor", &floor)
        .desk([10, 8], block(20, 8));
    let area = model::area(SCREEN, HOME, |pixel| {
        model::on_floor(&floor, pixel) && !model::inside(foot, pixel)
    });
    cases.add(
        "foot-across-holes",
        "STAGE-17 STAGE-13",
        "The foot shortens one span, swallows another and shortens a third.",
        fits(pet, SCREEN, area),
    );
    cases
}
