//! What `negg budget` and `negg bench` share: the verdict, the baseline and the page.

mod baseline;
mod page;

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, Status};
use crate::files::{Kind, Outputs, Overwrite};
use crate::output::Output;
use baseline::Baseline;
pub use page::{Chart, Row, Sample};

#[derive(clap::Args)]
#[command(next_help_heading = "For CI")]
pub struct Gate {
    /// Fail when a figure is higher than in this earlier --json report
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// How far a figure may rise over the baseline's
    #[arg(long, value_name = "PERCENT", default_value = "5", requires = "baseline", value_parser = percent)]
    tolerance: f64,
    /// Write the report, with charts, as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    let percent = number.filter(|number| (0.0..=1e6).contains(number));
    percent.ok_or("expected a percentage from 0 to 1000000")
}

/// What a command found, in each of the forms that it is shown in.
#[derive(Default)]
pub struct Report {
    pub is_good: bool,
    pub json: Value,
    pub heading: String,
    /// For the terminal; the page has the chart.
    pub table: Vec<String>,
    pub chart: Chart,
    /// A name and a sentence each.
    pub totals: Vec<(&'static str, String)>,
    /// How the figures were come by.
    pub notes: Vec<String>,
    /// What is wrong, and what would help.
    pub findings: Vec<String>,
    pub verdict: String,
    /// The keys in `json` whose figures are too noisy to hold against a baseline.
    pub noisy: &'static [&'static str],
}

impl Gate {
    /// Shows the report of `command`, which `measure` makes from `inputs`.
    pub fn run(
        &self,
        command: &str,
        inputs: [&PathBuf; 2],
        out: &mut Output,
        measure: impl FnOnce(&mut Outputs) -> Result<Report, Failure>,
    ) -> Outcome {
        let mut outputs = Outputs::new(self.overwrite, inputs.into_iter().chain(&self.baseline));
        let claim = |path: &PathBuf| outputs.claim(path, Kind::Html);
        let page = self.html.as_ref().map(claim).transpose()?;
        if let Some(page) = page.as_ref().filter(|page| !page.is_stream()) {
            page.write(no_report(command, "the run has not finished, or was killed").as_bytes())?;
        }
        let report = self.judged(command, || measure(&mut outputs));
        if let Some(page) = page {
            let html = match &report {
                Ok(report) => page::html(command, report),
                Err(failure) => no_report(command, &failure.to_string()),
            };
            page.write(html.as_bytes())?;
        }
        let report = report?;
        print(&report, out);
        Ok(Status::of(report.is_good))
    }

    fn judged(
        &self,
        command: &str,
        measure: impl FnOnce() -> Result<Report, Failure>,
    ) -> Result<Report, Failure> {
        let baseline = self.baseline.as_deref().map(Baseline::read).transpose()?;
        let mut report = measure()?;
        if let Some(baseline) = baseline {
            let comparison = baseline.compare(command, &report, self.tolerance)?;
            report.json["baseline"] = json!(comparison);
            report.is_good &= comparison.risen.is_empty();
            report.findings.extend(comparison.findings());
            report.verdict = format!("{}; {comparison}", report.verdict);
        }
        report.json["ok"] = report.is_good.into();
        Ok(report)
    }
}

/// The page of a run without figures, so that an earlier run's does not stand for it.
pub fn no_report(command: &str, why: &str) -> String {
    let report = Report {
        heading: "no report".into(),
        verdict: why.into(),
        ..Report::default()
    };
    page::html(command, &report)
}

fn print(report: &Report, out: &mut Output) {
    if out.json {
        return out.value(&report.json);
    }
    let total = |(name, text): &(_, String)| format!("{name:<13}{text}");
    let totals: Vec<_> = report.totals.iter().map(total).collect();
    out.line(&report.heading);
    for paragraph in [&report.table, &totals, &report.notes, &report.findings] {
        if !paragraph.is_empty() {
            out.line("");
        }
        paragraph.iter().for_each(|line| out.line(line));
    }
    out.line("");
    out.line(&report.verdict);
}
