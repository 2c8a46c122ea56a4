//! `negg export`.

use std::path::PathBuf;

use negg_runner::select::Selection;

use crate::failure::{Failure, Outcome, Status};
use crate::files::{Kind, NamedFile, Outputs, Overwrite, file_name, has_extension};
use crate::output::Output;

/// Write the conformance vectors into a folder, for use without the runner
#[derive(clap::Args)]
pub struct Args {
    /// The folder, which is made if it is missing
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write the eggs of the cases whose name matches as .egg files, in place of the vectors
    #[arg(long, value_name = "GLOB")]
    eggs: Option<String>,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let folder = args.folder;
    let files = args.eggs.map_or_else(|| Ok(vectors()), eggs)?;
    Outputs::new(args.overwrite, None::<PathBuf>).write_folder(&folder, &files)?;
    let count = files.len();
    if out.json {
        out.value(&serde_json::json!({"ok": true, "files": count}));
    } else {
        out.line(format!(
            "wrote {count} file{} to {}",
            if count == 1 { "" } else { "s" },
            folder.display()
        ));
    }
    Ok(Status::Good)
}

fn vectors() -> Vec<NamedFile> {
    let files = negg_vectors::files().map(|(name, contents)| {
        let name = PathBuf::from(name);
        let kind = match has_extension(&name, "json") {
            true => Kind::Cases,
            false => Kind::Unmarked,
        };
        (name, kind, contents.into())
    });
    files.collect()
}

fn eggs(filter: String) -> Result<Vec<NamedFile>, Failure> {
    let cases = [negg_vectors::cases(), negg_runner::behaviour::cases()].concat();
    let selection = Selection {
        filters: vec![filter],
        ..Selection::default()
    };
    let chosen = selection.apply(&cases).map_err(Failure::usage)?;
    let files = chosen.iter().map(|case| {
        let name = file_name(&case.name) + ".egg";
        (name.into(), Kind::Unmarked, case.egg.to_bytes())
    });
    Ok(files.collect())
}
