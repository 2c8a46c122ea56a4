//! Testing a line a row at a time, where the definition tests each of its pixels.

use super::Area;
use crate::stage::Point;

impl Area<'_> {
    /// PATH-2: whether every pixel of the straight line from `from` to `to` is in the area.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        let (Some(start), true) = (self.span_at(from, 0), self.contains(to)) else {
            return false;
        };
        // Spans never touch, so the line's pixels in one row must all be in one of them. That one is
        // mostly as far on in the list as the last was from the one before it.
        let mut stride = (to.y - from.y).signum() as usize;
        let mut last = start.wrapping_sub(stride);
        rows(from, to).all(|(y, [first, end])| {
            let Some(index) = self.span_at(Point::new(first, y), last.wrapping_add(stride)) else {
                return false;
            };
            (stride, last) = (index.wrapping_sub(last), index);
            self.spans[index].columns().contains(&end)
        })
    }
}

/// For each row of the line from `from` to `to`: the row, and the line's first and last column in it.
fn rows(from: Point, to: Point) -> impl Iterator<Item = (i32, [i32; 2])> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (columns, rows, mut first) = (dx.abs(), dy.abs(), 0);
    (0..rows + 1).map(move |row| {
        let y = from.y + row * dy.signum();
        if columns < rows {
            return (y, [from.toward(to, row, rows).x; 2]);
        }
        // The last step that rounds to this row. A half rounds up, into the row below.
        let last = if row < rows {
            (columns * (2 * row + 1) - i32::from(dy > 0)) / (2 * rows)
        } else {
            columns
        };
        let first = core::mem::replace(&mut first, last + 1);
        let column = |step| from.x + step * dx.signum();
        (y, [column(first), column(last)])
    })
}
