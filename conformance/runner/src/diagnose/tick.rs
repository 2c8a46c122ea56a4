//! The first tick on which two worlds differ.

use std::time::Instant;

use negg::world::read_fields;
use negg_vectors::Step;
use negg_vectors::judge::{Difference, field};
use serde::Serialize;
use serde_json::{Number, Value, json};

use super::cause::{Cause, cause};
use super::pair::{Pair, Replies};
use super::snapshot::{Description, Snapshot};
use super::stop::Stop;
use crate::Fault;
use crate::steps::{starts_world, ticks, with_ticks};

/// The longest advance that is gone through tick by tick when the case itself does not.
const MAX_TRAIL: u64 = 20_000;
/// The search may take this many time-outs in all.
const TIMEOUTS: u32 = 6;

/// Where two worlds part.
#[derive(Clone, Debug, Serialize)]
pub struct Divergence {
    /// The tick, in decimal.
    pub tick: String,
    /// The index of the step in which it falls.
    pub step: usize,
    /// Whether they stay together when advanced one tick at a time.
    pub only_in_one_go: bool,
    /// The fields of the canonical bytes that differ. With none, the fault is in the CRC.
    pub fields: Vec<Difference>,
    /// The first of them, and the rules that decide it.
    pub cause: Option<Cause>,
    /// The reference's world on that tick.
    pub expected: Description,
    /// The port's world on that tick.
    pub got: Description,
    /// The last moment at which they agree; none when they differ as they start.
    #[serde(skip)]
    pub stop: Option<Stop>,
}

pub(super) fn find(pair: &mut Pair<'_>, steps: &[Step]) -> Result<Option<Divergence>, Fault> {
    // Trails show a difference that heals before the case's next checkpoint.
    let with_trails: Vec<_> = steps.iter().map(with_trail).collect();
    for (steps, only_in_one_go) in [(&with_trails[..], false), (steps, true)] {
        let Some(index) = first_differing_step(pair, steps)? else {
            continue;
        };
        let (before, step) = (&steps[..index], &steps[index]);
        if let Some(ticks) = ticks(step) {
            let shortest = shortest_differing_advance(pair, before, step, ticks)?;
            pair.replay(before)?;
            pair.perform(&with_ticks(step, shortest))?;
        }
        let replies = pair.ask(json!({"op": "hash", "canonical": true}))?;
        let tick: String = field(&replies.expected, "tick")
            .as_str()
            .unwrap_or_default()
            .into();
        let [expected, got] = replies.bytes("canonical", |text| hex::decode(text).ok())?;
        let fields = differing_fields(&expected, &got);
        let worlds = [expected, got].map(|bytes| Snapshot::new(&bytes));
        let [expected, got] = (worlds.each_ref()).map(|it| it.describe(pair.reference.loaded()));
        let stop = Stop {
            index,
            tick: (ticks(step).filter(|&ticks| ticks > 0)).and(tick.parse().ok()),
        };
        return Ok(Some(Divergence {
            tick,
            step: index,
            only_in_one_go,
            cause: cause(&fields, step.op(), &worlds),
            fields,
            expected,
            got,
            stop: (!starts_world(step)).then_some(stop),
        }));
    }
    Ok(None)
}

fn with_trail(step: &Step) -> Step {
    let mut step = step.clone();
    if ticks(&step).is_some_and(|ticks| ticks <= MAX_TRAIL) {
        step.send.insert("trail".into(), true.into());
    }
    step
}

fn worlds_differ(replies: &Replies) -> bool {
    replies.differ_in("hash") || replies.differ_in("trail")
}

/// Leaves both worlds just after that step.
fn first_differing_step(pair: &mut Pair<'_>, steps: &[Step]) -> Result<Option<usize>, Fault> {
    pair.replay(&[])?;
    for (index, step) in steps.iter().enumerate() {
        if worlds_differ(&pair.perform(step)?) {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

fn shortest_differing_advance(
    pair: &mut Pair<'_>,
    before: &[Step],
    step: &Step,
    ticks: u64,
) -> Result<u64, Fault> {
    let deadline = Instant::now() + pair.port.timeout() * TIMEOUTS;
    let (mut same, mut different) = (0, ticks);
    while different - same > 1 {
        if Instant::now() > deadline {
            return Err(Fault::Broken(format!(
                "out of time; the worlds part {same} to {different} ticks into the advance"
            )));
        }
        let middle = same.midpoint(different);
        pair.replay(before)?;
        if worlds_differ(&pair.perform(&with_ticks(step, middle))?) {
            different = middle;
        } else {
            same = middle;
        }
    }
    Ok(different)
}

fn differing_fields(expected: &[u8], got: &[u8]) -> Vec<Difference> {
    // JSON numbers are not safe past 2^53.
    let number = |value: i128| match Number::from_i128(value) {
        Some(number) if value.abs() < 1 << 53 => Value::Number(number),
        _ => value.to_string().into(),
    };
    let length = (
        "the number of canonical bytes",
        expected.len() as i128,
        got.len() as i128,
    );
    let fields = read_fields(expected)
        .zip(read_fields(got))
        .map(|((name, expected), (_, got))| (name, expected, got));
    std::iter::once(length)
        .chain(fields)
        .filter(|(_, expected, got)| expected != got)
        .map(|(name, expected, got)| Difference {
            path: name.into(),
            expected: number(expected),
            got: number(got),
        })
        .collect()
}
