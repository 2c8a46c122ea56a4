//! Finding the bytes that are no index of a palette, many at a time: most of loading a `plain` egg.

use wide::u8x16;

use crate::target::HAS_VECTORS;

const ONES: u32 = 0x0101_0101;
const TOPS: u32 = 0x8080_8080;

/// The place of the first of `bytes` that is not less than `colors`, which is 1 to 256.
pub(super) fn first_stray(bytes: &[u8], colors: usize) -> Option<usize> {
    let last = (colors - 1) as u8;
    let sound = if HAS_VECTORS {
        sound_by_vectors(bytes, last)
    } else {
        sound_by_words(bytes, last)
    };
    let place = bytes[sound..].iter().position(|&byte| byte > last)?;
    Some(sound + place)
}

/// How many of `bytes` are greater than `last`.
pub(super) fn count_above(bytes: &[u8], last: u8) -> usize {
    if HAS_VECTORS {
        count_by_vectors(bytes, last)
    } else {
        count_by_words(bytes, last)
    }
}

/// A number of bytes at the start that are at most `last`: all or nearly all, if none is greater.
fn sound_by_vectors(bytes: &[u8], last: u8) -> usize {
    let highest = bytes.iter().fold(0, |highest, &byte| byte.max(highest));
    if highest <= last { bytes.len() } else { 0 }
}

/// As [`sound_by_vectors`], with aligned words of four bytes.
fn sound_by_words(bytes: &[u8], last: u8) -> usize {
    let (head, blocks, tail) = bytemuck::pod_align_to::<_, [u32; 8]>(bytes);
    // Adding this takes a byte above `last` past 127, or past 255. Only such a byte carries into
    // the next, where a false mark does no harm.
    let gap = u32::from(!last & 0x7F) * ONES;
    // Below 128 either top bit marks a byte, and from there on its own without the sum's.
    let flip = if last < 0x80 { 0 } else { u32::MAX };
    let mark = |word: u32| (((word ^ flip) | word.wrapping_add(gap)) ^ flip) & TOPS;
    let mut marks = 0;
    for block @ &[a, b, c, d, e, f, g, h] in blocks {
        // No index exceeds the OR of them all, and a pet's own colours come first in a palette.
        if mark(a | b | c | d | e | f | g | h) != 0 {
            marks = block.iter().fold(marks, |marks, &word| marks | mark(word));
        }
    }
    if marks == 0 && head.iter().all(|&byte| byte <= last) {
        bytes.len() - tail.len()
    } else {
        0
    }
}

fn count_by_vectors(bytes: &[u8], last: u8) -> usize {
    let (chunks, tail) = bytes.as_chunks();
    let mut padded = [0; 16];
    padded[..tail.len()].copy_from_slice(tail);
    let above = |&chunk: &[u8; 16]| {
        u8x16::from(chunk)
            .saturating_sub(u8x16::splat(last))
            .min(u8x16::splat(1))
    };
    let total = |sums: u8x16| {
        sums.to_array()
            .iter()
            .map(|&sum| usize::from(sum))
            .sum::<usize>()
    };
    let (mut count, mut sums) = (0, above(&padded));
    for part in chunks.chunks(usize::from(u8::MAX) - 1) {
        count += total(part.iter().map(above).fold(sums, |sums, ones| sums + ones));
        sums = u8x16::ZERO;
    }
    if chunks.is_empty() {
        total(sums)
    } else {
        count
    }
}

fn count_by_words(bytes: &[u8], last: u8) -> usize {
    let (head, words, tail) = bytemuck::pod_align_to::<_, u32>(bytes);
    let gap = u32::from(!last & 0x7F) * ONES;
    let mut count = 0;
    for &word in words {
        let low_is_above = (word & !TOPS) + gap;
        let above = match last {
            ..0x80 => word | low_is_above,
            0x80.. => word & low_is_above,
        };
        // The product's top byte is the sum of the four.
        count += ((above >> 7 & ONES).wrapping_mul(ONES) >> 24) as usize;
    }
    for ends in [head, tail] {
        count += ends.iter().filter(|&&byte| byte > last).count();
    }
    count
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn each_form_finds_and_counts_what_a_plain_loop_does(
            last: u8,
            mut bytes in prop_oneof![50 => vec(any::<u8>(), 4..300), 1 => vec(250..=255_u8, 4000..9000)],
            strays in vec(any::<(Index, u8)>(), 0..3),
            start in 0..4_usize,
        ) {
            let count = bytes[start..].iter().filter(|&&byte| byte > last).count();
            prop_assert_eq!(count_by_vectors(&bytes[start..], last), count);
            prop_assert_eq!(count_by_words(&bytes[start..], last), count);

            bytes.iter_mut().for_each(|byte| *byte = (*byte).min(last));
            for (place, byte) in strays {
                *place.get_mut(&mut bytes) = if byte % 2 == 0 { byte } else { last.wrapping_add(1) };
            }
            let bytes = &bytes[start..];
            let first = bytes.iter().position(|&byte| byte > last);
            prop_assert_eq!(first_stray(bytes, usize::from(last) + 1), first);
            for sound in [sound_by_vectors(bytes, last), sound_by_words(bytes, last)] {
                prop_assert!(first.map_or(sound + 32 > bytes.len(), |first| sound <= first));
            }
        }
    }
}
