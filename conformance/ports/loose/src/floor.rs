//! The scene on a screen: where the pet may stand, and routes on a grid.

use std::collections::VecDeque;
use std::collections::hash_map::{Entry, HashMap};

use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};
use serde::Deserialize;

use crate::pet::{Pet, Scene};
use crate::{Breach, Freedom, Switches};

const CELL: f64 = 4.0;

#[derive(Clone, Copy, Deserialize)]
pub struct Screen {
    w: f64,
    h: f64,
    round: bool,
}

pub struct Floor {
    screen: Rect,
    /// Of the part of the screen that shows.
    radius: f64,
    outline: BezPath,
    /// The points of the pet that must be on the screen, from its feet.
    extremes: Vec<Vec2>,
    /// How many pixels apart the points are by which a way is found clear.
    grain: f64,
    pub desk: Rect,
    pub home: Point,
    pub target: Option<Point>,
}

/// Where the picture's corner goes in one axis. `keep` and `home` are in screen pixels.
fn origin(screen: f64, picture: f64, keep: Option<[f64; 2]>, home: f64, margin: f64) -> f64 {
    let excess = picture - screen;
    let cut = match keep.map(|[low, high]| (high - screen + margin, low - margin)) {
        _ if excess <= 0.0 => excess / 2.0,
        Some((least, most)) if least <= most => (excess / 2.0).clamp(least, most),
        Some((least, most)) => least.midpoint(most),
        None => home - screen / 2.0,
    };
    -cut
}

fn corner(scene: &Scene, screen: Screen, switches: &Switches) -> Vec2 {
    let scale = scene.scale.unwrap_or(1.0);
    let keep = scene.keep.filter(|_| !switches.breaks(Breach::KeepIgnored));
    let axis = |axis: usize, side: f64, picture: f64, home: f64| {
        let keep = keep.map(|keep| [keep[axis] * scale, keep[axis + 2] * scale]);
        let square = screen.w.min(screen.h) / 2f64.sqrt();
        let margin = if screen.round {
            (side - square) / 2.0
        } else {
            0.0
        };
        let origin = origin(side, picture * scale, keep, home * scale, margin);
        let excess = picture * scale - side;
        match switches.breach {
            Some(Breach::NotCentred) if excess <= 0.0 => 0.0,
            _ if excess <= 0.0 || switches.breaks(Breach::CropsPastTheEdge) => origin,
            _ => origin.clamp(-excess, 0.0),
        }
    };
    Vec2::new(
        axis(0, screen.w, scene.w, scene.home.0),
        axis(1, screen.h, scene.h, scene.home.1),
    )
}

