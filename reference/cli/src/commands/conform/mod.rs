//! `negg conform`.

mod reports;

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use negg_runner::explain::heading;
use negg_runner::report::Report;
use negg_runner::select::{self, Selection, Shard};
use negg_runner::text::printable;
use negg_runner::{CaseResult, Options, api};
use negg_vectors::{Case, Level};

use self::reports::Reports;
use crate::connection::Connection;
use crate::failure::{Failure, Outcome, Status};
use crate::input::read_text;
use crate::output::Output;

pub const NO_FACTS: &str =
    "The port gave none of the egg's facts. If it only accepts or refuses, add --verdicts-only.";
pub const VERDICTS_ONLY: &str =
    "verdicts only: what the port reads from an accepted egg was not compared";

/// Test a port against the specification
#[derive(clap::Args)]
#[command(after_help = "Examples:
  negg conform -- python3 port.py
  negg conform --level egg --filter '*palette*' -- ./port
  negg conform --serial /dev/ttyUSB0 --reset rts --quick
  negg conform --url http://127.0.0.1:6344")]
pub struct Args {
    /// Run only this level, which the port must declare (repeatable)
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(Level::NAMES).try_map(|name| name.parse::<Level>()))]
    level: Vec<Level>,
    /// Run only the cases whose whole name matches (repeatable)
    #[arg(long, value_name = "GLOB")]
    filter: Vec<String>,
    /// Run only the cases that cite this rule (repeatable)
    #[arg(long)]
    rule: Vec<String>,
    /// Run cases that cover the rules within five minutes at 115,200 baud
    #[arg(long)]
    quick: bool,
    /// Compare only whether each egg is accepted: for a parser that reports no facts. No level is then passed in full
    #[arg(long)]
    verdicts_only: bool,
    /// Run the Kth of N even shares
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Replay the cases of this file in place of the published ones (repeatable)
    #[arg(long, value_name = "FILE")]
    cases: Vec<PathBuf>,
    /// List the selected cases, and run nothing
    #[arg(long)]
    list: bool,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Cases that are expected to fail, one name on each line
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Test the HTTP API of the device at this address, which is the level api
    #[arg(long, conflicts_with_all = ["board", "command", "cases", "quick", "verdicts_only"])]
    url: Option<String>,
    #[command(flatten)]
    reports: Reports,
    #[command(flatten)]
    connection: Connection,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let mut cases = args.load_cases()?;
    if args.verdicts_only {
        cases = select::verdicts_only(cases);
    }
    let selection = Selection {
        levels: args.level.clone(),
        filters: args.filter.clone(),
        rules: args.rule.clone(),
        quick: args.quick,
        shard: args.shard,
    };
    let chosen = selection.apply(&cases).map_err(|error| {
        if args.url.is_none() && selection.apply(&api::cases()).is_ok() {
            return Failure::usage("only cases of the level api match: run them with --url, or name them with --level api --list");
        }
        Failure::usage(error)
    })?;
    if args.list {
        list(&chosen, out);
        return Ok(Status::Good);
    }
    let options = Options {
        required: selection.levels,
        known_failures: args.known_failures(&cases, out)?,
        fail_fast: args.fail_fast,
        diagnose: true,
    };
    args.reports.check_folders()?;

    let mut published = match args.cases[..] {
        [] if !args.verdicts_only => cases.clone(),
        _ => Vec::new(),
    };
    let count = chosen.len();
    let (results, closed) = if let Some(url) = &args.url {
        let mut device = args.connection.connect_device(url)?;
        // A device is whole without its optional features.
        published.retain(|case| device.lacks(case).is_none());
        let results = api::run(&mut device, chosen, &options, progress_bar(count));
        (results, device.close())
    } else {
        let mut client = args.connection.connect()?;
        let results = negg_runner::run(&mut client, chosen, &options, progress_bar(count));
        (results, client.close())
    };

    let report = Report {
        results: &results,
        published: &published,
        repeat: &|case| args.repeat(case),
    };
    let status = args.reports.publish(&report, out)?;
    if args.verdicts_only {
        out.note(VERDICTS_ONLY);
    } else if results.failures().any(|(_, failure)| failure.lacks_facts()) {
        out.note(NO_FACTS);
    }
    args.connection.closed(closed).map(|()| status)
}

impl Args {
    fn load_cases(&self) -> Result<Vec<Case>, Failure> {
        if self.url.is_some() || self.list && self.level == [Level::Api] {
            return Ok(api::cases());
        }
        if self.level.contains(&Level::Api) {
            let how = "the level api is tested over HTTP, as in --url http://127.0.0.1:6344";
            // Asking a port for a level that it does not declare is that port's failure.
            return Err(if self.connection.names_a_port() {
                Failure::wrong("port.level", format!("{how}; no port declares it"))
            } else {
                Failure::usage(how)
            });
        }
        if self.cases.is_empty() {
            return Ok(negg_vectors::cases());
        }
        let read = |file: &PathBuf| {
            negg_vectors::read(read_text(file)?.as_bytes())
                .map_err(|error| Failure::wrong("cases", format!("{}: {error}", file.display())))
        };
        Ok(self
            .cases
            .iter()
            .map(read)
            .collect::<Result<Vec<_>, _>>()?
            .concat())
    }

    fn known_failures(&self, cases: &[Case], out: &Output) -> Result<BTreeSet<String>, Failure> {
        let Some(file) = &self.known_failures else {
            return Ok(BTreeSet::new());
        };
        let known = select::known_failures(&read_text(file)?);
        let names: BTreeSet<_> = cases.iter().map(|case| &case.name).collect();
        for stray in known.iter().filter(|name| !names.contains(name)) {
            out.note(format!(
                "warning: {} lists {stray}, which is no case's name",
                file.display()
            ));
        }
        Ok(known)
    }

    fn repeat(&self, case: &Case) -> String {
        let files: Vec<_> = self.cases.iter().map(|it| it.to_string_lossy()).collect();
        let filter = select::exactly(&case.name);
        let mut words = vec!["conform"];
        words.extend(files.iter().flat_map(|file| ["--cases", file]));
        words.extend(self.verdicts_only.then_some("--verdicts-only"));
        words.extend(["--filter", &filter]);
        words.extend(self.url.iter().flat_map(|url| ["--url", url]));
        self.connection.command_line(&words)
    }
}

fn list(cases: &[&Case], out: &mut Output) {
    if out.json {
        let cases: Vec<_> = cases.iter().copied().map(heading).collect();
        out.value(&serde_json::json!({"cases": cases}));
    } else {
        cases.iter().for_each(|case| out.line(&case.name));
    }
}

/// The bar is drawn on stderr, only when that is a terminal, and goes when the closure does.
fn progress_bar(count: usize) -> impl FnMut(&CaseResult<'_>) {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {prefix} {wide_msg}")
        .expect("the template is valid");
    let bar = ProgressBar::new(count as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let mut failed = 0;
    move |result| {
        failed += usize::from(result.outcome.failure().is_some());
        bar.set_prefix(format!("{failed} failed"));
        bar.set_message(printable(&result.case.name));
        bar.inc(1);
    }
}
