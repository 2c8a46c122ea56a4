//! An animation read where it lies, and the hashes of frames and pictures.

use super::{Clip, Egg, Picture, store::Store};
use crate::crc::crc32;
use crate::json::Text;

/// What `Anim` tells of an animation, without a heap.
#[derive(Clone, Copy, Debug)]
pub struct StoredAnim<'e, 'a> {
    egg: &'e Egg<'a>,
    clip: Clip,
}

impl<'a> Egg<'a> {
    /// Every animation, in the description's order, read anew from the description.
    pub fn stored_anims(&self) -> impl Iterator<Item = StoredAnim<'_, 'a>> {
        self.clips().map(|(_, clip)| StoredAnim { egg: self, clip })
    }
}

impl<'a> StoredAnim<'_, 'a> {
    /// Its name, never empty. It may hold control characters.
    pub fn name(&self) -> Text<'a> {
        self.egg.name_of(&self.clip)
    }

    /// The width and the height of a whole frame.
    pub fn size(&self) -> [u16; 2] {
        [self.clip.w, self.clip.h]
    }

    /// 1 or 8.
    pub fn rows(&self) -> u8 {
        self.clip.rows
    }

    /// Each frame's time in ticks.
    pub fn durations(&self) -> impl Iterator<Item = u32> {
        self.egg.durations_of(&self.clip)
    }

    /// The frames of `rush`, `hit` and `return`.
    pub fn markers(&self) -> [Option<u8>; 3] {
        [self.clip.rush, self.clip.hit, self.clip.back]
    }

    /// Whether the pet slides forward during the strike.
    pub fn dashes(&self) -> bool {
        self.clip.dash
    }

    /// The CRC-32 of the full `w × h` indexes of every frame, row 0's first.
    pub fn crc32(&self) -> u32 {
        (self.egg.frames_of(&self.clip)).crc32(self.clip.w, self.clip.h)
    }
}

impl Picture<'_> {
    /// The CRC-32 of its `w × h` indexes.
    pub fn crc32(&self) -> u32 {
        crc32(0, self.pixels)
    }
}

impl Store<'_> {
    pub(super) fn crc32(self, w: u16, h: u16) -> u32 {
        let mut crc = Batched {
            crc: 0,
            batch: [0; _],
            used: 0,
        };
        let (w, h) = (usize::from(w), usize::from(h));
        for frame in self.frames() {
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
