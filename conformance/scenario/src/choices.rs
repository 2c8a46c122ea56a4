//! The two sources of choices: a record's own bytes, and a generator that is seeded with a few of them.

use std::ops::RangeInclusive;

use arbitrary::{Arbitrary, Unstructured};
use negg::world::random;

/// Makes choices. A source of zeros gives the first or the smallest every time.
pub trait Choose {
    /// A number from 0 to `most`.
    fn up_to(&mut self, most: u32) -> u32;

    fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let width = range.end().abs_diff(*range.start());
        range.start().wrapping_add_unsigned(self.up_to(width))
    }

    /// An index into a list of `length`, which is not 0.
    fn index(&mut self, length: usize) -> usize {
        self.up_to(length as u32 - 1) as usize
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.index(options.len())]
    }

    fn one_in(&mut self, n: u32) -> bool {
        self.up_to(n - 1) == 1
    }

    /// Mostly a number in `usual`, and one time in `n` one of `rare`.
    fn mostly(&mut self, usual: RangeInclusive<i32>, n: u32, rare: &[i32]) -> i32 {
        if self.one_in(n) {
            self.pick(rare)
        } else {
            self.within(usual)
        }
    }
}

/// The bytes of one record. When they run out, zeros follow.
#[derive(Clone)]
pub struct Source<'a>(&'a [u8]);

impl<'a> Source<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// For more choices than a record has bytes.
    pub fn rng(&mut self) -> Rng {
        Rng::new(self.up_to(0xFFFF).into())
    }
}

impl Choose for Source<'_> {
    fn up_to(&mut self, most: u32) -> u32 {
        let mut source = Unstructured::new(self.0);
        let number = source.int_in_range(0..=most).unwrap_or_default();
        self.0 = source.take_rest();
        number
    }
}

/// Endless choices from one seed; all zeros from the seed 0.
#[derive(Clone)]
pub struct Rng {
    seed: u64,
    counter: u64,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self { seed, counter: 0 }
    }

    /// One of the core's own arbitrary values.
    pub fn arbitrary<T: for<'a> Arbitrary<'a>>(&mut self) -> T {
        let words = (0..200).flat_map(|_| self.up_to(u32::MAX).to_le_bytes());
        let value = Unstructured::new(&Vec::from_iter(words)).arbitrary();
        value.expect("any bytes do")
    }
}

impl Choose for Rng {
    fn up_to(&mut self, most: u32) -> u32 {
        if self.seed == 0 {
            return 0;
        }
        self.counter += 1;
        (u64::from(random(self.seed, 0, self.counter)) % (u64::from(most) + 1)) as u32
    }
}
