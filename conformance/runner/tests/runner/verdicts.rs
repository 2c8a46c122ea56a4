//! What counts as passing, and what a run as a whole amounts to.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::Ordering;

use negg::egg::Layout;
use negg_protocol::{Limits, MIN_LINE, Port};
use negg_runner::select::{FIVE_MINUTES_OF_BYTES, Selection};
use negg_runner::{Fault, known};
use negg_vectors::Level;

use super::*;

/// The reference, with a count of what `measure` gives for each request and its reply.
fn measured(limits: Limits, measure: fn(&str, &str) -> usize) -> (Client, Rc<Cell<usize>>) {
    let (mut port, total) = (Port::new(limits), Rc::new(Cell::new(0)));
    let count = Rc::clone(&total);
    let transport = InProcess::new(move |line| {
        let reply = port.answer(line)?;
        count.update(|count| count + measure(str::from_utf8(line).unwrap(), &reply));
        Some(reply)
    });
    (connect(transport), total)
}

#[test]
fn only_a_refusal_with_the_right_code_is_one() {
    for (flaw, problem) in [
        (Flaw::Lenient, "expected a refusal"),
        (Flaw::WrongCode, "another code"),
        (Flaw::Throws, "index out of range"),
    ] {
        let results = run(&mut broken(flaw), [GOOD, REFUSED].map(case));
        assert_eq!(outcomes(&results), ["passed", "failed"]);
        assert!(
            first_failure(&results).problem.contains(problem),
            "{flaw:?}"
        );
        assert!(!results.is_good());
    }
}

#[test]
fn a_small_runs_only_port_is_served_and_its_skips_are_no_passes() {
    let large = Case {
        egg: vec![0; 40_000].into(),
        level: Level::EggRuns,
        rules: vec!["LIMIT-1".into()],
        ..case(REFUSED).clone()
    };
    let results = run(
        &mut broken(Flaw::Small),
        [
            case(GOOD),
            case(STATES),
            case("world/adapter/trail"),
            &large,
        ],
    );
    assert_eq!(
        outcomes(&results),
        ["skipped", "passed", "passed", "skipped"]
    );
    assert!(results.is_good());
}

