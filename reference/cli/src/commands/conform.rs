//! `negg conform`.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use negg_runner::report::Report;
use negg_runner::select::{self, Selection, Shard};
use negg_runner::text::printable;
use negg_runner::{CaseResult, Options, Results, api};
use negg_vectors::{Case, Level};

use crate::connection::Connection;
use crate::failure::{Failure, Outcome, Status};
use crate::input::read_text;
use crate::output::{Output, create_folder, file_name, write_file};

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
    #[arg(long, conflicts_with_all = ["board", "command", "cases", "quick"])]
    url: Option<String>,
    #[command(flatten)]
    reports: Reports,
    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
struct Reports {
    /// Show every failure and every skipped case
    #[arg(long, short)]
    verbose: bool,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a report as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write the names of the failing cases, as a list for --known-failures
    #[arg(long, value_name = "FILE")]
    list_failures: Option<PathBuf>,
    /// Where the expected, got and difference images of wrong pixels go
    #[arg(long, value_name = "DIR", default_value = "negg-failures")]
    images: PathBuf,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let cases = args.load_cases()?;
    let selection = Selection {
        levels: args.level.clone(),
        filters: args.filter.clone(),
        rules: args.rule.clone(),
        quick: args.quick,
        shard: args.shard,
    };
    let chosen = selection
        .apply(&cases)
        .map_err(|error| Failure::call("usage", error))?;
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

    let mut published = if args.cases.is_empty() {
        Cow::from(&cases)
    } else {
        Cow::default()
    };
    let count = chosen.len();
    let (results, closed) = if let Some(url) = &args.url {
        let mut device = args.connection.connect_device(url)?;
        let results = with_progress(count, |progress| {
            api::run(&mut device, chosen, &options, progress)
        });
        // A device is whole without its optional features.
        published
            .to_mut()
            .retain(|case| device.lacks(case).is_none());
        (
            results,
            device
                .close()
                .map_err(|error| args.connection.cut_transcript(&error)),
        )
    } else {
        let mut client = args.connection.connect()?;
        let results = with_progress(count, |progress| {
            negg_runner::run(&mut client, chosen, &options, progress)
        });
        (results, args.connection.close(client))
    };

    let report = Report {
        results: &results,
        published: &published,
        repeat: &|case| args.repeat(case),
    };
    let status = args.reports.publish(&report, out)?;
    closed.map(|()| status)
}

impl Args {
    fn load_cases(&self) -> Result<Vec<Case>, Failure> {
        if self.url.is_some() || self.list && self.level == [Level::Api] {
            return Ok(api::cases());
        }
        if self.level.contains(&Level::Api) {
            return Err(Failure::wrong(
                "port.level",
                "no port declares the level api; it is tested over HTTP, with --url",
            ));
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
        let mut words = vec!["conform".into()];
        words.extend(
            self.cases
                .iter()
                .flat_map(|file| ["--cases".into(), file.display().to_string()]),
        );
        words.extend(["--filter".into(), select::exactly(&case.name)]);
        words.extend(
            self.url
                .iter()
                .flat_map(|url| ["--url".into(), url.clone()]),
        );
        self.connection.command_line(words)
    }
}

fn list(cases: &[&Case], out: &mut Output) {
    if out.json {
        let entry = |case: &&Case| serde_json::json!({"name": case.name, "level": case.level, "rules": case.rules, "purpose": case.purpose});
        out.value(&serde_json::json!({"cases": cases.iter().map(entry).collect::<Vec<_>>()}));
    } else {
        cases.iter().for_each(|case| out.line(&case.name));
    }
}

/// The bar is drawn on stderr, and only when that is a terminal.
fn with_progress<'a>(
    count: usize,
    run: impl FnOnce(&mut dyn FnMut(&CaseResult<'a>)) -> Results<'a>,
) -> Results<'a> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {prefix} {wide_msg}")
        .expect("the template is valid");
    let bar = ProgressBar::new(count as u64).with_style(style);
    let mut failed = 0;
    let results = run(&mut |result| {
        failed += usize::from(result.outcome.failure().is_some());
        bar.set_prefix(format!("{failed} failed"));
        bar.set_message(printable(&result.case.name));
        bar.inc(1);
    });
    bar.finish_and_clear();
    results
}

impl Reports {
    /// Finds a mistyped path before a long run, and not after it.
    fn check_folders(&self) -> Result<(), Failure> {
        for file in [&self.junit, &self.html, &self.list_failures]
            .into_iter()
            .flatten()
        {
            let folder = file
                .parent()
                .filter(|folder| *folder != Path::new(""))
                .unwrap_or(Path::new("."));
            folder
                .read_dir()
                .map_err(|error| Failure::write(file, &error))?;
        }
        Ok(())
    }

    /// Prints the report and writes its files. One that cannot be written does not keep back the others.
    fn publish(&self, report: &Report<'_>, out: &mut Output) -> Outcome {
        let write = |file: &Option<PathBuf>, text: &dyn Fn() -> String| {
            file.iter()
                .try_for_each(|file| write_file(file, text().as_bytes()))
        };
        let written = [
            write(&self.junit, &|| report.junit()),
            write(&self.html, &|| report.html()),
            write(&self.list_failures, &|| report.failure_list()),
            self.write_images(report.results, out),
        ];
        if !out.json {
            out.lines(&report.text(self.verbose));
        }
        written.into_iter().collect::<Result<(), _>>()?;
        if out.json {
            out.value(&report.json());
        }
        Ok(if report.results.is_good() {
            Status::Good
        } else {
            Status::Wrong
        })
    }

    fn write_images(&self, results: &Results<'_>, out: &Output) -> Result<(), Failure> {
        for (case, failure) in results.failures() {
            let Some(pictures) = &failure.diagnosis.pictures else {
                continue;
            };
            create_folder(&self.images)?;
            let path = |kind: &str| {
                self.images
                    .join(format!("{}.{kind}.png", file_name(&case.name)))
            };
            pictures
                .images()
                .iter()
                .try_for_each(|(kind, png)| write_file(&path(kind), png))?;
            out.note(format!(
                "wrote {}",
                path("{expected,got,difference}").display()
            ));
        }
        Ok(())
    }
}
