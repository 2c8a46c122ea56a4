//! `negg diff`.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use negg_runner::diff::{self, Finding, Search};
use negg_runner::report::{failure_text, remarks, suite};
use serde_json::json;
use walkdir::{DirEntry, WalkDir};

use super::conform::{NO_FACTS, VERDICTS_ONLY};
use crate::connection::Connection;
use crate::failure::{Failure, Outcome, Status};
use crate::files::{Kind, Outputs, Overwrite, file_name};
use crate::input::read_file;
use crate::output::Output;

const UNSENT: &str = "a save needs the level `save`, and must be UTF-8";

/// Run generated scenarios through a port and the reference, and shrink the first difference
#[derive(clap::Args)]
#[command(after_help = "Examples:
  negg diff -- ./port
  negg diff --seed 7 --runs 100000 -- ./port
  negg diff --files corpus -- ./port
  negg diff --verdicts-only -- ./parser-adapter
  negg diff --runs 100 --serial /dev/ttyUSB0 --reset rts")]
pub struct Args {
    /// Chooses the scenarios; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many scenarios to run
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Play each egg and save in this folder and below it, whatever its name, in place of generated ones
    #[arg(long, value_name = "DIR", conflicts_with = "runs")]
    files: Option<PathBuf>,
    /// Send eggs and saves alone, and compare only whether each is accepted: for a parser that reports no facts
    #[arg(long)]
    verdicts_only: bool,
    /// How long to spend on making a difference smaller
    #[arg(long, value_name = "SECS", default_value_t = 60)]
    shrink: u32,
    /// Where the case file and the egg of a difference go
    #[arg(long, value_name = "DIR", default_value = "negg-failures")]
    failures: PathBuf,
    #[command(flatten)]
    connection: Connection,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let search = Search {
        seed: args.seed,
        runs: args.runs,
        verdicts_only: args.verdicts_only,
        shrink_time: Duration::from_secs(args.shrink.into()),
    };
    let paths = args.files.as_deref().map_or(Ok(Vec::new()), files_in);
    // Before any refusal, which would leave an earlier run's transcript standing.
    let mut outputs = Outputs::new(args.overwrite, paths.iter().flatten());
    let transcript = args.connection.open_transcript(&mut outputs)?;
    let paths = paths?;
    let files = paths
        .iter()
        .map(|path| read_file(path))
        .collect::<Result<Vec<_>, _>>()?;
    let mut port = args.connection.connect(transcript)?;
    let (start, bar) = (Instant::now(), ProgressBar::new(args.runs));
    let outcome = if files.is_empty() {
        diff::diff(&mut port, search, || bar.inc(1))
    } else {
        bar.set_length(files.len() as u64);
        diff::diff_files(&mut port, search, &files, || bar.inc(1))
    };
    bar.finish_and_clear();
    let (time, levels) = (start.elapsed(), search.levels(port.hello()));
    let shutdown = port.close();

