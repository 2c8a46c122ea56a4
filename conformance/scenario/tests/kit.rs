//! The oracle agrees with the published cases, and the mutator's files get far into a parser.

use std::ops::ControlFlow;

use negg::egg::Layout;
use negg::{Code, Egg, Screen};
use negg_scenario::oracle::{self, Verdict};
use negg_scenario::{corpus, mutator, shrink_file};

/// The cases' verdicts are written from the specification, and the other ports pass them.
#[test]
fn the_oracle_gives_the_verdict_of_each_published_egg_and_save() {
    let (mut wrong, mut either) = (Vec::new(), 0);
    for case in negg_vectors::cases() {
        let mut egg = &case.egg;
        for step in &case.steps {
            egg = step.egg.as_ref().unwrap_or(egg);
            let ruling = match step.op() {
                "load" if egg.size() < 1 << 16 => oracle::egg(&egg.to_bytes(), Layout::ALL),
                "restore" => {
                    let screen: Screen =
                        serde_json::from_value(step.send["screen"].clone()).unwrap();
                    let text = step.send["text"].as_str().unwrap();
                    oracle::restore(
                        &Egg::parse(&egg.to_bytes()).unwrap(),
                        screen,
                        text.as_bytes(),
                    )
                }
                _ => continue,
            };
            either += usize::from(step.verdict == Verdict::Either);
            if ruling.verdict != step.verdict {
                wrong.push(format!("{}: {:?}", case.name, ruling.verdict));
            }
        }
    }
    assert!(wrong.is_empty() && either > 20, "{either} {wrong:#?}");
}

/// Mutates each seed five times over, as libFuzzer does, and gives the reference's code for each result.
fn codes(kind: &str, mutate: impl Fn(&[u8], u32) -> (Vec<u8>, Option<Code>)) -> Vec<Option<Code>> {
    let seeds = corpus::seeds(&negg_vectors::cases());
    let inputs = &seeds.iter().find(|it| it.kind == kind).unwrap().inputs;
    let mut codes = Vec::new();
    for mut bytes in inputs.keys().cycle().step_by(7).take(500).cloned() {
        for _ in 0..5 {
            let code;
            (bytes, code) = mutate(&bytes, codes.len() as u32);
            codes.push(code);
        }
    }
    codes
}

fn percent(codes: &[Option<Code>], counts: impl Fn(Option<Code>) -> bool) -> usize {
    100 * codes.iter().filter(|&&code| counts(code)).count() / codes.len()
}

#[test]
fn most_mutated_eggs_get_past_the_json_and_a_fifth_are_accepted() {
    let codes = codes("egg", |bytes, seed| {
        let egg = mutator::egg(bytes, seed);
        let code = Egg::parse(&egg).err().map(|it| it.code());
        (egg, code)
    });
    let early = [Code::Truncated, Code::Magic, Code::Json].map(Some);
    assert!(percent(&codes, |code| !early.contains(&code)) >= 80);
    assert!((20..70).contains(&percent(&codes, |code| code.is_none())));
    let mut missed = Code::OF_EGGS.to_vec();
    missed.retain(|&code| code != Code::Duplicate && !codes.contains(&Some(code)));
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn most_mutated_saves_get_past_the_json_and_a_fifth_are_accepted() {
    let pet = corpus::base_pet();
    let codes = codes("save", |bytes, seed| {
        let save = mutator::save(bytes, seed);
        let code = oracle::restore(pet, Screen::default(), &save).refusal;
        (save, code.map(|it| it.code()))
    });
    assert!(percent(&codes, |code| code != Some(Code::SaveParseJson)) >= 80);
    assert!((20..70).contains(&percent(&codes, |code| code.is_none())));
}

#[test]
fn a_shrunk_egg_keeps_its_offsets_in_step() {
    let has_a_desk = |file: &[u8]| {
        Egg::parse(file).is_ok_and(|egg| egg.scene().is_some_and(|it| it.workspot.is_some()))
    };
    let mut eggs = (0..).map(|seed| mutator::egg(&[], seed));
    let file = eggs
        .find(|it| has_a_desk(it) && Egg::parse(it).unwrap().anims().len() > 3)
        .unwrap();
    let small = shrink_file(&file, |file| ControlFlow::Continue(has_a_desk(file)));
    assert!(has_a_desk(&small) && small.len() < file.len());
    assert_eq!(Egg::parse(&small).unwrap().anims().len(), 2);
}
