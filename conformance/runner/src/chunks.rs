//! Cutting an egg into the chunks of the `egg` op.

use negg_vectors::EggData;

/// Room in a line for `times`, as bytes of a chunk.
const TIMES_OVERHEAD: usize = 15;

/// Chunks of at most `size` bytes, each with its `times`, which is 1 unless the port `repeats`.
pub(crate) fn chunks(egg: &EggData, size: usize, repeats: bool) -> Vec<(Vec<u8>, usize)> {
    let cut = |bytes: Vec<u8>| -> Vec<_> { bytes.chunks(size).map(|it| (it.into(), 1)).collect() };
    let (mut chunks, mut pending) = (Vec::new(), Vec::new());
    for (bytes, times) in egg.parts() {
        if repeats && bytes.len() + TIMES_OVERHEAD <= size && bytes.len() * times > size {
            chunks.extend(cut(std::mem::take(&mut pending)));
            chunks.push((bytes.into(), times));
        } else {
            pending.extend(bytes.repeat(times));
        }
    }
    chunks.extend(cut(pending));
    if chunks.is_empty() {
        chunks.push((Vec::new(), 1));
    }
    chunks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_port_that_repeats_is_sent_repeats() {
        let egg = EggData::around_repeat(b"head", b"abc", 100, b"tail");
        let expected = [
            (b"head".into(), 1),
            (b"abc".into(), 100),
            (b"tail".into(), 1),
        ];
        assert_eq!(chunks(&egg, 200, true), expected);

        let bytes = egg.to_bytes();
        let expected = [(bytes[..200].into(), 1), (bytes[200..].into(), 1)];
        assert_eq!(chunks(&egg, 200, false), expected);
    }
}