    let difference = outcome.finding.as_ref();
    let difference = difference
        .map(|it| args.publish(it, paths.get(it.run as usize), &outputs, out))
        .transpose()?;
    args.connection.check_transcript(&shutdown)?;
    let (agreed, too_large) = (outcome.agreed, outcome.too_large);
    let mut problems = shutdown.problems;
    if !outcome.raise.is_empty() {
        let raise = &outcome.raise;
        problems.push(format!(
            "the port's limits skipped more than half of the scenarios; {raise}"
        ));
    }
    if outcome.unsent > 0 && outcome.unsent == files.len() as u64 {
        problems.push(format!("no file could be sent: {UNSENT}"));
    }
    let (is_good, verdict) = match (&difference, outcome.interrupted) {
        (Some(_), _) => (false, "stopped at a difference; until then"),
        (None, true) => (false, "interrupted; until then"),
        (None, false) if problems.is_empty() => (true, "no difference:"),
        (None, false) => (false, "failed, though"),
    };
    if out.json {
        out.value(&json!({
            "ok": is_good,
            "version": suite::VERSION,
            "seed": args.seed.to_string(),
            "levels": levels,
            "verdicts_only": args.verdicts_only,
            "agreed": agreed,
            "too_large": too_large,
            "unsent": outcome.unsent,
            "requests": outcome.requests,
            "interrupted": outcome.interrupted,
            "difference": difference,
            "raise": outcome.raise,
            "problems": problems,
            "notes": shutdown.notes,
        }));
    } else {
        let levels: Vec<_> = levels.iter().map(|level| level.name()).collect();
        out.line(format!("levels: {}", levels.join(", ")));
        if args.verdicts_only {
            out.line(VERDICTS_ONLY);
            out.line("the limits of size are not reached here; `negg conform --verdicts-only` tests those");
        }
        if too_large > 0 {
            out.line(format!(
                "{too_large} were skipped as too large for the port"
            ));
        }
        if outcome.unsent > 0 {
            out.line(format!("{} were skipped: {UNSENT}", outcome.unsent));
        }
        out.line(format!("negg {}", suite::VERSION));
        out.lines(&remarks(&problems, &shutdown.notes));
        out.line(format!(
            "{verdict} {agreed} scenarios agreed ({} requests, seed {}, {time:.1?})",
            outcome.requests, args.seed,
        ));
    }
    Ok(Status::of(is_good))
}

/// The files in `folder` and below it, by name. Hidden ones are a fuzzer's or the system's own.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let is_shown =
        |it: &DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            Failure::read(
                &path,
                &error
                    .into_io_error()
                    .unwrap_or(io::Error::other("its links form a loop")),
            )
        })?;
        files.extend(entry.file_type().is_file().then(|| entry.into_path()));
    }
    if files.is_empty() {
        let message = format!(
            "{} holds no file, so nothing would be compared",
            folder.display()
        );
        return Err(Failure::call("io.read", message));
    }
    Ok(files)
}

impl Args {
    /// Prints `finding`, writes its case file and its last egg, and gives it as JSON.
    fn publish(
        &self,
        finding: &Finding,
        source: Option<&PathBuf>,
        outputs: &Outputs,
        out: &mut Output,
    ) -> Result<serde_json::Value, Failure> {
        let Finding { case, failure, .. } = finding;
        let name = PathBuf::from(file_name(&case.name) + ".json");
        let file = self.failures.join(&name);
        let egg_file = file.with_extension("egg");
        let replay = |_: &_, options: &[&str]| {
            let words = ["conform", "--cases", &file.to_string_lossy()];
            self.connection.command_line(&[&words, options].concat())
        };
        if !out.json {
            out.line(format!("DIFFERENT {}", case.name));
            out.lines(&failure_text(case, failure, &replay));
            out.line(format!("  egg       {}", egg_file.display()));
            if let Some(source) = source {
                out.line(format!("  from      {}", source.display()));
            }
            if let Some(refusal) = &finding.refusal {
                out.line(format!("  reference {refusal}"));
            }
            if failure.lacks_facts() {
                out.line(NO_FACTS);
            }
            if !finding.repeats {
                out.line("The port passed this case when it was started afresh, so the case is not shrunk.");
                out.line("Look for state that outlives an egg, or for memory that is never set.");
            }
            out.line("");
        }
        let text = negg_vectors::write(std::slice::from_ref(case));
        let egg = case.eggs().last().unwrap_or(&case.egg).to_bytes();
        let files = [
            (name.with_extension("egg"), Kind::CaseEgg, egg),
            (name, Kind::Cases, text.into_bytes()),
        ];
        outputs.write_folder(&self.failures, &files)?;
        Ok(json!({
            "run": finding.run,
            "file": file.display().to_string(),
            "egg": egg_file.display().to_string(),
            "from": source.map(|it| it.display().to_string()),
            "refusal": finding.refusal,
            "replay": replay(case, &[]),
            "repeats": finding.repeats,
            "failure": failure,
        }))
    }
}
