//! The palette of the pictures that the device brings itself, and a way to write them as text.

use crate::egg::limits::FLOOR_POINTS;

/// The letter and the RGB565 colour of each index of the built-in palette; index 0 is transparent.
pub const INKS: [(u8, u16); 21] = [
    (b'.', 0x0000), // transparent
    (b'#', 0x2945), // outline
    (b'w', 0xFFFF), // white
    (b'r', 0xE9C9), // red
    (b'y', 0xFE87), // yellow
    (b'b', 0x4C9D), // blue
    (b'c', 0x9F3F), // lit screen
    (b'p', 0xA31B), // purple
    (b'g', 0xBDF8), // light grey
    (b'G', 0x73D0), // dark grey
    (b'k', 0x3A2A), // dark screen
    (b't', 0xDD4D), // light wood
    (b'T', 0x7A65), // dark wood
    (b'A', 0xDF18), // wall by day
    (b'B', 0xF79C), // skirting by day
    (b'C', 0x9388), // floor's edge by day
    (b'D', 0xBC4B), // floor by day
    (b'E', 0x3A4C), // wall by night
    (b'F', 0x52EF), // skirting by night
    (b'H', 0x3965), // floor's edge by night
    (b'I', 0x49E6), // floor by night
];

/// The built-in palette, and after it the egg's, as the painter reads them.
///
/// Each colour stands in both halves of a word, so that at scale 2 it is stored as it is loaded.
#[derive(Clone)]
pub(crate) struct Colors([u32; INKS.len() + 256]);

impl Colors {
    pub const BLACK: Self = Self([0; _]);

    /// Room for a floor's corners, until the next [`load`](Self::load).
    pub(super) fn as_scratch(&mut self) -> &mut [[i16; 2]] {
        bytemuck::cast_slice_mut(&mut self.0[..FLOOR_POINTS])
    }

    /// Takes the egg's colours, from index 0.
    #[inline(never)]
    pub fn load(&mut self, mut palette: impl Iterator<Item = u16>) {
        for (place, slot) in self.0.iter_mut().enumerate() {
            let ink = INKS.get(place).map(|&(_, color)| color);
            let Some(color) = ink.or_else(|| palette.next()) else {
                break;
            };
            *slot = u32::from(color) * 0x1_0001;
        }
    }

    /// EXT-21: every colour of both palettes becomes the one that the screen shows for it.
    #[inline(never)]
    pub(super) fn keep_to(&mut self, listed: &super::listed::Listed, colors: usize) {
        for slot in &mut self.0[..INKS.len() + colors] {
            *slot = u32::from(listed.shown(*slot as u16)) * 0x1_0001;
        }
    }

    #[inline(always)]
    pub fn built_in(&self) -> ColorTable<'_> {
        ColorTable(self.0.first_chunk().expect("there are more than 256"))
    }

    #[inline(always)]
    pub fn of_egg(&self) -> ColorTable<'_> {
        ColorTable(self.0.last_chunk().expect("there are more than 256"))
    }
}

impl core::fmt::Debug for Colors {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Colors").finish_non_exhaustive()
    }
}

/// One palette of [`Colors`]. Any byte is an index into it, so a look-up needs no check.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ColorTable<'a>(&'a [u32; 256]);

impl ColorTable<'_> {
    #[inline(always)]
    pub fn get(self, index: u8) -> u16 {
        self.twice(index) as u16
    }

    #[inline(always)]
    pub fn twice(self, index: u8) -> u32 {
        self.0[usize::from(index)]
    }
}

/// A [`Picture`](crate::egg::Picture) from rows of [`INKS`] letters, made at compile time.
macro_rules! picture {
    ($($row:literal)+) => {{
        const ROWS: &[&str] = &[$($row),+];
        $crate::egg::Picture {
            w: ROWS[0].len() as u16,
            h: ROWS.len() as u16,
            pixels: &const { $crate::stage::art::indexes::<{ ROWS[0].len() * ROWS.len() }>(concat!($($row),+)) },
        }
    }};
}

pub(crate) use picture;

pub(crate) const fn indexes<const N: usize>(letters: &str) -> [u8; N] {
    assert!(letters.len() == N, "rows differ in length");
    let mut indexes = [0; N];
    let mut at = 0;
    while at < N {
        while INKS[indexes[at] as usize].0 != letters.as_bytes()[at] {
            indexes[at] += 1;
        }
        at += 1;
    }
    indexes
}
