//! Choosing the cases of a run.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use globset::{Glob, GlobSet, GlobSetBuilder};
use negg_vectors::{Case, Level, Step, Verdict};

use crate::behaviour;
use crate::steps::brief_load;

/// What 115,200 baud carries in five minutes.
pub const FIVE_MINUTES_OF_BYTES: usize = 115_200 / 10 * 300;
/// The other half is left for the board to think, and for the line to turn round.
const QUICK_BYTES: usize = FIVE_MINUTES_OF_BYTES / 2;
/// A case of this cost crowds out many others, so it is taken only for a rule that has no other.
const LARGE_CASE_BYTES: usize = QUICK_BYTES / 100;
/// The optional levels have shares of their own, so that they take no case from a port without them.
const EXTENDED_BYTES: usize = QUICK_BYTES / 4;
const BEHAVIOUR_BYTES: usize = QUICK_BYTES / 2;

/// Which cases to run. A case must meet every part that is not empty.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Any of these levels.
    pub levels: Vec<Level>,
    /// A name that matches any of these patterns, in which `*` also matches `/`.
    pub filters: Vec<String>,
    /// Citing any of these rules.
    pub rules: Vec<String>,
    /// Only as many as a slow serial line has time for.
    pub quick: bool,
    /// One share of what the rest selects.
    pub shard: Option<Shard>,
}

/// Why a selection is of no use.
#[derive(Debug, thiserror::Error)]
pub enum SelectError {
    /// A pattern is malformed.
    #[error(transparent)]
    Glob(#[from] globset::Error),
    /// A pattern matches no case.
    #[error(
        "no case is named like {0:?}; a pattern must match the whole name, as in 'egg/*' or '*palette*'"
    )]
    Filter(String),
    /// No case cites a rule.
    #[error("no case cites the rule {0:?}")]
    Rule(String),
    /// Its parts leave nothing between them.
    #[error("no case meets all of the selection")]
    Nothing,
}

/// Those of `cases` that only load eggs, asking for no more than a verdict on each.
pub fn verdicts_only(mut cases: Vec<Case>) -> Vec<Case> {
    cases.retain(|case| {
        case.level <= Level::EggRuns && case.steps.iter().all(|step| step.op() == "load")
    });
    for step in cases.iter_mut().flat_map(|case| &mut case.steps) {
        step.send.extend(brief_load().send);
        step.expect.clear();
    }
    cases
}

impl Selection {
    /// The chosen ones of `cases`, in their order.
    ///
    /// # Errors
    /// When a pattern is malformed, or a pattern, a rule or the whole selects nothing.
    pub fn apply<'a>(&self, cases: &'a [Case]) -> Result<Vec<&'a Case>, SelectError> {
        let cites = |case: &Case, rule: &String| {
            case.rules.iter().any(|own| own.eq_ignore_ascii_case(rule))
        };
        if let Some(rule) = self
            .rules
            .iter()
            .find(|rule| !cases.iter().any(|case| cites(case, rule)))
        {
            return Err(SelectError::Rule(rule.clone()));
        }
        let names = self.names(cases)?;
        let mut chosen: Vec<_> = cases
            .iter()
            .filter(|case| self.levels.is_empty() || self.levels.contains(&case.level))
            .filter(|case| names.is_empty() || names.is_match(&case.name))
            .filter(|case| self.rules.is_empty() || self.rules.iter().any(|rule| cites(case, rule)))
            .collect();
        if self.quick {
            let of = |level| Vec::from_iter(chosen.extract_if(.., |it| it.level == level));
            let [extended, behaviour] = [Level::Extended, Level::Behaviour].map(of);
            chosen = quick(&chosen, QUICK_BYTES, LARGE_CASE_BYTES);
            chosen.extend(quick(&extended, EXTENDED_BYTES, LARGE_CASE_BYTES));
            chosen.extend(quick(&behaviour, BEHAVIOUR_BYTES, BEHAVIOUR_BYTES));
        }
        if let Some(Shard { number, count }) = self.shard {
            chosen = chosen.into_iter().skip(number - 1).step_by(count).collect();
        }
        if chosen.is_empty() {
            return Err(SelectError::Nothing);
        }
        Ok(chosen)
    }

    fn names(&self, cases: &[Case]) -> Result<GlobSet, SelectError> {
        let mut set = GlobSetBuilder::new();
        self.filters
            .iter()
            .try_for_each(|filter| Glob::new(filter).map(|glob| _ = set.add(glob)))?;
        let set = set.build()?;
        let used: BTreeSet<_> = cases
            .iter()
            .flat_map(|case| set.matches(&case.name))
            .collect();
        match (0..self.filters.len()).find(|index| !used.contains(index)) {
            Some(index) => Err(SelectError::Filter(self.filters[index].clone())),
            None => Ok(set),
        }
    }
}

/// The pattern that matches `name` alone.
pub fn exactly(name: &str) -> String {
    globset::escape(name)
}

/// `2/4`: the second of four even shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |(number, count): (&str, &str)| {
            Some(Self {
                number: number.parse().ok()?,
                count: count.parse().ok()?,
            })
        };
        let shard = text.split_once('/').and_then(parse);
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.number))
            .ok_or("expected K/N with K from 1 to N, such as 2/4")
    }
}

/// Takes each rule's cheapest case at each level, then each one's second cheapest, and so on while
/// there is time. A rule whose every case is too large for the line is left out.
fn quick<'a>(cases: &[&'a Case], bytes: usize, large: usize) -> Vec<&'a Case> {
    let mut by_cost: Vec<_> = cases.iter().map(|case| cost(case)).zip(0..).collect();
    by_cost.sort_unstable();
    let mut seen = BTreeMap::new();
    let mut by_round = Vec::new();
    for (cost, index) in by_cost {
        let case: &Case = cases[index];
        let places = case.rules.iter().map(|rule| {
            *seen
                .entry((case.level, rule))
                .and_modify(|count| *count += 1)
                .or_insert(0)
        });
        by_round.push((places.min().unwrap_or(usize::MAX), cost, index));
    }
    by_round.sort_unstable();

    let mut left = bytes;
    let (mut chosen, mut covered) = (BTreeSet::new(), BTreeSet::new());
    for (_, cost, index) in by_round {
        let rules = &cases[index].rules;
        if cost <= left && (cost < large || rules.iter().any(|rule| !covered.contains(rule))) {
            covered.extend(rules);
            left -= cost;
            chosen.insert(index);
        }
    }
    chosen.into_iter().map(|index| cases[index]).collect()
}

/// About how many bytes a case puts on the line, with the shortest lines that a port may ask for.
fn cost(case: &Case) -> usize {
    let json_size = |fields| serde_json::to_string(fields).map_or(0, |text: String| text.len());
    let reply_size = |step: &Step| match step.op() {
        "load" if step.verdict != Verdict::Refuse => 1000,
        "states" => 4000,
        _ => 150,
    };
    let steps = case
        .steps
        .iter()
        .map(|step| json_size(&step.send) + json_size(&step.expect).max(reply_size(step)));
    let eggs = case.eggs().map(|egg| egg.size() * 2);
    steps.chain(eggs).sum::<usize>() + behaviour::reply_bytes(case)
}
