//! Generated scenarios through a port and the reference, up to the first difference.

mod finding;

use std::mem;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use negg::Egg;
use negg::egg::Layout;
use negg_scenario::files::Files;
use negg_scenario::{generate, random_egg_input, random_input, shrink, shrink_file};
use negg_vectors::judge::reason;
use negg_vectors::{Case, Level, Step, Verdict};
use serde_json::json;

pub use finding::Finding;

use crate::diagnose::diagnose;
use crate::limits::Shortfalls;
use crate::steps::{brief_load, perform};
use crate::{Client, Fault, Hello, play};

/// How many scenarios before a difference are tried as its cause.
const MAX_HISTORY: usize = 8;

/// Which scenarios to try.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// Chooses the scenarios: the same seed and levels give the same ones.
    pub seed: u64,
    /// How many.
    pub runs: u64,
    /// How long a difference may be shrunk.
    pub shrink_time: Duration,
    /// Whether to send eggs and saves alone, and compare only whether each is accepted.
    pub verdicts_only: bool,
}

impl Search {
    /// The levels of `port` that are tested.
    pub fn levels(&self, port: &Hello) -> Vec<Level> {
        let levels = port.levels.iter().copied();
        levels
            .filter(|&level| level != Level::Behaviour)
            .filter(|&level| !self.verdicts_only || level <= Level::EggRuns || level == Level::Save)
            .collect()
    }

    /// The levels to generate steps for. A save is worth more after requests, even if those are not sent.
    fn generated_levels(&self, port: &Hello) -> Vec<Level> {
        let mut levels = self.levels(port);
        if self.verdicts_only && levels.contains(&Level::Save) {
            levels.push(Level::World);
        }
        levels
    }
}

/// How a search ended.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The scenarios in which every reply was the same.
    pub agreed: u64,
    /// The scenarios that were skipped for the port's limits.
    pub too_large: u64,
    /// The saves among the files that could not be sent: the port lacks that level, or they are not UTF-8.
    pub unsent: u64,
    /// When those that are too large are more than half, the limits that would leave half.
    pub raise: Shortfalls,
    /// The requests of the scenarios that agreed, not counting the eggs' chunks.
    pub requests: u64,
    /// The first difference.
    pub finding: Option<Finding>,
    /// Whether it was interrupted.
    pub interrupted: bool,
}

/// Runs `search` against `port`, telling `progress` of each scenario.
pub fn diff(port: &mut Client, search: Search, progress: impl FnMut()) -> Outcome {
    compare(port, search, None, progress)
}

/// As [`diff`], with one scenario for each of `files`, which are eggs and saves of any kind.
pub fn diff_files(
    port: &mut Client,
    search: Search,
    files: &[Vec<u8>],
    progress: impl FnMut(),
) -> Outcome {
    let runs = files.len() as u64;
    compare(port, Search { runs, ..search }, Some(files), progress)
}

fn compare(
    port: &mut Client,
    search: Search,
    files: Option<&[Vec<u8>]>,
    mut progress: impl FnMut(),
) -> Outcome {
    let levels = search.generated_levels(port.hello());
    let mut pair = Pair {
        port,
        reference: Client::reference(),
        search,
        files: files.map(|it| (it, Files::new(it.iter().map(Vec::as_slice), &levels))),
        levels,
    };
    let (mut outcome, mut skipped) = (Outcome::default(), Vec::new());
    for run in 0..search.runs {
        let bytes = pair.input(run);
        let Some(mut case) = pair.record(run, &bytes) else {
            outcome.unsent += 1;
            continue;
        };
        let kind = if files.is_some() { "file" } else { "run" };
        case.name = format!("diff/seed-{}/{kind}-{run}", search.seed);
        match play(pair.port, &case) {
            Ok(None) => {
                outcome.agreed += 1;
                outcome.requests += case.steps.len() as u64;
            }
            Ok(Some(failure)) => {
                let found = Finding::new(run, case, failure);
                let found = pair.reduce(found, &bytes);
                outcome.finding = Some(pair.diagnosed(found));
                break;
            }
            Err(Fault::TooLarge(shortfalls)) => skipped.push(shortfalls),
            Err(_) => {
                outcome.interrupted = true;
                break;
            }
        }
        progress();
    }
    outcome.too_large = skipped.len() as u64;
    skipped.sort_by_key(Shortfalls::total);
    let excess = outcome
        .too_large
        .saturating_sub((search.runs - outcome.unsent) / 2) as usize;
    outcome.raise = Shortfalls::highest(skipped.drain(..excess).flat_map(|it| it.0));
    outcome
}

struct Pair<'a> {
    port: &'a mut Client,
    reference: Client,
    search: Search,
    levels: Vec<Level>,
    files: Option<(&'a [Vec<u8>], Files<'a>)>,
}

