//! The specification's formulas, word for word and pixel by pixel, sharing nothing with the
//! reference. Cases state their expected values with them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::step::Screen;

pub type Point = [i32; 2];

pub fn inside([left, top, right, bottom]: [i32; 4], [x, y]: Point) -> bool {
    (left..right).contains(&x) && (top..bottom).contains(&y)
}

/// EGG-1 to EGG-3.
pub fn file(description: &[u8], body: &[u8]) -> Vec<u8> {
    [
        b"NEGG",
        &(description.len() as u32).to_le_bytes(),
        description,
        body,
    ]
    .concat()
}

/// STAGE-1.
pub fn visible((w, h, round): Screen, [x, y]: Point) -> bool {
    let (w, h) = (i32::from(w), i32::from(h));
    let in_circle = (2 * x + 1 - w).pow(2) + (2 * y + 1 - h).pow(2) <= w.min(h).pow(2);
    inside([0, 0, w, h], [x, y]) && (!round || in_circle)
}

/// STAGE-15.
pub fn in_view(screen: Screen, [left, top, right, bottom]: [i32; 4], [x, y]: Point) -> bool {
    let corners = [
        [left, top],
        [right - 1, top],
        [left, bottom - 1],
        [right - 1, bottom - 1],
    ];
    (0..screen.1.into()).contains(&y)
        && corners
            .iter()
            .all(|[dx, dy]| visible(screen, [x + dx, y + dy]))
}

/// STAGE-16, multiplied out so that nothing is rounded.
pub fn on_floor(corners: &[Point], [x, y]: Point) -> bool {
    let crosses = |&(a, b): &(&Point, &Point)| {
        let (a, b) = if a[1] <= b[1] { (a, b) } else { (b, a) };
        (a[1]..b[1]).contains(&y) && (y - a[1]) * (b[0] - a[0]) <= (x - a[0]) * (b[1] - a[1])
    };
    corners
        .iter()
        .zip(corners.iter().cycle().skip(1))
        .filter(crosses)
        .count()
        % 2
        == 1
}

/// The `home`, `spans` and `area_crc32` of a stage with these free pixels.
pub fn area(screen: Screen, own_home: Point, free: impl Fn(Point) -> bool) -> Value {
    let (home, spans) = home_and_spans(screen, own_home, free);
    area_of_spans(home, &spans)
}

/// STAGE-18 and STAGE-19.
pub fn home_and_spans(
    screen: Screen,
    own_home: Point,
    free: impl Fn(Point) -> bool,
) -> (Point, Vec<[i32; 3]>) {
    let (w, h) = (i32::from(screen.0), i32::from(screen.1));
    let mut unreached: BTreeSet<_> = (0..w * h)
        .map(|at| (at / w, at % w))
        .filter(|&(y, x)| free([x, y]))
        .collect();
    let distance =
        |&(y, x): &(i32, i32)| ((x - own_home[0]).pow(2) + (y - own_home[1]).pow(2), y, x);
    let home = unreached
        .iter()
        .copied()
        .min_by_key(distance)
        .expect("a free pixel");

    let (mut reached, mut pending) = (BTreeSet::new(), vec![home]);
    while let Some((y, x)) = pending.pop() {
        if unreached.remove(&(y, x)) {
            reached.insert((y, x));
            pending.extend([(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]);
        }
    }
    let mut spans: Vec<[i32; 3]> = Vec::new();
    for (y, x) in reached {
        match spans.last_mut() {
            Some([row, _, right]) if (*row, *right) == (y, x) => *right += 1,
            _ => spans.push([y, x, x + 1]),
        }
    }
    ([home.1, home.0], spans)
}

/// What a port reports for an area of these spans, each `[y, left, right]`.
pub fn area_of_spans(home: Point, spans: &[[i32; 3]]) -> Value {
    let bytes: Vec<_> = spans
        .iter()
        .flatten()
        .flat_map(|&value| (value as i16).to_le_bytes())
        .collect();
    json!({"home": home, "spans": spans.len(), "area_crc32": crc32(&bytes)})
}

pub fn crc32(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

/// PATH-1.
pub fn steps(a: Point, b: Point) -> i32 {
    (b[0] - a[0]).abs().max((b[1] - a[1]).abs())
}

/// PATH-1.
pub fn toward(a: Point, b: Point, part: i32, whole: i32) -> Point {
    [0, 1].map(|axis| a[axis] + (2 * (b[axis] - a[axis]) * part + whole).div_euclid(2 * whole))
}

/// WORLD-4.
pub fn random(seed: u64, purpose: u32, counter: u64) -> u32 {
    let words = [
        seed as u32,
        (seed >> 32) as u32,
        purpose,
        counter as u32,
        (counter >> 32) as u32,
    ];
    words.into_iter().fold(0x4E45_4747, |h, word| {
        let h = h ^ word;
        let h = (h ^ h >> 16).wrapping_mul(0x85EB_CA6B);
        let h = (h ^ h >> 13).wrapping_mul(0xC2B2_AE35);
        h ^ h >> 16
    })
}

/// The step of each direction, by its number.
pub const STEPS: [Point; 8] = [
    [0, 1],
    [1, 1],
    [1, 0],
    [1, -1],
    [0, -1],
    [-1, -1],
    [-1, 0],
    [-1, 1],
];
/// The name of each direction, by its number.
pub const DIRECTIONS: [&str; 8] = [
    "down",
    "down-right",
    "right",
    "up-right",
    "up",
    "up-left",
    "left",
    "down-left",
];

/// RENDER-2.
pub fn dim(color: u16) -> u16 {
    mix(color, 0, 16)
}

/// RENDER-2.
pub fn mix(a: u16, b: u16, k: u16) -> u16 {
    let channel = |(shift, mask): (u16, u16)| {
        (((a >> shift & mask) * (32 - k) + (b >> shift & mask) * k) / 32) << shift
    };
    [(11, 31), (5, 63), (0, 31)].map(channel).iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_examples_hold() {
        assert_eq!(random(0, 0, 0), 0x5B79_A132);
        assert_eq!(random(u64::MAX, 3, 1 << 32), 0xB7C7_FCDD);
        assert_eq!(mix(0xF800, 0x001F, 13), 0x900C);
        assert_eq!(toward([0, 0], [-4, 1], 2, 4), [-2, 1]);
        let top_row = (0..240).filter(|&x| visible((240, 240, true), [x, 0]));
        assert!(top_row.eq(109..131));
    }
}
