//! An entry of `anims`, in the few bytes that playing it takes (`spec/description.md`).

use core::iter::Take;

use super::blocks::Blocks;
use super::input::Input;
use super::store::Store;
use super::{Egg, Layout, limits};
use crate::error::{Code, Result};
use crate::json::{self, Field, Integers, Node, Text};

pub(super) const KEYS: [&str; 11] = [
    "name",
    "w",
    "h",
    "rows",
    "frames",
    "durations",
    "rush",
    "hit",
    "return",
    "dash",
    "at",
];
pub(crate) const DIRECTIONS: u8 = 8;

/// An animation's numbers, and the offsets at which its egg has the rest. It borrows nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clip {
    /// Its place in `anims`.
    pub index: u16,
    pub w: u16,
    pub h: u16,
    pub rows: u8,
    pub frames: u16,
    /// The sum of its durations.
    pub ticks: u32,
    pub rush: Option<u8>,
    pub hit: Option<u8>,
    /// The description's `return`.
    pub back: Option<u8>,
    pub dash: bool,
    name_at: u32,
    durations_at: u32,
    at: u32,
}

impl Clip {
    /// Stands for no animation.
    pub const NONE: Self = Self {
        index: 0,
        w: 0,
        h: 0,
        rows: 0,
        frames: 0,
        ticks: 0,
        rush: None,
        hit: None,
        back: None,
        dash: false,
        name_at: 0,
        durations_at: 0,
        at: 0,
    };

    /// Reads entry `index`, but not its frames, whose layout may depend on another entry.
    ///
    /// DESC-25, DESC-27: the sides of a frame and the number of frames, each from 1 to its limit.
    ///
    /// DESC-31: `dash` is 0 or 1, with markers or without.
    pub(super) fn read<'a>(
        index: usize,
        entry: Node<'a>,
        blocks: Blocks<'a>,
    ) -> Result<(Text<'a>, Self)> {
        let [
            name,
            w,
            h,
            rows,
            frames,
            durations,
            rush,
            hit,
            back,
            dash,
            at,
        ] = entry.fields(&KEYS)?;
        let (name, durations) = (name.required()?, durations.required()?);
        let rows = rows.read(read_rows)?.unwrap_or(1);
        let frames = frames.required()?.u16(1, limits::FRAMES)?;
        let rush = marker(rush, frames)?;
        let boxes = Layout::Plain.table_bytes(usize::from(rows) * usize::from(frames));
        let clip = Self {
            index: index as u16,
            w: w.required()?.u16(1, limits::FRAME_SIDE)?,
            h: h.required()?.u16(1, limits::FRAME_SIDE)?,
            rows,
            frames,
            ticks: total(durations, frames)?,
            rush,
            hit: marker(hit, frames)?,
            back: return_marker(back, frames, rush)?,
            dash: dash.read(|node| node.u8(0, 1))? == Some(1),
            name_at: name.offset() as u32,
            durations_at: durations.offset() as u32,
            at: blocks.follow(at.required()?, boxes)?.at as u32,
        };
        Ok((read_name(name)?, clip))
    }

    pub(super) fn store<'a>(&self, file: &'a [u8], layout: Layout) -> Store<'a> {
        Store::new(
            Input::new(file, self.at as usize),
            self.rows,
            self.frames,
            layout,
        )
    }
}

/// DESC-24: a name is not empty.
fn read_name(node: Node<'_>) -> Result<Text<'_>> {
    let name = node.text()?;
    if name.is_empty() {
        return Err(node.refuse(Code::Range, format_args!("a name that is not empty")));
    }
    Ok(name)
}

/// DESC-26: one row, or one for each direction.
fn read_rows(node: Node<'_>) -> Result<u8> {
    let code = match node.u8(1, DIRECTIONS) {
        Ok(rows @ (1 | DIRECTIONS)) => return Ok(rows),
        Ok(_) => Code::Range,
        Err(error) => error.code(),
    };
    Err(node.refuse(code, format_args!("the number 1 or 8")))
}

/// DESC-28: a duration for each frame, of at least one tick.
fn total(durations: Node<'_>, frames: u16) -> Result<u32> {
    let mut ticks = 0;
    for duration in durations.items_exactly(frames.into())? {
        ticks += u32::from(duration.u16(1, u16::MAX)?);
    }
    Ok(ticks)
}

/// DESC-29: a frame's index; -1 means the same as no field.
fn marker(field: Field<'_>, frames: u16) -> Result<Option<u8>> {
    let frame = field.read(|node| node.integer(-1..=i32::from(frames) - 1))?;
    Ok(frame.and_then(|frame| frame.try_into().ok()))
}

/// DESC-30: a strike does not draw back before it lunges.
fn return_marker(field: Field<'_>, frames: u16, rush: Option<u8>) -> Result<Option<u8>> {
    match (rush, marker(field, frames)?) {
        (Some(rush), Some(back)) if back < rush => {
            let expected = format_args!("a frame that is not before rush ({rush})");
            Err(field.required()?.refuse(Code::Range, expected))
        }
        (_, back) => Ok(back),
    }
}

/// The ticks of each frame of one row.
#[derive(Clone, Debug)]
pub(crate) struct Durations<'a>(Take<Integers<'a>>);

impl Iterator for Durations<'_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.0.next().map(|ticks| ticks as u32)
    }
}

/// What a clip of this egg points at.
impl<'a> Egg<'a> {
    pub(crate) fn name_of(&self, clip: &Clip) -> Text<'a> {
        let name = self.anims_field.descendant(clip.name_at as usize);
        name.and_then(|name| name.text().ok()).unwrap_or("".into())
    }

    pub(crate) fn durations_of(&self, clip: &Clip) -> Durations<'a> {
        let json = &self.bytes[clip.durations_at as usize..];
        Durations(json::integers(json).take(clip.frames.into()))
    }

    pub(crate) fn frames_of(&self, clip: &Clip) -> Store<'a> {
        clip.store(self.bytes, self.layout)
    }
}
