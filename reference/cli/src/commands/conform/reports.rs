//! The reports of `negg conform`: which are asked for, and where they go.

use std::fs;
use std::path::{Path, PathBuf};

use negg_runner::diagnose::Pictures;
use negg_runner::report::Report;
use negg_runner::{CaseResult, Results, known};

use crate::connection::start_transcript;
use crate::costs;
use crate::failure::{Failure, Outcome, Status};
use crate::files::{Kind, OutputFile, Outputs, Overwrite, file_name};
use crate::input::read_text;
use crate::output::Output;

/// What the picture of a pet's path is called, after its case.
const SKETCH: &str = "path";

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
pub struct Reports {
    /// Show every failure and every skipped case
    #[arg(long, short)]
    verbose: bool,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a report as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write or update a list of the failing cases, for --known-failures
    #[arg(long, value_name = "FILE")]
    list_failures: Option<PathBuf>,
    /// Where the images of wrong pixels and of wrong paths go
    #[arg(long, value_name = "DIR", default_value = "negg-failures")]
    images: PathBuf,
}

/// The reports that are claimed for this run.
pub struct ReportFiles {
    junit: Option<OutputFile>,
    html: Option<OutputFile>,
    list: Option<OutputFile>,
}

impl Reports {
    /// Whether `--list-failures` names the file at `path`.
    pub fn updates(&self, path: &Path) -> bool {
        let is_same = |list: &PathBuf| same_file::is_same_file(list, path).unwrap_or(false);
        self.list_failures.as_ref().is_some_and(is_same)
    }

    /// Claims each file that may be written, and gives the first refusal beside them.
    pub fn claim(
        &self,
        outputs: &mut Outputs,
        known: Option<&Path>,
    ) -> (ReportFiles, Result<(), Failure>) {
        let list_kind = match known {
            Some(known) if self.updates(known) => Kind::Known,
            _ => Kind::FailureList,
        };
        let mut refusals = Vec::new();
        let mut claim = |path: &Option<PathBuf>, kind| {
            let claimed = outputs.claim(path.as_ref()?, kind);
            claimed.map_err(|refusal| refusals.push(refusal)).ok()
        };
        let files = ReportFiles {
            junit: claim(&self.junit, Kind::Junit),
            html: claim(&self.html, Kind::Html),
            list: claim(&self.list_failures, list_kind),
        };
        (files, refusals.into_iter().try_for_each(Err))
    }

    /// Replaces the list of `--list-failures` with what `update` makes of it.
    pub fn update_list(
        &self,
        files: &ReportFiles,
        results: &Results<'_>,
        update: impl Fn(&str) -> String,
    ) -> Result<(), Failure> {
        let write =
            |file: &OutputFile| file.write(update(&self.earlier_list(file, results)?).as_bytes());
        files.list.iter().try_for_each(write)
    }

    /// Prints the report and writes its files. One that cannot be written does not keep back the others.
    ///
    /// `listed` is how [`Self::update_list`] went.
    pub fn publish(
        &self,
        report: &Report<'_>,
        listed: Result<(), Failure>,
        (files, outputs): (&ReportFiles, &Outputs),
        out: &mut Output,
    ) -> Outcome {
        let written = [
            files.write(report, |_| true),
            listed,
            self.write_images(report.results, outputs, out),
        ];
        if !out.json {
            out.lines(&report.text(self.verbose));
        }
        written.into_iter().collect::<Result<(), _>>()?;
        if out.json {
            out.value(&report.json());
        }
        Ok(Status::of(report.results.is_good()))
    }

    /// What `--list-failures` holds, unless that is some other text, which `--force` replaces.
    fn earlier_list(&self, file: &OutputFile, results: &Results<'_>) -> Result<String, Failure> {
        let Some(path) = self
            .list_failures
            .as_ref()
            .filter(|it| it.is_file() && !file.is_stream())
        else {
            return Ok(String::new());
        };
        if Kind::FailureList.recognizes(path) {
            return read_text(path);
        }
        let text = read_text(path).unwrap_or_default();
        let names = known::names(&text);
        let is_list = results.cases.iter().any(|it| names.contains(&it.case.name))
            || names.iter().all(|name| !name.contains(' '));
        Ok(if is_list { text } else { String::new() })
    }

