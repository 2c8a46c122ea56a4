//! Addressed randomness: any number can be asked for again, in any order.

/// WORLD-4: the 32 random bits that belong to a seed, a purpose and a counter.
pub fn random(seed: u64, purpose: u32, counter: u64) -> u32 {
    let words = [
        seed as u32,
        (seed >> 32) as u32,
        purpose,
        counter as u32,
        (counter >> 32) as u32,
    ];
    words
        .into_iter()
        .fold(u32::from_be_bytes(*b"NEGG"), |hash, word| stir(hash ^ word))
}

/// The finaliser of MurmurHash3.
fn stir(mut hash: u32) -> u32 {
    hash = (hash ^ hash >> 16).wrapping_mul(0x85EB_CA6B);
    hash = (hash ^ hash >> 13).wrapping_mul(0xC2B2_AE35);
    hash ^ hash >> 16
}
