//! The description as JSON.

mod syntax;
mod unknown;
mod values;

use negg::egg::Layout;

use crate::Topic;
use crate::egg::pet::Pet;
use syntax::{disputed, syntax};
use unknown::unknown_fields;
use values::{numbers, strings};

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "json");
    let pet = Pet::new(layout);
    syntax(&mut cases, &pet);
    unknown_fields(&mut cases, &pet);
    strings(&mut cases, &pet);
    numbers(&mut cases, &pet);
    disputed(&mut cases, &pet);
    let backslash = Pet::new(layout).set("/name", "\\");
    cases.accept(
        "text-of-one-backslash",
        "DESC-5",
        "A text may be nothing but an escaped backslash.",
        &backslash,
        "/name",
    );
    cases
}
