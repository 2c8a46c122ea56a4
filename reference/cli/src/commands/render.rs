//! `negg render`.

use std::path::{Path, PathBuf};

use negg::screen::FrameBuffer;
use negg_host::film;

use crate::ending::Ending;
use crate::failure::{Failure, Outcome, Status};
use crate::files::{has_extension, write_file};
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
    world: WorldArgs,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let file = match args.output {
        Some(file) => file,
        None => unused_name(&args.egg)?,
    };
    let animated = has_extension(&file, "gif");
    if !animated && !has_extension(&file, "png") {
        return Err(Failure::usage(format_args!(
            "{} must end in .png or .gif",
            file.display()
        )));
    }
    let bytes = input::egg_bytes(&args.egg)?;
    let egg = input::parse_egg(&args.egg, &bytes)?;
    let default_ticks = if animated { DEFAULT_GIF_TICKS } else { 0 };
    let (mut player, drift) = args.world.start(&egg, default_ticks, out)?;
    let gif = animated.then(|| film::gif(&mut player)).transpose()?;
    player.finish()?;
    let last = FrameBuffer::new(player.world());
    let png = || film::picture(&last, player.world().stage().screen()).to_png();
    write_file(&file, &gif.unwrap_or_else(png))?;
    if !out.json {
        out.line(format_args!("wrote {}", file.display()));
    }
    Ending::new(player.world(), drift, Some(last.crc32()), None).print(out);
    Ok(Status::Good)
}

/// A file that the user did not name is not replaced.
fn unused_name(egg: &Path) -> Result<PathBuf, Failure> {
    let file = PathBuf::from(egg.file_name().unwrap_or_default()).with_extension("png");
    if file.exists() {
        return Err(Failure::usage(format_args!(
            "{0} exists; to replace it, add -o {0}",
            file.display()
        )));
    }
    Ok(file)
}