impl Pair<'_> {
    /// The file of `run`, or else the bytes that its scenario is generated from.
    fn input(&self, run: u64) -> Vec<u8> {
        let reads_only_eggs = self.levels.iter().all(|&level| level <= Level::EggRuns);
        match &self.files {
            Some((files, _)) => files[run as usize].clone(),
            None if reads_only_eggs || self.search.verdicts_only => {
                random_egg_input(self.search.seed, run)
            }
            None => random_input(self.search.seed, run),
        }
    }

    fn steps(&self, run: u64, bytes: &[u8]) -> Option<Vec<Step>> {
        let mut steps = match &self.files {
            Some((_, files)) => files.steps(bytes, &random_input(self.search.seed, run))?,
            None => generate(bytes, &self.levels, &mut ()),
        };
        if self.search.verdicts_only {
            steps.retain(|step| matches!(step.op(), "load" | "restore"));
            let loads = steps.iter_mut().filter(|step| step.op() == "load");
            loads.for_each(|step| step.send = brief_load().send);
        }
        Some(steps)
    }

    /// The scenario of `bytes`, with the reference's replies as what is expected.
    fn record(&mut self, run: u64, bytes: &[u8]) -> Option<Case> {
        let mut steps = self.steps(run, bytes)?;
        let egg = steps[0].egg.take().unwrap_or_default();
        // With only one layout declared, the case must be of that level, or it would be skipped.
        let is_runs = !self.levels.contains(&Level::Egg)
            || self.levels.contains(&Level::EggRuns)
                && Egg::parse(&egg.to_bytes()).is_ok_and(|egg| egg.layout() == Layout::Runs);
        let mut case = Case {
            name: "diff/shrinking".into(),
            level: if is_runs { Level::EggRuns } else { Level::Egg },
            rules: Vec::new(),
            purpose: "A scenario in which a port and the reference differed.".into(),
            egg,
            steps: Vec::new(),
        };
        // Each step has the reference's verdict already.
        for step in steps.iter_mut().filter(|_| !self.search.verdicts_only) {
            let mut reply = perform(&mut self.reference, &case, step)
                .expect("the reference carries out every generated request");
            if step.verdict == Verdict::Accept && !step.send.contains_key("brief") {
                reply.retain(|key, _| key != "id" && key != "ok");
                if step.op() == "load" {
                    // EXT-2: the reference leaves out an empty list, and other ports have no list.
                    let in_play = reply.remove("extended").unwrap_or_else(|| json!([]));
                    let is_asked = self.levels.contains(&Level::Extended);
                    reply.extend(is_asked.then(|| ("extended".into(), in_play)));
                }
                step.expect = reply;
            }
        }
        case.steps = steps;
        Some(case)
    }

    /// The smallest form of `found` that a fresh port fails too, or `found` itself.
    fn reduce(&mut self, found: Finding, bytes: &[u8]) -> Finding {
        let Some(found_again) = self.repeat(found.run, &found.case) else {
            return self.reduce_with_history(found);
        };
        let smallest = self.shrunk(&found_again, bytes);
        let smallest = smallest.and_then(|smallest| self.repeat(found.run, &smallest.case));
        smallest.unwrap_or(found_again)
    }

    /// A port that keeps something of an earlier egg fails only after the scenarios before.
    fn reduce_with_history(&mut self, found: Finding) -> Finding {
        let mut case = found.case.clone();
        for earlier in (0..found.run).rev().take(MAX_HISTORY) {
            let Some(Case { egg, steps, .. }) = self.record(earlier, &self.input(earlier)) else {
                continue;
            };
            case.steps[0].egg = Some(mem::replace(&mut case.egg, egg));
            case.steps.splice(..0, steps);
            if let Some(found) = self.repeat(found.run, &case) {
                return found;
            }
        }
        found
    }

    fn repeat(&mut self, run: u64, case: &Case) -> Option<Finding> {
        self.port.restart().ok()?;
        let failure = play(self.port, case).ok()??;
        Some(Finding {
            repeats: true,
            ..Finding::new(run, case.clone(), failure)
        })
    }

    fn shrunk(&mut self, found: &Finding, bytes: &[u8]) -> Option<Finding> {
        let start = Instant::now();
        let mut best = None;
        let mut whole = self.record(found.run, bytes)?;
        // A sanitizer reports each place in the code once.
        let mut has_reported = found.failure.sanitizer;
        let shrink = if self.files.is_some() {
            shrink_file
        } else {
            shrink
        };
        shrink(bytes, |bytes: &[u8]| {
            if start.elapsed() >= self.search.shrink_time {
                return ControlFlow::Break(());
            }
            let Some(case) = self.record(found.run, bytes) else {
                return ControlFlow::Continue(false);
            };
            // Many bytes change nothing, and lowering one can make an egg larger.
            if case == whole || size(&case) > size(&whole) {
                return ControlFlow::Continue(case == whole);
            }
            let needs_restart = mem::take(&mut has_reported) || self.port.is_lost();
            if needs_restart && self.port.restart().is_err() {
                return ControlFlow::Break(());
            }
            match play(self.port, &case) {
                Ok(Some(failure)) => {
                    has_reported = failure.sanitizer;
                    whole.clone_from(&case);
                    let name = found.case.name.clone();
                    best = Some(Finding::new(found.run, Case { name, ..case }, failure));
                    ControlFlow::Continue(true)
                }
                Ok(None) | Err(Fault::TooLarge(_)) => ControlFlow::Continue(false),
                Err(_) => ControlFlow::Break(()),
            }
        });
        best
    }

    fn diagnosed(&mut self, mut found: Finding) -> Finding {
        let (case, failure) = (&found.case, &mut found.failure);
        let replies = case
            .steps
            .iter()
            .map(|step| perform(&mut self.reference, case, step));
        let last = replies.flatten().reduce(|_, later| later);
        let refusal = last.filter(|reply| reply["ok"] == false);
        found.refusal = refusal.map(|reply| reason(&reply).trim_start_matches(": ").into());
        if found.repeats && !failure.differences.is_empty() && !self.port.is_lost() {
            failure.diagnosis = diagnose(self.port, case, case.steps.len() - 1);
        }
        found
    }
}

/// A step weighs as much as this many bytes of egg.
fn size(case: &Case) -> usize {
    const STEP_BYTES: usize = 500;
    case.eggs().map(|egg| egg.size()).sum::<usize>() + STEP_BYTES * case.steps.len()
}
