//! Typed access to JSON without a heap: for descriptions, requests and saves.
//!
//! [`Node::root`] checks a text's syntax once. A value then stays a slice of that text until it is
//! asked for, so no tree is built, and an unknown field costs no memory. Refusals have the codes that
//! an egg would get; requests and saves put their own in their place.

mod names;
mod node;
mod object;
mod path;
mod scan;
mod shape;
mod syntax;
mod text;
mod writer;

pub(crate) use names::{Keys, Names, keys, names};
pub(crate) use node::Node;
pub(crate) use object::{Field, HasOthers};
pub(crate) use scan::{Integers, integers};
pub(crate) use shape::{Check, Form, Shape};
pub(crate) use syntax::MAX_DEPTH;
pub use text::Text;
pub(crate) use writer::Writer;

#[cfg(test)]
mod tests;
