//! Routes as the specification words them, pixel by pixel.

use std::collections::{BTreeMap, VecDeque};

use crate::model::{Point, steps, toward};

/// `[y, left, right]`.
type Span = [i32; 3];

/// An area with its tree.
pub struct Ways {
    home: Point,
    /// Each span's gate.
    gates: BTreeMap<Span, Point>,
}

impl Ways {
    /// PATH-3.
    pub fn new(home: Point, spans: &[Span]) -> Self {
        let root = *spans
            .iter()
            .find(|it| holds(it, home))
            .expect("home's span");
        let (mut gates, mut queue) = (BTreeMap::from([(root, home)]), VecDeque::from([root]));
        while let Some(parent) = queue.pop_front() {
            let row = |y| spans.iter().filter(move |it| it[0] == y);
            for child in row(parent[0] + 1).chain(row(parent[0] - 1)) {
                let (left, right) = (child[1].max(parent[1]), child[2].min(parent[2]));
                if left < right && !gates.contains_key(child) {
                    gates.insert(
                        *child,
                        [gates[&parent][0].clamp(left, right - 1), parent[0]],
                    );
                    queue.push_back(*child);
                }
            }
        }
        Self { home, gates }
    }

    /// The gate of the span that holds `pixel`, if the area has it.
    pub fn gate(&self, pixel: Point) -> Option<Point> {
        let mut row = self
            .gates
            .range([pixel[1], i32::MIN, 0]..[pixel[1] + 1, i32::MIN, 0]);
        row.find(|(span, _)| holds(span, pixel)).map(|it| *it.1)
    }

    /// PATH-2.
    fn clear(&self, a: Point, b: Point) -> bool {
        let n = steps(a, b).max(1);
        (0..=n).all(|i| self.gate(toward(a, b, i, n)).is_some())
    }

    /// PATH-4 and PATH-5, for fewer than 128 spans on the way.
    fn next_leg(&self, from: Point, spot: Point) -> Point {
        if self.clear(from, spot) {
            return spot;
        }
        let mut chain = vec![from];
        while let Some(gate) = chain.last().and_then(|&it| self.gate(it)) {
            // Only the root has its gate in its own row.
            let is_root = chain.last().is_some_and(|it| it[1] == gate[1]);
            chain.push(gate);
            if is_root {
                break;
            }
        }
        let chain = &chain[1..];
        let (mut best, mut seen, mut hidden) = ([chain[0][0], from[1]], 0, chain.len());
        while seen < hidden {
            let middle = (seen + hidden) / 2;
            match self.clear(from, chain[middle]) {
                true => (best, seen) = (chain[middle], middle + 1),
                false => hidden = middle,
            }
        }
        best
    }

    /// PATH-6.
    pub fn to(&self, from: Point, spot: Point) -> Vec<Point> {
        route(from, spot, |it| self.next_leg(it, spot))
    }

    /// EXT-6.
    pub fn to_own_spot(&self, from: Point, spot: Point) -> Vec<Point> {
        let approach = [vec![spot], self.to(spot, self.home)].concat();
        route(from, spot, |from| {
            let seen = approach.iter().find(|&&it| self.clear(from, it));
            seen.copied()
                .unwrap_or_else(|| self.next_leg(from, self.home))
        })
    }
}

fn holds(&[y, left, right]: &Span, pixel: Point) -> bool {
    y == pixel[1] && (left..right).contains(&pixel[0])
}

fn route(from: Point, spot: Point, next: impl Fn(Point) -> Point) -> Vec<Point> {
    let legs = std::iter::successors(Some(from), |&it| (it != spot).then(|| next(it)));
    legs.skip(1).collect()
}
