//! From a floor to the area: the polygon, the screen's edge, home, and having nowhere to go.

use serde_json::json;

use super::{fits, topic};
use crate::Topic;
use crate::model::{self, Point};
use crate::pet::{Art, Pet, corners, patchwork};
use crate::script::Script;
use crate::step::Screen;

const SCREEN: Screen = (40, 32, false);

#[track_caller]
fn floored(floor: &[Point], home: Point) -> Script {
    let pet = Pet::field(SCREEN, home).set("scene.floor", floor);
    fits(
        pet,
        SCREEN,
        model::area(SCREEN, home, |pixel| model::on_floor(floor, pixel)),
    )
}

pub fn floor() -> Topic {
    let mut t = topic("floor");
    let pet = Pet::field(SCREEN, [11, 21]).set("scene.floor", corners([10, 20, 30, 23]));
    let area = model::area_of_spans([11, 21], &[[20, 10, 30], [21, 10, 30], [22, 10, 30]]);
    t.add(
        "rectangle",
        "STAGE-16 STAGE-19 STAGE-17",
        "A rectangle holds neither its right column nor its bottom row.",
        fits(pet, SCREEN, area),
    );
    let pet = Pet::field(SCREEN, [10, 12]).set("scene.floor", [[10, 10], [14, 13], [6, 13]]);
    let area = model::area_of_spans([10, 12], &[[11, 9, 12], [12, 8, 13]]);
    t.add(
        "small-triangle",
        "STAGE-16",
        "Crossings are rounded up, whichever way the edge leans.",
        fits(pet, SCREEN, area),
    );

    let mut case = |name: &str, purpose: &str, floor: &[Point]| {
        let rules = if model::on_floor(floor, [20, 16]) {
            "STAGE-16 STAGE-19"
        } else {
            "STAGE-16 STAGE-19 STAGE-18"
        };
        t.add(name, rules, purpose, floored(floor, [20, 16]))
    };
    case(
        "anticlockwise",
        "The corners may go round either way.",
        &[[10, 10], [10, 20], [30, 20], [30, 10]],
    );
    case(
        "leaning-right",
        "Edges that lean right are rounded up.",
        &[[5, 5], [20, 5], [33, 26], [16, 26]],
    );
    case(
        "leaning-left",
        "Edges that lean left are rounded up, which is toward zero.",
        &[[19, 5], [36, 5], [23, 26], [3, 26]],
    );
    case(
        "shallow-edges",
        "An edge may pass many columns in one row.",
        &[[1, 14], [38, 11], [39, 19], [2, 22]],
    );
    case(
        "diamond",
        "A corner between two edges counts once; a top or a bottom corner holds nothing.",
        &[[20, 4], [32, 16], [20, 28], [8, 16]],
    );
    case(
        "closing-edge",
        "The last corner is joined to the first.",
        &[[4, 28], [35, 26], [22, 3]],
    );
    case(
        "closed-by-hand",
        "A last corner that repeats the first changes nothing.",
        &[[4, 28], [35, 26], [22, 3], [4, 28]],
    );
    case(
        "repeated-corners",
        "Repeated corners, and corners in line, change nothing.",
        &[
            [8, 8],
            [8, 8],
            [20, 8],
            [30, 8],
            [30, 16],
            [30, 16],
            [30, 24],
            [8, 24],
        ],
    );
    case(
        "notch-from-above",
        "A concave floor has two spans in a row.",
        &[[4, 4], [20, 14], [36, 4], [36, 28], [4, 28]],
    );
    case(
        "notch-from-below",
        "Crossings are taken from left to right, not in the order of the edges.",
        &[[36, 28], [20, 19], [4, 28], [4, 4], [36, 4]],
    );
    case(
        "steps",
        "Level edges cross no row.",
        &[
            [4, 4],
            [14, 4],
            [14, 12],
            [24, 12],
            [24, 20],
            [34, 20],
            [34, 28],
            [4, 28],
        ],
    );
    case(
        "bow-tie",
        "A floor may cross itself.",
        &[[4, 4], [36, 28], [36, 4], [4, 28]],
    );
    case(
        "star",
        "The middle of a five-pointed star, crossed twice, is not floor.",
        &[[20, 1], [30, 31], [3, 12], [37, 12], [10, 31]],
    );
    case(
        "hole",
        "A loop inside the floor is a hole, though it turns the same way.",
        &patchwork(&[[4, 4, 36, 28], [8, 8, 14, 12]]),
    );
    case(
        "abutting",
        "Two runs that touch are one span.",
        &patchwork(&[[4, 10, 20, 20], [20, 12, 30, 24]]),
    );
    case(
        "slit",
        "A slit that holds no pixel does not split a span.",
        &[
            [4, 4],
            [20, 4],
            [20, 20],
            [20, 4],
            [36, 4],
            [36, 28],
            [4, 28],
        ],
    );
    case(
        "one-row",
        "A floor may be one row.",
        &corners([4, 16, 36, 17]),
    );
    case(
        "one-column",
        "A floor may be one column.",
        &corners([20, 4, 21, 28]),
    );
    case(
        "negative-corners",
        "Crossings are rounded up at negative positions too.",
        &[[-13, -7], [31, -20], [37, 30], [9, 41]],
    );
    case(
        "farthest-corners",
        "Corners may lie far off the screen.",
        &[[-1024, -1001], [1024, 1017], [-1024, 1024]],
    );
    let teeth = (0..252).map(|at| [4 + at / 8, 4 + at * 7 % 9]);
    let floor: Vec<_> = teeth
        .chain([[36, 20], [36, 28], [4, 28], [2, 18]])
        .collect();
    case("256-corners", "All of 256 corners count.", &floor);

    let floor = [[2, 1], [11, 3], [9, 9], [1, 7]];
    let placed = floor.map(|[x, y]| [2 + 3 * x, 1 + 3 * y]);
    let pet = Pet::field(SCREEN, [6, 5])
        .scene(Art::filled(12, 10, 'k'), 3)
        .set("scene.floor", floor);
    let area = model::area(SCREEN, [20, 16], |pixel| model::on_floor(&placed, pixel));
    t.add(
        "scaled",
        "STAGE-7 STAGE-16 STAGE-9",
        "The corners are placed first, so the edges are as fine as the screen.",
        fits(pet, SCREEN, area),
    );

    let floor = [[12, 11], [55, 15], [41, 40], [14, 52]];
    let placed = floor.map(|[x, y]| [x - 10, y - 9]);
    let pet = Pet::field((64, 64, false), [30, 25]).set("scene.floor", floor);
    let area = model::area(SCREEN, [20, 16], |pixel| model::on_floor(&placed, pixel));
    t.add(
        "cropped",
        "STAGE-7 STAGE-16 STAGE-9",
        "The floor and home move with a cropped picture.",
        fits(pet, SCREEN, area),
    );
    t
}

