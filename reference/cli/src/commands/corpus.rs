//! `negg corpus`.

use std::path::{Path, PathBuf};

use negg_scenario::corpus;

use crate::failure::{Outcome, Status};
use crate::files::{Kind, Outputs, Overwrite, file_name};
use crate::output::Output;

const DICTIONARY: &str = "negg.dict";
const HARNESSES: &str = "harness";

/// Write seeds, a dictionary and harnesses for fuzzing your own parser
#[derive(clap::Args)]
#[command(after_help = "Example:
  negg corpus kit
  head kit/harness/egg.c    # how to build and run it")]
pub struct Args {
    /// Gets negg.dict and the folders harness, egg, save, request, protocol and scenario; other files in it are kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(Args { folder, overwrite }: Args, out: &mut Output) -> Outcome {
    let cases = negg_vectors::cases();
    let (dictionary_file, dictionary) = (folder.join(DICTIONARY), corpus::dictionary(&cases));
    let words = dictionary.lines().count();
    // Any bytes can be a seed, so an earlier release's are known by the dictionary beside them.
    let kind = match Kind::Unmarked.recognizes(&dictionary_file) {
        true => Kind::Known,
        false => Kind::Unmarked,
    };
    let (mut files, mut counts) = (Vec::new(), Vec::new());
    for seeds in corpus::seeds(&cases) {
        counts.push((seeds.kind, seeds.inputs.len()));
        let path = |name: &str| Path::new(seeds.kind).join(file_name(name));
        files.extend(
            seeds
                .inputs
                .into_iter()
                .map(|(bytes, name)| (path(&name), kind, bytes)),
        );
    }
    let dictionary = format!("# Written by `negg corpus`.\n{dictionary}");
    files.push((DICTIONARY.into(), Kind::Unmarked, dictionary.into()));
    for (name, text) in corpus::HARNESSES {
        files.push((Path::new(HARNESSES).join(name), Kind::Unmarked, text.into()));
    }
    Outputs::new(overwrite, None::<PathBuf>).write_folder(&folder, &files)?;

    if out.json {
        let counts = std::collections::BTreeMap::from_iter(counts);
        out.value(&serde_json::json!({"ok": true, "seeds": counts, "words": words}));
        return Ok(Status::Good);
    }
    for (kind, count) in counts {
        out.line(format!(
            "{count:>5} seeds in {}",
            folder.join(kind).display()
        ));
    }
    out.line(format!("{words:>5} words in {}", dictionary_file.display()));
    let (count, harnesses) = (corpus::HARNESSES.len(), folder.join(HARNESSES));
    out.line(format!(
        "{count:>5} harness files in {}, each with its build lines",
        harnesses.display()
    ));
    Ok(Status::Good)
}
