//! Every state at once.

use negg_vectors::Level;
use serde_json::{Map, Value};

use super::table::{Row, name_of};
use super::{plays, with_names};
use crate::Topic;

pub fn topic(table: &[Row]) -> Topic {
    let each = |pick: fn(&Row) -> &Value| -> Value {
        table
            .iter()
            .map(|row| (row.state.into(), pick(row).clone()))
            .collect::<Map<_, _>>()
            .into()
    };
    let mut cases = Topic::new(Level::States, "all");
    cases.case(
        "idle-and-walk-only",
        "STATE-4 STATE-1 STATE-5 PROTO-4",
        "With only Idle and Walk, all 26 states still have a choice, and keep their bubbles.",
        with_names([]),
        plays(each(|row| row.reachable().last().expect("an entry"))),
    );
    let mut names: Vec<_> = table
        .iter()
        .flat_map(|row| &row.entries)
        .map(name_of)
        .collect();
    names.sort_unstable();
    names.dedup();
    cases.case(
        "every-animation",
        "STATE-3 STATE-1 STATE-5 PROTO-4",
        "With every animation of the table, each of the 26 states plays the one of its own name.",
        with_names(names),
        plays(each(|row| &row.entries[0])),
    );
    cases
}