pub fn view() -> Topic {
    let mut t = topic("view");
    let mut case = |name: &str,
                    rules: &str,
                    purpose: &str,
                    screen: Screen,
                    dress: &dyn Fn(Pet) -> Pet,
                    body: [i32; 4]| {
        let home = [i32::from(screen.0) / 2, i32::from(screen.1) / 2];
        let pet =
            dress(Pet::field(screen, home).set("scene.floor", corners([-500, -500, 500, 500])));
        t.add(
            name,
            rules,
            purpose,
            fits(
                pet,
                screen,
                model::area(screen, home, |pixel| model::in_view(screen, body, pixel)),
            ),
        );
    };
    let dot = &|pet| pet;
    let block = |feet: i32, scale: i32| {
        move |pet: Pet| {
            pet.looking(Art::filled(6, 8, 'r'))
                .set("feet", feet)
                .set("scale", scale)
        }
    };
    let (one, rules) = ([0, 0, 1, 1], "STAGE-15 STAGE-17");
    case(
        "whole-screen",
        rules,
        "A pet of one pixel may stand on every pixel of the screen, and on no other.",
        SCREEN,
        dot,
        one,
    );
    case(
        "body",
        rules,
        "The body stays on the screen at all four edges.",
        SCREEN,
        &block(0, 1),
        [-3, -4, 3, 4],
    );
    case(
        "feet-on-screen",
        rules,
        "The feet stay on the screen when the body is above them.",
        SCREEN,
        &block(9, 1),
        [-3, -13, 3, -5],
    );
    case(
        "body-scale-2",
        rules,
        "The room for snapping stays on the screen too.",
        SCREEN,
        &block(3, 2),
        [-7, -15, 6, 2],
    );
    let exact = |pet: Pet| pet.looking(Art::filled(16, 14, 'r'));
    case(
        "screen-wide",
        rules,
        "A body as wide as the screen has one column.",
        (16, 16, false),
        &exact,
        [-8, -7, 8, 7],
    );

    let rules = "STAGE-1 STAGE-15";
    case(
        "round-16",
        rules,
        "The smallest round screen.",
        (16, 16, true),
        dot,
        one,
    );
    case(
        "round-odd",
        rules,
        "A round screen of odd size has a pixel for its centre.",
        (31, 31, true),
        dot,
        one,
    );
    case(
        "round-wide",
        rules,
        "The circle of a wide screen is as large as its height.",
        (40, 24, true),
        dot,
        one,
    );
    case(
        "round-tall",
        rules,
        "The circle of a tall screen leaves whole rows out.",
        (24, 40, true),
        dot,
        one,
    );
    case(
        "round-on-the-rim",
        rules,
        "A pixel whose centre is on the circle is visible.",
        (26, 25, true),
        dot,
        one,
    );
    case(
        "round-on-the-rim-tall",
        rules,
        "The top and the bottom of the circle may be a single pixel.",
        (25, 26, true),
        dot,
        one,
    );
    case(
        "round-odd-by-even",
        rules,
        "The circle is centred between pixels on one axis only.",
        (33, 20, true),
        dot,
        one,
    );
    let rules = "STAGE-15 STAGE-1";
    case(
        "round-body",
        rules,
        "All four corners of the body stay in the circle.",
        (40, 40, true),
        &block(0, 1),
        [-3, -4, 3, 4],
    );
    case(
        "round-floating",
        rules,
        "The feet may leave the circle as long as the body does not.",
        (40, 40, true),
        &block(9, 1),
        [-3, -13, 3, -5],
    );
    case(
        "round-body-scale-3",
        rules,
        "A large pet has little room on a round screen.",
        (48, 44, true),
        &block(4, 3),
        [-11, -26, 9, 0],
    );
    t
}

