//! How many pixels of some kind any rectangle of a picture holds, in constant time.

use negg::stage::Rect;

/// Within so many columns, the pixels are taken to be spread evenly.
const TILE: usize = 4;

/// A summed-area table.
pub struct Tally {
    pitch: usize,
    sums: Vec<u32>,
}

impl Tally {
    /// Of the `pixels` of a picture that is `w` wide, those whose number `counts`.
    pub fn new(w: usize, pixels: usize, counts: impl Fn(usize) -> bool) -> Self {
        let pitch = w / TILE + 2;
        let mut sums = vec![0; pitch];
        for line in (0..pixels).step_by(w.max(1)) {
            let mut sum = 0;
            sums.push(0);
            for tile in 0..pitch - 1 {
                let columns = tile * TILE..w.min((tile + 1) * TILE);
                sum += columns.filter(|x| counts(line + x)).count() as u32;
                sums.push(sum + sums[sums.len() - pitch]);
            }
        }
        Self { pitch, sums }
    }

    /// Those in `rect`, which lies in the picture.
    pub fn within(&self, rect: Rect) -> f64 {
        let before = |x: i32| {
            let (tile, share) = (x as usize / TILE, (x as usize % TILE) as f64 / TILE as f64);
            let sum = |tile| {
                let at = |y: i32| self.sums[y as usize * self.pitch + tile];
                f64::from(at(rect.bottom) - at(rect.top))
            };
            sum(tile) * (1.0 - share) + sum(tile + 1) * share
        };
        before(rect.right) - before(rect.left)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_tiles_are_exact_and_a_part_of_one_is_its_share() {
        // The first three lines of 12 pixels, and every other pixel of the last two.
        let tally = Tally::new(12, 60, |at| at < 36 || at % 2 == 0);
        assert_eq!(tally.within(Rect::new(0, 0, 12, 5)), 48.0);
        assert_eq!(tally.within(Rect::new(4, 2, 4, 2)), 6.0);
        assert_eq!(tally.within(Rect::new(5, 3, 1, 2)), 1.0);
    }
}
