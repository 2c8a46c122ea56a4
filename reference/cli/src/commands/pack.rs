//! `negg pack`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use negg::egg::{Egg, Layout};
use negg::states::State;
use negg_host::folder;
use serde_json::{Map, json};

use super::inspect::print_states;
use crate::failure::{Failure, Outcome, Status};
use crate::files::{Kind, Outputs, Overwrite, has_extension};
use crate::output::Output;

/// Make an egg from a folder of sprite sheets
#[derive(clap::Args)]
pub struct Args {
    /// The folder with AnimData.xml, the NAME-Anim.png sheets and, optionally, pet.json; or a .zip of it
    dir: PathBuf,
    /// The egg to write
    #[arg(short, long, value_name = "EGG")]
    output: PathBuf,
    /// How frames are stored; NestBox devices read only `runs`
    #[arg(long, default_value_t, value_parser = layouts())]
    layout: Layout,
    #[command(flatten)]
    overwrite: Overwrite,
}

fn layouts() -> impl TypedValueParser<Value = Layout> {
    let names = PossibleValuesParser::new(Layout::NAMES);
    names.try_map(|name| Layout::from_name(&name).ok_or("no such layout"))
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    if ["json", "png", "xml"]
        .iter()
        .any(|kind| has_extension(&args.output, kind))
    {
        let file = args.output.display();
        return Err(Failure::usage(format_args!(
            "{file} is named like one of a folder's own files; name the egg NAME.egg"
        )));
    }
    let file = Outputs::new(args.overwrite, [&args.dir]).claim(&args.output, Kind::Egg)?;
    let packed = folder::pack(&args.dir, args.layout)?;
    let egg = Egg::parse(&packed.egg).expect("the encoder checked it");
    file.write(&packed.egg)?;

    let (file, layout, bytes) = (args.output.display(), args.layout, packed.egg.len());
    if out.json {
        let plays = |state: &State| json!({"anim": state.choose(&egg).entry.anim});
        let states: Map<_, _> = State::ALL
            .iter()
            .map(|state| (state.name().into(), plays(state)))
            .collect();
        out.value(&json!({
            "ok": true,
            "file": file.to_string(),
            "name": egg.name(),
            "layout": layout.name(),
            "bytes": bytes,
            "states": states,
            "warnings": packed.warnings,
        }));
        return Ok(Status::Good);
    }

    let (name, anims, colors) = (
        egg.name(),
        egg.anims().len(),
        egg.palette().iter().count() - 1,
    );
    out.line(format!(
        "{file}: {name}, {anims} animations, {colors} colours and transparent, {bytes} bytes, {layout} layout"
    ));
    print_states(&egg, out);
    if layout == Layout::Plain {
        out.line("NestBox devices need --layout runs.");
    }
    for warning in &packed.warnings {
        out.note(format!("warning: {warning}"));
    }
    Ok(Status::Good)
}
