//! Scenarios around files that someone else made, such as a fuzzer's corpus.

use negg::egg::{Draft, Layout};
use negg::{Egg, save};
use negg_vectors::{EggData, Level, Step, Verdict};
use serde_json::{Value, json};

use crate::corpus::base_pet;
use crate::egg::Opened;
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
        let eggs = eggs.filter_map(|egg| Egg::parse(egg).ok());
        let layout = layouts.last().copied().unwrap_or(Layout::Plain);
        let fallback = Draft::from_egg(base_pet()).and_then(|pet| pet.encode(layout));
        Self {
            levels: levels.into(),
            eggs: eggs.filter(|egg| can_play(levels, egg)).collect(),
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
        let plays = Egg::parse(file).is_ok_and(|egg| can_play(&self.levels, &egg));
        script.play(&egg, &records::records(if plays { input } else { &[] }));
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

/// Whether a port with `levels` must play `egg` as the reference does.
pub fn can_play(levels: &[Level], egg: &Egg<'_>) -> bool {
    levels.contains(&Level::Extended) || egg.extended_fields().next().is_none()
}

/// `egg` with its animations in `layout`, and all else as it is: an encoder would mend or drop what
/// is malformed in a newer field. The new blocks come first, so the file ends as it did.
pub fn with_anims_in(egg: &[u8], layout: Layout) -> Option<Vec<u8>> {
    let spell = |description: &Value| description.to_string().into_bytes();
    let mut whole = Opened::new(egg)?;
    let mut bare = whole.clone();
    bare.description.as_object_mut()?.remove("scene");
    let draft = Draft::from_egg(&Egg::parse(&bare.close(spell)).ok()?).ok()?;
    let recoded = Opened::new(&draft.encode(layout).ok()?)?;
    whole.prepend(&recoded.body);
    let anims = whole.description["anims"].as_array_mut()?.iter_mut();
    for (anim, new) in anims.zip(recoded.description["anims"].as_array()?) {
        anim["at"] = (whole.start + recoded.in_body(&new["at"])?).into();
    }
    whole.description["layout"] = layout.name().into();
    Some(whole.close(spell))
}

fn load(egg: &[u8], verdict: Verdict) -> Step {
    Step {
        egg: Some(EggData::unfolded(egg.into())),
        verdict,
        ..Step::send(json!({"op": "load", "brief": true}))
    }
}
