//! Where this crate carries out each rule of the specification.

/// An item whose doc comment cites a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The rule's id.
    pub rule: &'static str,
    /// The source file, from this crate's folder.
    pub file: &'static str,
    /// The item's name, after that of its type if it has one.
    pub item: &'static str,
}

/// Every citation, as the build found it in the doc comments.
pub const PLACES: &[Place] = include!(concat!(env!("OUT_DIR"), "/places.rs"));
