//! `negg unpack`.

use std::path::PathBuf;

use negg_host::folder::{self, Existing, Unpacked};
use serde_json::json;

use crate::failure::{Outcome, Status};
use crate::input::{egg_bytes, parse_egg};
use crate::output::Output;

/// Write an egg out as a folder of sprite sheets
#[derive(clap::Args)]
pub struct Args {
    /// An egg file, or a base pet's name
    egg: PathBuf,
    /// The folder to write into; it is made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Overwrite files that are already there
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let bytes = egg_bytes(&args.egg)?;
    let egg = parse_egg(&args.egg, &bytes)?;
    let existing = if args.force {
        Existing::Replace
    } else {
        Existing::Keep
    };
    let Unpacked { files, warnings } = folder::unpack(&egg, &args.output, existing)?;
    if out.json {
        let files: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
        out.value(&json!({"ok": true, "files": files, "warnings": warnings}));
    } else {
        out.line(format!(
            "{}: {}, {} files",
            args.output.display(),
            egg.name(),
            files.len()
        ));
        for warning in &warnings {
            out.note(format!("warning: {warning}"));
        }
    }
    Ok(Status::Good)
}
