//! One pixel in a register. Each item is that of the same name in `eight`.

use super::Planes;
use crate::screen::color::mix;

pub const CHUNK: usize = 1;
pub type Lanes = u16;
pub type Indexes<'a> = &'a [u8; CHUNK];
pub type Shaded = (Lanes, Lanes);

#[inline(always)]
pub fn splat(value: u16) -> Lanes {
    value
}

#[inline(always)]
pub fn to_array(lanes: Lanes) -> [u16; CHUNK] {
    [lanes]
}

#[inline(always)]
pub fn select(mask: Lanes, yes: Lanes, no: Lanes) -> Lanes {
    if mask == 0 { no } else { yes }
}

#[inline(always)]
pub fn look_up(palette: &[u16; 256], &[index]: Indexes<'_>) -> Lanes {
    palette[usize::from(index)]
}

#[inline(always)]
pub fn same(&[this]: Indexes<'_>, &[that]: Indexes<'_>) -> Lanes {
    if this == that { u16::MAX } else { 0 }
}

#[inline(always)]
pub fn mix_each(from: Lanes, to: Lanes, weight: Lanes) -> Lanes {
    mix(from, to, weight as u8)
}

#[inline(never)]
pub fn magnify<const SCALE: usize, const K: usize>(
    out: &mut [u16],
    stride: usize,
    planes: Planes<'_, K>,
    first: usize,
    (w, h): (usize, usize),
    shade: &impl Fn([Indexes<'_>; K]) -> Shaded,
) {
    for line in 0..h {
        let mut indexes = planes.indexes;
        for plane in &mut indexes {
            *plane = &plane[first + line * planes.w..][..w];
        }
        let (top, mut is_opaque) = (line * SCALE * stride, false);
        for row in 0..SCALE {
            let start = top + row * stride;
            if is_opaque {
                out.copy_within(top..top + w * SCALE, start);
            } else {
                is_opaque = put_row::<SCALE, K>(&mut out[start..][..w * SCALE], indexes, shade);
            }
        }
    }
}

/// Writes one line of the pictures to `row`, and tells whether none of it was transparent.
#[inline(always)]
fn put_row<const SCALE: usize, const K: usize>(
    row: &mut [u16],
    indexes: [&[u8]; K],
    shade: &impl Fn([Indexes<'_>; K]) -> Shaded,
) -> bool {
    let mut is_opaque = true;
    for (x, pixels) in row.as_chunks_mut::<SCALE>().0.iter_mut().enumerate() {
        // Written out, since a build for size would keep a loop over the planes.
        let index = |plane: usize| core::array::from_ref(&indexes[plane.min(K - 1)][x]);
        let all = [index(0), index(1), index(2)];
        match shade(*all.first_chunk().expect("there are at most three planes")) {
            (color, 0) => *pixels = [color; SCALE],
            _ => is_opaque = false,
        }
    }
    is_opaque
}
