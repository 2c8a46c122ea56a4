//! As many pixels as the processor handles at once: eight with vector instructions, or else one.
//!
//! The painter is written once, over these. Eight emulated lanes would make it several times larger.
#![allow(
    dead_code,
    reason = "both widths are compiled on every target, and one is used"
)]

mod eight;
mod one;

core::cfg_select! {
    any(
        target_feature = "sse2",
        target_feature = "simd128",
        all(target_feature = "neon", target_arch = "aarch64"),
    ) => { pub(super) use eight::*; }
    _ => { pub(super) use one::*; }
}

/// `K` pictures of one size, whose indexes at one place make up a pixel.
#[derive(Clone, Copy)]
pub struct Planes<'a, const K: usize> {
    pub w: usize,
    pub indexes: [&'a [u8]; K],
}

/// All ones for each index that is 0.
#[inline(always)]
pub(super) fn transparent(indexes: Indexes<'_>) -> Lanes {
    same(indexes, &[0; CHUNK])
}

/// [`dim`](super::color::dim) in each lane.
#[inline(always)]
pub(super) fn dim_each(colors: Lanes) -> Lanes {
    colors >> 1_u8 & splat(super::color::HALVED)
}
