//! Points, rectangles and straight lines, in screen pixels.

use crate::arith::floor_div;

/// A pixel of the screen; `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

/// `[x, y]`.
#[cfg(feature = "alloc")]
impl serde::Serialize for Point {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl Point {
    /// The pixel in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// This point, moved.
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub(crate) fn distance_squared(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)
    }

    /// How many one-pixel steps the straight line to `other` takes.
    pub(crate) fn steps_to(self, other: Self) -> i32 {
        (other.x - self.x).abs().max((other.y - self.y).abs())
    }

    /// PATH-1: the pixel nearest to `part / whole` of the way to `other`; halves round up.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn toward(self, other: Self, part: i32, whole: i32) -> Self {
        let along = |delta: i32| floor_div(2 * delta * part + whole, 2 * whole);
        self.offset(along(other.x - self.x), along(other.y - self.y))
    }

    /// The multiple of `grid` at or before this point.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn snapped(self, grid: i32) -> Self {
        Self::new(
            floor_div(self.x, grid) * grid,
            floor_div(self.y, grid) * grid,
        )
    }
}

/// The pixels from `left` and `top` up to, but without, `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// The column after the last.
    pub right: i32,
    /// The row after the last.
    pub bottom: i32,
}

impl Rect {
    /// The `w` × `h` pixels whose top left one is (`x`, `y`).
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self {
            left: x,
            top: y,
            right: x.saturating_add(w),
            bottom: y.saturating_add(h),
        }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.right.saturating_sub(self.left).max(0) as usize
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.bottom.saturating_sub(self.top).max(0) as usize
    }

    /// The number of pixels.
    pub fn area(self) -> usize {
        self.width().saturating_mul(self.height())
    }

    /// Whether it has no pixel.
    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Whether `point` is one of its pixels.
    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// The pixels that are in both.
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle that holds every pixel of both.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        if other.is_empty() {
            return self;
        }
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// This rectangle cut into strips of at most `rows` rows, from the top.
    pub fn strips(self, rows: u16) -> impl Iterator<Item = Self> {
        let rows = rows.max(1);
        let mut bottom = self.top;
        core::iter::from_fn(move || {
            let top = bottom;
            bottom = self.bottom.min(top.saturating_add(rows.into()));
            (top < bottom).then_some(Self {
                top,
                bottom,
                ..self
            })
        })
    }

    pub(crate) fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// Where this rectangle of a picture lands when the picture is drawn at `origin`.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn placed(self, origin: Point, scale: i32) -> Self {
        Self {
            left: origin.x + self.left * scale,
            top: origin.y + self.top * scale,
            right: origin.x + self.right * scale,
            bottom: origin.y + self.bottom * scale,
        }
    }
}
