//! A part of a picture whose pixels all cover cells of one size.

/// Along one axis: `count` picture pixels from `first` on, each `size` screen pixels long.
#[derive(Clone, Copy)]
pub struct Span {
    first: usize,
    count: usize,
    size: usize,
}

impl Span {
    /// The first span of the `length` screen pixels that start `inset` into a picture.
    #[inline(always)]
    pub fn first_of(inset: i32, length: i32, scale: i32) -> Self {
        let (inset, length, scale) = (inset as usize, length as usize, scale as usize);
        let first = cells_in(inset, scale);
        match (inset - first * scale, cells_in(length, scale)) {
            (0, count @ 1..) => Self {
                first,
                count,
                size: scale,
            },
            (cut, _) => Self {
                first,
                count: 1,
                size: length.min(scale - cut),
            },
        }
    }

    #[inline(always)]
    pub fn pixels(self) -> i32 {
        (self.count * self.size) as i32
    }
}

/// `pixels / scale`, for up to 4,096 pixels and a scale of 1 to 4. A Cortex-M0+ cannot divide.
#[inline(always)]
fn cells_in(pixels: usize, scale: usize) -> usize {
    const RECIPROCALS: [u16; 4] = [1 << 13, 1 << 15, 1 << 14, (1 << 15) / 3 + 1];
    (pixels * usize::from(RECIPROCALS[scale % 4])) >> 15
}

/// `w × h` pixels of a picture, and the rows that they go to.
///
/// With numbers of 16 bits, the compiler knows that no sum of them overflows.
#[derive(Clone, Copy)]
pub struct Patch {
    pub w: u16,
    pub h: u16,
    /// The columns and rows of each cell.
    pub cell: (u8, u8),
    /// The number of its top left pixel in the picture.
    pub first: u32,
    /// From one line of the picture to the next.
    pub pitch: u16,
    /// From one row of the canvas to the next.
    pub stride: u16,
}

impl Patch {
    /// From the first row of a cell that has one or two to its last.
    #[inline(always)]
    pub fn below(&self) -> usize {
        usize::from(if self.cell.1 == 2 { self.stride } else { 0 })
    }

    #[inline(always)]
    pub fn new(columns: Span, lines: Span, pitch: u16, stride: usize) -> Self {
        Self {
            w: columns.count as u16,
            h: lines.count as u16,
            cell: (columns.size as u8, lines.size as u8),
            first: (lines.first * usize::from(pitch) + columns.first) as u32,
            pitch,
            stride: stride as u16,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_reciprocals_divide() {
        for (pixels, scale) in (0..=4096).flat_map(|pixels| [1, 2, 3, 4].map(|z| (pixels, z))) {
            assert_eq!(super::cells_in(pixels, scale), pixels / scale);
        }
    }
}
