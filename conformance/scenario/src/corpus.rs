//! Seeds and a dictionary for fuzzers, ours or anyone's, from the published cases.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use negg::states::Event;
use negg::{Egg, Screen, Stage, State, World};
use negg_vectors::{Case, EggData, Level, Step, Verdict};
use serde_json::{Value, json};

use crate::egg::Opened;
use crate::random_input;

const SAVED_PET: &str = "otter";
/// Larger seeds slow a fuzzer down and teach it nothing more.
pub const MAX_SEED_BYTES: usize = 8192;
const SCENARIOS: u64 = 200;
/// The longest word that libFuzzer takes from a dictionary.
const MAX_WORD_BYTES: usize = 64;

macro_rules! harnesses {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../harness/", $name)))),+] };
}

/// Each file that joins a parser to the [`mutator`](crate::mutator) and the [`oracle`](crate::oracle),
/// with its name. It starts with the lines that build it.
pub const HARNESSES: [(&str, &str); 5] =
    harnesses!["egg.c", "save.c", "afl_mutator.c", "egg.rs", "save.rs"];

/// The seeds of one kind of input. No two are the same.
pub struct Seeds {
    /// `egg`, `save`, `request`, `protocol` or `scenario`.
    pub kind: &'static str,
    /// Each input, and the name of the first case that has it.
    pub inputs: BTreeMap<Vec<u8>, String>,
}

impl Seeds {
    fn new(kind: &'static str, named: impl Iterator<Item = (String, Vec<u8>)>) -> Self {
        let mut inputs = BTreeMap::new();
        for (name, bytes) in named.filter(|(_, bytes)| bytes.len() <= MAX_SEED_BYTES) {
            inputs.entry(bytes).or_insert(name);
        }
        Self { kind, inputs }
    }
}

/// The eggs, saves, requests and protocol lines of `cases`, and some scenarios.
pub fn seeds(cases: &[Case]) -> [Seeds; 5] {
    let eggs = cases.iter().flat_map(|case| {
        let small = case.eggs().filter(|egg| egg.size() <= MAX_SEED_BYTES);
        small
            .enumerate()
            .map(|(index, egg)| (format!("{}/{index}", case.name), egg.to_bytes()))
    });
    let conversations = cases
        .iter()
        .filter_map(|case| Some((case.name.clone(), conversation(&case.egg, &case.steps)?)));
    // No case uses the protocol's extras.
    let extras = [
        json!({"id": 1, "op": "bench", "frames": 2, "ticks": "3", "request": {"state": "party"}}),
        json!({"id": 1, "op": "egg", "size": 12, "at": 0, "data": "TkVHRw==", "times": 3}),
    ];
    let extras = (0..)
        .zip(extras)
        .map(|(index, line)| (format!("extras/{index}"), format!("{line}\n").into_bytes()));
    let scenarios = (0..SCENARIOS).map(|run| (format!("random/{run}"), random_input(0, run)));
    [
        Seeds::new("egg", eggs),
        Seeds::new("save", texts(cases, "restore").chain(saves_of_a_base_pet())),
        Seeds::new("request", texts(cases, "apply")),
        Seeds::new("protocol", conversations.chain(extras)),
        Seeds::new("scenario", scenarios),
    ]
}

/// The text that each step with `op` hands to the engine.
fn texts(cases: &[Case], op: &'static str) -> impl Iterator<Item = (String, Vec<u8>)> {
    cases.iter().flat_map(move |case| {
        let steps = case.steps.iter().enumerate();
        steps
            .filter(move |(_, step)| step.op() == op)
            .filter_map(|(index, step)| {
                let text = step
                    .send
                    .get("text")
                    .and_then(Value::as_str)
                    .map(String::from);
                let text = text.or_else(|| step.send.get("request").map(Value::to_string))?;
                Some((format!("{}/{index}", case.name), text.into_bytes()))
            })
    })
}

/// The pet whose saves are among the seeds. It has a desk and a hoop shot.
pub fn base_pet() -> &'static Egg<'static> {
    static PET: LazyLock<Egg<'static>> = LazyLock::new(|| {
        let bytes = negg_pets::by_name(SAVED_PET).expect("it is a base pet");
        Egg::parse(bytes).expect("base pets are valid")
    });
    &PET
}

