//! Painting a patch on a microcontroller, and wherever vectors do not reach.
//!
//! A colour travels in both halves of a word, which is a row of a cell at scale 2. A build for size
//! neither unrolls nor inlines, so both are written out where the benchmark pays for them.
//!
//! Rows are [`Cell`]s so that one loop serves cells of two rows and of one: it gets that row twice.

use core::cell::Cell;

use super::patch::Patch;
use crate::screen::color::{FULL, Spread};
use crate::screen::drawing::{Drawing, Fade, Ink};
use crate::screen::format::Format;
use crate::stage::art::Colors;

/// Writes `patch` of `drawing` to the start of `out`.
pub fn paint<F: Format>(out: &mut [F::Pixel], patch: &Patch, drawing: &Drawing<'_>) {
    match patch.cell {
        (1, 1) => shade(out, patch, drawing, |twice| [F::pixel(twice as u16)]),
        (2, 1 | 2) => match (drawing.ink, as_words::<F>(out, patch)) {
            (Ink::Scene { from, fade }, Some(words)) => {
                let patch = &Patch {
                    stride: patch.stride / 2,
                    ..*patch
                };
                let word = |twice| [F::word(twice).unwrap_or(0)];
                scene::<_, 1, 2>(words, patch, drawing, from, fade, word);
            }
            _ => shade(out, patch, drawing, pair::<F>),
        },
        _ => any_cells::<F>(out, patch, drawing),
    }
}

/// `out` as words of two pixels, when each row of `patch` starts on one.
#[inline(always)]
fn as_words<'p, F: Format>(out: &'p mut [F::Pixel], patch: &Patch) -> Option<&'p mut [u32]> {
    F::word(0).filter(|_| patch.stride.is_multiple_of(2))?;
    let whole = out.len() & !1;
    bytemuck::try_cast_slice_mut(&mut out[..whole]).ok()
}

#[inline(always)]
fn pair<F: Format>(twice: u32) -> [F::Pixel; 2] {
    let pair = F::word(twice).and_then(|word| bytemuck::try_cast(word).ok());
    pair.unwrap_or([F::pixel(twice as u16); 2])
}

/// Cells of `N` columns, and of at most `N` rows. `row` gives a row of one from its colour.
#[inline(always)]
fn shade<P: Copy, const N: usize>(
    out: &mut [P],
    patch: &Patch,
    drawing: &Drawing<'_>,
    row: impl Fn(u32) -> [P; N] + Copy,
) {
    let (own, colors) = (drawing.picture.pixels, drawing.colors);
    match drawing.ink {
        Ink::Scene { from, fade } => scene::<P, N, N>(out, patch, drawing, from, fade, row),
        Ink::Plain => plain(out, patch, own, colors, row),
        Ink::Darkened {
            darkness,
            off,
            night,
        } => darkened(out, patch, [own, off], night, darkness, colors, row),
    }
}

#[inline(always)]
fn scene<P: Copy, const W: usize, const H: usize>(
    out: &mut [P],
    patch: &Patch,
    drawing: &Drawing<'_>,
    from: &[u8],
    fade: Fade,
    row: impl Fn(u32) -> [P; W] + Copy,
) {
    let (own, colors) = (drawing.picture.pixels, drawing.colors);
    if fade.weight == FULL && !fade.is_dimmed[1] {
        opaque::<P, W, H>(out, patch, own, colors, row);
    } else {
        faded::<P, W, H>(out, patch, [from, own], fade, colors, row);
    }
}

/// The `H` rows that one line of a patch covers, in cells of `W` columns.
#[derive(Clone, Copy)]
struct Rows<'p, P, const W: usize, const H: usize>([&'p [[Cell<P>; W]]; 2]);

impl<'p, P: Copy, const W: usize, const H: usize> Rows<'p, P, W, H> {
    #[inline(always)]
    fn of(out: &'p [Cell<P>], patch: &Patch, line: usize) -> Self {
        let top = line * patch.cell.1 * patch.stride;
        let first = &out[top..].as_chunks().0[..patch.w];
        let last = match H {
            1 => first,
            _ => &out[top + (patch.cell.1 - 1) * patch.stride..].as_chunks().0[..patch.w],
        };
        Self([first, last])
    }

    #[inline(always)]
    fn set(self, x: usize, pixels: [P; W]) {
        set(&self.0[0][x], pixels);
        if H > 1 {
            set(&self.0[1][x], pixels);
        }
    }

    /// Sets the cells from `4 × quad` on. Stores that are side by side become one instruction.
    #[inline(always)]
    fn set_four(self, quad: usize, pixels: [[P; W]; 4]) {
        set_four(&self.0[0].as_chunks().0[quad], pixels);
        if H > 1 {
            set_four(&self.0[1].as_chunks().0[quad], pixels);
        }
    }
}

#[inline(always)]
fn set<P: Copy, const W: usize>(cell: &[Cell<P>; W], pixels: [P; W]) {
    cell[0].set(pixels[0]);
    cell[W - 1].set(pixels[W - 1]);
}

#[inline(always)]
fn set_four<P: Copy, const W: usize>(cells: &[[Cell<P>; W]; 4], [a, b, c, d]: [[P; W]; 4]) {
    set(&cells[0], a);
    set(&cells[1], b);
    set(&cells[2], c);
    set(&cells[3], d);
}

