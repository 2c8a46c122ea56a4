//! `negg corpus`.

use std::path::PathBuf;

use negg_scenario::corpus;

use crate::failure::{Failure, Outcome, Status};
use crate::files::{create_folder, file_name, write_file};
use crate::output::Output;

/// Write seeds and a dictionary for fuzzers, made from the conformance vectors
#[derive(clap::Args)]
#[command(after_help = "Example:
  negg corpus seeds
  ./my-egg-fuzzer -dict=seeds/negg.dict seeds/egg")]
pub struct Args {
    /// Gets negg.dict and the folders egg, save, request, protocol and scenario; other files in it are kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args, out: &mut Output) -> Outcome {
    let cases = negg_vectors::cases();
    let mut counts = serde_json::Map::new();
    for seeds in corpus::seeds(&cases) {
        let folder = folder.join(seeds.kind);
        create_folder(&folder)?;
        for (bytes, name) in &seeds.inputs {
            // Any bytes are a seed, so thousands of files need not each wait for the disk.
            let file = folder.join(file_name(name));
            std::fs::write(&file, bytes).map_err(|error| Failure::write(&file, &error))?;
        }
        counts.insert(seeds.kind.into(), seeds.inputs.len().into());
        if !out.json {
            out.line(format!(
                "{:>5} seeds in {}",
                seeds.inputs.len(),
                folder.display()
            ));
        }
    }
    let (file, dictionary) = (folder.join("negg.dict"), corpus::dictionary(&cases));
    write_file(&file, dictionary.as_bytes())?;
    let words = dictionary.lines().count();
    if out.json {
        out.value(&serde_json::json!({"ok": true, "seeds": counts, "words": words}));
    } else {
        out.line(format!("{words:>5} words in {}", file.display()));
    }
    Ok(Status::Good)
}
