//! Counts the instructions of loading and playing eggs, and holds them to a budget.

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use clap::Parser;
use negg::screen::FrameBuffer;
use negg::{Egg, Screen, Stage, World};
use negg_benches::callgrind;

/// How far a count may rise above its budget, in percent.
const SLACK: u64 = 5;
/// In frames of two ticks.
const TWO_MINUTES: u64 = 3600;

type Counts = BTreeMap<String, BTreeMap<String, u64>>;

/// Count instructions under callgrind. Build first: cargo build --release -p negg-cli
#[derive(Parser)]
struct Args {
    /// Egg files
    #[arg(required = true)]
    eggs: Vec<PathBuf>,
    /// Fail when a count is more than 5% over the one in this file
    #[arg(long, value_name = "FILE")]
    budget: Option<PathBuf>,
    /// Write the counts to this file, as a new budget
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play the frames of the first egg; this is what runs under callgrind for the worst frame
    #[arg(long, hide = true)]
    wander: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    if args.wander {
        return wander(&fs::read(&args.eggs[0])?);
    }
    let budget: Option<Counts> = match args.budget {
        Some(file) => Some(serde_json::from_slice(&fs::read(file)?)?),
        None => None,
    };
    let (mut counts, mut over) = (Counts::new(), 0);
    for egg in &args.eggs {
        let name = egg.file_name().unwrap_or_default().to_string_lossy();
        for (row, count) in rows(egg)? {
            print!("{name:<20} {row:<12} {count:>10}");
            if let Some(budget) = &budget {
                let allowed = budget
                    .get(&*name)
                    .and_then(|rows| rows.get(row))
                    .ok_or("this row has no budget")?;
                let is_over = count * 100 > allowed * (100 + SLACK);
                print!(
                    "  budget {allowed:>10}{}",
                    if is_over { "  OVER" } else { "" }
                );
                over += u32::from(is_over);
            }
            println!();
            counts
                .entry(name.to_string())
                .or_default()
                .insert(row.into(), count);
        }
    }
    if let Some(file) = args.record {
        fs::write(file, serde_json::to_string_pretty(&counts)? + "\n")?;
    }
    if over > 0 {
        return Err(format!("{over} counts are more than {SLACK}% over their budget").into());
    }
    Ok(())
}

/// Each row but the last is the difference of two runs of `negg`, so that starting up drops out.
fn rows(egg: &Path) -> io::Result<[(&'static str, u64); 6]> {
    let this = env::current_exe()?;
    let (negg, egg) = (this.with_file_name("negg"), egg.as_os_str());
    let check = |times| {
        callgrind::total(
            &negg,
            &[&[OsStr::new("check")], &vec![egg; times][..]].concat(),
        )
    };
    let frame = |state: &str, clock: &str, ticks: u64| {
        let run = |ticks: u64| {
            let options = format!(
                r#"--fps 30 --clock {clock} --ticks {ticks} --send 0:{{"state":"{state}"}}"#
            );
            let args: Vec<_> = [OsStr::new("run"), egg]
                .into_iter()
                .chain(options.split(' ').map(OsStr::new))
                .collect();
            callgrind::total(&negg, &args)
        };
        Ok::<_, io::Error>(run(600 + ticks)?.saturating_sub(run(600)?) / (ticks / 2))
    };
    let frames = callgrind::each_call(
        "instructions::one_frame",
        &this,
        &[OsStr::new("--wander"), egg],
    )?;
    Ok([
        ("load", (check(11)? - check(1)?) / 10),
        ("idle", frame("idle", "12:30", 2 * TWO_MINUTES)?),
        ("working", frame("working", "12:30", 2 * TWO_MINUTES)?),
        ("wander", frame("wander", "12:30", 2 * TWO_MINUTES)?),
        ("fade", frame("idle", "17:59:50", 90)?),
        ("worst frame", frames.into_iter().max().unwrap_or_default()),
    ])
}

fn wander(bytes: &[u8]) -> Result<(), Box<dyn Error>> {
    let egg = Egg::parse(bytes)?;
    let mut world = World::new(Stage::new(&egg, Screen::default()), 0);
    let mut buffer = FrameBuffer::new(&world);
    for _ in 0..TWO_MINUTES {
        one_frame(&mut world, &mut buffer);
    }
    println!("{:08x}", buffer.crc32());
    Ok(())
}

#[inline(never)]
fn one_frame(world: &mut World<'_>, buffer: &mut FrameBuffer) {
    world.advance(2);
    buffer.update(world);
}
