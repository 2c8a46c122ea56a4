//! The level `behaviour`, proved from both sides.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::LazyLock;

use clap::ValueEnum;
use negg_loose_port::{Breach, Freedom, Port, Switches};
use negg_runner::select::{FIVE_MINUTES_OF_BYTES, Selection};
use negg_runner::transport::InProcess;
use negg_runner::{Client, Failure, Settings, behaviour, play};
use negg_vectors::Case;

static CASES: LazyLock<Vec<Case>> = LazyLock::new(behaviour::cases);

/// A client of the engine, and the count of the bytes that pass between them.
fn connect(switches: Switches) -> (Client, Rc<Cell<usize>>) {
    let (mut port, bytes) = (Port::new(switches), Rc::new(Cell::new(0)));
    let counter = Rc::clone(&bytes);
    let transport = InProcess::new(move |line| {
        let reply = port.answer(line)?;
        counter.update(|count| count + line.len() + reply.len() + 1);
        Some(reply)
    });
    (
        Client::connect(transport, Settings::default()).unwrap(),
        bytes,
    )
}

fn failures(client: &mut Client) -> Vec<String> {
    let port = client.hello().clone();
    let cases = CASES
        .iter()
        .filter(|case| !behaviour::is_waived(case, &port));
    let failure = |case: &Case| {
        let Failure {
            problem, diagnosis, ..
        } = play(client, case).unwrap()?;
        let details = diagnosis.breach.map(|it| (it.seen, it.allowed));
        Some(format!("{}: {problem}: {details:?}", case.name))
    };
    cases.filter_map(failure).collect()
}

/// What is wrong with a run of the honest engine.
fn problems(salt: u64, free: &[Freedom]) -> Vec<String> {
    let (free, breach) = (free.to_vec(), None);
    let switches = Switches { salt, free, breach };
    let (mut client, bytes) = connect(switches.clone());
    let mut problems = failures(&mut client);
    if bytes.get() > FIVE_MINUTES_OF_BYTES {
        problems.push("it takes over five minutes on a serial line".into());
    }
    println!("{} bytes, {switches:?} {problems:?}", bytes.get());
    problems
}

#[test]
fn the_engine_passes() {
    assert_eq!(problems(0, &[]), [""; 0]);
}

#[test]
fn the_engine_passes_with_every_freedom_at_its_edge() {
    use Freedom::*;
    let sets: [&[Freedom]; 5] = [
        &[
            Slow,
            LongPauses,
            SlowTurning,
            Offset,
            LongHold,
            LowBall,
            Yawning,
            RunsLayout,
        ],
        &[
            Fast,
            NoPauses,
            NoTurning,
            WholePixels,
            NoHold,
            HighBall,
            StepsByDistance,
            NoSaves,
        ],
        &[
            SlowTurning,
            TurningOnTheMove,
            Jitter,
            StartAnywhere,
            WatchFromHere,
            HalfRate,
        ],
        &[
            SquareRoutes,
            TurningInCharacter,
            HoldLastFrame,
            LossyFrames,
            BlinkingBubbles,
        ],
        &[FlatBall, HalfRate, Offset, ForEndsInWander],
    ];
    for freedom in Freedom::value_variants() {
        assert!(sets.concat().contains(freedom), "{freedom:?}");
    }
    (1..)
        .zip(sets)
        .for_each(|(salt, free)| assert_eq!(problems(salt, free), [""; 0]));
}

/// In turn with no freedom, with one, and with a random quarter of them.
#[test]
#[ignore = "takes minutes"]
fn the_engine_passes_on_hundreds_of_seeds() {
    let all = Freedom::value_variants();
    let run = |salt: u64| {
        let bits = salt.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let is_on = |index: &usize| match salt % 3 {
            0 => false,
            1 => salt as usize / 3 % all.len() == *index,
            _ => bits >> (8 + 2 * index) & 3 == 0,
        };
        let free: Vec<_> = (0..all.len())
            .filter(is_on)
            .map(|index| all[index])
            .collect();
        problems(salt, &free)
    };
    assert_eq!((0..300).flat_map(run).collect::<Vec<_>>(), [""; 0]);
}

/// The first failure of the engine on the rule that `breach` breaks.
fn caught(breach: Breach) -> Option<behaviour::Breach> {
    let (mut client, _) = connect(Switches {
        breach: Some(breach),
        ..Switches::default()
    });
    let cases = CASES
        .iter()
        .filter(|case| case.rules.iter().any(|id| id == breach.rule()));
    cases
        .filter_map(|case| play(&mut client, case).unwrap()?.diagnosis.breach)
        .find(|found| found.rule == breach.rule())
}

#[test]
fn each_breach_fails_on_its_own_rule() {
    let all = Breach::value_variants().iter();
    let missed: Vec<_> = all.filter(|&&breach| caught(breach).is_none()).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn each_rule_is_contract_and_has_a_breach_and_a_quick_case() {
    let selection = Selection {
        quick: true,
        ..Selection::default()
    };
    let quick = selection.apply(&CASES).unwrap();
    let cited: Vec<_> = quick.iter().flat_map(|case| &case.rules).collect();
    for rule in negg_spec::rules().filter(|rule| rule.chapter == "behaviour.md") {
        let mut breaches = Breach::value_variants().iter();
        assert!(breaches.any(|it| it.rule() == rule.id), "{}", rule.id);
        assert!(cited.iter().any(|&id| id == rule.id), "{}", rule.id);
        assert_eq!(rule.mark(), negg_spec::Mark::Contract, "{}", rule.id);
    }
}

#[test]
fn a_walk_off_the_floor_is_told_and_drawn() {
    let breach = caught(Breach::StraightHome).unwrap();
    assert!(
        breach.from < breach.to && breach.seen.contains("Walk row"),
        "{breach:?}"
    );
    assert!(
        breach
            .allowed
            .starts_with("feet within 5 pixels of (28, 220)")
    );
    assert!(breach.asked.last().unwrap().contains("working"));

    let file = std::io::Cursor::new(breach.sketch.unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let pixels = pixels.as_chunks().0.iter().enumerate();
    let wrong: Vec<_> = pixels.filter(|(_, rgb)| **rgb == [255, 0, 255]).collect();
    // The gap in the U is from x = 112 to 168, drawn twice as large after a margin of 24.
    let is_in_gap = |(index, _): &(usize, _)| (272..384).contains(&(index % width));
    assert!(!wrong.is_empty() && wrong.iter().all(is_in_gap));
}
