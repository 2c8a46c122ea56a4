//! The work of painting a picture's patches, as `screen/canvas/words.rs` chooses to.

use negg::stage::{Point, Rect};

use crate::budget::count::tally::Tally;
use crate::budget::work::{Unit, Work};

/// The widths of the columns in which colours are looked up, in cells.
const NARROW: usize = 4;
const WIDE: usize = 16;
const WORD: usize = 4;

/// How a picture is painted, and the pixels that cost more than the others.
#[derive(Clone, Copy)]
pub enum Ink<'a> {
    Scene,
    /// Its opaque pixels.
    Plain(&'a Tally),
    Darkened(&'a Tally),
    /// With the units of mixing one colour: in a line, and for a cell of another size.
    Mixed(&'a Changes, Unit, Unit),
}

/// Where either of two pictures changes from one pixel to the next, so that a colour is mixed anew.
pub struct Changes {
    pixels: Tally,
    /// The words with a change inside, unless the pictures do not lie alike on words.
    words: Option<Tally>,
}

impl Changes {
    /// For pictures that are `w` wide, where a word starts at the address `start`.
    pub fn new(w: usize, from: &[u8], to: &[u8], start: usize) -> Self {
        let pair = |at: usize| (from.get(at), to.get(at));
        let changes = |at: usize| at > 0 && pair(at) != pair(at - 1);
        let phase = |pixels: &[u8]| pixels.as_ptr().addr().wrapping_sub(start) % WORD;
        let is_broken = |at| (phase(to) + at) % WORD == 0 && (at + 1..at + WORD).any(changes);
        Self {
            pixels: Tally::new(w, to.len(), changes),
            words: (phase(from) == phase(to)).then(|| Tally::new(w, to.len(), is_broken)),
        }
    }
}

/// One strip.
pub struct Canvas {
    pub rect: Rect,
    pub bytes_per_pixel: u8,
}

/// Along one axis: a screen pixel, the picture's pixel there, and how many of one size follow.
#[derive(Clone, Copy)]
struct Span {
    at: i32,
    first: i32,
    count: i32,
    size: i32,
}

/// The screen pixels from `at` to `end`, of a picture that starts at `corner`.
fn spans(mut at: i32, end: i32, corner: i32, scale: i32) -> impl Iterator<Item = Span> {
    std::iter::from_fn(move || {
        let (first, cut, length) = ((at - corner) / scale, (at - corner) % scale, end - at);
        let (count, size) = match length / scale {
            _ if length <= 0 => return None,
            count @ 1.. if cut == 0 => (count, scale),
            _ => (1, length.min(scale - cut)),
        };
        let span = Span {
            at,
            first,
            count,
            size,
        };
        at += count * size;
        Some(span)
    })
}

impl Canvas {
    /// Painting `part` of a picture that has its corner at `corner`.
    pub fn cover(&self, work: &mut Work, part: Rect, corner: Point, scale: i32, ink: Ink<'_>) {
        for lines in spans(part.top, part.bottom, corner.y, scale) {
            for columns in spans(part.left, part.right, corner.x, scale) {
                work.add(Unit::Patch, 1);
                self.patch(work, columns, lines, ink);
            }
        }
    }

    fn patch(&self, work: &mut Work, columns: Span, lines: Span, ink: Ink<'_>) {
        use Unit::*;
        let patch = negg::stage::Rect::new(columns.first, lines.first, columns.count, lines.count);
        let (h, cells) = (patch.height(), patch.area());
        let is_single = match (columns.size, lines.size) {
            (1, 1) if patch.width() >= NARROW => true,
            (2, 1 | 2) if patch.width() >= NARROW => false,
            _ => return any_cells(work, patch, lines.size, ink),
        };
        let by_size = |single, pair| if is_single { single } else { pair };
        match ink {
            Ink::Scene => {
                let is_on_words = self.bytes_per_pixel == 2
                    && self.rect.width().is_multiple_of(2)
                    && (columns.at - self.rect.left) % 2 == 0;
                let wide =
                    (is_single || is_on_words).then(|| by_size(WideSceneSingles, WideSceneWords));
                looked_up(work, patch, wide, by_size(SceneSingles, ScenePairs));
            }
            Ink::Plain(opaque) => {
                let wide = (!is_single).then_some(WidePairs);
                let visited = looked_up(work, patch, wide, by_size(Singles, Pairs));
                let written = opaque.within(patch) * visited as f64 / cells as f64;
                work.add_share(by_size(OpaqueSingle, OpaquePair), written);
            }
            Ink::Darkened(opaque) => {
                work.add(DarkLine, h);
                work.add(DarkCell, cells);
                work.add_share(
                    by_size(OpaqueDarkSingle, OpaqueDarkPair),
                    opaque.within(patch),
                );
            }
            Ink::Mixed(changes, mix, _) => {
                work.add(FadePatch, 1);
                work.add(FadeLine, h);
                work.add_share(mix, changes.pixels.within(patch) + h as f64);
                // The ends of a line that lie outside its words have three pixels, on average.
                let bytes = changes.words.as_ref().map_or(cells, |_| 3 * h);
                work.add(by_size(FadedSingle, FadedPair), bytes);
                work.add_share(
                    by_size(FadedSingleWord, FadedPairWord),
                    (cells - bytes) as f64 / 4.0,
                );
                let broken = changes.words.as_ref().map(|words| words.within(patch));
                work.add_share(BrokenWord, broken.unwrap_or(0.0));
            }
        }
    }
}

/// Columns that are `wide`, where there are such, then `narrow`. Gives the cells that they visit.
fn looked_up(work: &mut Work, patch: Rect, wide: Option<Unit>, narrow: Unit) -> usize {
    let (w, h, mut x, mut visited) = (patch.width(), patch.height(), 0, 0);
    for (unit, cells, most_left) in [(wide, WIDE, WIDE / 2), (Some(narrow), NARROW, 0)] {
        let Some(unit) = unit.filter(|_| x < w && cells <= w) else {
            continue;
        };
        let columns = (w - x).saturating_sub(most_left).div_ceil(cells);
        x += columns * cells;
        work.add(Unit::Sweep, 1);
        work.add(Unit::Column, columns);
        work.add(unit, columns * h);
        visited += columns * cells * h;
    }
    visited
}

fn any_cells(work: &mut Work, patch: Rect, rows: i32, ink: Ink<'_>) {
    let cells = patch.area() as f64;
    let (unit, written) = match ink {
        Ink::Scene => (Unit::AnySceneCell, cells),
        Ink::Mixed(_, _, unit) => (unit, cells),
        Ink::Plain(opaque) => (Unit::AnyOpaqueCell, opaque.within(patch)),
        Ink::Darkened(opaque) => (Unit::AnyDarkCell, opaque.within(patch)),
    };
    work.add(Unit::AnyPatch, 1);
    work.add(Unit::AnyLine, patch.height());
    work.add_share(Unit::AnyCell, cells - written);
    work.add_share(unit, written);
    work.add_share(Unit::AnyRow, written * f64::from(rows));
}
