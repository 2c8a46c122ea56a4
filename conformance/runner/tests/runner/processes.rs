//! Ports that crash, hang, or misuse their pipes.

use std::io::{ErrorKind, Read};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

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
    assert!(client.close().transcript_error.is_none());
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

#[test]
fn known_crashes_do_not_use_up_the_restarts() {
    let options = Options {
        known_failures: [REFUSED.into()].into(),
        ..Options::default()
    };
    let cases = [REFUSED; MAX_RESTARTS + 3]
        .into_iter()
        .chain([GOOD])
        .map(case);
    let mut client = connect(process("crashes"));
    let results = negg_runner::run(&mut client, cases, &options, |_| {});
    assert!(results.is_good(), "{:?}", results.problems);
    assert_eq!(
        (results.tally().passed, results.restarts),
        (1, MAX_RESTARTS + 3)
    );
}

const AS_A_PARENT: &str = "processes::as_a_parent";

/// Starts a child that holds a connection to the address that it is given, and then is a port.
#[test]
#[ignore = "the entry point of a port in the next test"]
fn as_a_parent() {
    let mut args = std::env::args().skip_while(|arg| arg != AS_A_PARENT);
    let address = args.nth(1).unwrap();
    if args.next().is_some() {
        let _ = TcpStream::connect(address).unwrap().read(&mut [0]);
        return;
    }
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.args(std::env::args().skip(1)).arg("child");
    #[allow(clippy::zombie_processes, reason = "the runner is to end it")]
    child.stdout(Stdio::null()).spawn().unwrap();
    negg_broken_port::serve(["port", "terse"].map(String::from)).unwrap();
}

#[test]
fn what_a_port_has_started_ends_with_it() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let [program, options @ .., _, _] = port_command("");
    let words = [
        AS_A_PARENT.into(),
        listener.local_addr().unwrap().to_string(),
    ];
    let client = connect(Process::new(program, options.into_iter().chain(words)));
    let (mut child, _) = listener.accept().unwrap();
    assert_eq!(client.close().problems, [""; 0]);
    child.set_read_timeout(Some(PATIENT)).unwrap();
    let end = child.read(&mut [0]).map_err(|error| error.kind());
    assert!(
        matches!(end, Ok(0) | Err(ErrorKind::ConnectionReset)),
        "{end:?}"
    );
}

#[cfg(unix)]
mod scripts {
    use negg_runner::diff::{Search, diff};

    use super::*;

    /// A shell script, in which `"$@"` is a port with `flaw`.
    fn script(text: &str, flaw: &str) -> Process {
        let words = ["-c", text, "sh"].map(String::from);
        Process::new("sh", words.into_iter().chain(port_command(flaw)))
    }

    #[test]
    fn a_bad_end_is_a_problem_also_after_a_restart() {
        let report = "==7==ERROR: LeakSanitizer: detected memory leaks";
        for (end, says) in [
            ("echo lost >&2; exit 23", "(exit status: 23)"),
            ("kill -s KILL $$", "SIGKILL"),
            (&format!("echo {report} >&2"), report),
            (&format!("yes | head -n 50000; echo {report}"), report),
            (&format!("(sleep 0.2; echo {report} >&2) &"), report),
        ] {
            let mut client = connect(script(&format!("\"$@\" || exit; {end}"), "crashes"));
            let results = run(&mut client, [REFUSED, GOOD].map(case));
            assert_eq!(outcomes(&results), ["failed", "passed"]);
            let problems = client.close().problems;
            assert!(
                matches!(&problems[..], [it] if it.contains(says)),
                "{end}: {problems:?}"
            );
        }
    }

    #[test]
    fn a_crash_that_a_case_answers_for_is_no_further_problem() {
        // The child keeps the port's output open.
        let mut client = connect(script("sleep 600 & exec \"$@\"", "crashes"));
        let results = run(&mut client, [case(REFUSED)]);
        assert_eq!(
            first_failure(&results).problem,
            "the port ended (exit status: 1)"
        );
        assert_eq!(client.close().problems, [""; 0]);
    }

    #[test]
    fn a_slow_exit_is_waited_for_and_a_kill_is_told() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let slow = format!(
            "\"$@\"; sleep 1.5; echo counters >{}",
            file.path().display()
        );
        let shutdown = connect(script(&slow, "terse")).close();
        assert_eq!([shutdown.problems, shutdown.notes].concat(), [""; 0]);
        assert_eq!(std::fs::read(file).unwrap(), b"counters\n");

        let settings = Settings {
            exit_timeout: BRIEF,
            ..patient()
        };
        let endless = script("\"$@\"; sleep 600", "terse");
        let shutdown = Client::connect(endless, settings).unwrap().close();
        assert!(shutdown.problems.is_empty() && shutdown.notes[0].contains("was killed"));
    }

    #[test]
    fn a_sanitizers_report_fails_its_case_or_else_the_run() {
        let report = "echo 'egg.c:41:9: runtime error: overflow' >&2";
        let on_states = format!(
            r#"while read -r line; do case $line in *'"states"'*) {report};; esac; printf '%s\n' "$line"; done | "$@""#
        );
        let mut client = connect(script(&on_states, "lenient"));
        let results = run(&mut client, [GOOD, STATES, GOOD].map(case));
        assert_eq!(outcomes(&results), ["passed", "failed", "passed"]);
        assert_eq!(
            first_failure(&results).log,
            ["egg.c:41:9: runtime error: overflow"]
        );
        assert_eq!(client.close().problems, [""; 0]);

        let search = Search {
            seed: 0,
            runs: 300,
            shrink_time: Duration::ZERO,
            verdicts_only: false,
        };
        let found = diff(&mut connect(script(&on_states, "small")), search, || {});
        let finding = found.finding.unwrap();
        assert!(finding.repeats && finding.failure.sanitizer);

        let at_start = connect(script(&format!("{report}; exec \"$@\""), "lenient"));
        assert!(at_start.close().problems[0].contains("as it started"));
    }
}
