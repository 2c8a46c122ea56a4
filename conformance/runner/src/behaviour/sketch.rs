//! A picture of where the pet and the ball went.

use kurbo::{Circle, Point, Rect, Shape, Vec2};

use super::breach::Breach;
use super::look::Look;
use super::motion::{CLOSE, SLACK, polygon};
use super::setting::Setting;
use crate::diagnose::png;

const ZOOM: f64 = 2.0;
/// Room around the screen for feet that have left it.
const MARGIN: f64 = 24.0;

const OUTSIDE: u16 = 0x632C;
const WALL: u16 = 0xCE79;
const FLOOR: u16 = 0xFFFF;
const DESK: u16 = 0xBC4B;
const SPOT: u16 = 0x6ECD;
const FEET: u16 = 0x2A98;
const BALL: u16 = 0xFC40;
const WRONG: u16 = 0xF81F;

struct Canvas {
    size: [usize; 2],
    pixels: Vec<u16>,
}

impl Canvas {
    fn fill(&mut self, shape: &impl Shape, color: u16) {
        let bounds = (shape.bounding_box() + Vec2::splat(MARGIN)).scale_from_origin(ZOOM);
        let [w, h] = self.size;
        for y in bounds.y0 as usize..(bounds.y1.ceil() as usize).min(h) {
            for x in bounds.x0 as usize..(bounds.x1.ceil() as usize).min(w) {
                let [left, top] = [x, y].map(|at| (at as f64 + 0.5) / ZOOM - MARGIN);
                if shape.contains(Point::new(left, top)) {
                    self.pixels[y * w + x] = color;
                }
            }
        }
    }

    /// A dot for each look, joined where no turn can lie between two of them.
    fn trace(&mut self, looks: &[Look], at: fn(&Look) -> Option<Point>, color: u16) {
        for point in looks.iter().filter_map(at) {
            self.fill(&Circle::new(point, 1.2), color);
        }
        for [a, b] in looks.array_windows().filter(|[_, b]| b.gap <= 2 * CLOSE) {
            let Some((from, to)) = at(a).zip(at(b)) else {
                continue;
            };
            let dots = (from.distance(to) * ZOOM).min(1000.0) as u32;
            for dot in 0..dots {
                let point = from.lerp(to, f64::from(dot) / f64::from(dots));
                self.fill(&Circle::new(point, 0.5), color);
            }
        }
    }
}

/// The floor in white, home and the target in green, the feet in blue, the ball in orange, and what
/// was seen during `breach` in magenta.
pub fn draw(setting: &Setting, looks: &[Look], breach: &Breach) -> Vec<u8> {
    let size = setting
        .screen
        .map(|side| ((f64::from(side) + 2.0 * MARGIN) * ZOOM) as usize);
    let pixels = vec![OUTSIDE; size[0] * size[1]];
    let mut canvas = Canvas { size, pixels };
    let screen = setting.bounds();
    if setting.round {
        // Such a case has floor all over, and only the edge of the screen matters.
        let radius = screen.width().min(screen.height()) / 2.0;
        canvas.fill(&Circle::new(screen.center(), radius), FLOOR);
    } else {
        canvas.fill(&screen, WALL);
        canvas.fill(&polygon(&setting.floor()), FLOOR);
    }
    if let Some(desk) = setting.desk() {
        canvas.fill(&desk, DESK);
    }
    for spot in setting.home().into_iter().chain(setting.target()) {
        canvas.fill(&Circle::new(spot, SLACK), SPOT);
    }
    let mut wrong = looks.to_vec();
    wrong.retain(|look| (breach.from..=breach.to).contains(&look.tick));
    if let (true, Some(look)) = (setting.round, wrong.first()) {
        let middle = look.feet.midpoint(setting.head(look.feet));
        canvas.fill(
            &Rect::from_center_size(middle, setting.size().to_size()),
            WRONG,
        );
    }
    canvas.trace(looks, |look| Some(look.feet), FEET);
    canvas.trace(looks, |look| look.ball, BALL);
    canvas.trace(&wrong, |look| look.ball.or(Some(look.feet)), WRONG);
    png(&canvas.pixels, size[0])
}
