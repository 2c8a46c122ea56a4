//! Painting a patch whose colours are mixed: the scene in a fade or dimmed, and the desk in the dark.

use core::cell::Cell;
use core::ops::Range;

use super::cells::{Cells, Row, shared, unrolled};
use super::patch::Patch;
use crate::screen::color::Spread;
use crate::screen::drawing::{Dark, Drawing, Fade};
use crate::stage::art::ColorTable;

/// The rows that a line covers, and the numbers of its pixels in the picture.
type Line<'a, P> = dyn FnMut(&[Cell<P>], Range<usize>) + 'a;

/// Gives `line` each line of `patch`, whose cells are `items` wide.
#[inline(never)]
fn each_line<P>(out: &mut [P], patch: &Patch, items: usize, line: &mut Line<'_, P>) {
    let (out, w, below) = (shared(out), usize::from(patch.w), patch.below());
    let (mut top, mut first) = (0, patch.first as usize);
    for _ in 0..patch.h {
        line(&out[top..top + below + w * items], first..first + w);
        top += below + usize::from(patch.stride);
        first += usize::from(patch.pitch);
    }
}

/// The scene, as `from` fades into the drawing's picture.
#[inline(always)]
pub fn faded<R: Row<W>, const W: usize>(
    out: &mut [R::Item],
    patch: &Patch,
    drawing: &Drawing<'_>,
    from: &[u8],
    fade: &Fade,
) {
    let mixer = Mixer::new(drawing.colors, fade);
    each_line(out, patch, W, &mut |rows, line| {
        let (from, to) = (&from[line.clone()], &drawing.picture.pixels[line]);
        let cells = Cells::<R, W>::new(rows, to.len());
        // Where the two looks do not lie alike on words, the whole line goes by bytes.
        let (head, tos, _) = bytemuck::pod_align_to::<_, u32>(to);
        let froms =
            bytemuck::try_cast_slice(&from[head.len()..][..4 * tos.len()]).unwrap_or_default();
        let (start, end) = (head.len(), head.len() + 4 * froms.len());
        if start != 0 {
            faded_bytes(cells.after(0), from, &to[..start], &mixer);
        }
        faded_words(cells.after(start), froms, tos, &mixer);
        faded_bytes(cells.after(end), &from[end..], &to[end..], &mixer);
    });
}

/// Pixel art is mostly flat, so a colour is mixed only where either look's index changes.
#[inline(never)]
fn faded_bytes<R: Row<W>, const W: usize>(
    cells: Cells<'_, R, W>,
    from: &[u8],
    to: &[u8],
    mixer: &Mixer<'_>,
) {
    let (mut last, mut twice) = (0, mixer.of_zeros);
    for ((&from, &to), cell) in from.iter().zip(to).zip(cells.groups::<1>()) {
        let pair = u32::from(from) << 8 | u32::from(to);
        if pair != last {
            (last, twice) = (pair, mixer.twice(from, to));
        }
        cell.set(0, twice);
    }
}

/// As [`faded_bytes`], four at a time.
#[inline(never)]
fn faded_words<R: Row<W>, const W: usize>(
    cells: Cells<'_, R, W>,
    froms: &[u32],
    tos: &[u32],
    mixer: &Mixer<'_>,
) {
    // Each look's last index, in every byte, and the colour of the two.
    let (mut flat, mut twice) = ((0, 0), mixer.of_zeros);
    for ((&from, &to), cells) in froms.iter().zip(tos).zip(cells.groups::<4>()) {
        if to == flat.1 && from == flat.0 {
            cells.set_four([twice, twice, twice, twice]);
            continue;
        }
        let (from, to) = (u32::from_le(from), u32::from_le(to));
        if ((from ^ flat.0) | (to ^ flat.1)) as u8 != 0 {
            twice = mixer.twice(from as u8, to as u8);
        }
        // In bytes 1 to 3: whether the indexes there differ from those before them.
        let changes = (from ^ (from << 8)) | (to ^ (to << 8));
        if changes >> 8 == 0 {
            cells.set_four([twice, twice, twice, twice]);
            flat = (from, to);
            continue;
        }
        cells.set(0, twice);
        unrolled!(x in [1, 2, 3] => {
            let byte = |word: u32| (word >> (8 * x)) as u8;
            if byte(changes) != 0 {
                twice = mixer.twice(byte(from), byte(to));
            }
            cells.set(x, twice);
        });
        flat = ((from >> 24) * 0x0101_0101, (to >> 24) * 0x0101_0101);
    }
}

/// A fade's colour for the indexes of its two looks.
struct Mixer<'a> {
    colors: ColorTable<'a>,
    weight: u32,
    /// For each look, 1 if it is dimmed.
    halvings: [u8; 2],
    /// Chosen once, so that a fade with no dimmed look does not ask again at each colour.
    mix: fn(&Self, u8, u8) -> u32,
    /// The colour where both indexes are 0.
    of_zeros: u32,
}

impl<'a> Mixer<'a> {
    fn new(colors: ColorTable<'a>, fade: &Fade) -> Self {
        let halvings = [fade.is_dimmed[0].into(), fade.is_dimmed[1].into()];
        let mut mixer = Self {
            colors,
            weight: fade.weight.into(),
            halvings,
            mix: if halvings == [0, 0] {
                Self::as_they_are
            } else {
                Self::dimmed
            },
            of_zeros: 0,
        };
        mixer.of_zeros = mixer.twice(0, 0);
        mixer
    }

    #[inline(always)]
    fn twice(&self, from: u8, to: u8) -> u32 {
        (self.mix)(self, from, to)
    }

    fn as_they_are(&self, from: u8, to: u8) -> u32 {
        let look = |index| Spread::of(self.colors.twice(index));
        look(from).toward(look(to), self.weight).twice()
    }

    fn dimmed(&self, from: u8, to: u8) -> u32 {
        let look = |index, side: usize| {
            Spread::of(self.colors.twice(index)).halved(self.halvings[side].into())
        };
        look(from, 0).toward(look(to, 1), self.weight).twice()
    }
}

/// The desk, or a dimmed swish.
#[inline(always)]
pub fn darkened<R: Row<W>, const W: usize>(
    out: &mut [R::Item],
    patch: &Patch,
    drawing: &Drawing<'_>,
    dark: &Dark<'_>,
) {
    each_line(out, patch, W, &mut |rows, line| {
        let (own, colors) = (&drawing.picture.pixels[line.clone()], drawing.colors);
        let (off, night) = (
            &dark.off[line.clone()],
            dark.night.map(|night| &night[line]),
        );
        let cells = Cells::<R, W>::new(rows, own.len());
        for x in 0..own.len() {
            if own[x] == 0 {
                continue;
            }
            let c = Spread::of(colors.twice(own[x]));
            let (toward, weight) = match night.map_or(0, |night| night[x]) {
                _ if own[x] != off[x] => (c.halved(1), dark.glow),
                0 => (c.halved(1), dark.darkness),
                n => (Spread::of(colors.twice(n)), dark.darkness),
            };
            cells.set(x, c.toward(toward, weight.into()).twice());
        }
    });
}
