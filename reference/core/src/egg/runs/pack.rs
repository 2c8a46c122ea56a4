//! Choosing the shortest codes for a box.

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::extents::{bytes_of, pixels_of};
use crate::egg::grammar::{Head, Kind};

/// The values that `k` can take.
const LENGTHS: usize = 64;

/// A frame's codes.
pub struct Packed {
    pub codes: Vec<u8>,
    /// Whether they depend on frame 0.
    pub copies: bool,
}

/// The fewest bytes that give `pixels`. `base` is what a copy would give at each of them.
pub fn pack(pixels: &[u8], base: Option<&[u8]>) -> Packed {
    let best = best_codes(pixels, base);
    let mut packed = Packed {
        codes: Vec::new(),
        copies: false,
    };
    let mut place = 0;
    while let Some(&code) = best.get(place) {
        packed.codes.push(code);
        packed
            .codes
            .extend_from_slice(&pixels[place..][..bytes_of(code) - 1]);
        packed.copies |= Head(code).kind() == Kind::Copy;
        place += pixels_of(code);
    }
    packed
}

/// For each pixel, the code that starts a shortest coding of the pixels from there on.
///
/// Fewer pixels never cost more, so a clear, copy or fill is best at its longest. A literal is best
/// when it ends where `end + cost[end]` is least, which a queue keeps track of.
fn best_codes(pixels: &[u8], base: Option<&[u8]>) -> Vec<u8> {
    let mut cost = vec![0; pixels.len() + 1];
    let mut best = vec![0; pixels.len()];
    let mut literal_ends = VecDeque::new();
    let (mut alike, mut copyable) = (0, 0);
    for (place, &index) in pixels.iter().enumerate().rev() {
        let next = place + 1;
        alike = if pixels.get(next) == Some(&index) {
            alike + 1
        } else {
            1
        };
        copyable = if base.is_some_and(|base| base[place] == index) {
            copyable + 1
        } else {
            0
        };

        while literal_ends
            .back()
            .is_some_and(|&end| end + cost[end] > next + cost[next])
        {
            literal_ends.pop_back();
        }
        literal_ends.push_back(next);
        if literal_ends[0] > place + LENGTHS {
            literal_ends.pop_front();
        }

        let code = |kind: Kind, run: usize, shortest: usize| {
            run.checked_sub(shortest)
                .map(|k| kind as u8 | k.min(LENGTHS - 1) as u8)
        };
        let clear = if index == 0 { alike } else { 0 };
        let choices = [
            code(Kind::Clear, clear, 1),
            code(Kind::Fill, alike, 2),
            code(Kind::Literal, literal_ends[0] - place, 1),
            code(Kind::Copy, copyable, 1),
        ];
        let mut least = usize::MAX;
        for code in choices.into_iter().flatten() {
            let total = bytes_of(code) + cost[place + pixels_of(code)];
            if total < least {
                (least, best[place]) = (total, code);
            }
        }
        cost[place] = least;
    }
    best
}
