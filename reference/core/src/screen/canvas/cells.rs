//! Writing cells of one or two columns and rows, as the painters for a microcontroller do.
//!
//! A colour travels in both halves of a word, which is a row of a cell at scale 2. A build for size
//! neither unrolls nor inlines, so both are written out where the benchmark pays for them.

use core::cell::Cell;

use crate::screen::format::Format;

/// A `for` loop, written out.
macro_rules! unrolled {
    ($name:ident in [$($value:expr),+] => $body:block) => {
        $({
            let $name = $value;
            $body
        })+
    };
}

pub(super) use unrolled;

/// How a row of a cell is stored: as `W` items.
pub trait Row<const W: usize> {
    type Item: Copy;
    /// The rows that such a cell may have: 1 or 2.
    const MOST_ROWS: usize;

    fn of(twice: u32) -> [Self::Item; W];
}

/// Cells of one pixel.
pub struct Single<F>(F);
/// Cells of two columns, anywhere.
pub struct Pair<F>(F);
/// Cells of two columns, where each row is one aligned word.
pub struct Word<F>(F);

impl<F: Format> Row<1> for Single<F> {
    type Item = F::Pixel;
    const MOST_ROWS: usize = 1;

    #[inline(always)]
    fn of(twice: u32) -> [F::Pixel; 1] {
        [F::pixel(twice as u16)]
    }
}

impl<F: Format> Row<2> for Pair<F> {
    type Item = F::Pixel;
    const MOST_ROWS: usize = 2;

    #[inline(always)]
    fn of(twice: u32) -> [F::Pixel; 2] {
        let pixel = F::pixel(twice as u16);
        let pair = F::word(twice).and_then(|word| bytemuck::try_cast(word).ok());
        pair.unwrap_or([pixel, pixel])
    }
}

impl<F: Format> Row<1> for Word<F> {
    type Item = u32;
    const MOST_ROWS: usize = 2;

    #[inline(always)]
    fn of(twice: u32) -> [u32; 1] {
        [F::word(twice).unwrap_or(0)]
    }
}

/// The first and the last row of some cells.
///
/// The items are [`Cell`]s so that the same code serves two rows and one: it then writes that twice.
pub struct Cells<'p, R: Row<W>, const W: usize>([&'p [[Cell<R::Item>; W]]; 2]);

impl<'p, R: Row<W>, const W: usize> Cells<'p, R, W> {
    /// The `count` cells that start `rows`, which end with their last row.
    #[inline(always)]
    pub fn new(rows: &'p [Cell<R::Item>], count: usize) -> Self {
        let last = &rows[rows.len() - count * W..];
        Self([&rows.as_chunks().0[..count], &last.as_chunks().0[..count]])
    }

    /// Those from `x` on.
    #[inline(always)]
    pub fn after(&self, x: usize) -> Self {
        Self([&self.0[0][x..], &self.0[1][x..]])
    }

    /// Each `N` in turn.
    #[inline(always)]
    pub fn groups<const N: usize>(&self) -> impl Iterator<Item = Self> {
        let [first, last] = self.0;
        let groups = first.as_chunks::<N>().0.iter().zip(last.as_chunks::<N>().0);
        groups.map(|(first, last)| Self([first, last]))
    }

    /// The four from `4 × quad` on.
    #[inline(always)]
    pub fn four(&self, quad: usize) -> Self {
        let [first, last] = self.0;
        Self([
            &first.as_chunks::<4>().0[quad],
            &last.as_chunks::<4>().0[quad],
        ])
    }

    #[inline(always)]
    pub fn set(&self, x: usize, twice: u32) {
        unrolled!(y in [0, 1] => { self.set_row(x, y, twice) });
    }

    /// Sets the first four, row by row, since stores that are side by side become one instruction.
    #[inline(always)]
    pub fn set_four(&self, twice: [u32; 4]) {
        unrolled!(y in [0, 1] => {
            unrolled!(x in [0, 1, 2, 3] => { self.set_row(x, y, twice[x]) });
        });
    }

    #[inline(always)]
    fn set_row(&self, x: usize, y: usize, twice: u32) {
        if y < R::MOST_ROWS {
            let (cell, row) = (&self.0[y][x], R::of(twice));
            cell[0].set(row[0]);
            cell[W - 1].set(row[W - 1]);
        }
    }
}

#[inline(always)]
pub fn shared<P>(out: &mut [P]) -> &[Cell<P>] {
    Cell::from_mut(out).as_slice_of_cells()
}
