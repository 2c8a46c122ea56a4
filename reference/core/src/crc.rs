//! The one hash: CRC-32 as in zlib.

/// Carries the CRC `so_far`, which starts at 0, on over `bytes`.
#[cfg(not(target_os = "none"))]
pub fn crc32(so_far: u32, bytes: &[u8]) -> u32 {
    let mut crc = crc32fast::Hasher::new_with_initial(so_far);
    crc.update(bytes);
    crc.finalize()
}

/// The same for firmware, with a table of 1 KiB in place of 16.
#[cfg(target_os = "none")]
pub fn crc32(so_far: u32, bytes: &[u8]) -> u32 {
    static ZLIB: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = ZLIB.digest_with_initial(!so_far.reverse_bits());
    digest.update(bytes);
    digest.finalize()
}
