//! Each entry of each state's list.

use negg_vectors::Level;
use serde_json::json;

use super::table::{Row, is_essential, name_of};
use super::{plays, with_names};
use crate::Topic;

/// For each entry, an egg that has it and all after it. They are stored in reverse, so that the first found is wrong.
pub fn topic(table: &[Row]) -> Topic {
    let mut cases = Topic::new(Level::States, "fallback");
    for row in table {
        let (state, entries) = (row.state, row.reachable());
        for (index, entry) in entries.iter().enumerate() {
            let anim = name_of(entry);
            let (rules, purpose) = match index
                .checked_sub(1)
                .map(|before| name_of(&entries[before]))
            {
                None => (
                    "STATE-3 STATE-1 STATE-5",
                    format!("{state} plays its own name, {anim}, ahead of the rest of its list."),
                ),
                Some(_) if is_essential(anim) => (
                    "STATE-4 STATE-1 STATE-5",
                    format!("With nothing before it in the list, {state} plays {anim}."),
                ),
                Some(before) => (
                    "STATE-2 STATE-1 STATE-5",
                    format!("Without {before} or anything before it, {state} plays {anim}."),
                ),
            };
            let name = format!("{}-{}", state.replace('_', "-"), anim.to_lowercase());
            let egg = with_names(entries[index..].iter().rev().map(name_of));
            cases.case(&name, rules, &purpose, egg, plays(json!({state: entry})));
        }
    }
    cases
}
