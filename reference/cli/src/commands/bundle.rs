//! `negg bundle`.

use std::path::PathBuf;

use negg::egg::Egg;
use negg_host::bundle::Bundle;
use serde_json::json;

use crate::failure::{Outcome, Status};
use crate::files::{Kind, Outputs, Overwrite};
use crate::input::{egg_bytes, parse_egg};
use crate::output::Output;

/// Gather eggs into a C header and a Rust module for a firmware build
#[derive(clap::Args)]
pub struct Args {
    /// Egg files, or base pets' names
    #[arg(required = true, value_name = "EGG")]
    eggs: Vec<PathBuf>,
    /// The folder for eggs.h and eggs.rs; it is made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Also take eggs that are marked private
    #[arg(long)]
    include_private: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let files: Vec<_> = args
        .eggs
        .iter()
        .map(|egg| egg_bytes(egg))
        .collect::<Result<_, _>>()?;
    let eggs = args
        .eggs
        .iter()
        .zip(&files)
        .map(|(egg, bytes)| parse_egg(egg, bytes));
    let bundle = Bundle::new(eggs.collect::<Result<Vec<_>, _>>()?, args.include_private);

    let sources = [
        ("eggs.h", bundle.c_header()),
        ("eggs.rs", bundle.rust_module()),
    ];
    let sources = sources.map(|(name, text)| (name.into(), Kind::Bundle, text.into()));
    Outputs::new(args.overwrite, &args.eggs).write_folder(&args.output, &sources)?;
    let [header, module] = sources.map(|(name, ..)| args.output.join(name));

    if out.json {
        let [included, left_out] = [&bundle.included, &bundle.left_out]
            .map(|eggs| Vec::from_iter(eggs.iter().map(Egg::name)));
        let files = [header.to_string_lossy(), module.to_string_lossy()];
        out.value(&json!({"ok": true, "included": included, "left_out": left_out, "files": files}));
        return Ok(Status::Good);
    }
    for egg in &bundle.included {
        out.line(format!(
            "included {}: {} bytes, {} layout",
            egg.name(),
            egg.bytes().len(),
            egg.layout()
        ));
    }
    for egg in &bundle.left_out {
        out.line(format!(
            "left out {}: it is private; --include-private takes it",
            egg.name()
        ));
    }
    out.line(format!(
        "wrote {} and {}",
        header.display(),
        module.display()
    ));
    Ok(Status::Good)
}
