//! The binary format, in the order and the words of `spec/egg.md` and `spec/frames.md`.
//!
//! ```text
//! file     = magic, L: u32, L bytes of description, blocks
//! palette  = count × colour: u16
//! picture  = w × h × index
//! plain    = n × box, each box's w × h × index
//! runs     = n × box, n × offset: u32, codes
//! box      = x: u16, y: u16, w: u16, h: u16
//! code     = clear | copy | fill, index | literal, (k + 1) × index
//! ```
//!
//! A parser whose error is `()` only reads. Checking wraps it in one that refuses with an
//! [`Error`], which has the code and the offset, and whatever reads a checked egg calls it through [`read`].

use nom::bytes::complete::take;
use nom::number::complete::u8 as byte;
use nom::{Finish, IResult, Parser};

use super::input::Input;
use super::{Code, Error, indexes, limits};

pub(super) type Parsed<'a, T, E = Error> = IResult<Input<'a>, T, E>;

/// The first four bytes of every egg.
pub const MAGIC: [u8; 4] = *b"NEGG";
pub(super) const HEADER_BYTES: usize = 8;
pub(super) const COLOR_BYTES: usize = 2;
pub(super) const BOX_BYTES: usize = 8;
pub(super) const OFFSET_BYTES: usize = 4;

macro_rules! refuse {
    ($code:ident, $offset:expr, $expected:literal, $found:literal) => {
        return Err(nom::Err::Failure(Error::new(
            Code::$code,
            $offset,
            format_args!($expected),
            format_args!($found),
        )))
    };
}

/// The value of a parser that checks, or its refusal.
pub(super) fn checked<T>(parsed: Parsed<'_, T>) -> Result<T, Error> {
    parsed.finish().map(|(_, value)| value)
}

/// The value of a parser on bytes that have been checked.
#[inline(always)]
pub(super) fn read<T: Default>(parsed: Parsed<'_, T, ()>) -> T {
    parsed.map(|(_, value)| value).unwrap_or_default()
}

