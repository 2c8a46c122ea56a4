//! One frame as a case describes it, and a block of them in either layout.

use negg::egg::Layout;

/// A run code, by the number of pixels that it gives.
#[derive(Clone)]
pub enum Run {
    Clear(usize),
    Copy(usize),
    Fill(usize, u8),
    Literal(Vec<u8>),
}

impl Run {
    pub fn bytes(&self) -> Vec<u8> {
        let first = |kind: u8, k: usize| {
            assert!(k < 64, "no code gives such a run");
            kind + k as u8
        };
        match self {
            Self::Clear(count) => vec![first(0x00, count - 1)],
            Self::Copy(count) => vec![first(0x40, count - 1)],
            Self::Fill(count, index) => vec![first(0x80, count - 2), *index],
            Self::Literal(indexes) => [&[first(0xC0, indexes.len() - 1)], &indexes[..]].concat(),
        }
    }
}

/// `count` indexes below `colors`, in a short cycle that differs for each `salt` below 16.
pub fn pattern(count: usize, salt: usize, colors: usize) -> Vec<u8> {
    (0..count)
        .map(|i| ((i + (salt >> (i % 2 * 2))) % colors.clamp(1, 4)) as u8)
        .collect()
}

/// `count` indexes from 1 to 3 with no short cycle, so that a pixel out of place shows.
pub fn noise(count: usize, salt: usize) -> Vec<u8> {
    let hash = |i: usize| crc32fast::hash(format!("{salt} {}", i * i).as_bytes());
    (0..count).map(|i| 1 + (hash(i) % 3) as u8).collect()
}

/// A box, its pixels, and the codes that give them. The default is the empty frame.
#[derive(Clone, Default)]
pub struct Cel {
    pub bounds: [u16; 4],
    pub pixels: Vec<u8>,
    pub codes: Vec<u8>,
}

impl Cel {
    pub fn new(bounds: [u16; 4], pixels: Vec<u8>) -> Self {
        let code = |chunk: &[u8]| match chunk {
            [first, _, ..] if chunk.iter().all(|index| index == first) => {
                Run::Fill(chunk.len(), *first).bytes()
            }
            _ => Run::Literal(chunk.into()).bytes(),
        };
        Self {
            bounds,
            codes: pixels.chunks(64).flat_map(code).collect(),
            pixels,
        }
    }

    pub fn noisy(bounds: [u16; 4], salt: usize) -> Self {
        Self::new(
            bounds,
            noise(usize::from(bounds[2]) * usize::from(bounds[3]), salt),
        )
    }

    /// The frame that `runs` give, when `base` is its row's frame 0.
    pub fn coded(bounds: [u16; 4], runs: &[Run], base: &Self) -> Self {
        let [x, y, w, _] = bounds.map(usize::from);
        let mut pixels = Vec::new();
        for run in runs {
            let start = pixels.len();
            match run {
                Run::Clear(count) => pixels.resize(start + count, 0),
                Run::Copy(count) => {
                    pixels.extend((start..start + count).map(|i| base.at(x + i % w, y + i / w)))
                }
                Run::Fill(count, index) => pixels.resize(start + count, *index),
                Run::Literal(indexes) => pixels.extend(indexes),
            }
        }
        Self {
            bounds,
            pixels,
            codes: runs.iter().flat_map(Run::bytes).collect(),
        }
    }

    /// The index at a place in the whole frame.
    pub fn at(&self, x: usize, y: usize) -> u8 {
        let [left, top, w, h] = self.bounds.map(usize::from);
        let inside = (left..left + w).contains(&x) && (top..top + h).contains(&y);
        if inside {
            self.pixels[(y - top) * w + x - left]
        } else {
            0
        }
    }
}

pub fn block(cels: &[Cel], layout: Layout) -> Vec<u8> {
    let mut block: Vec<u8> = cels
        .iter()
        .flat_map(|cel| cel.bounds)
        .flat_map(u16::to_le_bytes)
        .collect();
    if layout == Layout::Plain {
        block.extend(cels.iter().flat_map(|cel| &cel.pixels));
        return block;
    }
    let mut next = 12 * cels.len() as u32;
    for cel in cels {
        let offset = if cel.pixels.is_empty() { 0 } else { next };
        block.extend(offset.to_le_bytes());
        next += cel.codes.len() as u32;
    }
    block.extend(cels.iter().flat_map(|cel| &cel.codes));
    block
}
