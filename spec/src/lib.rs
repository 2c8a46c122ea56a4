//! The egg specification and its JSON Schemas, as data.
