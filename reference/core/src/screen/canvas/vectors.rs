//! Painting a patch on a computer, eight picture pixels at a time.
//!
//! A picture that is read both as a vector and byte by byte is given twice, or the compiler would
//! load it once and then pick that apart.

use wide::{u8x16, u16x8};

use super::patch::Patch;
use crate::screen::color::HALVED;
use crate::screen::drawing::{Drawing, Ink};
use crate::stage::art::ColorTable;

const CHUNK: usize = 8;
/// The indexes of one chunk of a picture.
type Indexes<'a> = &'a [u8; CHUNK];
/// The colours of a chunk and, unless the picture is opaque, all ones for each transparent pixel.
type Shaded = (u16x8, Option<u16x8>);

/// Writes `patch` of `drawing` to the start of `out`; `None` when it leaves that to another form.
#[inline(always)]
pub fn paint(out: &mut [u16], patch: &Patch, drawing: &Drawing<'_>) -> Option<()> {
    if usize::from(patch.w) < CHUNK || patch.cell.0 != patch.cell.1 {
        return None;
    }
    let (own, colors) = (drawing.picture.pixels, drawing.colors);
    match drawing.ink {
        // At scale 2 a colour's word is a row of a cell already, and words are quicker.
        ink if patch.cell.0 == 2 && (ink.is_steady_scene() || matches!(ink, Ink::Plain)) => {
            return None;
        }
        Ink::Plain => magnify(
            out,
            patch,
            [own; 2],
            #[inline(always)]
            move |[own, shape]| (look_up(colors, own), Some(transparent(shape))),
        ),
        ink if ink.is_steady_scene() => magnify(
            out,
            patch,
            [own; 2],
            #[inline(always)]
            move |[own, whole]| (look_up_flat(colors, own, whole), None),
        ),
        Ink::Scene { from, fade } => {
            let weight = u16x8::splat(fade.weight.into());
            let mixed_at = move |[from, to, whole_from, whole_to]: [Indexes<'_>; 4]| {
                let mut looks = [
                    look_up_flat(colors, from, whole_from),
                    look_up_flat(colors, to, whole_to),
                ];
                if fade.is_dimmed != [false; 2] {
                    for side in (0..2).filter(|&side| fade.is_dimmed[side]) {
                        looks[side] = looks[side] >> 1_u8 & u16x8::splat(HALVED);
                    }
                }
                mix(looks[0], looks[1], weight)
            };
            // Flat and dithered stretches repeat the chunk before them.
            let (mut last, mut mixed) = ([[0; CHUNK]; 2], mixed_at([&[0; CHUNK]; 4]));
            magnify(
                out,
                patch,
                [from, own, from, own],
                #[inline(always)]
                move |chunks @ [_, _, from, to]| {
                    if *to != last[1] || *from != last[0] {
                        (last, mixed) = ([*from, *to], mixed_at(chunks));
                    }
                    (mixed, None)
                },
            );
        }
        Ink::Darkened(_) => return None,
    }
    Some(())
}

/// As [`look_up`], for a scene, in which most chunks have one index. `whole` is `indexes` again.
#[inline(always)]
fn look_up_flat(colors: ColorTable<'_>, indexes: Indexes<'_>, whole: Indexes<'_>) -> u16x8 {
    match u64::from_ne_bytes(*whole) {
        flat if flat == flat.rotate_right(8) => u16x8::splat(colors.get(flat as u8)),
        _ => look_up(colors, indexes),
    }
}

/// The colours of `indexes`.
#[inline(always)]
fn look_up(colors: ColorTable<'_>, &[a, b, c, d, e, f, g, h]: Indexes<'_>) -> u16x8 {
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
    let [w, stride, pitch] = [patch.w, patch.stride, patch.pitch].map(usize::from);
    assert!(CHUNK <= w && w * SCALE <= stride);
    let size = pictures[0].len();
    let pictures = pictures.map(|picture| &picture[..size]);
    let (mut first, mut top) = (patch.first, 0_u32);
    for _ in 0..patch.h {
        let lines = pictures.map(|picture| &picture[first as usize..first as usize + w]);
        let mut rest = &mut out[top as usize..top as usize + (SCALE - 1) * stride + w * SCALE];
        let mut rows: [&mut [[u16; SCALE]]; SCALE] = core::array::from_fn(|_| Default::default());
        for row in &mut rows[..SCALE - 1] {
            let whole_row;
            (whole_row, rest) = rest.split_at_mut(stride);
            *row = &mut whole_row.as_chunks_mut().0[..w];
        }
        rows[SCALE - 1] = &mut rest.as_chunks_mut().0[..w];
        let mut x = 0;
        while x <= w - CHUNK {
            put(&mut rows, lines, x, &mut shade);
            x += CHUNK;
        }
        // The last chunk overlaps the one before it, which does no harm and leaves no remainder.
        if x < w {
            put(&mut rows, lines, w - CHUNK, &mut shade);
        }
        (first, top) = (first + pitch as u32, top + (SCALE * stride) as u32);
    }
}

/// Writes the chunk that starts at column `x` of `lines`.
#[inline(always)]
fn put<const SCALE: usize, const K: usize>(
    rows: &mut [&mut [[u16; SCALE]]; SCALE],
    lines: [&[u8]; K],
    x: usize,
    shade: &mut impl FnMut([Indexes<'_>; K]) -> Shaded,
) {
    let (colors, clear) = shade(lines.map(|line| &line[x..x + CHUNK].as_chunks().0[0]));
    for row in rows {
        let parts = row[x..x + CHUNK].as_flattened_mut().as_chunks_mut().0;
        for (part, pixels) in parts.iter_mut().enumerate() {
            let stretched = |lanes| stretched::<SCALE>(lanes, part);
            let covered = match clear {
                Some(clear) => {
                    u16x8::from_array(*pixels) & stretched(clear) | stretched(colors & !clear)
                }
                None => stretched(colors),
            };
            *pixels = covered.to_array();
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
