//! The work of decoding run codes, as `egg/runs/in_place.rs` does it.

use std::ops::Range;

use negg::egg::{Frame, RunKind};

use crate::budget::work::{Unit, Work};

/// The most pixels that are decoded at once.
pub const BAND: usize = 512;
/// From this length on, `memset` and `memcpy` go by the word.
const LONG: usize = 16;

/// What is summed line by line. A kind of run is followed by its bytes.
const SUMMED: [Unit; 10] = [
    Unit::BaseLine,
    Unit::CopyCode,
    Unit::ShortFill,
    Unit::ShortFillByte,
    Unit::LongFill,
    Unit::LongFillByte,
    Unit::ShortLiteral,
    Unit::ShortLiteralByte,
    Unit::LongLiteral,
    Unit::LongLiteralByte,
];

/// A run-coded frame: an entry for the start of each line of its box, and one for the end.
pub struct Decoding(Vec<Line>);

#[derive(Clone, Copy, Default)]
struct Line {
    /// The counts of [`SUMMED`] in all the lines before.
    sums: [u32; SUMMED.len()],
    /// The codes that those lines reach, of the frame and of its base.
    codes: usize,
    base_codes: usize,
}

impl Line {
    fn write(&mut self, kind: RunKind, pixels: usize) {
        let short = match kind {
            RunKind::Copy => return self.sums[1] += 1,
            RunKind::Clear | RunKind::Fill => 2,
            RunKind::Literal => 6,
        };
        let at = if pixels < LONG { short } else { short + 2 };
        self.sums[at] += 1;
        self.sums[at + 1] += pixels as u32;
    }
}

/// Each run's kind, and the pixels of the box that it gives.
fn placed_runs(frame: &Frame<'_>) -> Vec<(RunKind, Range<usize>)> {
    let place = |end: &mut usize, (kind, pixels)| {
        *end += pixels;
        Some((kind, *end - pixels..*end))
    };
    frame.runs().scan(0, place).collect()
}

impl Decoding {
    /// `base` is frame 0 of the row, for any later frame.
    pub fn new(frame: &Frame<'_>, base: Option<&Frame<'_>>) -> Self {
        let (own, base_runs) = (
            placed_runs(frame),
            base.map(placed_runs).unwrap_or_default(),
        );
        let (mut line, mut lines) = (Line::default(), vec![Line::default()]);
        for y in 0..frame.h {
            let end = usize::from(y + 1) * usize::from(frame.w);
            while let Some((kind, run)) = own.get(line.codes).filter(|(_, run)| run.start < end) {
                line.write(*kind, run.len());
                line.codes += 1;
            }
            if let Some(shared) = base.and_then(|base| shared_pixels(frame, base, y)) {
                line.sums[0] += 1;
                line.base_codes = base_runs.partition_point(|(_, run)| run.end <= shared.start);
                let rest = base_runs[line.base_codes..].iter();
                for (kind, run) in rest.take_while(|(_, run)| run.start < shared.end) {
                    line.write(*kind, run.end.min(shared.end) - run.start.max(shared.start));
                }
            }
            lines.push(line);
        }
        Self(lines)
    }

    /// Decoding `lines`, which starts from the first code of both frames.
    pub fn count(&self, work: &mut Work, lines: Range<usize>) {
        let (first, last) = (self.0[lines.start], self.0[lines.end]);
        let meets_base = first.sums[0] < last.sums[0];
        work.add(Unit::RunsLayer, 1);
        work.add(Unit::BandLine, lines.len());
        work.add(
            Unit::SkippedCode,
            first.codes + usize::from(meets_base) * last.base_codes,
        );
        for (index, unit) in SUMMED.into_iter().enumerate() {
            work.add(unit, (last.sums[index] - first.sums[index]) as usize);
        }
    }
}

/// The pixels of the box of `base` that lie under line `y` of the box of `frame`.
fn shared_pixels(frame: &Frame<'_>, base: &Frame<'_>, y: u16) -> Option<Range<usize>> {
    let line = (frame.y + y)
        .checked_sub(base.y)
        .filter(|&it| it < base.h)?;
    let (left, right) = (
        frame.x.max(base.x),
        (frame.x + frame.w).min(base.x + base.w),
    );
    let at = |x: u16| usize::from(line) * usize::from(base.w) + usize::from(x - base.x);
    (left < right).then(|| at(left)..at(right))
}
