//! The polygons that the pet walks round (`spec/extended.md`).

use core::ops::Range;

use super::rows::{Columns, WORD};
use super::{Floor, crossing};
use crate::egg::extended::corners;
use crate::egg::limits::BLOCKED_POLYGONS;
use crate::stage::Point;
use crate::stage::fit::Setting;

/// The `scene.blocked` of an egg on a screen.
#[derive(Clone, Copy)]
pub(in crate::stage) struct Blocked<'a>(pub &'a Setting<'a>);

impl Blocked<'_> {
    /// EXT-4: whether `pixel` is inside any of the polygons, each tested alone as a floor is.
    pub fn contains(self, Point { x, y }: Point) -> bool {
        let is_inside = |polygon| self.crossings(polygon, y).filter(|&at| at <= x).count() % 2 == 1;
        self.0.egg.extended().blocked().any(is_inside)
    }

    fn crossings(self, polygon: &[u8], y: i32) -> impl Iterator<Item = i32> {
        let mut corners = corners(polygon).map(move |corner| self.0.place(corner));
        let first = corners.next().unwrap_or_default();
        let mut previous = first;
        (corners.chain([first])).filter_map(move |corner| {
            crossing(core::mem::replace(&mut previous, corner), corner, y)
        })
    }

    /// Gives `visit` what is left of each span of the rest of `floor`. It reads a polygon once for each of its rows.
    #[inline(never)]
    pub(super) fn cut(self, floor: &Floor<'_>, visit: &mut dyn FnMut(i32, Range<i32>)) {
        let mut polygons = [(&[][..], [0; 2]); BLOCKED_POLYGONS];
        for (slot, polygon) in polygons.iter_mut().zip(self.0.egg.extended().blocked()) {
            let rows = corners(polygon).map(|corner| self.0.place(corner).y as i16);
            let widen = |[top, bottom]: [i16; 2], y: i16| [y.min(top), y.max(bottom)];
            *slot = (polygon, rows.fold([i16::MAX, i16::MIN], widen));
        }
        let (mut row, mut blocked) = (-1, [0; _]);
        floor.for_each_unblocked(|y, columns| {
            if core::mem::replace(&mut row, y) != y {
                blocked = [0; _];
                for &(polygon, [top, bottom]) in &polygons {
                    if (top..bottom).contains(&(y as i16)) {
                        self.add_row(polygon, y, &mut blocked);
                    }
                }
            }
            let mut left = first(&blocked, false, columns.clone());
            while left < columns.end {
                let right = first(&blocked, true, left..columns.end);
                visit(y, left..right);
                left = first(&blocked, false, right..columns.end);
            }
        });
    }

    /// Sets the bit of each column of row `y` that is inside `polygon`.
    fn add_row(self, polygon: &[u8], y: i32, blocked: &mut Columns) {
        let (width, mut flips): (_, Columns) = (self.0.screen.rect().right, [0; _]);
        for x in self.crossings(polygon, y) {
            let x = x.max(0).min(width);
            flips[(x / WORD) as usize] ^= 1 << (x % WORD);
        }
        let mut carry = 0;
        for (word, &flips) in blocked.iter_mut().zip(&flips[..=(width / WORD) as usize]) {
            // Each bit becomes the parity of the flips up to it.
            let inside = [1, 2, 4, 8, 16]
                .iter()
                .fold(flips, |bits, by| bits ^ bits << by)
                ^ carry;
            *word |= inside;
            carry = 0_u32.wrapping_sub(inside >> (WORD - 1));
        }
    }
}

/// The first of `columns` whose bit is `wanted`, or else their end.
fn first(bits: &Columns, wanted: bool, Range { mut start, end }: Range<i32>) -> i32 {
    while start < end {
        let word = bits[(start / WORD) as usize];
        match (if wanted { word } else { !word }) >> (start % WORD) {
            0 => start += WORD - start % WORD,
            rest => return end.min(start + rest.trailing_zeros() as i32),
        }
    }
    end
}
