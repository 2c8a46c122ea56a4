//! An animation's block of frames, in either layout (`spec/frames.md`).

use super::{
    Code, Error, Frame, Palette,
    blocks::{Block, Blocks},
    frame::{Bounds, Stored},
    limits::Allowance,
    runs,
};
use crate::json::{self, Flaw, Node};
use crate::named::named_enum;

const OFFSET_BYTES: usize = 4;

named_enum! {
    /// How an egg stores its frames.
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
    pub(super) fn read(node: Node<'_>) -> json::Result<Self> {
        let layout = Self::from_name(&node.text()?);
        layout.ok_or_else(|| node.refuse(Flaw::Range, format_args!("\"plain\" or \"runs\"")))
    }

    /// The bytes of tables at the start of a block of `count` frames.
    pub(super) fn table_bytes(self, count: usize) -> usize {
        match self {
            Self::Plain => count * Bounds::BYTES,
            Self::Runs => count * (Bounds::BYTES + OFFSET_BYTES),
        }
    }
}

/// A block of frames. They are numbered through the rows: `row × frames + index`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Store<'a> {
    block: Block<'a>,
    rows: u8,
    frames: u16,
    pub layout: Layout,
}

impl<'a> Store<'a> {
    /// Finds the block, and sees that it holds the boxes, with which both layouts start.
    pub fn locate(at: Node<'_>, blocks: Blocks<'a>, rows: u8, frames: u16) -> Result<Self, Error> {
        let layout = Layout::Plain;
        let block = blocks.follow(
            at,
            layout.table_bytes(usize::from(rows) * usize::from(frames)),
        )?;
        Ok(Self {
            block,
            rows,
            frames,
            layout,
        })
    }

    fn count(self) -> usize {
        usize::from(self.rows) * usize::from(self.frames)
    }

    fn boxes(self) -> &'a [[u8; Bounds::BYTES]] {
        &self.block.bytes.as_chunks().0[..self.count()]
    }

    fn offset_place(self, number: usize) -> usize {
        self.count() * Bounds::BYTES + number * OFFSET_BYTES
    }

    /// A frame's entry in the `runs` layout's table, which must be in the file.
    fn offset(self, number: usize) -> usize {
        u32::from_le_bytes(self.block.bytes[self.offset_place(number)..].as_chunks().0[0]) as usize
    }

    /// The layout of an egg that names none, given that this is Idle's block.
    pub fn apparent_layout(self) -> Layout {
        let (tables, room) = (
            Layout::Runs.table_bytes(self.count()),
            self.block.bytes.len(),
        );
        let filled = self
            .boxes()
            .iter()
            .enumerate()
            .filter(|(_, bytes)| Bounds::read(bytes).area() != 0);
        let offsets = filled.map(|(number, _)| self.offset(number));
        let runs = self.block.bytes.get(..tables).is_some()
            && offsets.clone().all(|offset| offset < room)
            && offsets.min() == Some(tables);
        if runs { Layout::Runs } else { Layout::Plain }
    }

    /// Checks every box and pixel, for frames of `w × h`.
    pub fn check(
        self,
        w: u16,
        h: u16,
        palette: Palette<'_>,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        let at = self.block.at;
        allowance.spend_on_frames(usize::from(w) * usize::from(h) * self.count(), at)?;
        let tables = self.layout.table_bytes(self.count());
        self.take(0, tables, "boxes and offsets")?;
        let mut pixels = 0;
        for (number, bytes) in self.boxes().iter().enumerate() {
            let (bounds, place) = (Bounds::read(bytes), at + number * Bounds::BYTES);
            if !bounds.fits(w, h) {
                let Bounds {
                    x,
                    y,
                    w: box_w,
                    h: box_h,
                } = bounds;
                let found = format_args!("{box_w}x{box_h} at ({x}, {y})");
                return Err(Error::new(
                    Code::Box,
                    place,
                    format_args!("a box inside the {w}x{h} frame"),
                    found,
                ));
            }
            allowance.spend_on_box(bounds.area(), place)?;
            pixels += bounds.area();
            if self.layout == Layout::Runs && bounds.area() != 0 {
                self.check_codes(number, bounds.area(), palette)?;
            }
        }
        match self.layout {
            Layout::Plain => palette.check(self.take(tables, pixels, "pixels")?, at + tables),
            Layout::Runs => Ok(()),
        }
    }

    fn take(self, start: usize, length: usize, what: &str) -> Result<&'a [u8], Error> {
        let rest = &self.block.bytes[start..];
        rest.get(..length).ok_or_else(|| {
            let found = format_args!("the end of the file after {}", rest.len());
            Error::new(
                Code::Block,
                self.block.at + start,
                format_args!("{length} bytes of {what}"),
                found,
            )
        })
    }

    fn check_codes(self, number: usize, area: usize, palette: Palette<'_>) -> Result<(), Error> {
        let Block { at, bytes } = self.block;
        let (offset, tables, room) = (
            self.offset(number),
            self.layout.table_bytes(self.count()),
            bytes.len(),
        );
        if !(tables..room).contains(&offset) {
            let expected = format_args!("a frame offset of at least {tables} and below {room}");
            return Err(Error::new(
                Code::RunOffset,
                at + self.offset_place(number),
                expected,
                format_args!("{offset}"),
            ));
        }
        let may_copy = !number.is_multiple_of(self.frames.into());
        runs::check(
            Block {
                at: at + offset,
                bytes: &bytes[offset..],
            },
            area,
            may_copy,
            palette,
        )
    }

    pub fn frame(self, row: usize, index: usize) -> Frame<'a> {
        let frames = usize::from(self.frames);
        assert!(index < frames, "no such frame");
        let number = row * frames + index;
        let earlier = match self.layout {
            Layout::Plain => self.boxes()[..number]
                .iter()
                .map(|bytes| Bounds::read(bytes).area())
                .sum(),
            Layout::Runs => 0,
        };
        self.numbered(number, earlier)
    }

    pub fn bounds(self, row: usize, index: usize) -> Bounds {
        Bounds::read(&self.block.bytes.as_chunks().0[row * usize::from(self.frames) + index])
    }

    pub fn frames(self) -> impl Iterator<Item = Frame<'a>> {
        let mut earlier = 0;
        (0..self.count()).map(move |number| {
            let frame = self.numbered(number, earlier);
            earlier += usize::from(frame.w) * usize::from(frame.h);
            frame
        })
    }

    /// `earlier` is the area of the boxes before this one, which places a plain frame's pixels.
    fn numbered(self, number: usize, earlier: usize) -> Frame<'a> {
        match self.layout {
            Layout::Plain => Frame::new(
                self.stored(number, self.layout.table_bytes(self.count()) + earlier),
                None,
            ),
            Layout::Runs => {
                let coded = |number| self.stored(number, self.offset(number));
                let index = number % usize::from(self.frames);
                let base = if index == 0 {
                    Stored::default()
                } else {
                    coded(number - index)
                };
                Frame::new(coded(number), Some(base))
            }
        }
    }

    fn stored(self, number: usize, start: usize) -> Stored<'a> {
        match Bounds::read(&self.boxes()[number]) {
            bounds if bounds.area() == 0 => Stored::default(),
            bounds => Stored {
                bounds,
                bytes: &self.block.bytes[start..],
            },
        }
    }
}
