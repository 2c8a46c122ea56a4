//! Each tuned form equals the definition, on codes that no packer chose.

use alloc::{vec, vec::Vec};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::testing::seeded;
use crate::world::random;

/// Codes for `area` pixels, with runs both shorter and longer than a chunk.
fn codes(seed: u64, area: usize, in_row: InRow, colors: usize) -> Vec<u8> {
    let mut draws = (0..).map(|counter| random(seed, 0, counter) as usize);
    let mut below = |limit: usize| draws.next().unwrap() % limit;
    let (mut codes, mut left) = (vec![], area);
    while left != 0 {
        let longest = [4, 20, 64][below(3)];
        let head = grammar::Head((below(4) << 6 | below(longest)) as u8);
        let (pixels, indexes) = head.extent();
        if pixels <= left && (head.kind(), in_row) != (Kind::Copy, InRow::First) {
            codes.push(head.0);
            codes.extend((0..indexes).map(|_| below(colors) as u8));
            left -= pixels;
        }
    }
    codes
}

/// Small boxes, boxes of several bands, boxes with the same columns, and boxes of the greatest width.
fn bounds() -> impl Strategy<Value = Bounds> {
    prop_oneof![
        (0..12_u16, 0..6_u16, 1..12_u16, 1..9_u16),
        (0..30_u16, 0..30_u16, 25..60_u16, 20..50_u16),
        (4..5_u16, 0..30_u16, 40..41_u16, 9..50_u16),
        (0..1_u16, 0..3_u16, 510..=512_u16, 1..6_u16),
    ]
    .prop_map(|(x, y, w, h)| Bounds { x, y, w, h })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn both_decoders_give_the_defined_pixels(
        own in bounds(),
        base in prop_oneof![1 => Just(Bounds::default()), 6 => bounds()],
        (seed, first, last) in any::<(u64, Index, Index)>(),
        following in select(vec![0, 40]),
    ) {
        let [own_codes, base_codes] = [(own, InRow::Later), (base, InRow::First)].map(|(bounds, in_row)| {
            [codes(seed ^ in_row as u64, bounds.area(), in_row, 256), vec![0xFF; following]].concat()
        });
        let stored = |bounds, bytes| Stored { bounds, bytes };
        let (own, base) = (stored(own, &own_codes), stored(base, &base_codes));
        let Bounds { x, y, w, h } = own.bounds;
        let line = |line| (0..w).map(move |column| index(own, base, x + column, y + line));
        let defined: Vec<u8> = (0..h).flat_map(line).collect();
        let [first, last] = [first, last].map(|line| line.index(h.into()) as u16);
        for lines in [0..h, first.min(last)..first.max(last) + 1] {
            let start = |line| usize::from(line) * usize::from(w);
            for decode in [chunked::decode, in_place::decode] {
                let mut pixels = vec![];
                decode(own, base, lines.clone(), &mut |line, band| {
                    assert_eq!(start(line - lines.start), pixels.len());
                    pixels.extend_from_slice(band);
                });
                prop_assert_eq!(&pixels, &defined[start(lines.start)..start(lines.end)]);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_quick_verdict_is_the_grammars(
        (seed, area, colors) in (any::<u64>(), 1..900_usize, 1..=256_usize),
        in_row in select(vec![InRow::First, InRow::Later]),
        changes in vec(any::<(Index, u8)>(), 0..2),
        spare in -2..9_isize,
    ) {
        let mut bytes = codes(seed, area, in_row, colors);
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.resize(bytes.len().saturating_add_signed(spare), seed as u8);
        let defined = grammar::codes(Input::new(&bytes, 0), area, in_row, colors);
        prop_assert_eq!(sound::is_sound(&bytes, area, in_row, colors), defined.is_ok());
    }
}
