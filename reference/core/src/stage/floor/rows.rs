//! The free pixels a row at a time, at the cost of the floor's edges and not of its pixels.

use core::ops::Range;

use super::Floor;
use crate::stage::Screen;

pub(super) const WORD: i32 = u32::BITS as i32;

/// A bit for each column of the widest screen, and for the one after.
pub(super) type Columns = [u32; (*Screen::SIDES.end() as i32 / WORD + 1) as usize];

impl Floor<'_> {
    /// Gives `visit` each longest run of free pixels, as its row and its columns, in reading order.
    pub fn for_each_span(&self, mut visit: impl FnMut(i32, Range<i32>)) {
        match self.blocked.filter(|_| crate::EXTENDED) {
            Some(blocked) => blocked.cut(self, &mut visit),
            None => self.for_each_unblocked(visit),
        }
    }

    /// The same, as if nothing were blocked.
    pub(super) fn for_each_unblocked(&self, mut visit: impl FnMut(i32, Range<i32>)) {
        // A bit for each column at which the floor begins or ends. This sorts a row's crossings, and
        // two in one column cancel out, so that no two runs touch.
        let mut flips: Columns = [0; _];
        let (top, bottom) = (self.corners.iter()).fold((i16::MAX, 0), |(top, bottom), &[_, y]| {
            (y.min(top), y.max(bottom))
        });
        for y in top.max(0).into()..self.screen.rect().bottom.min(bottom.into()) {
            let in_view = self.columns_in_view(y);
            if in_view.is_empty() {
                continue;
            }
            for x in self.crossings(y) {
                let x = x.max(in_view.start).min(in_view.end);
                flips[(x / WORD) as usize] ^= 1 << (x % WORD);
            }
            let mut left = None;
            for word in in_view.start / WORD..in_view.end / WORD + 1 {
                let bits = &mut flips[word as usize];
                while *bits != 0 {
                    let x = word * WORD + bits.trailing_zeros() as i32;
                    *bits &= *bits - 1;
                    match left.take() {
                        None => left = Some(x),
                        Some(left) => (self.beside_desk(y, left..x).into_iter())
                            .filter(|part| !part.is_empty())
                            .for_each(|part| visit(y, part)),
                    }
                }
            }
        }
    }

    /// The columns of row `y` from which the whole body shows. They lie on the screen.
    #[inline(always)]
    fn columns_in_view(&self, y: i32) -> Range<i32> {
        let body = self.body;
        let top = self.screen.visible(y + body.top);
        let bottom = self.screen.visible(y + body.bottom - 1);
        top.start.max(bottom.start) - body.left..top.end.min(bottom.end) - body.right + 1
    }

    #[inline(always)]
    fn beside_desk(&self, y: i32, columns: Range<i32>) -> [Range<i32>; 2] {
        let foot = self.desk_foot;
        match (foot.top..foot.bottom).contains(&y) {
            true => [
                columns.start..columns.end.min(foot.left),
                columns.start.max(foot.right)..columns.end,
            ],
            false => [columns, 0..0],
        }
    }
}
