//! `negg export`.

use std::path::{Path, PathBuf};

use negg_runner::select::Selection;

use crate::failure::{Failure, Outcome, Status};
use crate::files::{create_folder, file_name, write_file};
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
}

pub fn run(Args { folder, eggs }: Args, out: &mut Output) -> Outcome {
    let count = match eggs {
        Some(filter) => write_eggs(&folder, filter)?,
        None => write_all(&folder, negg_vectors::files())?,
    };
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

fn write_eggs(folder: &Path, filter: String) -> Result<usize, Failure> {
    let cases = negg_vectors::cases();
    let selection = Selection {
        filters: vec![filter],
        ..Selection::default()
    };
    let chosen = selection.apply(&cases).map_err(Failure::usage)?;
    write_all(
        folder,
        chosen
            .iter()
            .map(|case| (file_name(&case.name) + ".egg", case.egg.to_bytes())),
    )
}

fn write_all(
    folder: &Path,
    mut files: impl Iterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<usize, Failure> {
    create_folder(folder)?;
    files.try_fold(0, |count, (name, bytes)| {
        write_file(&folder.join(name), bytes.as_ref()).map(|()| count + 1)
    })
}
