//! Eight pixels in a vector.

use wide::{u8x16, u16x8};

use super::Planes;

pub const CHUNK: usize = 8;
pub type Lanes = u16x8;
/// The indexes of one chunk of a picture.
pub type Indexes<'a> = &'a [u8; CHUNK];
/// The colours of a chunk, and all ones for each pixel that is transparent.
pub type Shaded = (Lanes, Lanes);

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
    // These all fit, and saying so spares each line and chunk its checks for overflow.
    let narrow = |number: usize| usize::from(number as u16);
    let (last, stride, pitch) = (narrow(w - CHUNK), narrow(stride), narrow(planes.w));
    let (w, mut start, mut top) = (last + CHUNK, first as u32, 0_u32);
    assert!(w * SCALE <= stride);
    let size = planes.indexes[0].len();
    let planes = planes.indexes.map(|plane| &plane[..size]);
    for _ in 0..h {
        let lines = planes.map(|plane| &plane[start as usize..start as usize + w]);
        let mut rest = &mut out[top as usize..top as usize + (SCALE - 1) * stride + w * SCALE];
        let mut rows: [&mut [u16]; SCALE] = core::array::from_fn(|_| Default::default());
        for row in &mut rows[..SCALE - 1] {
            let whole_row;
            (whole_row, rest) = rest.split_at_mut(stride);
            *row = &mut whole_row[..w * SCALE];
        }
        rows[SCALE - 1] = &mut rest[..w * SCALE];
        for chunk in 0..last.div_ceil(CHUNK) {
            // The `min` changes nothing, but costs less than the bounds checks that it spares.
            put(&mut rows, lines, (chunk * CHUNK).min(last), shade);
        }
        // The last chunk overlaps the one before it, which does no harm and leaves no remainder.
        put(&mut rows, lines, last, shade);
        (start, top) = (start + pitch as u32, top + (SCALE * stride) as u32);
    }
}

/// Writes the chunk that starts at column `x` of `lines`.
#[inline(always)]
fn put<const SCALE: usize, const K: usize>(
    rows: &mut [&mut [u16]; SCALE],
    lines: [&[u8]; K],
    x: usize,
    shade: &impl Fn([Indexes<'_>; K]) -> Shaded,
) {
    let (colors, clear) = shade(lines.map(|line| &line[x..x + CHUNK].as_chunks().0[0]));
    let colors = colors & !clear;
    for row in rows {
        let squares = &mut row.as_chunks_mut::<SCALE>().0[x..x + CHUNK];
        let parts = squares.as_flattened_mut().as_chunks_mut().0;
        for (part, pixels) in parts.iter_mut().enumerate() {
            let (colors, clear) = (
                stretched::<SCALE>(colors, part),
                stretched::<SCALE>(clear, part),
            );
            *pixels = (u16x8::from_array(*pixels) & clear | colors).to_array();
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
