//! Which negg, and which suite, gave a verdict.

use std::sync::LazyLock;

use negg_protocol::Crc;

/// The version of negg.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The CRC-32 of the published vectors, and then of the chapters by which the levels without
/// vectors are judged and of their cases' names.
pub static DIGEST: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = crc32fast::Hasher::new();
    for (_, bytes) in negg_vectors::files().filter(|(name, _)| name.ends_with(".json")) {
        hasher.update(bytes);
    }
    for chapter in ["behaviour.md", "api.md"] {
        hasher.update(negg_spec::file(chapter).expect("a chapter").as_bytes());
    }
    for case in [crate::behaviour::cases(), crate::api::cases()].concat() {
        hasher.update(case.name.as_bytes());
    }
    Crc(hasher.finalize()).to_string()
});

/// Both, as in `negg 0.1.0, suite 9ae0daaf`.
pub fn stamp() -> String {
    format!("negg {VERSION}, suite {}", *DIGEST)
}
