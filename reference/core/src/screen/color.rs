//! RGB565 arithmetic: red in the top five bits, green in the next six, blue in the low five.

/// The weight that stands for "all of the second colour" in [`mix`].
pub const FULL: u8 = 32;

/// Green in the top half of a word, red and blue in the bottom, with five spare bits above each.
const CHANNELS: u32 = 0x07E0_F81F;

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
pub const fn dim(color: u16) -> u16 {
    color >> 1 & 0x7BEF
}

/// `(from × (32 − weight) + to × weight) / 32` in each channel, for a weight up to [`FULL`].
pub const fn mix(from: u16, to: u16, weight: u8) -> u16 {
    from_shares(share(from, FULL - weight) + share(to, weight))
}

/// One colour's part of a mix, for all three channels in one multiplication.
pub(super) const fn share(color: u16, weight: u8) -> u32 {
    ((color as u32 * 0x1_0001) & CHANNELS) * weight as u32
}

/// The colour of a sum of [`share`]s whose weights add up to [`FULL`].
pub(super) const fn from_shares(sum: u32) -> u16 {
    let channels = sum >> 5 & CHANNELS;
    (channels | channels >> 16) as u16
}
