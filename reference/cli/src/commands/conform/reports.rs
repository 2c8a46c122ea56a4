//! The reports of `negg conform`: which are asked for, and where they go.

use std::path::{Path, PathBuf};

use negg_runner::Results;
use negg_runner::report::Report;

use crate::failure::{Failure, Outcome, Status};
use crate::files::{create_folder, file_name, write_file};
use crate::output::Output;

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
    /// Write the names of the failing cases, as a list for --known-failures
    #[arg(long, value_name = "FILE")]
    list_failures: Option<PathBuf>,
    /// Where the expected, got and difference images of wrong pixels go
    #[arg(long, value_name = "DIR", default_value = "negg-failures")]
    images: PathBuf,
}

impl Reports {
    /// Finds a mistyped path before a long run, and not after it.
    pub fn check_folders(&self) -> Result<(), Failure> {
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
    pub fn publish(&self, report: &Report<'_>, out: &mut Output) -> Outcome {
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
        Ok(Status::of(report.results.is_good()))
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
