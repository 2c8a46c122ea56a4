//! Scenarios around files that someone else made, such as a fuzzer's corpus.

use negg::egg::{Draft, Layout};
use negg::{Egg, save};
use negg_vectors::{EggData, Level, Step, Verdict};
use serde_json::json;

use crate::corpus::base_pet;
use crate::script::Script;
use crate::{Expectation, GeneratedEgg, oracle, records};

/// Whether `file` is taken for a save: it starts as a JSON object or list does. Any other is an egg.
pub fn is_save(file: &[u8]) -> bool {
    let json = file.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(file);
    matches!(json.trim_ascii_start(), [b'{' | b'[', ..])
}

/// Turns files into steps, for a port that declares some levels.
pub struct Files<'a> {
    levels: Vec<Level>,
    layouts: Vec<Layout>,
    /// The eggs that a save may be of.
    eggs: Vec<Egg<'a>>,
    /// The egg for any other save.
    fallback: Vec<u8>,
}

impl<'a> Files<'a> {
    /// A save is loaded onto its own egg, if that is among `files` or a base pet; or else onto the otter.
    pub fn new(files: impl Iterator<Item = &'a [u8]>, levels: &[Level]) -> Self {
        let layouts = [(Level::Egg, Layout::Plain), (Level::EggRuns, Layout::Runs)];
        let layouts = layouts.iter().filter(|it| levels.contains(&it.0));
        let layouts: Vec<_> = layouts.map(|it| it.1).collect();
        let eggs = files.chain(negg_pets::ALL.iter().map(|pet| pet.egg));
        let eggs = eggs.filter(|egg| oracle::egg(egg, &layouts).verdict == Verdict::Accept);
        let layout = layouts.last().copied().unwrap_or(Layout::Plain);
        let fallback = Draft::from_egg(base_pet()).and_then(|pet| pet.encode(layout));
        Self {
            levels: levels.into(),
            eggs: eggs.filter_map(|egg| Egg::parse(egg).ok()).collect(),
            fallback: fallback.expect("base pets are valid"),
            layouts,
        }
    }

    /// The steps for `file`, as from [`generate`](crate::generate); `input` says what is done with a valid egg.
    ///
    /// A file may have several defects, so no step has a code. There are none for a save that the port
    /// cannot be sent: it lacks that level, or the save is not UTF-8.
    pub fn steps(&self, file: &[u8], input: &[u8]) -> Option<Vec<Step>> {
        if is_save(file) {
            return self
                .restore(file)
                .filter(|_| self.levels.contains(&Level::Save));
        }
        let verdict = oracle::egg(file, &self.layouts).verdict;
        if verdict != Verdict::Accept {
            return Some(vec![load(file, verdict)]);
        }
        let egg = GeneratedEgg {
            bytes: file.into(),
            expectation: Expectation::Valid,
        };
        let observer = &mut ();
        let mut script = Script::new(&self.levels, observer);
        script.play(&egg, &records::records(input));
        Some(script.into_steps())
    }

    fn restore(&self, file: &[u8]) -> Option<Vec<Step>> {
        let saved = save::read(file).ok();
        let screen = saved.as_ref().map(|it| it.screen()).unwrap_or_default();
        let crc32 = saved.map(|it| it.egg_crc32());
        let fallback = Egg::parse(&self.fallback).ok()?;
        let egg = self.eggs.iter().find(|egg| Some(egg.crc32()) == crc32);
        let egg = egg.unwrap_or(&fallback);

        let text = str::from_utf8(file).ok()?;
        let mut restore = Step::send(json!({"op": "restore", "screen": screen, "text": text}));
        restore.verdict = oracle::restore(egg, screen, file).verdict;
        let goes_on = restore.verdict == Verdict::Accept;
        let mut steps = vec![load(egg.bytes(), Verdict::Accept), restore];
        if goes_on {
            let more = [
                json!({"op": "advance", "ticks": "300"}),
                json!({"op": "capture"}),
            ];
            steps.extend(more.map(Step::send));
        }
        Some(steps)
    }
}

fn load(egg: &[u8], verdict: Verdict) -> Step {
    Step {
        egg: Some(EggData::unfolded(egg.into())),
        verdict,
        ..Step::send(json!({"op": "load", "brief": true}))
    }
}