/// The reference, which declares only one of the egg levels and refuses the other's eggs.
fn reading_only(level: Level, layout: Layout) -> Client {
    let mut port = Port::default();
    connect(InProcess::new(move |line| {
        // Without `brief`, the reply to `load` names the layout.
        let line = str::from_utf8(line)
            .unwrap()
            .replace(r#","brief":true"#, "");
        let reply = port.answer(line.as_bytes())?;
        let is_foreign =
            |other: Layout| other != layout && reply.contains(&format!(r#""layout":"{other}""#));
        if line.contains(r#""op":"load""#) && Layout::ALL.iter().copied().any(is_foreign) {
            return Some(reply.replacen(r#""ok":true"#, r#""ok":false"#, 1));
        }
        Some(reply.replace(r#"["egg","egg-runs","#, &format!(r#"["{level}","#)))
    }))
}

#[test]
fn a_port_of_either_layout_alone_can_pass_every_later_level() {
    let later = || PUBLISHED.iter().filter(|case| case.level > Level::EggRuns);
    for (level, layout) in [(Level::Egg, Layout::Plain), (Level::EggRuns, Layout::Runs)] {
        let mut client = reading_only(level, layout);
        assert_eq!(client.hello().levels[..2], [level, Level::States]);
        let results = run(&mut client, later());
        let failed: Vec<_> = results.failures().map(|(case, _)| &case.name).collect();
        assert_eq!(
            results.tally().passed,
            later().count(),
            "{level}: {failed:?}"
        );
    }
}

#[test]
fn a_run_of_nothing_or_without_a_required_level_is_not_good() {
    assert_eq!(
        run(&mut broken(Flaw::Small), [case(GOOD)]).problems,
        ["no case was run"]
    );
    let options = Options {
        required: vec![Level::Egg, Level::States],
        ..Options::default()
    };
    let results = negg_runner::run(&mut broken(Flaw::Small), [case(STATES)], &options, |_| {});
    assert_eq!(
        results.problems,
        ["the port does not declare the level egg"]
    );
    assert!(!results.is_good());
}

#[test]
fn known_failures_are_excused_until_they_pass() {
    let options = Options {
        known_failures: known::names(&format!("# Later.\r\n# Old Mac.\r  {REFUSED}  # why\r\n")),
        ..Options::default()
    };
    for (mut client, outcome, is_good) in [
        (broken(Flaw::Lenient), "known-failure", true),
        (Client::reference(), "unexpected-pass", false),
    ] {
        let results = negg_runner::run(&mut client, [GOOD, REFUSED].map(case), &options, |_| {});
        assert_eq!(
            (outcomes(&results), results.is_good()),
            (vec!["passed", outcome], is_good)
        );
    }
}

#[test]
fn an_interrupt_keeps_the_results_so_far() {
    let settings = Settings::default();
    let interrupt = settings.interrupt.clone();
    let mut client = Client::connect(InProcess::reference(), settings).unwrap();
    let results = negg_runner::run(
        &mut client,
        [GOOD, REFUSED].map(case),
        &Options::default(),
        |_| interrupt.store(true, Ordering::Relaxed),
    );
    assert_eq!(outcomes(&results), ["passed", "skipped"]);
    assert!(!results.is_good());
}

#[test]
fn a_reply_that_is_waiting_counts_however_late_the_runner_looks() {
    let mut client = Client::reference();
    client.set_timeout(Duration::ZERO);
    assert!(run(&mut client, [GOOD, REFUSED].map(case)).is_good());
}

#[test]
fn a_wrong_hello_names_what_is_wrong() {
    let good = r#"{"id":1,"ok":true,"protocol":1,"levels":["egg"],"max_line":256,"max_egg":9}"#;
    for (from, to, says) in [
        ("\"protocol\":1", "\"protocol\":2", "this runner speaks 1"),
        ("\"egg\"", "\"eggs\"", "\"eggs\" is not one of"),
        ("\"egg\"", "\"states\"", "egg, egg-runs or both"),
        ("256", "255", "at least 256"),
        ("max_egg", "maxEgg", "max_egg"),
        ("true", "1", "boolean"),
        ("true", "True", "not JSON"),
    ] {
        let connected = Client::connect(
            InProcess::new(move |_| Some(good.replace(from, to))),
            Settings::default(),
        );
        assert!(
            matches!(connected, Err(Fault::Broken(why)) if why.contains(says)),
            "{to}"
        );
    }
}

#[test]
fn a_loaded_egg_is_not_sent_again() {
    let (mut client, loads) = measured(Limits::default(), |request, _| {
        request.contains("\"load\"").into()
    });
    assert!(
        run(
            &mut client,
            ["world/adapter/trail", "world/adapter/replies", STATES].map(case)
        )
        .is_good()
    );
    assert_eq!(loads.get(), 2);
}

#[test]
fn quick_covers_the_rules_and_fits_five_minutes() {
    let quick = Selection {
        quick: true,
        ..Selection::default()
    }
    .apply(&PUBLISHED)
    .unwrap();
    let mut missed: Vec<_> = PUBLISHED.iter().flat_map(|case| &case.rules).collect();
    missed.retain(|rule| !quick.iter().any(|case| case.rules.contains(rule)));
    // Their cases are larger than five minutes can carry.
    missed.retain(|rule| !["LIMIT-1", "LIMIT-2"].contains(&rule.as_str()));
    assert!(missed.is_empty(), "{missed:?}");

    for max_line in [MIN_LINE, 8192] {
        let (mut client, bytes) = measured(
            Limits {
                max_line,
                ..Limits::default()
            },
            |request, reply| request.len() + reply.len() + 1,
        );
        let results = run(&mut client, quick.iter().copied());
        assert_eq!(results.tally().failed, 0);
        assert_eq!(results.is_good(), max_line > MIN_LINE);
        assert!(
            bytes.get() < FIVE_MINUTES_OF_BYTES * 2 / 3,
            "{} bytes",
            bytes.get()
        );
    }
}

#[test]
fn shards_share_out_every_case_once() {
    let shard = |text: &str| {
        Selection {
            shard: Some(text.parse().unwrap()),
            ..Selection::default()
        }
        .apply(&PUBLISHED)
        .unwrap()
    };
    let mut names: Vec<_> = ["1/3", "2/3", "3/3"]
        .into_iter()
        .flat_map(shard)
        .map(|case| &case.name)
        .collect();
    let mut all: Vec<_> = PUBLISHED.iter().map(|case| &case.name).collect();
    names.sort();
    all.sort();
    assert_eq!(names, all);
}
