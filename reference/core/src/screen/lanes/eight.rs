//! Eight pixels in a vector.

use wide::{u8x16, u16x8};

use super::{Indexes, Planes, Shaded};

pub const CHUNK: usize = 8;
pub type Lanes = u16x8;

#[inline(always)]
pub fn splat(value: u16) -> Lanes {
    u16x8::splat(value)
}

#[inline(always)]
pub fn to_array(lanes: Lanes) -> [u16; CHUNK] {
    lanes.to_array()
}

/// Each lane of `yes` where `mask` is all ones, and of `no` where it is 0.
#[inline(always)]
pub fn select(mask: Lanes, yes: Lanes, no: Lanes) -> Lanes {
    mask.select(yes, no)
}

/// The colours of `indexes`.
#[inline(always)]
pub fn look_up(palette: &[u16; 256], &[a, b, c, d, e, f, g, h]: Indexes<'_>) -> Lanes {
    let color = |index: u8| palette[usize::from(index)];
    // With SSE2, the compiler loads straight into lanes only when it fills at most four of them.
    let low = u16x8::from_array([color(a), color(b), color(c), color(d), 0, 0, 0, 0]);
    let high = u16x8::from_array([0, 0, 0, 0, color(e), color(f), color(g), color(h)]);
    low.saturating_add(high)
}

/// All ones where the two have the same index.
#[inline(always)]
pub fn same(these: Indexes<'_>, those: Indexes<'_>) -> Lanes {
    numbers(these).simd_eq(numbers(those))
}

#[inline(always)]
fn numbers(&[a, b, c, d, e, f, g, h]: Indexes<'_>) -> u16x8 {
    u16x8::from_u8x16_low(u8x16::from_array([
        a, b, c, d, e, f, g, h, 0, 0, 0, 0, 0, 0, 0, 0,
    ]))
}

/// [`mix`](crate::screen::color::mix) in each lane.
#[inline(always)]
pub fn mix_each(from: Lanes, to: Lanes, weight: Lanes) -> Lanes {
    // Each channel moves from `from` by its share of the difference: three products, not six.
    let channel =
        |color: u16x8, shift: u8, mask: u16| (color >> shift & u16x8::splat(mask)).cast_signed();
    let step = |shift, mask| {
        (((channel(to, shift, mask) - channel(from, shift, mask)) * weight.cast_signed()) >> 5_u8)
            .cast_unsigned()
            << shift
    };
    from + step(11, 31) + step(5, 63) + step(0, 31)
}

/// Writes `w × h` picture pixels from `first` on to the start of `out`, each as a square.
#[inline(never)]
pub fn magnify<const SCALE: usize, const K: usize>(
    out: &mut [u16],
    stride: usize,
    planes: Planes<'_, K>,
    first: usize,
    (w, h): (usize, usize),
    shade: &impl Fn([Indexes<'_>; K]) -> Shaded,
) {
    // Saying so once spares each line and chunk its bounds checks.
    assert!(
        (CHUNK..=u16::MAX.into()).contains(&w) && (w * SCALE..=u16::MAX.into()).contains(&stride)
    );
    let (mut start, mut top) = (first, 0);
    // A last chunk follows these and overlaps them, which does no harm and leaves no remainder.
    let leading = (w - 1) / CHUNK;
    for _ in 0..h {
        let mut indexes = planes.indexes;
        for plane in &mut indexes {
            *plane = &plane[start..start + w];
        }
        let mut rest = &mut out[top..top + (SCALE - 1) * stride + w * SCALE];
        (start, top) = (start + planes.w, top + SCALE * stride);
        let mut rows: [&mut [u16]; SCALE] = core::array::from_fn(|_| Default::default());
        for row in &mut rows[..SCALE - 1] {
            let whole_row;
            (whole_row, rest) = rest.split_at_mut(stride);
            *row = &mut whole_row[..w * SCALE];
        }
        rows[SCALE - 1] = &mut rest[..w * SCALE];
        put(&mut rows, indexes, 0, leading, shade);
        put(&mut rows, indexes, w - CHUNK, 1, shade);
    }
}

/// Writes `count` chunks from column `at` on.
#[inline(always)]
fn put<const SCALE: usize, const K: usize>(
    rows: &mut [&mut [u16]; SCALE],
    planes: [&[u8]; K],
    at: usize,
    count: usize,
    shade: &impl Fn([Indexes<'_>; K]) -> Shaded,
) {
    let mut sources: [&[[u8; CHUNK]]; K] = [&[]; K];
    for (source, plane) in sources.iter_mut().zip(planes) {
        *source = &plane[at..].as_chunks().0[..count];
    }
    let mut targets: [&mut [[[u16; CHUNK]; SCALE]]; SCALE] =
        core::array::from_fn(|_| Default::default());
    for (target, row) in targets.iter_mut().zip(rows) {
        *target = &mut row[at * SCALE..].as_chunks_mut().0.as_chunks_mut().0[..count];
    }
    for number in 0..count {
        let mut chunks = [&[0; CHUNK]; K];
        for (chunk, source) in chunks.iter_mut().zip(sources) {
            *chunk = &source[number];
        }
        let (colors, clear) = shade(chunks);
        for target in &mut targets {
            for (part, pixels) in target[number].iter_mut().enumerate() {
                let (colors, clear) = (
                    stretched::<SCALE>(colors, part),
                    stretched::<SCALE>(clear, part),
                );
                *pixels = (u16x8::from_array(*pixels) & clear | colors & !clear).to_array();
            }
        }
    }
}

/// Chunk number `part` of the `SCALE` that `chunk` fills when each pixel is repeated.
#[inline(always)]
fn stretched<const SCALE: usize>(chunk: Lanes, part: usize) -> Lanes {
    let pixel = |n: usize| chunk.as_array()[(part * CHUNK + n) / SCALE];
    u16x8::from_array([
        pixel(0),
        pixel(1),
        pixel(2),
        pixel(3),
        pixel(4),
        pixel(5),
        pixel(6),
        pixel(7),
    ])
}
