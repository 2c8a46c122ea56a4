//! The eight ways that a pet can face.

use crate::named::named_enum;
use crate::stage::Point;

named_enum! {
    /// A way to face, in the order of an animation's rows.
    Direction {
        Down = "down",
        DownRight = "down-right",
        Right = "right",
        UpRight = "up-right",
        Up = "up",
        UpLeft = "up-left",
        Left = "left",
        DownLeft = "down-left",
    }
}

static STEPS: [[i8; 2]; 8] = [
    [0, 1],
    [1, 1],
    [1, 0],
    [1, -1],
    [0, -1],
    [-1, -1],
    [-1, 0],
    [-1, 1],
];

impl Direction {
    /// WORLD-16: the direction nearest to the line from `from` to `to`; down when they are one point.
    pub fn between(from: Point, to: Point) -> Self {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        // 70 / 29 is tan 67.5°, where a diagonal gives way to an axis.
        let x = if 29 * dy.abs() > 70 * dx.abs() {
            0
        } else {
            dx.signum()
        };
        let y = if 29 * dx.abs() > 70 * dy.abs() {
            0
        } else {
            dy.signum()
        };
        let found = STEPS.iter().position(|&step| step == [x as i8, y as i8]);
        Self::ALL[found.unwrap_or(0)]
    }

    /// One pixel this way.
    pub fn step(self) -> Point {
        let [x, y] = STEPS[self as usize];
        Point::new(x.into(), y.into())
    }

    /// The rows to turn through to face `other`, the short way; negative is toward earlier rows.
    pub(super) fn rows_to(self, other: Self) -> i32 {
        match (other as i32 - self as i32).rem_euclid(8) {
            // A half turn passes the front, so that the pet does not turn its back on the viewer.
            4 if self < Self::Up => -4,
            rows @ 0..=4 => rows,
            rows => rows - 8,
        }
    }

    pub(super) fn turned(self, rows: i32) -> Self {
        Self::ALL[(self as i32 + rows).rem_euclid(8) as usize]
    }
}
