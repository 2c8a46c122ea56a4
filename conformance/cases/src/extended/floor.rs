//! Polygons that the pet walks round.

use negg_vectors::Level;
use serde_json::json;

use crate::Topic;
use crate::model::{self, Point, on_floor};
use crate::pet::{Art, Pet, corners};
use crate::render::{black, blank, world};
use crate::script::Script;
use crate::step::Screen;

pub const SCREEN: Screen = (40, 32, false);
pub const HOME: Point = [20, 16];

pub fn is_blocked(polygons: &[Vec<Point>], pixel: Point) -> bool {
    polygons.iter().any(|polygon| on_floor(polygon, pixel))
}

pub fn field(polygons: &[Vec<Point>]) -> Pet {
    Pet::field(SCREEN, HOME).set("scene.blocked", polygons)
}

/// States the area of `pet`, whose floor covers the screen and whose polygons are `placed` so.
#[track_caller]
fn leaves(pet: Pet, screen: Screen, home: Point, placed: &[Vec<Point>]) -> Script {
    let area = model::area(screen, home, |pixel| !is_blocked(placed, pixel));
    Script::of(pet).stage(screen, area)
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "blocked");
    let mut case = |name: &str, purpose: &str, polygons: Vec<Vec<Point>>| {
        cases.add(
            name,
            "EXT-4",
            purpose,
            leaves(field(&polygons), SCREEN, HOME, &polygons),
        );
    };
    let rects = |rects: &[[i32; 4]]| rects.iter().copied().map(corners).collect();
    let post = |n| {
        [
            vec![[2 * n + 1, 3]; 253],
            corners([2 * n + 1, 3, 2 * n + 2, 5 + n])[1..].into(),
        ]
        .concat()
    };
    table! { case =>
        /// A polygon holds neither its right column nor its bottom row.
        "rectangle": rects(&[[4, 5, 12, 9]]);
        /// A polygon may be one pixel.
        "pixel": rects(&[[4, 5, 5, 6]]);
        /// Edges cross a row where a floor's do, whichever way the corners go round.
        "slanted": vec![vec![[3, 1], [17, 8], [6, 29]], vec![[37, 2], [22, 9], [31, 30]]];
        /// Where two polygons overlap, the pixel is blocked.
        "overlap": rects(&[[4, 5, 12, 9], [8, 7, 16, 12]]);
        /// A polygon that is given twice, or lies in another, frees nothing.
        "nested": rects(&[[0, 5, 12, 12], [0, 5, 12, 12], [30, 0, 40, 9], [33, 0, 36, 4]]);
        /// Polygons that touch leave no span between them, in whichever order they come.
        "touching": rects(&[[12, 5, 16, 9], [4, 5, 8, 9], [8, 5, 12, 9]]);
        /// Within one polygon, what is enclosed twice is not blocked.
        "self-crossing": vec![[corners([0, 2, 14, 12]), vec![[0, 2]], corners([8, 6, 20, 10]), vec![[8, 6]]].concat()];
        /// A polygon that is a line blocks nothing.
        "line": vec![vec![[0, 0], [10, 8], [40, 32]], vec![[0, 9], [20, 9], [40, 9]]];
        /// A polygon may reach off the floor, or lie beside it.
        "off-the-floor": rects(&[[-9, -9, 3, 4], [36, 20, 99, 99], [50, 0, 60, 9]]);
        /// Home is the nearest pixel that is not blocked.
        "over-home": rects(&[[17, 12, 23, 20]]);
        /// What a polygon cuts off from home is not in the area.
        "wall": rects(&[[10, 0, 11, 32], [11, 25, 40, 26]]);
        /// Free pixels that touch only at a corner are not joined.
        "corner-to-corner": rects(&[[10, 0, 11, 9], [11, 9, 12, 32]]);
        /// All 16 polygons count, with all of their 256 points.
        "most": (0..16).map(post).collect();
    }

    let wide = (800, 16, false);
    let comb = |first: i32| {
        let tooth = |x| [[x, 2], [x, 4], [x + 1, 4], [x + 1, 2]];
        (0..64).flat_map(|n| tooth(first + 2 * n)).collect()
    };
    let combs: Vec<Vec<_>> = (0..5).map(|n| comb(1 + 128 * n)).collect();
    let scaled = |polygon| {
        let pet = Pet::field(SCREEN, [8, 6]).scene(Art::filled(9, 7, 'k'), 4);
        pet.set("scene.floor", corners([-9, -9, 20, 20]))
            .set("scene.blocked", json!([polygon]))
    };
    let placed = |polygon: [Point; 3]| [polygon.map(|[x, y]| [2 + 4 * x, 2 + 4 * y]).into()];
    let far = [[-1024, -1021], [1024, 1023], [-1024, 1024]];
    let plain_floor = corners([10, 17, 30, 28]);
    let hole = [corners([12, 19, 15, 22])];
    table! { cases.add =>
        /// A row may have more spans than any floor alone gives it.
        "many-spans" ["EXT-4"]:
            leaves(Pet::field(wide, [0, 0]).set("scene.blocked", &combs), wide, [0, 0], &combs);
        /// The points have the scene's scale and origin.
        "placed" ["EXT-4 STAGE-7"]:
            leaves(scaled(json!([[1, 1], [6, 2], [2, 5]])), SCREEN, [34, 26], &placed([[1, 1], [6, 2], [2, 5]]));
        /// A fraction is cut off toward zero, before the point is placed.
        "fractions" ["EXT-1 EXT-4"]:
            leaves(
                scaled(json!([[-1.75, -0.5], [6.9, 2.5], [2.0, 5.99]])),
                SCREEN, [34, 26], &placed([[-1, 0], [6, 2], [2, 5]]),
            );
        /// The farthest points do not overflow an edge.
        "farthest" ["EXT-4"]: leaves(scaled(json!(far)), SCREEN, [34, 26], &placed(far));
        /// When every pixel is blocked, the area is the own home all the same.
        "everything" ["EXT-4 STAGE-20"]:
            Script::of(field(&[corners([0, 0, 40, 32])]))
                .stage(SCREEN, model::area_of_spans(HOME, &[[16, 20, 21]]));
        /// A scene without a floor of its own has its polygons too.
        "usual-floor" ["EXT-4 STAGE-10"]:
            Script::of(field(&hole).without("scene.floor")).stage(
                SCREEN,
                model::area(SCREEN, HOME, |it| on_floor(&plain_floor, it) && !is_blocked(&hole, it)),
            );
        /// Nothing is drawn for a polygon.
        "unseen" ["EXT-4"]: world(blank().set("scene.blocked", &hole)).paints(&black());
    }

    let pond = field(&[corners([4, 4, 12, 12])]).named("pond");
    let start = || Script::world(&pond, SCREEN, 1);
    table! { cases.add =>
        /// A new floor has the polygons too.
        "terrain" ["EXT-4 MUT-6"]:
            start().terrain(&corners([0, 0, 10, 9])).has("pose.feet=9,3").trail(300);
        /// A home that is put in a polygon moves out of it.
        "home-placed" ["EXT-4 MUT-3"]:
            start().place("scene:home", [10, 8]).state("asleep").at(60, "pose.feet=12,8");
        /// The polygons stay when the desk goes.
        "desk-destroyed" ["EXT-4 MUT-5"]:
            start()
                .destroy("scene:workspot")
                .place("scene:home", [5, 8])
                .state("asleep")
                .at(200, "pose.feet=3,8");
        /// Strolls keep out of the polygons.
        "strolls" ["EXT-4 WORLD-20"]: start().trail(3000);
    }
    let notch = [corners([4, 0, 12, 5])];
    let floor = corners([0, 1, 40, 32]);
    table! { cases.add =>
        /// The first row of a floor is blocked as any other, though it is not the screen's first.
        "first-row" ["EXT-4"]:
            Script::of(field(&notch).set("scene.floor", &floor)).stage(
                SCREEN,
                model::area(SCREEN, HOME, |it| on_floor(&floor, it) && !is_blocked(&notch, it)),
            );
    }
    cases
}
