//! An entry of `anims` (`spec/description.md`).

use alloc::{borrow::Cow, vec::Vec};

use super::{
    Code, Error, Frame, Palette,
    blocks::Blocks,
    limits::{self, Allowance},
    store::Store,
};
use crate::crc::crc32;
use crate::json::{self, Flaw, Node};

const DIRECTIONS: u8 = 8;

/// An animation: `rows` rows of [`frames`](Self::frames) frames each.
#[derive(Clone, Debug)]
pub struct Anim<'a> {
    name: Cow<'a, str>,
    /// The width of a whole frame.
    pub w: u16,
    /// The height of a whole frame.
    pub h: u16,
    /// 1 (it faces the viewer) or 8 (down, down-right, right, and on round to down-left).
    pub rows: u8,
    /// Each frame's time in ticks, at least 1.
    pub durations: Vec<u16>,
    /// The frame at which a strike lunges.
    pub rush: Option<u8>,
    /// The frame at which a strike lands.
    pub hit: Option<u8>,
    /// The description's `return`: the frame at which a strike draws back, never before `rush`.
    pub back: Option<u8>,
    /// Whether the pet slides forward during the strike.
    pub dash: bool,
    pub(super) store: Store<'a>,
}

impl<'a> Anim<'a> {
    /// Reads the entry. Its frames wait for [`Self::check_frames`], once the layout is known.
    pub(super) fn read(node: Node<'a>, blocks: Blocks<'a>) -> Result<Self, Error> {
        let entry = node.object()?;
        let rows = entry.read("rows", rows)?.unwrap_or(1);
        let frames = entry.required("frames")?.u16(1, limits::FRAMES)?;
        let rush = marker(entry.optional("rush")?, frames)?;
        let back_field = entry.optional("return")?;
        let back = marker(back_field, frames)?;
        if let (Some(rush), Some(back), Some(field)) = (rush, back, back_field)
            && back < rush
        {
            let expected = format_args!("a frame that is not before rush ({rush})");
            return Err(field.refuse(Flaw::Range, expected).into());
        }
        Ok(Self {
            name: name(entry.required("name")?)?,
            w: entry.required("w")?.u16(1, limits::FRAME_SIDE)?,
            h: entry.required("h")?.u16(1, limits::FRAME_SIDE)?,
            rows,
            durations: durations(entry.required("durations")?, frames.into())?,
            rush,
            hit: marker(entry.optional("hit")?, frames)?,
            back,
            dash: entry.read("dash", |node| node.u8(0, 1))? == Some(1),
            store: Store::locate(entry.required("at")?, blocks, rows, frames)?,
        })
    }

    pub(super) fn check_frames(
        &self,
        palette: Palette<'_>,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        self.store.check(self.w, self.h, palette, allowance)
    }

    /// Its name, never empty. It may hold control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of frames in one row, 1 to 256.
    pub fn frames(&self) -> usize {
        self.durations.len()
    }

    /// One frame. Nothing is decoded until its lines are asked for.
    ///
    /// # Panics
    ///
    /// If the animation has no such row or frame.
    pub fn frame(&self, row: usize, index: usize) -> Frame<'a> {
        self.store.frame(row, index)
    }

    /// The `[x, y, w, h]` of a frame's box as it is stored, without finding its pixels.
    pub(crate) fn frame_box(&self, row: usize, index: usize) -> [u16; 4] {
        let bounds = self.store.bounds(row, index);
        [bounds.x, bounds.y, bounds.w, bounds.h]
    }

    /// Every frame, row 0's first.
    pub fn all_frames(&self) -> impl Iterator<Item = Frame<'a>> + use<'a> {
        self.store.frames()
    }

    /// The CRC-32 of the full `w × h` indexes of every frame, row 0's first.
    pub fn crc32(&self) -> u32 {
        let mut crc = Batched {
            crc: 0,
            batch: [0; _],
            used: 0,
        };
        let (w, h) = (usize::from(self.w), usize::from(self.h));
        for frame in self.all_frames() {
            let mut hashed = 0;
            frame.for_each_line(0..frame.h, |line, indexes| {
                let start = usize::from(frame.y + line) * w + usize::from(frame.x);
                crc.skip(start - hashed);
                crc.write(indexes);
                hashed = start + indexes.len();
            });
            crc.skip(w * h - hashed);
        }
        crc.flush();
        crc.crc
    }
}

/// Gathers short lines, since a CRC is several times quicker over long inputs.
struct Batched {
    crc: u32,
    /// Zero from `used` on.
    batch: [u8; 1024],
    used: usize,
}

impl Batched {
    fn flush(&mut self) {
        self.crc = crc32(self.crc, &self.batch[..self.used]);
        self.batch[..self.used].fill(0);
        self.used = 0;
    }

    fn skip(&mut self, mut zeros: usize) {
        while let Some(rest) = zeros.checked_sub(self.batch.len() - self.used) {
            self.used = self.batch.len();
            self.flush();
            zeros = rest;
        }
        self.used += zeros;
    }

    fn write(&mut self, line: &[u8]) {
        if self.batch[self.used..].get(..line.len()).is_none() {
            self.flush();
        }
        self.batch[self.used..][..line.len()].copy_from_slice(line);
        self.used += line.len();
    }
}

pub(super) fn find(anims: &[Anim<'_>], name: &str) -> Option<usize> {
    anims.iter().position(|anim| anim.name == name)
}

/// Finds an animation that every pet must have.
pub(super) fn find_essential(
    anims: &[Anim<'_>],
    name: &str,
    list: Node<'_>,
) -> Result<usize, Error> {
    let found = match find(anims, name) {
        Some(index) if anims[index].rows == DIRECTIONS => return Ok(index),
        Some(_) => "one with 1 row",
        None => "none",
    };
    let expected = format_args!("an animation named {name} with 8 rows");
    Err(Code::Essential.at(list.fault(expected, format_args!("{found}"))))
}

fn name(node: Node<'_>) -> json::Result<Cow<'_, str>> {
    let name = node.text()?;
    if name.is_empty() {
        return Err(node.refuse(Flaw::Range, format_args!("a name that is not empty")));
    }
    Ok(name)
}

fn rows(node: Node<'_>) -> json::Result<u8> {
    let flaw = match node.u8(1, DIRECTIONS) {
        Ok(rows @ (1 | DIRECTIONS)) => return Ok(rows),
        Ok(_) => Flaw::Range,
        Err(error) => error.flaw,
    };
    Err(node.refuse(flaw, format_args!("the number 1 or 8")))
}

fn durations(node: Node<'_>, frames: usize) -> json::Result<Vec<u16>> {
    let mut durations = Vec::with_capacity(frames);
    for item in node.items_exactly(frames)?.iter() {
        durations.push(item.u16(1, u16::MAX)?);
    }
    Ok(durations)
}

/// A frame's index; -1 means the same as no field.
fn marker(field: Option<Node<'_>>, frames: u16) -> json::Result<Option<u8>> {
    let Some(node) = field else { return Ok(None) };
    Ok(u8::try_from(node.integer(-1, i64::from(frames) - 1)?).ok())
}
