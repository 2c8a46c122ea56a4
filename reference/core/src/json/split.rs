//! Cutting JSON into its values. Only brackets and quotes matter here: serde_json checks the syntax.

use alloc::vec::Vec;

/// The text of each value directly inside a valid array, or of each key and value of a valid object.
pub fn parts(container: &str) -> Vec<&str> {
    let inside = &container[1..container.len() - 1];
    // Room for any entry that a packer writes, so that it is allocated once.
    let mut parts = Vec::with_capacity(24);
    let (mut start, mut depth) = (0, 0);
    for (place, mark) in marks(inside) {
        match mark {
            Mark::Open => depth += 1,
            Mark::Close => depth -= 1,
            Mark::Separator if depth == 0 => {
                parts.push(inside[start..place].trim_ascii());
                start = place + 1;
            }
            _ => {}
        }
    }
    parts.extend(Some(inside[start..].trim_ascii()).filter(|last| !last.is_empty()));
    parts
}

/// The place of the first bracket that makes more than `most` open at once. `text` may be anything.
pub fn too_deep(text: &str, most: usize) -> Option<usize> {
    let mut depth = 0_usize;
    for (place, mark) in marks(text) {
        match mark {
            Mark::Open if depth == most => return Some(place),
            Mark::Open => depth += 1,
            Mark::Close => depth = depth.saturating_sub(1),
            Mark::Separator => {}
        }
    }
    None
}

enum Mark {
    Open,
    Close,
    /// A comma or a colon.
    Separator,
}

/// The punctuation outside strings.
fn marks(text: &str) -> impl Iterator<Item = (usize, Mark)> {
    let mut bytes = text.bytes();
    core::iter::from_fn(move || {
        loop {
            let mark = match bytes.next()? {
                b'[' | b'{' => Mark::Open,
                b']' | b'}' => Mark::Close,
                b',' | b':' => Mark::Separator,
                b'"' => {
                    while bytes.find(|byte| matches!(byte, b'"' | b'\\'))? == b'\\' {
                        bytes.next();
                    }
                    continue;
                }
                _ => continue,
            };
            return Some((text.len() - bytes.len() - 1, mark));
        }
    })
}
