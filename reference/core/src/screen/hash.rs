//! The frame hash.

use crate::crc::crc32;

/// Carries the frame hash `so_far`, which starts at 0, on over `pixels`: the CRC-32 of their RGB565
/// colours, each with its low byte first (RENDER-1).
pub fn frame_hash(so_far: u32, pixels: &[u16]) -> u32 {
    if cfg!(target_endian = "little") {
        return crc32(so_far, bytemuck::cast_slice(pixels));
    }
    (pixels.iter()).fold(so_far, |crc, pixel| crc32(crc, &pixel.to_le_bytes()))
}
