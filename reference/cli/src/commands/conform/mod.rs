//! `negg conform`.

mod reports;

use std::collections::BTreeSet;
use std::fs::File;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use negg_runner::diagnose::Stop;
use negg_runner::explain::heading;
use negg_runner::report::Report;
use negg_runner::select::{self, Selection, Shard};
use negg_runner::text::printable;
use negg_runner::{CaseResult, Options, Results, Shutdown, api, behaviour, known, limits};
use negg_vectors::{Case, Level, Verdict};

use self::reports::Reports;
pub use self::reports::abandon_reports;
use crate::connection::Connection;
use crate::failure::{Failure, Outcome, Status};
use crate::files::{Outputs, Overwrite};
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
    /// Play one case only up to this step, or in that step up to the tick before this one
    #[arg(long, value_name = "STEP[:TICK]", conflicts_with_all = ["known_failures", "list_failures", "url"])]
    stop_before: Option<Stop>,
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
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let list = args.known_failures.as_deref();
    let inputs = args.cases.iter().map(PathBuf::as_path);
    let inputs = inputs.chain(list.filter(|list| !args.reports.updates(list)));
    let mut outputs = Outputs::new(args.overwrite, inputs);
    let (files, claimed) = args.reports.claim(&mut outputs, list);
    let transcript = args.connection.open_transcript(&mut outputs);
    let abandon = |failure: Failure| {
        // The reason that the run did not start matters more than a report that cannot say so.
        let _ = files.abandon(&failure.message);
        failure
    };
    let transcript = claimed
        .and(files.begin())
        .and(transcript)
        .map_err(abandon)?;

    let cases = args.load_cases().map_err(abandon)?;
    let cases = if args.verdicts_only {
        select::verdicts_only(cases)
    } else {
        cases
    };
    let (cases, stopped) = args.cut(cases).map_err(abandon)?;
    if args.list {
        print_list(&args.select(&cases, args.shard).map_err(abandon)?, out);
        return files.abandon("--list was given").map(|()| Status::Good);
    }
    let known = args.known_failures(&cases, out).map_err(abandon)?;
    let mut run = args.play(&cases, &known, transcript).map_err(abandon)?;

    let results = &mut run.results;
    results.problems.append(&mut run.shutdown.problems);
    results.notes.append(&mut run.shutdown.notes);
    results.notes.extend(stopped);
    if args.verdicts_only {
        results
            .notes
            .push(format!("{VERDICTS_ONLY}, so no level is passed in full"));
    } else if results.failures().any(|(_, failure)| failure.lacks_facts()) {
        out.note(NO_FACTS);
    }
    // With --verdicts-only, only a refusal is judged as in a full run.
    let refuses = |case: &Case| {
        case.steps
            .iter()
            .all(|step| step.verdict == Verdict::Refuse)
    };
    let update = |list: &str| {
        known::updated(list, &known, results, |case| {
            !args.verdicts_only || refuses(case)
        })
    };
    let listed = args.reports.update_list(&files, results, update);
    let report = Report {
        results,
        published: &run.published,
        repeat: &|case, options| args.repeat(case, options),
    };
    let status = args
        .reports
        .publish(&report, listed, (&files, &outputs), out)?;
    args.connection
        .check_transcript(&run.shutdown)
        .map(|()| status)
}

/// A run that has come to its end.
struct Run<'a> {
    results: Results<'a>,
    shutdown: Shutdown,
    /// The cases that a level must pass to be passed in full.
    published: Vec<Case>,
}

impl Args {
    fn select<'a>(
        &self,
        cases: &'a [Case],
        shard: Option<Shard>,
    ) -> Result<Vec<&'a Case>, Failure> {
        let selection = Selection {
            levels: self.level.clone(),
            filters: self.filter.clone(),
            rules: self.rule.clone(),
            quick: self.quick,
            shard,
        };
        selection.apply(cases).map_err(|error| {
            if self.url.is_none() && selection.apply(&api::cases()).is_ok() {
                return Failure::usage("only cases of the level api match: run them with --url, or name them with --level api --list");
            }
            Failure::usage(error)
        })
    }

    /// With `--stop-before`, the one chosen case cut short, and a note on where it ends.
    fn cut(&self, cases: Vec<Case>) -> Result<(Vec<Case>, Option<String>), Failure> {
        let Some(stop) = self.stop_before else {
            return Ok((cases, None));
        };
        let [case] = self.select(&cases, self.shard)?[..] else {
            return Err(Failure::usage(
                "--stop-before needs one case: name it with --filter",
            ));
        };
        let (case, note) = stop
            .cut(case)
            .map_err(|why| Failure::usage(format!("--stop-before: {why}")))?;
        Ok((vec![case], Some(note)))
    }

    fn play<'a>(
        &self,
        cases: &'a [Case],
        known: &BTreeSet<String>,
        transcript: Option<File>,
    ) -> Result<Run<'a>, Failure> {
        let chosen = self.select(cases, self.shard)?;
        let mut options = Options {
            required: self.level.clone(),
            known_failures: known.clone(),
            fail_fast: self.fail_fast,
            diagnose: true,
            ..Options::default()
        };
        let mut published = match self.cases[..] {
            [] if !self.verdicts_only && self.stop_before.is_none() => cases.to_vec(),
            _ => Vec::new(),
        };
        let count = chosen.len();
        let (results, shutdown) = if let Some(url) = &self.url {
            let mut device = self.connection.connect_device(url, transcript)?;
            // A device is whole without its optional features.
            published.retain(|case| device.lacks(case).is_none());
            let results = api::run(&mut device, chosen, &options, progress_bar(count));
            let shutdown = Shutdown {
                transcript_error: device.close().err(),
                ..Shutdown::default()
            };
            (results, shutdown)
        } else {
            let mut client = self.connection.connect(transcript)?;
            published.retain(|case| !behaviour::is_waived(case, client.hello()));
            if self.shard.is_some() {
                options.tested_elsewhere =
                    limits::rules_in_reach(&self.select(cases, None)?, client.hello());
            }
            let results = negg_runner::run(&mut client, chosen, &options, progress_bar(count));
            (results, client.close())
        };
        Ok(Run {
            results,
            shutdown,
            published,
        })
    }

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
            return Ok([negg_vectors::cases(), behaviour::cases()].concat());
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
        let known = known::names(&read_text(file)?);
        let names: BTreeSet<_> = cases.iter().map(|case| &case.name).collect();
        for stray in known.iter().filter(|name| !names.contains(name)) {
            out.note(format!(
                "warning: {} lists {stray}, which is no case's name",
                file.display()
            ));
        }
        Ok(known)
    }

    fn repeat(&self, case: &Case, options: &[&str]) -> String {
        let files: Vec<_> = self.cases.iter().map(|it| it.to_string_lossy()).collect();
        let filter = select::exactly(&case.name);
        let mut words = vec!["conform"];
        words.extend(files.iter().flat_map(|file| ["--cases", file]));
        words.extend(self.verdicts_only.then_some("--verdicts-only"));
        words.extend(["--filter", &filter]);
        words.extend(options);
        words.extend(self.url.iter().flat_map(|url| ["--url", url]));
        self.connection.command_line(&words)
    }
}

fn print_list(cases: &[&Case], out: &mut Output) {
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
