//! Serving a port that reads only one frame layout.

use std::borrow::Cow;

use negg::egg::{Draft, Egg, Layout};
use negg_protocol::Crc;
use negg_scenario::files::with_anims_in;
use negg_vectors::{Case, Level};
use serde_json::Value;

use crate::Hello;

/// `case` with its eggs in a layout that the port reads. The egg levels test the layout itself.
pub(crate) fn adapted<'a>(case: &'a Case, port: &Hello) -> Cow<'a, Case> {
    let Some(layout) = port.only_layout().filter(|_| case.level > Level::EggRuns) else {
        return Cow::Borrowed(case);
    };
    let (level, mut case) = (case.level, case.clone());
    let mut hashes = Vec::new();
    for egg in case.eggs_mut() {
        let before = egg.to_bytes();
        if let Some(after) = encoded(&before, layout, level) {
            hashes.push([&before, &after].map(|bytes| Crc(crc32fast::hash(bytes)).to_string()));
            *egg = after.into();
        }
    }
    // A save names its egg by the hash of its bytes.
    for [before, after] in &hashes {
        let values = case
            .steps
            .iter_mut()
            .flat_map(|step| step.send.values_mut().chain(step.expect.values_mut()));
        values.for_each(|value| replace(value, before, after));
    }
    Cow::Owned(case)
}

/// The egg of `bytes` in `layout`, for a case of `level`, if it is valid and in the other one.
pub(crate) fn encoded(bytes: &[u8], layout: Layout, level: Level) -> Option<Vec<u8>> {
    let egg = Egg::parse(bytes)
        .ok()
        .filter(|egg| egg.layout() != layout)?;
    match level {
        Level::Extended => with_anims_in(bytes, layout),
        _ => Draft::from_egg(&egg).ok()?.encode(layout).ok(),
    }
}

fn replace(value: &mut Value, before: &str, after: &str) {
    match value {
        Value::String(text) => *text = text.replace(before, after),
        Value::Object(fields) => fields
            .values_mut()
            .for_each(|value| replace(value, before, after)),
        _ => {}
    }
}
