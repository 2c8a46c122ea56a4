//! Painting a patch on a computer, eight picture pixels at a time.

use wide::{u8x16, u16x8};

use super::patch::Patch;
use crate::screen::color::{FULL, HALVED};
use crate::screen::drawing::{Drawing, Ink};
use crate::stage::art::Colors;

const CHUNK: usize = 8;
/// The indexes of one chunk of a picture.
type Indexes<'a> = &'a [u8; CHUNK];
/// The colours of a chunk, and all ones for each pixel that is transparent.
type Shaded = (u16x8, u16x8);

/// Writes `patch` of `drawing` to the start of `out`; `None` when it leaves that to another form.
#[inline(always)]
pub fn paint(out: &mut [u16], patch: &Patch, drawing: &Drawing<'_>) -> Option<()> {
    if patch.w < CHUNK || patch.cell.0 != patch.cell.1 {
        return None;
    }
    let (own, colors, opaque) = (drawing.picture.pixels, drawing.colors, u16x8::ZERO);
    match drawing.ink {
        // Given twice, or the compiler would load it once as a vector and then pick that apart.
        Ink::Plain => magnify(
            out,
            patch,
            [own; 2],
            #[inline(always)]
            move |[own, shape]| (look_up(colors, own), transparent(shape)),
        ),
        Ink::Scene { fade, .. } if fade.weight == FULL && !fade.is_dimmed[1] => magnify(
            out,
            patch,
            [own],
            #[inline(always)]
            move |[own]| (look_up(colors, own), opaque),
        ),
        Ink::Scene { from, fade } => {
            let weight = u16x8::splat(fade.weight.into());
            let look = move |indexes: Indexes<'_>, side: usize| match look_up(colors, indexes) {
                look if fade.is_dimmed[side] => look >> 1_u8 & u16x8::splat(HALVED),
                look => look,
            };
            // Flat and dithered stretches repeat the chunk before them.
            let mut last = [[0; CHUNK]; 2];
            let mut mixed = mix(look(&last[0], 0), look(&last[1], 1), weight);
            magnify(
                out,
                patch,
                [from, own, from, own],
                #[inline(always)]
                move |[from, to, same_from, same_to]| {
                    if *same_to != last[1] || *same_from != last[0] {
                        last = [*same_from, *same_to];
                        mixed = mix(look(from, 0), look(to, 1), weight);
                    }
                    (mixed, opaque)
                },
            );
        }
        Ink::Darkened { .. } => return None,
    }
    Some(())
}

/// The colours of `indexes`.
#[inline(always)]
fn look_up(colors: &Colors, &[a, b, c, d, e, f, g, h]: Indexes<'_>) -> u16x8 {
    let color = |index| colors.get(index);
    // With SSE2, the compiler loads straight into lanes only when it fills at most four of them.
    let low = u16x8::from_array([color(a), color(b), color(c), color(d), 0, 0, 0, 0]);
    let high = u16x8::from_array([0, 0, 0, 0, color(e), color(f), color(g), color(h)]);
    low.saturating_add(high)
}

/// All ones for each index that is 0.
#[inline(always)]
fn transparent(&[a, b, c, d, e, f, g, h]: Indexes<'_>) -> u16x8 {
    let bytes = u8x16::from_array([a, b, c, d, e, f, g, h, 0, 0, 0, 0, 0, 0, 0, 0]);
    u16x8::from_u8x16_low(bytes).simd_eq(u16x8::ZERO)
}

/// [`mix`](crate::screen::color::mix) in each lane.
#[inline(always)]
fn mix(from: u16x8, to: u16x8, weight: u16x8) -> u16x8 {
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

/// `shade` gives the colours for the indexes that `pictures` have at one place.
#[inline(always)]
fn magnify<const K: usize>(
    out: &mut [u16],
    patch: &Patch,
    pictures: [&[u8]; K],
    shade: impl FnMut([Indexes<'_>; K]) -> Shaded,
) {
    match patch.cell.0 {
        1 => squares::<1, K>(out, patch, pictures, shade),
        2 => squares::<2, K>(out, patch, pictures, shade),
        3 => squares::<3, K>(out, patch, pictures, shade),
        _ => squares::<4, K>(out, patch, pictures, shade),
    }
}

#[inline(never)]
fn squares<const SCALE: usize, const K: usize>(
    out: &mut [u16],
    patch: &Patch,
    pictures: [&[u8]; K],
    mut shade: impl FnMut([Indexes<'_>; K]) -> Shaded,
) {
    // These all fit, and saying so spares each line and chunk its checks for overflow.
    let narrow = |number: usize| usize::from(number as u16);
    let (last, stride, pitch) = (
        narrow(patch.w - CHUNK),
        narrow(patch.stride),
        narrow(patch.pitch),
    );
    let (w, mut start, mut top) = (last + CHUNK, patch.first as u32, 0_u32);
    assert!(w * SCALE <= stride);
    let size = pictures[0].len();
    let pictures = pictures.map(|picture| &picture[..size]);
    for _ in 0..patch.h {
        let lines = pictures.map(|picture| &picture[start as usize..start as usize + w]);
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
            put(&mut rows, lines, (chunk * CHUNK).min(last), &mut shade);
        }
        // The last chunk overlaps the one before it, which does no harm and leaves no remainder.
        put(&mut rows, lines, last, &mut shade);
        (start, top) = (start + pitch as u32, top + (SCALE * stride) as u32);
    }
}

/// Writes the chunk that starts at column `x` of `lines`.
#[inline(always)]
fn put<const SCALE: usize, const K: usize>(
    rows: &mut [&mut [u16]; SCALE],
    lines: [&[u8]; K],
    x: usize,
    shade: &mut impl FnMut([Indexes<'_>; K]) -> Shaded,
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
fn stretched<const SCALE: usize>(chunk: u16x8, part: usize) -> u16x8 {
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
