//! `negg render`.

use std::path::PathBuf;

use negg::screen::FrameBuffer;
use negg_host::film;

use crate::ending::Ending;
use crate::failure::{Failure, Outcome, Status};
use crate::files::{Kind, Outputs, Overwrite, has_extension};
use crate::input;
use crate::output::Output;
use crate::world_args::WorldArgs;

const DEFAULT_GIF_TICKS: u64 = 600;

/// Draw the screen after the last tick (PNG), or the whole run (GIF)
#[derive(clap::Args)]
pub struct Args {
    /// An egg file, or a base pet's name
    egg: PathBuf,
    /// The file to write, ending in .png or .gif [default: the egg's name with .png, in this folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    world: WorldArgs,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let named_like_egg = || PathBuf::from(args.egg.file_name().unwrap_or_default());
    let file = args
        .output
        .unwrap_or_else(|| named_like_egg().with_extension("png"));
    let animated = has_extension(&file, "gif");
    if !animated && !has_extension(&file, "png") {
        return Err(Failure::usage(format_args!(
            "{} must end in .png or .gif",
            file.display()
        )));
    }
    let bytes = input::egg_bytes(&args.egg)?;
    let egg = input::parse_egg(&args.egg, &bytes)?;
    let inputs = [&args.egg].into_iter().chain(&args.world.load);
    let picture = Outputs::new(args.overwrite, inputs).claim(&file, Kind::Picture)?;
    let default_ticks = if animated { DEFAULT_GIF_TICKS } else { 0 };
    let (mut player, drift) = args.world.start(&egg, default_ticks, out)?;
    let gif = animated.then(|| film::gif(&mut player)).transpose()?;
    player.finish()?;
    let last = FrameBuffer::new(player.world());
    let png = || film::picture(&last, player.world().stage().screen()).to_png();
    picture.write(&gif.unwrap_or_else(png))?;
    if !out.json {
        out.line(format_args!("wrote {}", file.display()));
    }
    Ending::new(player.world(), drift, Some(last.crc32()), None).print(out);
    Ok(Status::Good)
}
