//! The `states` level. What is expected is read from the table in `spec/states.md`.

mod all;
mod fallback;
mod hoop;
mod names;
mod table;

use negg_vectors::Step;
use serde_json::{Value, json};

use crate::drafts::{bytes, dot, pet};
use crate::{Topic, step};
use table::is_essential;

pub fn topics() -> Vec<Topic> {
    let table = table::table();
    vec![
        all::topic(&table),
        fallback::topic(&table),
        names::topic(),
        hoop::topic(),
    ]
}

fn with_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
    bytes(&pet(names
        .into_iter()
        .filter(|name| !is_essential(name))
        .map(|name| dot(name, 1))))
}

fn plays(states: Value) -> [Step; 1] {
    [step::states().expect(json!({"states": states}))]
}