impl Floor {
    pub fn new(pet: &Pet, screen: Screen, switches: &Switches) -> Self {
        let (unit, Screen { w, h, .. }) = (pet.unit(), screen);
        let mut outline =
            Rect::new(36.0, 0.36 * h + 6.0 * unit, w - 36.0, h - 4.0 * unit).to_path(1.0);
        let (mut home, mut desk, mut target) = (Point::new(w / 2.0, 0.7 * h), None, None);
        if let Some(scene) = &pet.scene {
            let corner = corner(scene, screen, switches);
            let place = |at| (corner + Vec2::from(at) * scene.scale.unwrap_or(1.0)).to_point();
            outline = BezPath::new();
            outline.move_to(place(scene.floor[0]));
            scene
                .floor
                .iter()
                .for_each(|&at| outline.line_to(place(at)));
            outline.close_path();
            (home, target) = (place(scene.home), scene.target.map(place));
            if switches.breaks(Breach::HomeStaysPut) {
                home -= corner;
            }
            desk = (scene.workspot.as_ref()).map(|it| {
                Rect::from_points(place((it.x, it.y)), place((it.x + it.w, it.y + it.h)))
            });
            if switches.breaks(Breach::DeskStaysPut) {
                desk = desk.map(|desk| desk - corner);
            }
        }
        let mut radius = if screen.round {
            w.min(h) / 2.0
        } else {
            f64::INFINITY
        };
        let (tall, side) = (pet.tall * unit, pet.anims[0].w * unit * 3.0 / 8.0);
        let mut extremes = vec![
            (0.0, 4.0),
            (0.0, -tall),
            (-side, -tall / 2.0),
            (side, -tall / 2.0),
        ];
        match switches.breach {
            Some(Breach::BoundingBoxFloor) => outline = outline.bounding_box().to_path(1.0),
            Some(Breach::FloorTenLower) => outline.apply_affine(Affine::translate((0.0, 10.0))),
            Some(Breach::CircleFifteenWider) => radius += 15.0,
            Some(Breach::HomeTenOff) => home.x += 10.0,
            Some(Breach::RoundIgnored) => radius = f64::INFINITY,
            Some(Breach::OnlyFeetInView) => extremes.truncate(1),
            Some(Breach::WidthIgnored) => extremes.truncate(2),
            Some(Breach::RoundForgetsFloor) if screen.round => {
                outline = Rect::new(0.0, 0.0, w, h).to_path(1.0);
            }
            _ => {}
        }
        let plain = Rect::new(2.0, -27.0, 36.0, -3.0).scale_from_origin(unit) + home.to_vec2();
        let mut floor = Self {
            grain: if switches.breaks(Breach::StepsOverGaps) {
                40.0
            } else {
                1.0
            },
            screen: Rect::new(0.0, 0.0, w, h),
            radius,
            outline,
            extremes: extremes.into_iter().map(Vec2::from).collect(),
            desk: desk.unwrap_or(plain),
            home,
            target,
        };
        if screen.round && !switches.breaks(Breach::HomeOutOfView) {
            let mut inward =
                (0..100).map(|at| home.lerp(floor.screen.center(), f64::from(at) / 100.0));
            floor.home = inward.find(|&at| floor.is_free(at)).unwrap_or(home);
        }
        floor
    }

    pub fn is_round(&self) -> bool {
        self.radius.is_finite()
    }

    pub fn bounds(&self) -> Rect {
        self.outline.bounding_box()
    }

    pub fn is_free(&self, feet: Point) -> bool {
        let screen = self.screen;
        let shows =
            |point: Point| screen.contains(point) && point.distance(screen.center()) < self.radius;
        let foot = Rect {
            y0: self.desk.y1 - self.desk.height() / 4.0,
            ..self.desk
        };
        !foot.contains(feet)
            && self.extremes.iter().all(|&to| shows(feet + to))
            && self.outline.contains(feet)
    }

    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        let steps = (from.distance(to) / self.grain).ceil().max(1.0);
        (1..=steps as u32).all(|step| self.is_free(from.lerp(to, f64::from(step) / steps)))
    }

    /// The corners of a way from `from` to `to`, the last one first. Empty when there is none.
    pub fn route(&self, from: Point, to: Point, switches: &Switches) -> Vec<Point> {
        let is_square = switches.uses(Freedom::SquareRoutes);
        if !is_square && self.is_clear(from, to) {
            return vec![to];
        }
        let cells = self.search(from, to);
        let (mut corners, mut at) = (Vec::new(), 0);
        while at + 1 < cells.len() {
            let in_reach = |&next: &usize| {
                let (a, b) = (cells[at], cells[next]);
                (!is_square || a.x == b.x || a.y == b.y) && self.is_clear(a, b)
            };
            at = (at + 2..cells.len())
                .take_while(in_reach)
                .last()
                .unwrap_or(at + 1);
            corners.push(cells[at]);
        }
        corners.reverse();
        corners
    }

    /// A breadth-first search, from `to` so that the grid ends on it. Gives every point on the way.
    fn search(&self, from: Point, to: Point) -> Vec<Point> {
        let point = |(x, y): (i32, i32)| to + Vec2::new(x.into(), y.into()) * CELL;
        let (mut came_from, mut queue) =
            (HashMap::from([((0, 0), None)]), VecDeque::from([(0, 0)]));
        while let Some(cell @ (x, y)) = queue.pop_front() {
            if point(cell).distance(from) < 1.5 * CELL {
                let cells = std::iter::successors(Some(cell), |cell| came_from[cell]);
                return std::iter::once(from).chain(cells.map(point)).collect();
            }
            for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                if let Entry::Vacant(entry) = came_from.entry(next)
                    && self.is_free(point(next))
                {
                    entry.insert(Some(cell));
                    queue.push_back(next);
                }
            }
        }
        Vec::new()
    }
}
