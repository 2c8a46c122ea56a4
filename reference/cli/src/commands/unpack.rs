//! `negg unpack`.

use std::path::PathBuf;

use negg_host::folder::{self, Unpacked};
use serde_json::json;

use crate::failure::{Outcome, Status};
use crate::files::{Kind, Outputs, Overwrite};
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
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let bytes = egg_bytes(&args.egg)?;
    let egg = parse_egg(&args.egg, &bytes)?;
    let Unpacked { files, warnings } = folder::unpack(&egg)?;
    let named = |(name, bytes)| (PathBuf::from(name), Kind::PetFile, bytes);
    let files: Vec<_> = files.into_iter().map(named).collect();
    Outputs::new(args.overwrite, [&args.egg]).write_folder(&args.output, &files)?;
    if out.json {
        let path = |name| args.output.join(name).display().to_string();
        let files: Vec<_> = files.iter().map(|(name, ..)| path(name)).collect();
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
