//! The one hash: CRC-32 as in zlib.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Carries the CRC `so_far`, which starts at 0, on over `bytes`.
#[cfg(not(target_os = "none"))]
pub fn crc32(so_far: u32, bytes: &[u8]) -> u32 {
    let mut crc = crc32fast::Hasher::new_with_initial(so_far);
    crc.update(bytes);
    crc.finalize()
}

/// The same for firmware, with no table in flash: one is made on the stack when that pays.
#[cfg(target_os = "none")]
#[inline(never)]
pub fn crc32(so_far: u32, bytes: &[u8]) -> u32 {
    use crc::{CRC_32_ISO_HDLC as ZLIB, Crc, NoTable};

    #[inline(never)]
    fn by_table(initial: u32, bytes: &[u8]) -> u32 {
        let crc = Crc::<u32>::new(&ZLIB);
        let mut digest = crc.digest_with_initial(initial);
        digest.update(bytes);
        digest.finalize()
    }
    let initial = !so_far.reverse_bits();
    if bytes.len() > 512 {
        return by_table(initial, bytes);
    }
    let crc = Crc::<u32, NoTable>::new(&ZLIB);
    let mut digest = crc.digest_with_initial(initial);
    digest.update(bytes);
    digest.finalize()
}

/// The CRC-32 of bytes that never change, worked out when it is first asked for.
///
/// It takes only atomic loads and stores, which every chip has. 0 stands for "not yet".
#[derive(Debug, Default)]
pub struct CachedCrc(AtomicU32);

impl CachedCrc {
    pub fn of(&self, bytes: &[u8]) -> u32 {
        let crc = match self.0.load(Relaxed) {
            0 => crc32(0, bytes),
            known => known,
        };
        self.0.store(crc, Relaxed);
        crc
    }
}

impl Clone for CachedCrc {
    fn clone(&self) -> Self {
        Self(self.0.load(Relaxed).into())
    }
}
