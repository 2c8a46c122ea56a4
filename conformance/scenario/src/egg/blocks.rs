//! Pictures and frames, each with the small changes that would make it wrong.

use negg::egg::{Code, Layout};

use crate::choices::{Choose, Rng};

const CLEAR: u8 = 0x00;
const COPY: u8 = 0x40;
const FILL: u8 = 0x80;
const LITERAL: u8 = 0xC0;
/// The bits of a code that hold its length.
const LENGTH: u8 = 0x3F;

#[derive(Default)]
pub struct Block {
    pub bytes: Vec<u8>,
    pub corruptions: Vec<Corruption>,
}

/// Bytes that give a block exactly one defect when they are written at `at`.
#[derive(Clone)]
pub struct Corruption {
    pub at: usize,
    pub bytes: Vec<u8>,
    pub code: Code,
}

/// What every frame of an animation has in common.
#[derive(Clone, Copy)]
pub struct Shape {
    pub w: u16,
    pub h: u16,
    pub rows: usize,
    pub frames: usize,
}

/// Writes one block.
pub struct BlockWriter {
    block: Block,
    colors: u32,
    rng: Rng,
}

impl BlockWriter {
    pub fn new(colors: u32, rng: Rng) -> Self {
        Self {
            block: Block::default(),
            colors,
            rng,
        }
    }

    pub fn palette(mut self) -> Block {
        let colors = (0..self.colors).map(|index| {
            // Black and magenta are often taken for transparent.
            let any = self.rng.up_to(0xFFFF) ^ (index * 0x0841);
            self.rng.pick(&[any, any, any, any, any, 0, 0xF81F, 0xFFFF])
        });
        self.block.bytes = colors.flat_map(|c| (c as u16).to_le_bytes()).collect();
        self.block
    }

    pub fn picture(mut self, w: i32, h: i32) -> Block {
        self.indexes((w * h) as usize);
        self.block
    }

    pub fn frames(mut self, shape: Shape, layout: Layout) -> Block {
        let count = shape.rows * shape.frames;
        let areas: Vec<_> = (0..count).map(|_| self.frame_box(shape)).collect();
        match layout {
            Layout::Plain => self.indexes(areas.iter().sum()),
            Layout::Runs => self.runs(&areas, shape.frames),
        }
        self.block
    }

    /// Adds a corruption for the bytes that are written next.
    fn corruption(&mut self, ahead: usize, bytes: &[u8], code: Code) {
        let (at, bytes) = (self.block.bytes.len() + ahead, bytes.into());
        self.block.corruptions.push(Corruption { at, bytes, code });
    }

    /// Writes a box, and gives its area.
    fn frame_box(&mut self, shape: Shape) -> usize {
        let [(x, w), (y, h)] = [shape.w, shape.h].map(|side| {
            if shape.rows * shape.frames == 1 && shape.w.min(shape.h) >= 256 {
                return (0, side);
            }

            // Small even in a large frame, and now and then empty.
            let most = side.min(if shape.h > 16 && shape.w > 16 { 12 } else { 80 });
            let cut = self.rng.mostly(0..=i32::from(most / 2), 16, &[most.into()]);
            let length = most - cut as u16;
            (self.rng.up_to((side - length).into()) as u16, length)
        });
        let (at, outside) = self.rng.pick(&[
            (0, shape.w - w + 1),
            (2, shape.h - h + 1),
            (0, u16::MAX),
            (2, u16::MAX),
        ]);
        self.corruption(at, &outside.to_le_bytes(), Code::Box);
        let fields = [x, y, w, h].map(u16::to_le_bytes);
        self.block.bytes.extend(fields.as_flattened());
        usize::from(w) * usize::from(h)
    }

    /// Writes `count` indexes, in short streaks of which many are transparent.
    fn indexes(&mut self, count: usize) {
        if let (Ok(too_high), 1..) = (u8::try_from(self.colors), count) {
            let anywhere = self.rng.index(count);
            let at = self.rng.pick(&[0, count - 1, anywhere]);
            self.corruption(at, &[too_high], Code::Index);
        }
        let end = self.block.bytes.len() + count;
        while self.block.bytes.len() < end {
            let roll = self.rng.up_to(0xFFFF);
            let index = match roll % 4 {
                3 => 0,
                _ => (self.colors - 1 - (roll >> 4) % self.colors) as u8,
            };
            let length = 1 + (roll >> 2 & 3) as usize;
            let streak_end = end.min(self.block.bytes.len() + length);
            self.block.bytes.resize(streak_end, index);
        }
    }

    fn runs(&mut self, areas: &[usize], frames_in_row: usize) {
        let (offsets, tables) = (8 * areas.len(), 12 * areas.len());
        self.block.bytes.resize(tables, 0);
        let mut order: Vec<_> = (0..areas.len()).collect();
        order.rotate_left(self.rng.index(areas.len()));
        for number in order {
            let at = offsets + 4 * number;
            let mut offset = self.block.bytes.len() as u32;
            if areas[number] == 0 {
                offset = self.rng.pick(&[0, 1, u32::MAX]);
            } else {
                let stray = self.rng.pick(&[tables as u32 - 1, 0, u32::MAX]);
                self.block.corruptions.push(Corruption {
                    at,
                    bytes: stray.to_le_bytes().into(),
                    code: Code::RunOffset,
                });
                self.codes(areas[number], number % frames_in_row != 0);
            }
            self.block.bytes[at..][..4].copy_from_slice(&offset.to_le_bytes());
        }
    }

    /// Writes any codes that fill a box of `left` pixels.
    fn codes(&mut self, mut left: usize, may_copy: bool) {
        while left > 0 {
            let length = left.min(self.rng.mostly(1..=9, 8, &[63, 64, 65]) as usize);
            let kind = match self.rng.pick(&[LITERAL, LITERAL, FILL, COPY, CLEAR]) {
                _ if length == 65 => FILL,
                FILL if length == 1 => LITERAL,
                COPY if !may_copy => CLEAR,
                kind => kind,
            };
            let code = kind | (length - if kind == FILL { 2 } else { 1 }) as u8;
            left -= length;
            if left == 0 && kind != LITERAL && code & LENGTH < LENGTH {
                self.corruption(0, &[code + 1], Code::RunOvershoot);
            }
            if kind == CLEAR && !may_copy {
                self.corruption(0, &[code | COPY], Code::RunCopy);
            }
            self.block.bytes.push(code);
            match kind {
                FILL => self.indexes(1),
                LITERAL => self.indexes(length),
                _ => {}
            }
        }
    }
}
