//! The area as the specification words it, a pixel at a time, and the test that holds the spans to it.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::vec::Vec;

use proptest::prelude::*;

use super::{Area, tree};
use crate::stage::floor::Floor;
use crate::stage::{Point, Rect, Screen};
use crate::storage::Buffer;

/// Each as `(y, x)`, which sorts in reading order.
type Pixels = BTreeSet<(i32, i32)>;

/// The free pixel nearest to the own home, and all that steps over free pixels reach from it.
fn home_and_area(floor: &Floor<'_>, own_home: Point) -> (Point, Pixels) {
    let Rect { right, bottom, .. } = floor.screen.rect();
    let pixels = (0..bottom).flat_map(|y| (0..right).map(move |x| Point::new(x, y)));
    let free = pixels.filter(|&pixel| floor.is_free(pixel));
    let Some(home) = free.min_by_key(|pixel| pixel.distance_squared(own_home)) else {
        let home = floor.last_resort(own_home);
        return (home, [(home.y, home.x)].into());
    };
    let (mut area, mut to_visit) = (Pixels::new(), Vec::from([home]));
    while let Some(pixel) = to_visit.pop() {
        if floor.is_free(pixel) && area.insert((pixel.y, pixel.x)) {
            to_visit.extend([(0, 1), (0, -1), (1, 0), (-1, 0)].map(|(x, y)| pixel.offset(x, y)));
        }
    }
    (home, area)
}

/// The longest runs, each as its row, its first column and its end.
fn spans(area: &Pixels) -> Vec<[i32; 3]> {
    let pixels: Vec<_> = area.iter().collect();
    let runs = pixels.chunk_by(|a, b| (a.0, a.1 + 1) == **b);
    (runs.map(|run| [run[0].0, run[0].1, run[0].1 + run.len() as i32])).collect()
}

/// Each span's gate, by a breadth-first pass from home.
fn gates(spans: &[[i32; 3]], home: Point) -> Vec<Option<Point>> {
    let holds_home = |&[y, left, right]: &[i32; 3]| y == home.y && (left..right).contains(&home.x);
    let mut gates: Vec<_> = spans
        .iter()
        .map(|it| holds_home(it).then_some(home))
        .collect();
    let mut queue: VecDeque<_> = spans.iter().position(holds_home).into_iter().collect();
    while let Some(parent) = queue.pop_front() {
        let ([y, left, right], gate) = (spans[parent], gates[parent].unwrap());
        for row in [y + 1, y - 1] {
            for (child, span) in spans.iter().enumerate().filter(|(_, span)| span[0] == row) {
                let (left, right) = (span[1].max(left), span[2].min(right));
                if left < right && gates[child].is_none() {
                    gates[child] = Some(Point::new(gate.x.clamp(left, right - 1), y));
                    queue.push_back(child);
                }
            }
        }
    }
    gates
}

fn is_clear(area: &Pixels, from: Point, to: Point) -> bool {
    let steps = from.steps_to(to);
    let mut line = (0..=steps).map(|step| from.toward(to, step, steps.max(1)));
    line.all(|pixel| area.contains(&(pixel.y, pixel.x)))
}

fn rect(reach: i32, side: i32) -> impl Strategy<Value = Rect> {
    (0..reach, 0..reach, 1..side, 0..side).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn the_spans_hold_the_area_its_tree_and_its_lines(
        (w, h, round) in (16..100_u16, 16..70_u16, any::<bool>()),
        corners in prop::collection::vec([-20..120_i16, -20..90_i16], 3..20),
        (reach, feet) in ([0..6_i32, 0..6, 1..6, 1..6], 0..8),
        desk_foot in rect(60, 20),
        (x, y) in (-10..110, -10..80),
        lines: [[prop::sample::Index; 2]; 16],
    ) {
        let [left, top, right, bottom] = reach;
        let body = Rect { left: -left, top: -top - feet, right, bottom: bottom - feet };
        let screen = Screen::new(w, h, round).unwrap();
        let floor = Floor { screen, corners: &corners, body, desk_foot, blocked: None };
        let (home, pixels) = home_and_area(&floor, Point::new(x, y));

        let mut area = Area::new(Buffer::growing(&[]));
        area.find(&floor, Point::new(x, y)).unwrap();
        prop_assert_eq!(area.home(), home);
        let found: Vec<_> = area.spans().map(|(y, columns)| [y, columns.start, columns.end]).collect();
        prop_assert_eq!(&found, &spans(&pixels));
        for (index, gate) in gates(&found, home).into_iter().enumerate() {
            prop_assert_eq!(Some(tree::gate(&area.spans, index)), gate);
        }
        let all: Vec<_> = pixels.iter().map(|&(y, x)| Point::new(x, y)).collect();
        for [from, to] in lines.map(|ends| ends.map(|end| *end.get(&all))) {
            prop_assert_eq!(area.is_clear(from, to), is_clear(&pixels, from, to));
        }
    }
}
