//! `negg export`.

use std::path::PathBuf;

use negg_runner::select::Selection;
use negg_runner::{Client, Fault};
use negg_vectors::Step;
use serde_json::json;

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
    let files = args.eggs.map_or_else(vectors, eggs)?;
    Outputs::new(args.overwrite, None::<PathBuf>).write_folder(&folder, &files)?;
    let count = files.len();
    if out.json {
        out.value(&json!({"ok": true, "files": count}));
    } else {
        out.line(format!(
            "wrote {count} file{} to {}",
            if count == 1 { "" } else { "s" },
            folder.display()
        ));
    }
    Ok(Status::Good)
}

/// The chapters that give the case files' form and the canonical bytes' layout.
const CHAPTERS: [&str; 2] = ["protocol.md", "world.md"];

fn vectors() -> Result<Vec<NamedFile>, Failure> {
    let files = negg_vectors::files().map(|(name, contents)| {
        let name = PathBuf::from(name);
        let kind = match has_extension(&name, "json") {
            true => Kind::Cases,
            false => Kind::Unmarked,
        };
        (name, kind, contents.into())
    });
    let chapters = CHAPTERS.map(|name| (name, negg_spec::file(name).expect("a chapter")));
    let checkpoints = checkpoints().map_err(|fault| Failure::call("cases", fault.to_string()))?;
    let texts = chapters
        .into_iter()
        .chain([("checkpoints.tsv", &*checkpoints)]);
    let texts = texts.map(|(name, text)| (name.into(), Kind::Unmarked, text.into()));
    Ok(files.chain(texts).collect())
}

/// A line for each step that expects a state hash, with the canonical bytes that it is taken over.
fn checkpoints() -> Result<String, Fault> {
    let brief_load = Step::send(json!({"op": "load", "brief": true})).send;
    let ask = Step::send(json!({"op": "hash", "canonical": true})).send;
    let has_hash = |step: &Step| step.expect.contains_key("hash");
    let (mut reference, mut text) = (Client::reference(), "case\tstep\tcanonical\n".to_owned());
    for case in negg_vectors::cases() {
        let Some(last) = case.steps.iter().rposition(has_hash) else {
            continue;
        };
        reference.load(&case.egg, &brief_load)?;
        for (index, step) in case.steps[..=last].iter().enumerate() {
            match step.op() {
                "load" => reference.load(step.egg.as_ref().unwrap_or(&case.egg), &step.send)?,
                _ => reference.call(&step.send)?,
            };
            if has_hash(step) {
                let reply = reference.call(&ask)?;
                let bytes = reply["canonical"].as_str().expect("hex digits");
                text += &format!("{}\t{index}\t{bytes}\n", case.name);
            }
        }
    }
    Ok(text)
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