#[inline(always)]
fn cells<P>(out: &mut [P]) -> &[Cell<P>] {
    Cell::from_mut(out).as_slice_of_cells()
}

#[inline(always)]
fn line_of<'a>(picture: &'a [u8], patch: &Patch, line: usize) -> &'a [u8] {
    &picture[patch.first + line * patch.pitch..][..patch.w]
}

#[inline(never)]
fn opaque<P: Copy, const W: usize, const H: usize>(
    out: &mut [P],
    patch: &Patch,
    own: &[u8],
    colors: &Colors,
    row: impl Fn(u32) -> [P; W],
) {
    let (out, cell) = (cells(out), |index| row(colors.twice(index)));
    for line in 0..patch.h {
        let (rows, own) = (
            Rows::<P, W, H>::of(out, patch, line),
            line_of(own, patch, line),
        );
        for (quad, &[a, b, c, d]) in own.as_chunks().0.iter().enumerate() {
            rows.set_four(quad, [cell(a), cell(b), cell(c), cell(d)]);
        }
        for x in own.len() & !3..own.len() {
            rows.set(x, cell(own[x]));
        }
    }
}

#[inline(never)]
fn plain<P: Copy, const N: usize>(
    out: &mut [P],
    patch: &Patch,
    own: &[u8],
    colors: &Colors,
    row: impl Fn(u32) -> [P; N],
) {
    let out = cells(out);
    for line in 0..patch.h {
        let rows = Rows::<P, N, N>::of(out, patch, line);
        for (x, &index) in line_of(own, patch, line).iter().enumerate() {
            if index != 0 {
                rows.set(x, row(colors.twice(index)));
            }
        }
    }
}

/// Pixel art is mostly flat, so a colour is mixed only where either look's index changes.
#[inline(never)]
fn faded<P: Copy, const W: usize, const H: usize>(
    out: &mut [P],
    patch: &Patch,
    [from, to]: [&[u8]; 2],
    fade: Fade,
    colors: &Colors,
    row: impl Fn(u32) -> [P; W],
) {
    let out = cells(out);
    let mixed = |from, to| {
        let [dims_from, dims_to] = fade.is_dimmed;
        let from = Spread::of(colors.twice(from)).halved(dims_from.into());
        let to = Spread::of(colors.twice(to)).halved(dims_to.into());
        row(from.toward(to, fade.weight.into()).twice())
    };
    let (mut last, mut cell) = ((0, 0), mixed(0, 0));
    for line in 0..patch.h {
        let rows = Rows::<P, W, H>::of(out, patch, line);
        let (from, to) = (line_of(from, patch, line), line_of(to, patch, line));
        let mut x = 0;
        while x < to.len() {
            let four = |index: u8| u32::from(index) * 0x0101_0101;
            let (froms, tos, mut quad) = (from.as_chunks().0, to.as_chunks().0, x / 4);
            while quad < tos.len()
                && u32::from_ne_bytes(tos[quad]) == four(last.1)
                && u32::from_ne_bytes(froms[quad]) == four(last.0)
            {
                rows.set_four(quad, [cell; 4]);
                quad += 1;
            }
            x = 4 * quad;
            while x < to.len().min(4 * quad + 4) {
                if (from[x], to[x]) != last {
                    last = (from[x], to[x]);
                    cell = mixed(last.0, last.1);
                }
                rows.set(x, cell);
                x += 1;
            }
        }
    }
}

#[inline(never)]
fn darkened<P: Copy, const N: usize>(
    out: &mut [P],
    patch: &Patch,
    [own, off]: [&[u8]; 2],
    night: Option<&[u8]>,
    [darkness, glow]: [u8; 2],
    colors: &Colors,
    row: impl Fn(u32) -> [P; N],
) {
    let (out, has_night) = (cells(out), if night.is_some() { 0xFF } else { 0 });
    for line in 0..patch.h {
        let rows = Rows::<P, N, N>::of(out, patch, line);
        let (own, off, night) = (
            line_of(own, patch, line),
            line_of(off, patch, line),
            line_of(night.unwrap_or(own), patch, line),
        );
        for x in 0..own.len() {
            if own[x] == 0 {
                continue;
            }
            let c = Spread::of(colors.twice(own[x]));
            let (dark, weight) = match night[x] & has_night {
                _ if own[x] != off[x] => (c.halved(1), glow),
                0 => (c.halved(1), darkness),
                n => (Spread::of(colors.twice(n)), darkness),
            };
            rows.set(x, row(c.toward(dark, weight.into()).twice()));
        }
    }
}

/// Cells of any size, each in the colour that the definition gives it.
#[inline(never)]
fn any_cells<F: Format>(out: &mut [F::Pixel], patch: &Patch, drawing: &Drawing<'_>) {
    let (columns, rows) = patch.cell;
    for line in 0..patch.h {
        for x in 0..patch.w {
            let Some(color) = drawing.color_of(patch.first + line * patch.pitch + x) else {
                continue;
            };
            for y in line * rows..(line + 1) * rows {
                out[y * patch.stride + x * columns..][..columns].fill(F::pixel(color));
            }
        }
    }
}
