//! `negg run`.

use std::path::PathBuf;

use negg::save;
use negg::screen::FrameBuffer;

use crate::ending::Ending;
use crate::failure::{Outcome, Status};
use crate::files::{Kind, Outputs, Overwrite};
use crate::input;
use crate::output::Output;
use crate::world_args::WorldArgs;

/// Advance a pet's world, and print its tick, state and hash
#[derive(clap::Args)]
pub struct Args {
    /// An egg file, or a base pet's name
    egg: PathBuf,
    /// Also repaint what changes, N times a simulated second, as a device would
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=240))]
    fps: Option<u8>,
    /// Write a save at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    world: WorldArgs,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let bytes = input::egg_bytes(&args.egg)?;
    let egg = input::parse_egg(&args.egg, &bytes)?;
    let (mut player, drift) = args.world.start(&egg, 0, out)?;
    let claim = |file: &PathBuf| {
        let kind = Kind::save(&egg, &args.egg, file, args.world.load.as_deref());
        Outputs::new(args.overwrite, [&args.egg]).claim(file, kind)
    };
    let file = args.save.as_ref().map(claim).transpose()?;
    let painted = match args.fps {
        None => player.finish().map(|()| None)?,
        Some(fps) => {
            let mut buffer = FrameBuffer::new(player.world());
            let mut pixels = buffer.pixels().len() as u64;
            player.frames(fps, |world| pixels += buffer.update(world).area() as u64)?;
            Some((buffer.crc32(), pixels))
        }
    };
    if let Some(file) = file {
        file.write(save::capture(player.world()).as_bytes())?;
    }
    let (crc32, pixels) = painted.unzip();
    Ending::new(player.world(), drift, crc32, pixels).print(out);
    Ok(Status::Good)
}
