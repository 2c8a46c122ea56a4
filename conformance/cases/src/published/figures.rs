//! The figures of the geometric chapters. The reference gives their pixels, areas and routes.

use std::iter;

use negg::stage::{Point, Rect};
use negg::states::Place;
use negg::{Egg, Request, Screen, Stage, World};
use negg_vectors::EggData;

use super::svg::{BLACK, BLUE, GREEN, PINK, Panel, RED, SKY, figure};
use crate::pet::{Pet, patchwork};

const ZERO: Point = Point::new(0, 0);
/// The opacity of a screen that is only the ground for marks.
const PALE: f32 = 0.45;

/// Each figure's path under `spec/`, and its SVG.
pub fn figures() -> [(&'static str, String); 6] {
    let pet = |name| Egg::parse(negg_pets::by_name(name).expect("a base pet")).expect("valid");
    let (goose, otter) = (pet("goose"), pet("otter"));
    let square = Screen::new(240, 240, false).expect("a valid screen");
    let origins = [square, square.rounded()].map(|screen| origin(&goose, screen));
    let layers = [
        at_desk(&goose, [88, 70], "feet.y < solid.bottom: desk over pet"),
        at_desk(&goose, [88, 87], "otherwise: pet over desk"),
    ];
    [
        ("figures/origin.svg", figure(&origins)),
        ("figures/area.svg", figure(&[area(&goose)])),
        ("figures/gates.svg", figure(&[gates()])),
        ("figures/routes.svg", figure(&[routes(&goose)])),
        ("figures/hoop.svg", figure(&[hoop(&otter)])),
        ("figures/layers.svg", figure(&layers)),
    ]
}

/// A world on a screen that the base pets' scenes just fill.
fn world<'a>(egg: &'a Egg<'a>, requests: &[&str]) -> World<'a> {
    let mut world = World::new(Stage::new(egg, Screen::default()), 0);
    for request in requests {
        let request: Request = request.parse().expect("a valid request");
        world.apply(&request).expect("the egg has the address");
    }
    world
}

fn placed(stage: &Stage<'_>, [x, y]: [i16; 2]) -> Point {
    let scale = stage.scene_scale();
    (stage.origin()).offset(i32::from(x) * scale, i32::from(y) * scale)
}

fn moved(rect: Rect, by: Point) -> Rect {
    let (w, h) = (rect.right - rect.left, rect.bottom - rect.top);
    Rect::new(rect.left + by.x, rect.top + by.y, w, h)
}

/// The lower part of the screen of `world`, pale, with its area filled.
fn with_area(world: &World<'_>) -> Panel {
    let mut panel = Panel::new(Rect::new(20, 100, 244, 136), 3);
    panel.screen(world, ZERO, PALE);
    for (y, columns) in world.stage().area().spans() {
        panel.fill(Rect::new(columns.start, y, columns.len() as i32, 1), BLUE);
    }
    panel
}

fn route(stage: &Stage<'_>, from: Point) -> Vec<Point> {
    let ends = stage.route(from, Place::Home);
    iter::once(from).chain(ends).collect()
}

fn origin(egg: &Egg<'_>, screen: Screen) -> Panel {
    let stage = Stage::new(egg, screen);
    let (origin, side) = (stage.origin(), i32::from(screen.width()));
    let [x0, y0, x1, y1] = egg.scene().and_then(|it| it.keep).expect("it has keep");
    let [a, b] = [[x0, y0], [x1, y1]].map(|corner| placed(&stage, corner));
    let mut panel = Panel::new(moved(Rect::new(-8, -8, 296, 256), origin), 1);
    panel
        .screen(&world(egg, &[]), origin, PALE)
        .outline(Rect::new(a.x, a.y, b.x - a.x, b.y - a.y), 0, RED)
        .label(
            origin,
            [84, 4],
            &format!("origin ({}, {})", origin.x, origin.y),
        )
        .key(RED, "keep");
    if screen.is_round() {
        let margin = (side - side * 181 / 256) / 2;
        let inside = Rect::new(margin, margin, side - 2 * margin, side - 2 * margin);
        panel
            .outline(screen.rect(), side / 2, BLACK)
            .outline(inside, 0, BLUE)
            .key(BLACK, "a round screen: keep shifts into the square")
            .key(BLUE, &format!("the square inside a margin of {margin}"));
    } else {
        panel
            .outline(screen.rect(), 0, BLACK)
            .key(BLACK, "a square screen: the scene stays centred");
    }
    panel
}

fn area(egg: &Egg<'_>) -> Panel {
    let world = world(egg, &[]);
    let stage = world.stage();
    let desk = stage.desk().expect("it has a desk");
    let corners = egg.scene().expect("it has a scene").corners.iter();
    let mut floor: Vec<_> = corners.map(|corner| placed(stage, corner)).collect();
    floor.push(floor[0]);
    let mut panel = with_area(&world);
    panel
        .line(&floor, BLACK)
        .outline(desk.solid, 0, PINK)
        .outline(desk.foot(stage.body()), 0, RED)
        .outline(moved(stage.body(), stage.home()), 0, GREEN)
        .label(stage.home(), [24, 44], "home")
        .label(stage.watch(), [-24, 32], "watch")
        .key(BLACK, "the floor's edges (STAGE-16)")
        .key(PINK, "the desk's solid (STAGE-13)")
        .key(RED, "the desk's foot, where the feet may not be (STAGE-13)")
        .key(GREEN, "the body, with the feet on home (STAGE-14)")
        .key(
            BLUE,
            "the area: on the floor, in view, and outside the foot (STAGE-19)",
        );
    panel
}

/// The example of `paths.md`.
fn gates() -> Panel {
    let floor = patchwork(&[[0, 0, 3, 5], [0, 5, 20, 10]]);
    let pet = Pet::field((20, 16, false), [1, 0]).set("scene.floor", floor);
    let bytes = EggData::from(pet).to_bytes();
    let egg = Egg::parse(&bytes).expect("a valid egg");
    let stage = Stage::new(&egg, Screen::new(20, 16, false).expect("a valid screen"));
    let (from, home) = (Point::new(19, 9), stage.home());
    let mut panel = Panel::new(Rect::new(-1, -1, 23, 12), 24);
    for (y, columns) in stage.area().spans() {
        for x in columns.clone() {
            let is_seen = stage.area().is_clear(from, Point::new(x, y));
            panel.fill(Rect::new(x, y, 1, 1), if is_seen { SKY } else { PINK });
        }
        panel.outline(
            Rect::new(columns.start, y, columns.len() as i32, 1),
            0,
            "#888",
        );
    }
    let route = route(&stage, from);
    panel.line(&route, RED);
    // Every span here has home's column, so no gate is clamped.
    for y in home.y..from.y {
        panel.dot(Point::new(home.x, y), BLUE);
    }
    panel
        .label(from, [0, 16], "from")
        .label(home, [70, 1], "home")
        .label(route[1], [150, -20], "the first leg's end")
        .key(
            SKY,
            "pixels in sight from (19, 9); each outlined row is a span",
        )
        .key(PINK, "pixels that are not in sight")
        .key(BLUE, "gates")
        .key(RED, "the route");
    panel
}

fn routes(egg: &Egg<'_>) -> Panel {
    let world = world(egg, &[]);
    let mut panel = with_area(&world);
    for (x, y) in [(36, 150), (246, 148), (210, 222), (180, 134)] {
        let route = route(world.stage(), Point::new(x, y));
        panel.line(&route, RED);
        for (index, &end) in route.iter().enumerate() {
            panel.dot(end, if index == 0 { GREEN } else { RED });
        }
    }
    panel
        .label(world.stage().home(), [-24, 44], "home")
        .key(BLUE, "the area")
        .key(GREEN, "where a route starts")
        .key(RED, "its legs, and the gates on which they end");
    panel
}

fn hoop(egg: &Egg<'_>) -> Panel {
    let mut world = world(egg, &[r#"{"state":"typing_fast"}"#]);
    while world.pose().ball.is_none() {
        world.advance(1);
    }
    let mut panel = Panel::new(world.stage().screen().rect(), 2);
    panel.screen(&world, ZERO, PALE);
    let mut centres = Vec::new();
    while let Some(ball) = world.pose().ball {
        centres.push(ball.centre);
        world.advance(1);
    }
    for (ticks, color, name) in [
        (0..=39, BLUE, "the arc"),
        (40..=49, RED, "through the target"),
        (50..=65, GREEN, "the first bounce"),
        (66..=75, PINK, "the second bounce, toward paws"),
    ] {
        panel.key(
            color,
            &format!("f = {} to {}: {name}", ticks.start(), ticks.end()),
        );
        for &centre in &centres[ticks] {
            panel.dot(centre, color);
        }
    }
    panel
        .label(centres[0], [-40, -16], "hand")
        .label(centres[40], [56, -10], "target")
        .label(centres[50], [24, 24], "ground")
        .label(centres[66], [8, 28], "bounce")
        .label(world.pose().feet, [-16, 24], "feet");
    panel
}

/// The pet with a bubble, on the pixel nearest to `home`.
fn at_desk(egg: &Egg<'_>, home: [i32; 2], order: &str) -> Panel {
    let place =
        format!(r#"{{"mutate":{{"kind":"placed","address":"scene:home","data":{home:?}}}}}"#);
    let mut world = world(egg, &[&place, r#"{"state":"quiet"}"#]);
    world.advance(600);
    let alert: Request = r#"{"state":"needs_you"}"#.parse().expect("a valid request");
    world.apply(&alert).expect("a state is never refused");
    let solid = world.stage().desk().expect("it has a desk").solid;
    let window = Rect::new(116, 44, 140, 156);
    let bottom = [window.left, window.right].map(|x| Point::new(x, solid.bottom));
    let mut panel = Panel::new(window, 2);
    panel
        .screen(&world, ZERO, 1.0)
        .line(&bottom, RED)
        .label(world.pose().feet, [-70, 8], "feet")
        .key(RED, "solid.bottom")
        .key(BLACK, order);
    panel
}
