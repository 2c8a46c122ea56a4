//! `negg pack`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use negg::egg::{Egg, Layout};
use negg::states::State;
use negg_host::device::Device;
use negg_host::folder;
use serde_json::{Map, json};

use super::inspect::print_states;
use crate::device_arg;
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
    /// How frames are stored [default: plain, or what the device reads]
    #[arg(long, value_parser = layouts())]
    layout: Option<Layout>,
    /// Write only an egg that this device takes: `nestbox`, or any profile of `negg budget`
    #[arg(long, value_name = "NAME|FILE")]
    device: Option<PathBuf>,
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
    let inputs = args.device.iter().chain([&args.dir]);
    let file = Outputs::new(args.overwrite, inputs).claim(&args.output, Kind::Egg)?;
    let device = args.device.as_deref().map(device_arg::read).transpose()?;
    let layout = args.layout.or(device.as_ref().map(Device::layout));
    let mut packed = folder::pack(&args.dir, layout.unwrap_or_default())?;
    if let Some(device) = &device {
        let egg = Egg::parse(&packed.egg).expect("the encoder checked it");
        let too_large = |error| Failure::wrong("folder.size", error);
        packed.egg = device.adapt(&egg).map_err(too_large)?.unwrap_or(packed.egg);
    }
    let egg = Egg::parse(&packed.egg).expect("the encoder checked it");
    if let Some(device) = &device {
        packed.warnings.extend(device_arg::admit(device, &egg)?);
    }
    file.write(&packed.egg)?;

    let (file, layout, bytes) = (args.output.display(), egg.layout(), packed.egg.len());
    if out.json {
        let plays = |state: &State| json!({"anim": egg.anims()[state.choose(&egg).anim].name()});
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
    if layout == Layout::Plain && device.is_none() {
        out.line("NestBox devices need --layout runs; --device nestbox also checks their limits.");
    }
    for warning in &packed.warnings {
        out.note(format!("warning: {warning}"));
    }
    Ok(Status::Good)
}
