//! An animation with its name and durations decoded, for programs that have a heap.

use alloc::{borrow::Cow, vec::Vec};

use super::{Clip, Egg, Frame, store::Store};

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
    store: Store<'a>,
}

impl<'a> Anim<'a> {
    pub(super) fn new(egg: &Egg<'a>, clip: &Clip) -> Self {
        let mut durations = Vec::with_capacity(clip.frames.into());
        durations.extend(egg.durations_of(clip).map(|ticks| ticks as u16));
        Self {
            name: egg.name_of(clip).into_cow(),
            w: clip.w,
            h: clip.h,
            rows: clip.rows,
            durations,
            rush: clip.rush,
            hit: clip.hit,
            back: clip.back,
            dash: clip.dash,
            store: egg.frames_of(clip),
        }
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

    /// Every frame, row 0's first.
    pub fn all_frames(&self) -> impl Iterator<Item = Frame<'a>> + use<'a> {
        self.store.frames()
    }

    /// The CRC-32 of the full `w × h` indexes of every frame, row 0's first.
    pub fn crc32(&self) -> u32 {
        self.store.crc32(self.w, self.h)
    }
}
