//! An entry of `anims`, in the few bytes that playing it takes (`spec/description.md`).

use core::iter::Take;

use super::blocks::Blocks;
use super::fields::{self, shapes::shape};
use super::input::Input;
use super::store::Store;
use super::{Egg, Layout};
use crate::error::{Code, Result};
use crate::json::{self, Field, Integers, Node, Text};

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
    /// DESC-26: one row, or one for each direction.
    ///
    /// DESC-31: `dash` is 0 or 1, with markers or without.
    pub(super) fn read<'a>(
        index: usize,
        entry: Node<'a>,
        blocks: Blocks<'a>,
    ) -> Result<(Text<'a>, Self)> {
        let mut fields = [entry.into(); fields::ANIM.len()];
        entry.check(shape!(ANIM), &mut fields)?;
        let [name, w, h, rows, frames, durations, markers @ .., dash, at] = &fields;
        let (rows, frames) = (rows.number as u8, frames.number as u16);
        check_markers(markers, frames)?;
        let [rush, hit, back] = markers.each_ref().map(|it| it.number.try_into().ok());
        let boxes = Layout::Plain.table_bytes(usize::from(rows) * usize::from(frames));
        let clip = Self {
            index: index as u16,
            w: w.number as u16,
            h: h.number as u16,
            rows,
            frames,
            ticks: total(durations.node(), frames)?,
            rush,
            hit,
            back,
            dash: dash.number == 1,
            name_at: name.node().offset_in(blocks.file) as u32,
            durations_at: durations.node().offset_in(blocks.file) as u32,
            at: blocks.follow(at.node(), boxes)?.at as u32,
        };
        Ok((read_name(name.node())?, clip))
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

/// DESC-28: a duration for each frame, of at least one tick.
fn total(durations: Node<'_>, frames: u16) -> Result<u32> {
    let (mut ticks, mut missing) = (0_u32, i32::from(frames));
    for duration in durations.items()? {
        missing -= 1;
        ticks = ticks.wrapping_add(u32::from(duration.u16(1, u16::MAX)?));
    }
    if missing != 0 {
        // Counting them first would take a second pass over every animation.
        durations.items_exactly(frames.into())?;
    }
    Ok(ticks)
}

/// DESC-29: each is a frame's index; -1 means the same as no field.
///
/// DESC-30: a strike does not draw back before it lunges.
fn check_markers(markers @ [rush, _, back]: &[Field<'_>; 3], frames: u16) -> Result<()> {
    if let Some(late) = markers.iter().find(|marker| marker.number >= frames as i16) {
        let expected = format_args!("a whole number from -1 to {}", frames - 1);
        return Err(late.node().refuse(Code::Range, expected));
    }
    if (0..rush.number).contains(&back.number) {
        let expected = format_args!("a frame that is not before rush ({})", rush.number);
        return Err(back.node().refuse(Code::Range, expected));
    }
    Ok(())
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
        let name = self
            .anims_field
            .descendant(self.bytes, clip.name_at as usize);
        name.and_then(|name| name.text().ok()).unwrap_or("".into())
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn durations_of(&self, clip: &Clip) -> Durations<'a> {
        let json = &self.bytes[clip.durations_at as usize..];
        Durations(json::integers(json).take(clip.frames.into()))
    }

    pub(crate) fn frames_of(&self, clip: &Clip) -> Store<'a> {
        clip.store(self.bytes, self.layout)
    }
}