/// A u16, low byte first. nom's own has a loop, which a build for size keeps.
#[inline(always)]
fn le_u16(input: Input<'_>) -> Parsed<'_, u16, ()> {
    let (rest, (low, high)) = (byte, byte).parse(input)?;
    Ok((rest, u16::from(high) << 8 | u16::from(low)))
}

#[inline(always)]
fn le_u32(input: Input<'_>) -> Parsed<'_, u32, ()> {
    let (rest, low) = le_u16(input)?;
    let (rest, high) = le_u16(rest)?;
    Ok((rest, u32::from(high) << 16 | u32::from(low)))
}

// The file

/// The header, which gives L. A file has at least its 8 bytes (EGG-1), and starts with the magic
/// (EGG-2).
fn header(file: Input<'_>) -> Parsed<'_, usize> {
    let size = file.bytes.len();
    let Ok((rest, (magic, length))) = (take(MAGIC.len()), le_u32).parse(file) else {
        refuse!(
            Truncated,
            size,
            "a header of {HEADER_BYTES} bytes",
            "the end of the file after {size}"
        );
    };
    if magic.bytes != MAGIC {
        let magic = magic.bytes.escape_ascii();
        refuse!(Magic, 0, "\"NEGG\"", "\"{magic}\"");
    }
    Ok((rest, length as usize))
}

/// The description is exactly the L bytes after the header, inside the file (EGG-3). The file has at
/// most 16 MiB (LIMIT-1), and the description at most 2 MiB (LIMIT-2).
pub(super) fn description(file: Input<'_>) -> Parsed<'_, &[u8]> {
    let (rest, length) = header(file)?;
    let (size, left, limit) = (file.bytes.len(), rest.bytes.len(), limits::FILE_BYTES);
    if size > limit {
        refuse!(Limit, limit, "a file of at most {limit} bytes", "more");
    }
    let Ok((blocks, description)) = take::<_, _, ()>(length)(rest) else {
        refuse!(
            Truncated,
            size,
            "a description of {length} bytes",
            "the end of the file after {left}"
        );
    };
    let limit = limits::DESCRIPTION_BYTES;
    if length > limit {
        let end = HEADER_BYTES + limit;
        refuse!(Limit, end, "a description of at most {limit} bytes", "more");
    }
    Ok((blocks, description.bytes))
}

// Blocks

/// A block, or a part of one, ends at or before the end of the file (EGG-6). It may have any
/// alignment and overlap any other, so nothing records which bytes were taken (EGG-7).
pub(super) fn block<'a>(input: Input<'a>, length: usize, what: &str) -> Parsed<'a, Input<'a>> {
    let Ok(taken) = take::<_, _, ()>(length)(input) else {
        let left = input.bytes.len();
        refuse!(
            Block,
            input.at,
            "{length} bytes of {what}",
            "the end of the file after {left}"
        );
    };
    Ok(taken)
}

// The palette

/// The palette is a block of `count` colours (EGG-8).
pub(super) fn palette(input: Input<'_>, count: usize) -> Parsed<'_, Input<'_>> {
    block(input, count * COLOR_BYTES, "colours")
}

/// One colour of the palette, in RGB565.
#[inline(always)]
pub(super) fn color(input: Input<'_>) -> Parsed<'_, u16, ()> {
    le_u16(input)
}

/// Every pixel is one byte, an index that is less than the palette's count of `colors` (EGG-9).
pub(super) fn pixels(input: Input<'_>, count: usize, colors: usize) -> Parsed<'_, &[u8]> {
    let (rest, pixels) = block(input, count, "pixels")?;
    if let Some(place) = indexes::first_stray(pixels.bytes, colors) {
        let index = pixels.bytes[place];
        refuse!(
            Index,
            input.at + place,
            "a colour index below the palette's count of {colors}",
            "{index}"
        );
    }
    Ok((rest, pixels.bytes))
}

// Pictures

/// A picture is a block of `w × h` pixels, line by line (EGG-10).
pub(super) fn picture(input: Input<'_>, w: u16, h: u16, colors: usize) -> Parsed<'_, &[u8]> {
    pixels(input, usize::from(w) * usize::from(h), colors)
}

// Boxes

/// The place of a frame's stored pixels inside the whole frame: the specification's "box".
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
}

impl Bounds {
    /// The number of pixels. With none, the frame is empty (FRAME-3).
    #[inline(always)]
    pub fn area(self) -> usize {
        usize::from(self.w) * usize::from(self.h)
    }

    /// Which of the box's pixels, which go line by line, is at (`x`, `y`) in the whole frame (FRAME-4).
    pub fn pixel_at(self, x: u16, y: u16) -> Option<usize> {
        let column = x.checked_sub(self.x).filter(|&column| column < self.w)?;
        let line = y.checked_sub(self.y).filter(|&line| line < self.h)?;
        Some(usize::from(line) * usize::from(self.w) + usize::from(column))
    }
}

/// A box: x, y, w and h.
#[inline(always)]
pub(super) fn bounds(input: Input<'_>) -> Parsed<'_, Bounds, ()> {
    let (rest, fields) = take(BOX_BYTES)(input)?;
    let (fields, x) = le_u16(fields)?;
    let (fields, y) = le_u16(fields)?;
    let (fields, w) = le_u16(fields)?;
    let (_, h) = le_u16(fields)?;
    Ok((rest, Bounds { x, y, w, h }))
}

/// Every box, an empty one too, lies inside its animation's frame (FRAME-2).
pub(super) fn bounds_inside(input: Input<'_>, frame_w: u16, frame_h: u16) -> Parsed<'_, Bounds> {
    let Ok((rest, found)) = bounds(input) else {
        refuse!(Block, input.at, "a box", "the end of the file");
    };
    let end = |start: u16, length: u16| u32::from(start) + u32::from(length);
    if end(found.x, found.w) > frame_w.into() || end(found.y, found.h) > frame_h.into() {
        let (Bounds { x, y, w, h }, frame_w, frame_h) = (found, frame_w, frame_h);
        refuse!(
            Box,
            input.at,
            "a box inside the {frame_w}x{frame_h} frame",
            "{w}x{h} at ({x}, {y})"
        );
    }
    Ok((rest, found))
}

// The `runs` layout

/// An offset tells where a frame's codes start, counted from the start of its block (RUN-1).
#[inline(always)]
pub(super) fn offset(input: Input<'_>) -> Parsed<'_, usize, ()> {
    le_u32.map(|offset| offset as usize).parse(input)
}

/// The offset of a frame that is not empty points past the `tables`, and at one of the `room` bytes
/// from the block's start to the end of the file (RUN-2).
pub(super) fn offset_between(input: Input<'_>, tables: usize, room: usize) -> Parsed<'_, usize> {
    let Ok((rest, offset)) = offset(input) else {
        refuse!(Block, input.at, "an offset", "the end of the file");
    };
    if !(tables..room).contains(&offset) {
        refuse!(
            RunOffset,
            input.at,
            "a frame offset of at least {tables} and below {room}",
            "{offset}"
        );
    }
    Ok((rest, offset))
}

/// What a code does: the top two bits of its first byte. The low six are its `k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `k + 1` pixels of index 0 (RUN-4).
    Clear = 0x00,
    /// `k + 1` pixels from frame 0.
    Copy = 0x40,
    /// The next byte, `k + 2` times (RUN-6).
    Fill = 0x80,
    /// The next `k + 1` bytes (RUN-7).
    Literal = 0xC0,
}

/// The first byte of a code.
#[derive(Clone, Copy, Debug)]
pub(super) struct Head(pub u8);

impl Head {
    #[inline(always)]
    pub const fn kind(self) -> Kind {
        match self.0 {
            0x00..=0x3F => Kind::Clear,
            0x40..=0x7F => Kind::Copy,
            0x80..=0xBF => Kind::Fill,
            0xC0..=0xFF => Kind::Literal,
        }
    }

    /// The number of pixels that the code gives, and of indexes that follow this byte.
    #[inline(always)]
    pub const fn extent(self) -> (usize, usize) {
        let k = (self.0 & 0x3F) as usize;
        match self.kind() {
            Kind::Clear | Kind::Copy => (k + 1, 0),
            Kind::Fill => (k + 2, 1),
            Kind::Literal => (k + 1, k + 1),
        }
    }
}

/// What one code gives.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub kind: Kind,
    pub pixels: usize,
    pub indexes: Input<'a>,
}

/// A code: one byte, and the indexes that follow it.
#[inline(always)]
pub(super) fn code(input: Input<'_>) -> Parsed<'_, Run<'_>, ()> {
    let (rest, head) = byte.map(Head).parse(input)?;
    let (kind, (pixels, indexes)) = (head.kind(), head.extent());
    let (rest, indexes) = take(indexes)(rest)?;
    let run = Run {
        kind,
        pixels,
        indexes,
    };
    Ok((rest, run))
}

/// Which frame of its row some codes belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InRow {
    First,
    Later,
}

/// The codes of one frame, which end as soon as its box of `area` pixels is full (RUN-9).
///
/// The file does not end before that (RUN-11), frame 0 of a row has no copy (RUN-12), no run gives
/// more pixels than the box has left (RUN-10), and every index is in the palette (RUN-8).
pub(super) fn codes(
    mut input: Input<'_>,
    area: usize,
    in_row: InRow,
    colors: usize,
) -> Parsed<'_, ()> {
    let mut left = area;
    while left != 0 {
        let Ok((rest, run)) = code(input) else {
            refuse!(
                RunTruncated,
                input.at,
                "codes for {left} more of the box's pixels",
                "the end of the file"
            );
        };
        if (run.kind, in_row) == (Kind::Copy, InRow::First) {
            let head = input.bytes[0];
            refuse!(
                RunCopy,
                input.at,
                "no copy in a row's frame 0",
                "the code {head:#04x}"
            );
        }
        let length = run.pixels;
        if length > left {
            refuse!(
                RunOvershoot,
                input.at,
                "a run no longer than the rest of the box ({left})",
                "one of {length}"
            );
        }
        pixels(run.indexes, run.indexes.bytes.len(), colors)?;
        (input, left) = (rest, left - length);
    }
    Ok((input, ()))
}