pub fn home() -> Topic {
    let mut t = topic("home");
    let mut case = |name: &str, purpose: &str, rects: &[[i32; 4]], own: Point, home: Point| {
        let pet = Pet::field(SCREEN, own).set("scene.floor", patchwork(rects));
        t.add(
            name,
            "STAGE-18 STAGE-9",
            purpose,
            fits(pet, SCREEN, json!({"home": home})),
        );
    };
    let floor = [10, 10, 30, 20];
    case(
        "free",
        "An own home that is free is home.",
        &[floor],
        [17, 13],
        [17, 13],
    );
    case(
        "zero",
        "An own home on (0, 0) is not a missing one.",
        &[[0, 0, 40, 32]],
        [0, 0],
        [0, 0],
    );
    case(
        "left",
        "A home left of the floor moves to its first column.",
        &[floor],
        [2, 13],
        [10, 13],
    );
    case(
        "right",
        "A home on the floor's right edge moves one to the left.",
        &[floor],
        [30, 13],
        [29, 13],
    );
    case(
        "above",
        "A home above the floor moves to its first row.",
        &[floor],
        [17, 2],
        [17, 10],
    );
    case(
        "below",
        "A home on the floor's bottom edge moves one up.",
        &[floor],
        [17, 20],
        [17, 19],
    );
    case(
        "far",
        "A home far off the screen moves to the nearest corner.",
        &[floor],
        [1024, -1024],
        [29, 10],
    );
    case(
        "tie-least-y",
        "Of four pixels that are as near, the one above wins.",
        &[floor, [17, 13, 18, 14]],
        [17, 13],
        [17, 12],
    );
    case(
        "tie-least-x",
        "Of two in one row that are as near, the left one wins.",
        &[floor, [16, 10, 19, 20]],
        [17, 13],
        [15, 13],
    );
    case(
        "tie-y-before-x",
        "A pixel up and right wins over one down and left.",
        &[[23, 10, 26, 13], [14, 18, 18, 22]],
        [20, 15],
        [23, 12],
    );
    case(
        "not-by-rows-and-columns",
        "Near is by squares: (3, 3) is nearer than (5, 0).",
        &[[23, 18, 26, 22], [12, 14, 16, 17]],
        [20, 15],
        [23, 18],
    );
    case(
        "not-by-steps",
        "Near is by squares: (5, 0) is nearer than (4, 4).",
        &[[13, 8, 17, 12], [25, 14, 28, 17]],
        [20, 15],
        [25, 15],
    );
    case(
        "not-by-rounded-roots",
        "Distances of 25 and 26 are not a tie.",
        &[[25, 14, 26, 15], [15, 15, 16, 16]],
        [20, 15],
        [15, 15],
    );

    let mut case = |name: &str, purpose: &str, rects: &[[i32; 4]], own: Point| {
        t.add(
            name,
            "STAGE-19 STAGE-18",
            purpose,
            floored(&patchwork(rects), own),
        );
    };
    case(
        "islands-side-by-side",
        "Floor in the same rows that home cannot reach is left out.",
        &[[2, 4, 12, 20], [13, 4, 20, 20], [21, 4, 38, 20]],
        [15, 9],
    );
    case(
        "islands-above-and-below",
        "One row without floor parts two islands.",
        &[[4, 2, 30, 8], [4, 9, 30, 14], [4, 15, 30, 30]],
        [15, 10],
    );
    case(
        "smallest-island",
        "Home's island is the area, even when it is one pixel.",
        &[[2, 2, 38, 20], [9, 25, 10, 26]],
        [9, 28],
    );
    case(
        "touching-corners",
        "Pixels that touch by a corner are not joined.",
        &[
            [14, 12, 24, 18],
            [4, 4, 14, 12],
            [24, 18, 30, 24],
            [24, 4, 30, 12],
            [4, 18, 14, 24],
        ],
        [18, 14],
    );
    case(
        "joined-by-one-pixel",
        "One shared column joins two parts.",
        &[[14, 12, 24, 18], [4, 4, 15, 12], [23, 18, 30, 24]],
        [18, 14],
    );
    case(
        "down-and-up-again",
        "The area may go down from home and up again.",
        &[[4, 4, 36, 28], [10, 4, 14, 24], [20, 8, 24, 28]],
        [6, 6],
    );
    case(
        "joined-off-screen",
        "Parts that are joined only off the screen are not joined.",
        &[[4, 4, 36, 60], [18, 4, 22, 40]],
        [6, 6],
    );
    case(
        "island-in-a-hole",
        "An island inside a hole is left out.",
        &[[4, 4, 36, 28], [10, 10, 30, 22], [14, 14, 26, 18]],
        [6, 6],
    );
    t
}

