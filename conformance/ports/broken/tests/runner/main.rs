//! The runner against ports that are wrong, slow, noisy or far away.

mod bench;
mod boards;
mod diagnoses;
mod diff;
mod processes;
mod reports;
mod verdicts;

use std::sync::LazyLock;
use std::time::Duration;

use negg_broken_port::{BrokenPort, Flaw};
use negg_runner::transport::InProcess;
use negg_runner::{Client, Options, Results, Settings};
use negg_vectors::Case;

static PUBLISHED: LazyLock<Vec<Case>> = LazyLock::new(negg_vectors::cases);

/// A case whose every egg is good, and one whose first egg must be refused.
const GOOD: &str = "egg/adapter/unknown-field";
const REFUSED: &str = "egg/adapter/good-after-refused";
const STATES: &str = "states/hoop/shot";

fn case(name: &str) -> &'static Case {
    PUBLISHED.iter().find(|case| case.name == name).expect(name)
}

fn broken(flaw: Flaw) -> Client {
    let mut port = BrokenPort::new(flaw);
    let transport = InProcess::new(move |line| port.answer(line).map(|reply| reply.to_string()));
    Client::connect(transport, Settings::default()).unwrap()
}

/// For tests that wait a time-out out; it is still long enough for a busy machine to answer in.
fn impatient() -> Settings {
    Settings {
        timeout: Duration::from_secs(2),
        ..Settings::default()
    }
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