fn saves_of_a_base_pet() -> Vec<(String, Vec<u8>)> {
    let egg = base_pet();
    let mut world = World::new(Stage::new(egg, Screen::default()), 1);
    let mutations = [
        json!({"kind": "discovered", "address": "anim:Walk"}),
        json!({"kind": "placed", "address": "scene:home", "data": [40, 90]}),
        json!({"kind": "destroyed", "address": "scene:workspot"}),
        json!({"kind": "terrain", "address": "scene:floor", "data": [[0, 60], [130, 70], [70, 110]]}),
    ];
    let states = State::ALL
        .iter()
        .map(|state| json!({"state": state, "for": 3}));
    let requests = states.chain(mutations.map(|mutation| json!({"mutate": mutation})));
    let save_after = |(index, request): (usize, Value)| {
        let applied = request.to_string().parse().and_then(|it| world.apply(&it));
        applied.expect("each request is valid");
        world.advance(80);
        (
            format!("{SAVED_PET}/{index}"),
            negg::save::capture(&world).into_bytes(),
        )
    };
    requests.enumerate().map(save_after).collect()
}

/// The lines that a port is sent for a case's `egg` and `steps`; none when an egg is too large.
pub fn conversation(egg: &EggData, steps: &[Step]) -> Option<Vec<u8>> {
    let load = Step::send(json!({"op": "load"}));
    let preload = Some(&load).filter(|_| steps.first().map(Step::op) != Some("load"));
    let mut requests = Vec::new();
    for step in preload.into_iter().chain(steps) {
        if step.op() == "load" {
            let egg = step.egg.as_ref().unwrap_or(egg);
            let bytes = (egg.size() <= MAX_SEED_BYTES).then(|| egg.to_bytes())?;
            let data = BASE64_STANDARD.encode(&bytes);
            requests.push(json!({"op": "egg", "size": bytes.len(), "at": 0, "data": data}));
        }
        requests.push(step.send.clone().into());
    }
    let lines = requests.into_iter().zip(1..).map(|(mut request, id)| {
        request["id"] = Value::from(id);
        format!("{request}\n")
    });
    Some(lines.collect::<String>().into_bytes())
}

/// The names and keywords of the formats, as a dictionary for libFuzzer and AFL.
pub fn dictionary(cases: &[Case]) -> String {
    let mut words = BTreeSet::new();
    let anims = State::ALL
        .iter()
        .flat_map(|state| state.entries().map(|entry| entry.anim));
    let names = anims.chain(State::NAMES.iter().chain(Event::NAMES).copied());
    words.extend(
        names
            .chain(["NEGG", "null", "true", "false"])
            .map(String::from),
    );
    let steps = cases.iter().flat_map(|case| &case.steps);
    for step in steps.filter(|step| step.verdict == Verdict::Accept) {
        gather(&step.send.clone().into(), &mut words);
        // The facts of an egg have nearly all the keys of its description.
        if step.op() == "load" {
            gather(&step.expect.clone().into(), &mut words);
        }
    }
    let extended = cases.iter().filter(|case| case.level == Level::Extended);
    for egg in extended.filter_map(|case| Opened::new(&case.egg.to_bytes())) {
        gather(&egg.description, &mut words);
    }
    let description = base_pet().description().as_bytes().to_vec();
    let saves = saves_of_a_base_pet().into_iter().map(|(_, save)| save);
    for text in saves.chain([description]) {
        gather(
            &serde_json::from_slice(&text).expect("it is JSON"),
            &mut words,
        );
    }
    words.retain(|word| word.len() <= MAX_WORD_BYTES);
    let line = |word: &String| format!("\"{}\"\n", word.replace('"', "\\\""));
    words.iter().map(line).collect()
}

/// Adds the keys in `value`, and the values of those that take a keyword.
fn gather(value: &Value, words: &mut BTreeSet<String>) {
    let is_plain = |text: &str| {
        text.bytes()
            .all(|b| b.is_ascii_lowercase() || b"V_-:".contains(&b))
    };
    let keyworded = [
        "op", "layout", "place", "kind", "address", "activity", "facing", "id", "flight", "cue",
    ];
    for item in value.as_array().into_iter().flatten() {
        gather(item, words);
    }
    for (key, field) in value
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| is_plain(key))
    {
        words.insert(format!("\"{key}\":"));
        let keyword = field
            .as_str()
            .filter(|text| is_plain(text) && keyworded.contains(&&**key));
        words.extend(keyword.map(|text| format!("\"{text}\"")));
        gather(field, words);
    }
}