pub fn no_room() -> Topic {
    let mut t = topic("no-room");
    let mut case = |name: &str, purpose: &str, pet: Pet, screen: Screen, [x, y]: Point| {
        let mut stated = model::area_of_spans([x, y], &[[y, x, x + 1]]);
        stated["watch"] = json!([x, y]);
        t.add(name, "STAGE-20", purpose, fits(pet, screen, stated));
    };
    let with = |floor: &[Point], home| Pet::field(SCREEN, home).set("scene.floor", floor);
    let line = [[5, 5], [15, 15], [25, 25]];
    case(
        "line",
        "A floor that is a line holds nothing, so the pet stays on its own home.",
        with(&line, [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "level-line",
        "A level line crosses no row.",
        with(&[[5, 9], [15, 9], [25, 9]], [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "point",
        "Three equal corners are a floor, and an empty one.",
        with(&[[5, 5]; 3], [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "twice-round",
        "A floor that goes round twice holds nothing.",
        with(&corners([4, 4, 30, 30]).repeat(2), [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "above-the-screen",
        "A floor above the screen has no free pixel.",
        with(&corners([0, -20, 40, 0]), [7, 9]),
        SCREEN,
        [7, 9],
    );
    case(
        "beside-the-screen",
        "A floor right of the screen has no free pixel.",
        with(&corners([40, 0, 60, 32]), [7, 9]),
        SCREEN,
        [7, 9],
    );
    let covered = with(&corners([10, 18, 14, 21]), [11, 19]).desk([10, 12], Art::filled(8, 8, 'r'));
    case(
        "under-the-desk",
        "With no free pixel, home may be in the desk's foot.",
        covered,
        SCREEN,
        [11, 19],
    );
    case(
        "last-pixel",
        "The screen's last pixel is in view.",
        with(&line, [39, 31]),
        SCREEN,
        [39, 31],
    );
    case(
        "home-off-screen",
        "An own home that is not in view gives way to the middle.",
        with(&line, [40, 9]),
        SCREEN,
        [19, 15],
    );
    let block = |home| {
        with(&line, home)
            .looking(Art::filled(5, 8, 'r'))
            .set("feet", 9)
    };
    case(
        "body-off-screen",
        "It is the body that is centred, not the feet.",
        block([20, 12]),
        SCREEN,
        [19, 25],
    );
    case(
        "feet-off-screen",
        "An own home below the screen is not in view, though the body would be.",
        block([20, 32]),
        SCREEN,
        [19, 25],
    );
    case(
        "outside-the-circle",
        "A corner of a round screen is not in view.",
        with(&line, [1, 1]),
        (40, 32, true),
        [19, 15],
    );
    let wide = Pet::field(SCREEN, [7, 9]).looking(Art::filled(41, 2, 'r'));
    case(
        "too-wide",
        "A pet wider than the screen is centred.",
        wide,
        SCREEN,
        [19, 16],
    );
    let high = Pet::field(SCREEN, [7, 9]).set("feet", 100);
    case(
        "feet-below-the-screen",
        "Centring the body may put the feet below the screen.",
        high,
        SCREEN,
        [19, 115],
    );
    let hanging = Pet::field(SCREEN, [7, 9])
        .anim(crate::pet::idle().drawn(101, 101, |_, _| (100, 100, "r".into())));
    case(
        "negative",
        "The centring pixel may be negative, and is rounded down.",
        hanging,
        SCREEN,
        [-6, -10],
    );
    t
}
