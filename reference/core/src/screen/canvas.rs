//! The buffer being painted, and how a scaled picture gets onto it.

use core::ops::Range;

use wide::{u8x16, u16x8};

use crate::stage::Rect;

/// Picture pixels are coloured this many at a time.
const CHUNK: usize = 8;

/// The indexes of one chunk of a picture.
pub(super) type Indexes<'a> = &'a [u8; CHUNK];

/// The colours of a chunk, and all ones for each pixel that is transparent.
pub(super) type Shaded = (u16x8, u16x8);

/// The colours of `indexes`.
#[inline(always)]
pub(super) fn look_up(palette: &[u16; 256], &[a, b, c, d, e, f, g, h]: Indexes<'_>) -> u16x8 {
    let color = |index: u8| palette[usize::from(index)];
    // With SSE2, the compiler loads straight into lanes only when it fills at most four of them.
    let low = u16x8::from_array([color(a), color(b), color(c), color(d), 0, 0, 0, 0]);
    let high = u16x8::from_array([0, 0, 0, 0, color(e), color(f), color(g), color(h)]);
    low.saturating_add(high)
}

/// `indexes` as numbers, to be compared.
#[inline(always)]
pub(super) fn numbers(&[a, b, c, d, e, f, g, h]: Indexes<'_>) -> u16x8 {
    u16x8::from_u8x16_low(u8x16::from_array([
        a, b, c, d, e, f, g, h, 0, 0, 0, 0, 0, 0, 0, 0,
    ]))
}

/// `K` pictures of one size, whose indexes at one place make up a pixel.
#[derive(Clone, Copy)]
pub(super) struct Planes<'a, const K: usize> {
    pub w: usize,
    pub indexes: [&'a [u8]; K],
}

/// The pixels of `rect`, which is not empty, row by row.
pub(super) struct Canvas<'p> {
    pub rect: Rect,
    /// Starts at the top left pixel of `rect`.
    pub pixels: &'p mut [u16],
    pub stride: usize,
}

impl Canvas<'_> {
    /// The screen pixels `columns` of row `y`.
    pub(super) fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [u16] {
        let start = self.offset(columns.start, y);
        &mut self.pixels[start..start + (columns.end - columns.start) as usize]
    }

    /// Makes each of `rows` the same as row `y`.
    pub(super) fn repeat_row(&mut self, y: i32, rows: Range<i32>) {
        let source = self.offset(self.rect.left, y)..self.offset(self.rect.right, y);
        rows.for_each(|y| {
            self.pixels
                .copy_within(source.clone(), self.offset(self.rect.left, y))
        });
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        (y - self.rect.top) as usize * self.stride + (x - self.rect.left) as usize
    }

    /// Draws the pictures of `planes` over `placed`, which is their size times `scale`.
    pub(super) fn draw<const K: usize>(
        &mut self,
        planes: Planes<'_, K>,
        placed: Rect,
        scale: i32,
        shade: impl Fn([Indexes<'_>; K]) -> Shaded,
    ) {
        let visible = placed.intersection(self.rect);
        if visible.is_empty() {
            return;
        }
        // The picture pixels that no edge of the canvas cuts through are drawn in whole chunks.
        let [left, top] = [visible.left - placed.left, visible.top - placed.top]
            .map(|inset| (inset + scale - 1) / scale);
        let uncut = Rect {
            left,
            top,
            right: (visible.right - placed.left) / scale,
            bottom: (visible.bottom - placed.top) / scale,
        };
        let mut done = Rect {
            right: visible.left,
            ..visible
        };
        if uncut.width() >= CHUNK && !uncut.is_empty() {
            done = uncut.placed(placed.corner(), scale);
            let (start, first) = (
                self.offset(done.left, done.top),
                top as usize * planes.w + left as usize,
            );
            let magnify = match scale {
                1 => magnify::<1, K>,
                2 => magnify::<2, K>,
                3 => magnify::<3, K>,
                _ => magnify::<4, K>,
            };
            magnify(
                &mut self.pixels[start..],
                self.stride,
                planes,
                first,
                (uncut.width(), uncut.height()),
                &shade,
            );
        }
        if done != visible {
            let shade_at = |at: usize| {
                let chunks = planes
                    .indexes
                    .map(|plane| core::array::from_fn(|n| plane.get(at + n).copied().unwrap_or(0)));
                shade(chunks.each_ref())
            };
            visible
                .around(done)
                .for_each(|part| self.draw_sliver(part, placed, scale, planes.w, &shade_at));
        }
    }

    /// Draws any `part` of a picture that is `w` wide, one screen pixel at a time.
    fn draw_sliver(
        &mut self,
        part: Rect,
        placed: Rect,
        scale: i32,
        w: usize,
        shade_at: &dyn Fn(usize) -> Shaded,
    ) {
        let cells = |start: i32, end: i32, origin: i32| {
            (start - origin) / scale..=(end - 1 - origin) / scale
        };
        for line in cells(part.top, part.bottom, placed.top) {
            for column in cells(part.left, part.right, placed.left).step_by(CHUNK) {
                let (colors, clear) = shade_at(line as usize * w + column as usize);
                let chunk = Rect::new(column, line, CHUNK as i32, 1).placed(placed.corner(), scale);
                let shown = chunk.intersection(part);
                for y in shown.top..shown.bottom {
                    for (pixel, x) in self
                        .row(y, shown.left..shown.right)
                        .iter_mut()
                        .zip(shown.left - chunk.left..)
                    {
                        let n = (x / scale) as usize % CHUNK;
                        if clear.as_array()[n] == 0 {
                            *pixel = colors.as_array()[n];
                        }
                    }
                }
            }
        }
    }
}

/// Writes `w × h` picture pixels from `first` on to the start of `out`, each as a square.
#[inline(never)]
fn magnify<const SCALE: usize, const K: usize>(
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

        // The last chunk overlaps the one before it, which does no harm and leaves no remainder.
        let (mut rest, mut rest_of_rows) = (indexes, rows.each_mut().map(|row| &mut **row));
        while rest[0].len() > CHUNK {
            put(&mut rest_of_rows, rest, 0, shade);
            rest.iter_mut().for_each(|plane| *plane = &plane[CHUNK..]);
            rest_of_rows
                .iter_mut()
                .for_each(|row| *row = &mut core::mem::take(row)[CHUNK * SCALE..]);
        }
        put(&mut rows, indexes, w - CHUNK, shade);
    }
}

/// Writes the chunk that starts in column `at`.
#[inline(always)]
fn put<const SCALE: usize, const K: usize>(
    rows: &mut [&mut [u16]; SCALE],
    planes: [&[u8]; K],
    at: usize,
    shade: &impl Fn([Indexes<'_>; K]) -> Shaded,
) {
    let mut chunks = [&[0; CHUNK]; K];
    for (chunk, plane) in chunks.iter_mut().zip(planes) {
        *chunk = &plane[at..at + CHUNK].as_chunks().0[0];
    }
    let (colors, clear) = shade(chunks);
    for row in rows {
        let parts = row[at * SCALE..(at + CHUNK) * SCALE].as_chunks_mut().0;
        for (part, pixels) in parts.iter_mut().enumerate() {
            let (colors, clear) = (
                stretched::<SCALE>(colors, part),
                stretched::<SCALE>(clear, part),
            );
            *pixels = (u16x8::from_array(*pixels) & clear | colors & !clear).to_array();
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
