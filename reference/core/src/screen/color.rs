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

/// Halves each channel.
pub fn dim(color: u16) -> u16 {
    color >> 1 & HALVED
}

/// `(from × (32 − weight) + to × weight) / 32` in each channel, for a weight up to [`FULL`].
#[inline(always)]
pub fn mix(from: u16, to: u16, weight: u8) -> u16 {
    // With green moved to the upper half, each channel has five free bits above it for its product.
    const CHANNELS: u32 = 0x07E0_F81F;
    let spread = |color: u16| (u32::from(color) * 0x1_0001) & CHANNELS;
    let weight = u32::from(weight.min(FULL));
    let mixed = (spread(from) * (u32::from(FULL) - weight) + spread(to) * weight) >> 5 & CHANNELS;
    (mixed | mixed >> 16) as u16
}
