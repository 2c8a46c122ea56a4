//! Typed access to JSON, one level at a time: for descriptions, requests and saves.
//!
//! A value stays a slice of the text until it is asked for. So no tree is built, an unknown field
//! costs no memory, and a value's offset and path can be worked out after it is refused.

mod node;
mod object;
mod split;
mod unescape;

pub(crate) use node::Node;
pub(crate) use object::Object;

use crate::fault::Fault;

/// Objects and arrays open at once, the outermost included.
pub(crate) const MAX_DEPTH: usize = 32;

/// What is wrong with a value. Eggs, requests and saves each have their own codes for these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Syntax,
    /// Too deep, or an array that is too long.
    Limit,
    Missing,
    /// A key that stands twice, or one that a strict reader does not know.
    StrayKey,
    Type,
    Range,
    /// An array of fixed length has another.
    Count,
}

impl Flaw {
    pub fn at(self, fault: Fault) -> Error {
        Error { flaw: self, fault }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Error {
    pub flaw: Flaw,
    pub fault: Fault,
}

pub(crate) type Result<T> = core::result::Result<T, Error>;
