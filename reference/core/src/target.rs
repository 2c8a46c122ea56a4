//! What the processor offers, which chooses between the tuned forms.
//!
//! Every form is compiled and tested on every processor; an image holds only those that it uses.

/// Whether there are 16-byte vectors, and with them the kilobytes of stack that a computer has.
pub const HAS_VECTORS: bool = cfg!(any(
    target_feature = "sse2",
    target_feature = "simd128",
    all(target_feature = "neon", target_arch = "aarch64"),
));
