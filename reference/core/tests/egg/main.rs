//! The egg's decoder and encoder. The rules one by one are in the conformance vectors.

mod bytes;
mod drafts;
mod encoding;
mod messages;
mod pitfalls;
mod properties;
