//! An animation's block of frames, in either layout (`spec/frames.md`).

use super::grammar::{self, BOX_BYTES, Bounds, InRow, OFFSET_BYTES, checked, read};
use super::runs::{self, Stored};
use super::{Code, Error, Frame, Palette, input::Input, limits::Allowance};
use crate::json::Node;
use crate::named::named_enum;

named_enum! {
    /// How an egg stores its frames. One layout holds for all its animations (FRAME-6).
    #[derive(Default)]
    Layout {
        /// Boxes, then each box's pixels, a byte each.
        #[default]
        Plain = "plain",
        /// Boxes, offsets, then run codes. NestBox devices read only this one.
        Runs = "runs",
    }
}

impl Layout {
    /// FRAME-6: the layout that the description names.
    pub(super) fn read(node: Node<'_>) -> Result<Self, Error> {
        let layout = node.text()?.named();
        layout.ok_or_else(|| node.refuse(Code::Range, format_args!("\"plain\" or \"runs\"")))
    }

    /// The bytes of tables at the start of a block of `count` frames.
    pub(super) fn table_bytes(self, count: usize) -> usize {
        match self {
            Self::Plain => count * BOX_BYTES,
            Self::Runs => count * (BOX_BYTES + OFFSET_BYTES),
        }
    }
}

/// A block of frames.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Store<'a> {
    /// The file from the block's start on.
    block: Input<'a>,
    rows: u8,
    frames: u16,
    pub layout: Layout,
}

impl<'a> Store<'a> {
    /// The frames that start `block`. Nothing is read: [`Self::check`] does that once.
    pub(super) fn new(block: Input<'a>, rows: u8, frames: u16, layout: Layout) -> Self {
        Self {
            block,
            rows,
            frames,
            layout,
        }
    }

    fn count(&self) -> usize {
        usize::from(self.rows) * usize::from(self.frames)
    }

    /// Frames are numbered through the rows, and their boxes start the block in that order (FRAME-1).
    fn number(&self, row: usize, index: usize) -> usize {
        row * usize::from(self.frames) + index
    }

    #[inline(always)]
    fn box_of(&self, number: usize) -> Bounds {
        read(grammar::bounds(self.block.skip(number * BOX_BYTES)))
    }

    /// The pixels in the first `count` boxes.
    fn area_of(&self, count: usize) -> usize {
        let (boxes, mut area) = (self.block.bytes.as_chunks::<BOX_BYTES>().0, 0);
        for entry in &boxes[..count] {
            area += read(grammar::bounds(Input::new(entry, 0))).area();
        }
        area
    }

    /// The table of offsets, from the entry of frame `number` on.
    fn offsets(&self, number: usize) -> Input<'a> {
        (self.block).skip(self.count() * BOX_BYTES + number * OFFSET_BYTES)
    }

    /// The layout of an egg that names none, given that this is Idle's block (FRAME-7).
    pub fn apparent_layout(&self) -> Layout {
        let tables = Layout::Runs.table_bytes(self.count());
        let (room, mut least, mut most) = (self.block.bytes.len(), usize::MAX, 0);
        for number in (0..self.count()).filter(|&number| self.box_of(number).area() != 0) {
            let offset = read(grammar::offset(self.offsets(number)));
            (least, most) = (least.min(offset), most.max(offset));
        }
        if least == tables && most < room {
            Layout::Runs
        } else {
            Layout::Plain
        }
    }

    /// Checks every box and pixel, for frames of `w × h`, whether or not anything will show them
    /// (EGG-4). Whole frames (LIMIT-6) and boxes (LIMIT-7) are counted before their pixels are read.
    ///
    /// In `plain`, the pixels of every box follow the last box (FRAME-5). In `runs`, each frame is
    /// checked for itself, wherever its codes lie and whichever frames share them (RUN-3).
    pub(super) fn check(
        &self,
        w: u16,
        h: u16,
        palette: Palette<'_>,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        let (block, colors) = (self.block, palette.len());
        allowance.spend_on_frames(usize::from(w) * usize::from(h) * self.count(), block.at)?;
        let tables = self.layout.table_bytes(self.count());
        checked(grammar::block(block, tables, "boxes and offsets"))?;
        let mut pixels = 0;
        for number in 0..self.count() {
            let entry = block.skip(number * BOX_BYTES);
            let area = checked(grammar::bounds_inside(entry, w, h))?.area();
            allowance.spend_on_box(area, entry.at)?;
            if self.layout == Layout::Plain {
                pixels += area;
            } else if area != 0 {
                let offset =
                    grammar::offset_between(self.offsets(number), tables, block.bytes.len());
                let in_row = match number % usize::from(self.frames) {
                    0 => InRow::First,
                    _ => InRow::Later,
                };
                runs::check(block.skip(checked(offset)?), area, in_row, colors)?;
            }
        }
        checked(grammar::pixels(block.skip(tables), pixels, colors)).map(drop)
    }

    /// The box of a frame, as it is stored.
    pub fn bounds(&self, row: usize, index: usize) -> Bounds {
        self.box_of(self.number(row, index))
    }

    pub fn frame(&self, row: usize, index: usize) -> Frame<'a> {
        let is_stored = row < self.rows.into() && index < self.frames.into();
        assert!(is_stored, "no such frame");
        let number = self.number(row, index);
        let earlier = match self.layout {
            Layout::Plain => self.area_of(number),
            Layout::Runs => 0,
        };
        self.numbered(number, index, earlier)
    }

    pub fn frames(self) -> impl Iterator<Item = Frame<'a>> {
        let mut earlier = 0;
        (0..self.count()).map(move |number| {
            let frame = self.numbered(number, number % usize::from(self.frames), earlier);
            earlier += usize::from(frame.w) * usize::from(frame.h);
            frame
        })
    }

    /// `earlier` is the area of the boxes before this one, which places a plain frame's pixels.
    fn numbered(&self, number: usize, index: usize, earlier: usize) -> Frame<'a> {
        let base = match (self.layout, index) {
            (Layout::Plain, _) => None,
            (Layout::Runs, 0) => Some(Stored::default()),
            (Layout::Runs, _) => Some(self.stored(number - index, 0)),
        };
        Frame::new(self.stored(number, earlier), base)
    }

    fn stored(&self, number: usize, earlier: usize) -> Stored<'a> {
        let bounds = self.box_of(number);
        let start = match self.layout {
            _ if bounds.area() == 0 => return Stored::default(),
            Layout::Plain => self.count() * BOX_BYTES + earlier,
            Layout::Runs => read(grammar::offset(self.offsets(number))),
        };
        let bytes = self.block.skip(start).bytes;
        Stored { bounds, bytes }
    }
}
