//! RGB565 arithmetic: red in the top five bits, green in the next six, blue in the low five.

use wide::u16x8;

/// The weight that stands for "all of the second colour" in [`mix`].
pub const FULL: u8 = 32;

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
    dim_each(u16x8::splat(color)).as_array()[0]
}

/// `(from × (32 − weight) + to × weight) / 32` in each channel, for a weight up to [`FULL`].
pub fn mix(from: u16, to: u16, weight: u8) -> u16 {
    mix_each(
        u16x8::splat(from),
        u16x8::splat(to),
        u16x8::splat(weight.into()),
    )
    .as_array()[0]
}

#[inline(always)]
pub(super) fn dim_each(colors: u16x8) -> u16x8 {
    colors >> 1_u8 & u16x8::splat(0x7BEF)
}

#[inline(always)]
pub(super) fn mix_each(from: u16x8, to: u16x8, weight: u16x8) -> u16x8 {
    // Each channel moves from `from` by its share of the difference: three products, not six.
    let channel =
        |color: u16x8, shift: u8, mask: u16| (color >> shift & u16x8::splat(mask)).cast_signed();
    let step = |shift, mask| {
        (((channel(to, shift, mask) - channel(from, shift, mask)) * weight.cast_signed()) >> 5_u8)
            .cast_unsigned()
            << shift
    };
    from + step(11, 31) + step(5, 63) + step(0, 31)
}
