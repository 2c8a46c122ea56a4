//! Ports that crash, hang, or misuse their pipes.

use negg_runner::{Fault, MAX_RESTARTS};

use super::*;

#[test]
fn a_crash_is_no_refusal_and_the_port_is_restarted() {
    let mut client = connect(process("crashes"));
    let results = run(&mut client, [STATES, REFUSED, STATES].map(case));
    assert_eq!(
        (outcomes(&results), results.restarts),
        (vec!["passed", "failed", "passed"], 1)
    );
    assert!(
        first_failure(&results)
            .problem
            .starts_with("the port ended")
    );
    assert_eq!(first_failure(&results).log, ["bad egg, giving up"]);
}

#[test]
fn restarts_run_out_and_the_results_are_kept() {
    let mut client = connect(process("crashes"));
    let results = run(
        &mut client,
        [GOOD]
            .into_iter()
            .chain([REFUSED; MAX_RESTARTS + 3])
            .map(case),
    );
    let tally = results.tally();
    assert_eq!(
        (tally.passed, tally.failed, tally.skipped),
        (1, MAX_RESTARTS + 1, 2)
    );
    assert!(results.problems[0].contains("after 10 restarts"));
}

#[test]
fn a_hang_fails_one_case() {
    let mut client = connect(process("hangs"));
    time_out(&mut client, case(REFUSED));
    let results = run(&mut client, [case(GOOD)]);
    assert_eq!((outcomes(&results), results.restarts), (vec!["passed"], 1));
}

#[test]
fn a_port_that_never_reads_a_megabyte_times_out() {
    let large = Case {
        egg: Vec::from_iter((0..=u8::MAX).cycle().take(1 << 20)).into(),
        ..case(REFUSED).clone()
    };
    time_out(&mut connect(process("deaf")), &large);
}

#[test]
fn noise_does_no_harm_and_is_in_the_transcript() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let settings = Settings {
        transcript: Some(Box::new(file.reopen().unwrap())),
        ..patient()
    };
    let mut client = Client::connect(process("noisy"), settings).unwrap();
    assert_eq!(
        outcomes(&run(&mut client, [GOOD, REFUSED].map(case))),
        ["passed"; 2]
    );
    client.close().unwrap();
    let transcript = std::fs::read_to_string(file).unwrap();
    for part in [
        "> {\"id\":1,\"op\":\"hello\"",
        "\n! I (12) boot",
        "\n< prompt> {",
        "flood\n",
        &format!("\n# {GOOD}\n"),
    ] {
        assert!(transcript.contains(part), "{part}");
    }
}

#[test]
fn a_port_that_will_not_start_shows_why() {
    let connect = |process| Client::connect(process, patient()).err().unwrap();
    assert!(
        matches!(connect(process("no-such-flaw")), Fault::Lost(why) if why.contains("| error: invalid value"))
    );
    assert!(
        matches!(connect(Process::new("./no-such-port", [""; 0])), Fault::Unreachable(why) if why.contains("no-such-port"))
    );
}
