//! RGB565 arithmetic: red in the top five bits, green in the next six, blue in the low five.

/// The weight that stands for "all of the second colour" in [`mix`].
pub const FULL: u8 = 32;

/// The bits that a colour keeps when it is shifted right by one.
pub(super) const HALVED: u16 = 0x7BEF;

/// Truncates 8-bit red, green and blue.
pub const fn narrow([red, green, blue]: [u8; 3]) -> u16 {
    (red as u16 >> 3) << 11 | (green as u16 >> 2) << 5 | blue as u16 >> 3
}

/// Widens each channel to 8 bits by repeating its top bits, so that white stays white.
pub const fn widen(color: u16) -> [u8; 3] {
    let [red, green, blue] = [
        (color >> 11) as u8,
        (color >> 5) as u8 & 63,
        color as u8 & 31,
    ];
    [
        red << 3 | red >> 2,
        green << 2 | green >> 4,
        blue << 3 | blue >> 2,
    ]
}

/// Halves each channel (RENDER-2).
pub fn dim(color: u16) -> u16 {
    color >> 1 & HALVED
}

/// `(from × (32 − weight) + to × weight) / 32` in each channel, for a weight up to [`FULL`]
/// (RENDER-2).
pub fn mix(from: u16, to: u16, weight: u8) -> u16 {
    let spread = |color: u16| Spread::of(u32::from(color) * 0x1_0001);
    let weight = weight.min(FULL).into();
    spread(from).toward(spread(to), weight).twice() as u16
}

/// A colour with green in the upper half of a word, so that each channel has five free bits above
/// it for its product.
#[derive(Clone, Copy)]
pub(super) struct Spread(u32);

impl Spread {
    const CHANNELS: u32 = 0x07E0_F81F;

    /// From a word with the colour in both halves.
    #[inline(always)]
    pub fn of(twice: u32) -> Self {
        Self(twice & Self::CHANNELS)
    }

    /// The colour in both halves of a word.
    #[inline(always)]
    pub fn twice(self) -> u32 {
        self.0 | self.0.rotate_left(16)
    }

    /// [`dim`], 0 or 1 `times`.
    #[inline(always)]
    pub fn halved(self, times: u32) -> Self {
        Self::of(self.0 >> times)
    }

    /// [`mix`]. A channel's difference may borrow from the next, but the sum pays that back.
    #[inline(always)]
    pub fn toward(self, to: Self, weight: u32) -> Self {
        let step = to.0.wrapping_sub(self.0).wrapping_mul(weight);
        Self::of(self.0.wrapping_add(step >> 5))
    }
}
