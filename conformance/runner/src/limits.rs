//! The limits that a port declares: which of them a case is over, and what to raise them to.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Deref;

use negg::storage::Capacity;
use negg_vectors::{Case, Step};
use serde::Serialize;

use crate::adapt::adapted;
use crate::{Hello, capacity};

/// A field of `hello` that says how much a port has room for.
pub(crate) struct Limit {
    name: &'static str,
    declared: fn(&Hello) -> Option<usize>,
    /// The capacities take the reference to work out, so that is done once, and only when asked.
    needed: fn(&Case, &dyn Deref<Target = Capacity>) -> usize,
}

pub(crate) const MAX_EGG: Limit = Limit {
    name: "max_egg",
    declared: |port| Some(port.max_egg),
    needed: |case, _| case.eggs().map(|egg| egg.size()).max().unwrap_or(0),
};

pub(crate) const MAX_LINE: Limit = Limit {
    name: "max_line",
    declared: |port| Some(port.max_line),
    needed: |case, _| case.steps.iter().map(line_size).max().unwrap_or(0),
};

const MAX_SPANS: Limit = Limit {
    name: "max_spans",
    declared: |port| port.max_spans,
    needed: |_, capacity| capacity.spans,
};

const MAX_MUTATION_BYTES: Limit = Limit {
    name: "max_mutation_bytes",
    declared: |port| port.max_mutation_bytes,
    needed: |_, capacity| capacity.mutation_bytes,
};

/// A limit that is listed here skips cases, counts against the run and is named in every report.
const LIMITS: [Limit; 4] = [MAX_EGG, MAX_LINE, MAX_SPANS, MAX_MUTATION_BYTES];

/// With the longest id, so that whether a case fits does not depend on what ran before it.
fn line_size(step: &Step) -> usize {
    let fields = serde_json::to_string(&step.send).expect("every key is a string");
    fields.len() + "\"id\":2147483647,\n".len()
}

impl Limit {
    pub fn shortfall(&self, port: &Hello, needed: usize) -> Option<Shortfall> {
        let (limit, declared) = (self.name, (self.declared)(port)?);
        (needed > declared).then_some(Shortfall {
            limit,
            declared,
            needed,
        })
    }
}

/// One limit that is too low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Shortfall {
    /// Its field in `hello`.
    pub limit: &'static str,
    /// What the port declared.
    pub declared: usize,
    /// The least that will do.
    pub needed: usize,
}

/// The limits that are too low for some work, each once. It prints as advice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Shortfalls(pub Vec<Shortfall>);

impl Shortfalls {
    /// What `port` lacks for `case`, whose eggs are in a layout that it reads.
    pub(crate) fn of(case: &Case, port: &Hello) -> Self {
        let capacity = LazyCell::new(|| capacity::needed(case));
        let declared = LIMITS.iter().filter(|it| (it.declared)(port).is_some());
        let over = |limit: &Limit| limit.shortfall(port, (limit.needed)(case, &capacity));
        Self::highest(declared.filter_map(over))
    }

    /// What makes room for each of `all`.
    pub(crate) fn highest(all: impl IntoIterator<Item = Shortfall>) -> Self {
        let mut highest = BTreeMap::new();
        for shortfall in all {
            let kept = highest.entry(shortfall.limit).or_insert(shortfall);
            kept.needed = kept.needed.max(shortfall.needed);
        }
        Self(highest.into_values().collect())
    }

    /// Whether the work fits.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How much is lacking in all, by which the cheapest work to make room for is chosen.
    pub(crate) fn total(&self) -> usize {
        self.0.iter().map(|it| it.needed - it.declared).sum()
    }
}

impl fmt::Display for Shortfalls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice = |it: &Shortfall| format!("{} from {} to {}", it.limit, it.declared, it.needed);
        let parts: Vec<_> = self.0.iter().map(advice).collect();
        write!(f, "raise {}", parts.join(" and "))
    }
}

/// The rules that `port` has room to be tested on by some of `cases`.
pub fn rules_in_reach(cases: &[&Case], port: &Hello) -> BTreeSet<String> {
    let fits = |case: &&&Case| {
        port.levels.contains(&case.level) && Shortfalls::of(&adapted(case, port), port).is_empty()
    };
    let cases = cases.iter().filter(fits);
    cases.flat_map(|case| case.rules.clone()).collect()
}
