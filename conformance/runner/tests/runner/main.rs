//! The runner against ports that are wrong, slow, noisy or far away.
//!
//! No test may depend on how busy the machine is. A port in this process has answered before the
//! runner looks, so any time-out will do for it. Every other port gets [`PATIENT`], and [`BRIEF`]
//! only for a case that is to fail by a time-out anyway.

mod bench;
mod boards;
mod diagnoses;
mod diff;
mod extended;
mod known;
mod limits;
mod processes;
mod reports;
mod spellings;
mod verdicts;

use std::sync::LazyLock;
use std::time::Duration;

use negg_broken_port::{BrokenPort, Flaw};
use negg_runner::transport::{InProcess, Process, Transport};
use negg_runner::{Client, Options, Results, Settings};
use negg_vectors::Case;
use serde_json::Value;

static PUBLISHED: LazyLock<Vec<Case>> = LazyLock::new(negg_vectors::cases);

/// A case whose every egg is good, and one whose first egg must be refused.
const GOOD: &str = "egg/adapter/unknown-field";
const REFUSED: &str = "egg/adapter/good-after-refused";
const STATES: &str = "states/hoop/shot";

const PATIENT: Duration = Duration::from_secs(120);
const BRIEF: Duration = Duration::from_millis(200);

fn case(name: &str) -> &'static Case {
    PUBLISHED.iter().find(|case| case.name == name).expect(name)
}

fn patient() -> Settings {
    Settings {
        timeout: PATIENT,
        exit_timeout: PATIENT,
        ..Settings::default()
    }
}

fn connect(transport: impl Transport + 'static) -> Client {
    Client::connect(transport, patient()).unwrap()
}

fn broken(flaw: Flaw) -> Client {
    let mut port = BrokenPort::new(flaw);
    connect(InProcess::new(move |line| {
        port.answer(line).map(|reply| reply.to_string())
    }))
}

/// The words that run this test program as a port. A test cannot name another package's binary.
fn port_command(flaw: &str) -> [String; 6] {
    let program = std::env::current_exe().unwrap().display().to_string();
    [
        &program,
        "--ignored",
        "--nocapture",
        "--exact",
        "as_a_port",
        flaw,
    ]
    .map(String::from)
}

#[test]
#[ignore = "the entry point of `port_command`"]
fn as_a_port() {
    let args = std::env::args().skip_while(|arg| arg != "as_a_port");
    negg_broken_port::serve(args).unwrap();
}

fn process(flaw: &str) -> Process {
    let [program, args @ ..] = port_command(flaw);
    Process::new(program, args)
}

/// Plays `case`, in which the port must hang, without waiting long.
fn time_out(client: &mut Client, case: &Case) {
    client.set_timeout(BRIEF);
    let results = run(client, [case]);
    client.set_timeout(PATIENT);
    let problem = &first_failure(&results).problem;
    assert!(problem.starts_with("no reply within 200ms"), "{problem}");
}

fn run<'a>(client: &mut Client, cases: impl IntoIterator<Item = &'a Case>) -> Results<'a> {
    negg_runner::run(
        client,
        cases,
        &Options {
            diagnose: true,
            ..Options::default()
        },
        |_| {},
    )
}

fn outcomes(results: &Results<'_>) -> Vec<&'static str> {
    results
        .cases
        .iter()
        .map(|result| result.outcome.name())
        .collect()
}

fn first_failure<'a>(results: &'a Results<'_>) -> &'a negg_runner::Failure {
    results.failures().next().expect("a failure").1
}

/// The reference, whose replies go through `spoil` with their requests.
fn spoiled(mut spoil: impl FnMut(&Value, &mut Value) + 'static) -> Client {
    let mut port = negg_protocol::Port::default();
    let transport = InProcess::new(move |line| {
        let mut reply = serde_json::from_str(&port.answer(line)?).unwrap();
        spoil(&serde_json::from_slice(line).unwrap(), &mut reply);
        Some(reply.to_string())
    });
    connect(transport)
}