    /// Also removes an earlier run's images of each case that now passes.
    fn write_images(
        &self,
        results: &Results<'_>,
        outputs: &Outputs,
        out: &Output,
    ) -> Result<(), Failure> {
        for CaseResult { case, outcome, .. } in &results.cases {
            let name = |kind: &str| PathBuf::from(format!("{}.{kind}.png", file_name(&case.name)));
            if outcome.has_passed() {
                let kinds = Pictures::NAMES.iter().chain(&[SKETCH]);
                let earlier = kinds.map(|kind| self.images.join(name(kind)));
                for path in earlier.filter(|it| it.is_file() && Kind::Picture.recognizes(it)) {
                    fs::remove_file(&path).map_err(|error| Failure::write(&path, &error))?;
                }
            }
            if let Some(sketch) = outcome.failure().and_then(|it| it.sketch()) {
                let image = (name(SKETCH), Kind::Picture, sketch.to_vec());
                outputs.write_folder(&self.images, &[image])?;
                let written = self.images.join(name(SKETCH));
                out.note(format!("wrote {}", written.display()));
            }
            let Some(pictures) = outcome
                .failure()
                .and_then(|it| it.diagnosis.pictures.as_ref())
            else {
                continue;
            };
            let images = pictures
                .images()
                .map(|(kind, png)| (name(kind), Kind::Picture, png));
            outputs.write_folder(&self.images, &images)?;
            let written = self.images.join(name("{expected,got,difference}"));
            out.note(format!("wrote {}", written.display()));
        }
        Ok(())
    }
}

impl ReportFiles {
    /// Puts a failed run in place of the last one's reports, for as long as this one has no end.
    pub fn begin(&self) -> Result<(), Failure> {
        self.write_problem("the run has not finished, or was killed", |file| {
            !file.is_stream()
        })
    }

    /// Reports a run that never came to its cases, for the reason `why`.
    pub fn abandon(&self, why: &str) -> Result<(), Failure> {
        self.write_problem(&format!("no case was run: {why}"), |_| true)
    }

    fn write_problem(&self, problem: &str, wanted: fn(&OutputFile) -> bool) -> Result<(), Failure> {
        let results = Results {
            problems: vec![problem.into()],
            ..Results::default()
        };
        let report = Report {
            results: &results,
            published: &[],
            repeat: &|_, _| String::new(),
        };
        self.write(&report, wanted)
    }

    fn write(&self, report: &Report<'_>, wanted: fn(&OutputFile) -> bool) -> Result<(), Failure> {
        let write = |file: &Option<OutputFile>, text: &dyn Fn() -> String| {
            let mut file = file.iter().filter(|file| wanted(file));
            file.try_for_each(|file| file.write(text().as_bytes()))
        };
        let junit = write(&self.junit, &|| report.junit());
        write(&self.html, &|| report.html()).and(junit)
    }
}

/// Tells of `failure` in each report that is named by `words`, a command line that does not parse.
///
/// A report that cannot be written is passed over: the user must first hear of `failure`.
pub fn abandon_reports(words: &[String], failure: &Failure) {
    let value = |option: &str| {
        let words = &mut words.iter();
        let rest = words.find_map(|word| {
            word.strip_prefix(option)
                .filter(|rest| rest.is_empty() || rest.starts_with('='))
        })?;
        let value = rest
            .strip_prefix('=')
            .or_else(|| Some(words.next()?.as_str()));
        value.filter(|value| !value.starts_with('-')).map(Path::new)
    };
    let mut outputs = Outputs::new(Overwrite::default(), [""; 0]);
    if let Some(path) = value("--transcript") {
        let _ = start_transcript(path, &mut outputs);
    }
    let mut claim = |option, kind| outputs.claim(value(option)?, kind).ok();
    let command = words.iter().skip(1).find(|word| !word.starts_with('-'));
    if let Some(command @ ("bench" | "budget")) = command.map(String::as_str) {
        let html = costs::no_report(command, &failure.message);
        let _ = claim("--html", Kind::Html).map(|page| page.write(html.as_bytes()));
    } else if command.is_some_and(|it| it == "conform") {
        let files = ReportFiles {
            junit: claim("--junit", Kind::Junit),
            html: claim("--html", Kind::Html),
            list: None,
        };
        let _ = files.abandon(&failure.message);
    }
}
